//! The size that a figure is laid out in, given the room that the page has for it.

use present::Size;

/// A wider figure is laid out at this width and magnified, so that its text suits a projector.
const WIDEST_LAYOUT: f64 = 840.0;
const NARROWEST_LAYOUT: f64 = 200.0;

/// What is measured on the screen, in pixels.
#[derive(Clone, Copy)]
pub struct Room {
    pub width: f64,
    pub window_height: f64,
}

impl Room {
    /// What is assumed until the room has been measured.
    pub const UNMEASURED: Self = Self { width: 600.0, window_height: 800.0 };
}

/// The shape that a figure would like to have.
#[derive(Clone, Copy)]
pub struct Proportions {
    /// The height, as a multiple of the width.
    pub aspect: f64,
    pub least_height: f64,
}

impl Proportions {
    /// The size that leaves `surroundings` pixels of the window for what stands above and below.
    pub fn size_in(self, room: Room, surroundings: f64) -> Size {
        let zoom = (room.width / WIDEST_LAYOUT).max(1.0);
        let wanted_height = self.aspect * room.width / zoom;
        let free_height = (room.window_height - surroundings * zoom.sqrt()) / zoom;
        let height = wanted_height.min(free_height).max(self.least_height);
        let width = (room.width / zoom).max(NARROWEST_LAYOUT);
        Size { width: width as u32, height: height as u32 }
    }
}

#[cfg(test)]
mod tests {
    use super::{Proportions, Room};
    use present::Size;

    fn size(width: f64, window_height: f64) -> Size {
        let proportions = Proportions { aspect: 0.5, least_height: 150.0 };
        proportions.size_in(Room { width, window_height }, 200.0)
    }

    #[test]
    fn a_figure_has_its_own_shape_where_there_is_room() {
        assert_eq!(size(600.0, 800.0), Size { width: 600, height: 300 });
    }

    #[test]
    fn a_low_window_flattens_a_figure_down_to_its_least_height() {
        assert_eq!(size(600.0, 450.0).height, 250);
        assert_eq!(size(600.0, 100.0).height, 150);
    }

    #[test]
    fn a_figure_is_scaled_where_its_room_is_very_wide_or_very_narrow() {
        assert_eq!(size(1680.0, 2000.0), Size { width: 840, height: 420 });
        assert_eq!(size(3360.0, 1400.0), Size { width: 840, height: 250 });
        assert_eq!(size(120.0, 800.0).width, 200);
    }
}
