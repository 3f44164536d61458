//! What shows how the walls are built: contributions, bends and the colours of the mast.

use crate::Stage;
use crate::canvas::{Canvas, Mark};
use crate::labels::outwards;
use crate::shape::{Font, Ink, Pen, Point, Shape};
use crate::text::short;
use crate::thermograph::WALL;
use crate::words;
use api::Walls;
use math::{Number, Piecewise, Player};
use theory::{Bend, Thermograph, Verdict};

/// More lines than this a side would only be a blur.
const MOST_LINES: usize = 40;
/// More lines than this a side are named only when they are lit up.
const FEW: usize = 4;
/// More lines than this a side are drawn faint, and more bends are explained only when lit up.
const MANY: usize = 6;

/// An option, and the end of its line.
pub(crate) type LineEnd = (Player, usize, Point);

/// The `data-key` of an option's line in the SVG.
pub fn option_key(player: Player, index: usize) -> usize {
    2 * index + player.pick(0, 1)
}

/// The option whose line has this `data-key`.
pub fn option_of_key(key: usize) -> (Player, usize) {
    (Player::BOTH[key % 2], key / 2)
}

impl Canvas {
    fn whole_line(&self, line: &Piecewise) -> Vec<Point> {
        self.trace(line, self.y.low(), self.y.high())
    }

    fn contribution(&mut self, walls: &Walls, player: Player, index: usize) -> Option<LineEnd> {
        let all = &walls.construction.as_ref()?.scaffolds[player].contributions;
        let own = all.get(index)?;
        let faint = own.best.is_empty() || all.len() > MANY;
        let pen = Pen { faint, ..Pen::new(Ink::of(player), 1.3).dashed(3, 5) };
        let end = self.path(&self.whole_line(&own.line), pen, Some(option_key(player, index)))?;
        Some((player, index, end))
    }

    /// Draws the highlighted option's line, and if `all` the others'. Gives the ends that are
    /// worth a label, the highlighted one first.
    pub(crate) fn contributions(
        &mut self,
        walls: &Walls,
        all: bool,
        highlight: Option<(Player, usize)>,
    ) -> Vec<LineEnd> {
        let mut ends = Vec::new();
        let Some(construction) = &walls.construction else { return ends };
        if let Some((player, index)) = highlight
            && let Some(own) = construction.scaffolds[player].contributions.get(index)
        {
            let (points, obstacles) = (self.whole_line(&own.line), self.obstacles.len());
            self.path(&points, Pen::new(Ink::Glow, 12.0), None);
            let end =
                self.path(&points, Pen::new(Ink::of(player), 2.0), Some(option_key(player, index)));
            self.obstacles.truncate(obstacles);
            ends.extend(end.map(|end| (player, index, end)));
        }
        for player in Player::BOTH.into_iter().filter(|_| all) {
            let scaffold = &construction.scaffolds[player];
            let beyond = self.trace(&scaffold.line, &walls.thermograph.temperature, self.y.high());
            self.path(&beyond, Pen { faint: true, ..Pen::new(Ink::of(player), 1.6) }, None);
            let indices = 0..scaffold.contributions.len();
            let (idle, best): (Vec<_>, Vec<_>) =
                indices.partition(|&index| scaffold.contributions[index].best.is_empty());
            for &index in best.iter().chain(&idle).take(MOST_LINES) {
                let end = self.contribution(walls, player, index);
                let is_named =
                    if best.contains(&index) { best.len() } else { best.len() + idle.len() } <= FEW;
                ends.extend(end.filter(|_| is_named && highlight != Some((player, index))));
            }
        }
        ends
    }

    pub(crate) fn label_contributions(&mut self, walls: &Walls, ends: &[LineEnd]) {
        for &(player, index, end) in ends {
            let label = &walls.options[player][index].label;
            let (font, headings) = (Font::plain(Ink::of(player)), outwards(player.opponent(), 0));
            self.label(&[&format!("via {label}"), label], font, end, &headings);
        }
    }

    /// Each player's colour runs up their own side of the mast, so it shows in greyscale too.
    pub(crate) fn colours(&mut self, walls: &Walls) {
        for (player, from, to) in self.coloured_stretches(walls) {
            let beside = |(x, y): Point| (x + player.pick(-WALL, WALL), y);
            self.path(&[beside(from), beside(to)], Pen::new(Ink::of(player), WALL + 0.6), None);
        }
    }

    fn coloured_stretches(&self, walls: &Walls) -> Vec<(Player, Point, Point)> {
        let thermograph = &walls.thermograph;
        let stretch = |player: Player| {
            let top = walls.colour(player)?.min(self.y.high());
            Some((player, self.apex(thermograph), self.point(&thermograph.mean, top)))
        };
        Player::BOTH.into_iter().filter_map(stretch).collect()
    }

    /// The reason for the verdict, at the place where it can be seen.
    pub(crate) fn label_colours(&mut self, walls: &Walls) {
        let verdict = walls.construction.as_ref().and_then(|it| it.verdict);
        for (player, from, to) in self.coloured_stretches(walls) {
            let top = walls.colour(player).map(short).unwrap_or_default();
            let is_sente = verdict == Some(Verdict::Sente(player));
            let long = format!(
                "{player}’s {} up to {top}",
                if is_sente { "sente" } else { "colour" },
                player = words::name(player)
            );
            let at = (from.0 + player.pick(-WALL, WALL), 0.4 * from.1 + 0.6 * to.1);
            let font = Font::plain(Ink::of(player));
            self.label(&[&long, &format!("up to {top}")], font, at, &outwards(player, 0));
        }
    }

    pub(crate) fn bend_marks(&mut self, walls: &Walls) {
        let Some(construction) = &walls.construction else { return };
        for player in Player::BOTH {
            let mut last = f64::INFINITY;
            for bend in &construction.scaffolds[player].bends {
                let at = self.point(&walls.thermograph.walls[player].at(&bend.tax), &bend.tax);
                // Marks closer than their own size would hide the wall.
                if last - at.1 < 7.0 {
                    continue;
                }
                last = at.1;
                let mark = if bend.is_handover() { Mark::Diamond } else { Mark::Ring };
                self.mark(at, mark, Ink::of(player));
                if bend.is_handover() && bend.inherited.is_some() {
                    self.shapes.push(Shape::circle(at, 1.8, Ink::Paper, Ink::Paper));
                }
            }
        }
    }

    /// Labels the bends, with their causes if `explained`.
    pub(crate) fn label_bends(
        &mut self,
        walls: &Walls,
        explained: bool,
        highlight: Option<(Player, usize)>,
    ) {
        let Some(construction) = &walls.construction else { return };
        for player in Player::BOTH {
            let (wall, font) = (&walls.thermograph.walls[player], Font::plain(Ink::of(player)));
            let name = |index: usize| &walls.options[player][index].label;
            let bends = &construction.scaffolds[player].bends;
            let is_lit = |bend: &&Bend| highlight == Some((player, bend.above));
            let (lit, unlit): (Vec<_>, Vec<_>) = bends.iter().partition(is_lit);
            for bend in lit.into_iter().chain(unlit).take(MOST_LINES) {
                let has_room = bends.len() <= MANY || is_lit(&bend);
                let value = wall.at(&bend.tax);
                let place = format!("{} at {}", short(&value), short(&bend.tax));
                let cause = match bend.is_handover() {
                    true => format!("{place}: {} takes over", name(bend.above)),
                    false => format!("{place}: from {}", name(bend.above)),
                };
                let wordings = &[cause.as_str(), &place][usize::from(!(explained && has_room))..];
                let headings = &outwards(player, 0)[..if has_room { 6 } else { 1 }];
                self.label(wordings, font, self.point(&value, &bend.tax), headings);
            }
        }
    }

    pub(crate) fn label_stops(&mut self, thermograph: &Thermograph) {
        for player in Player::BOTH
            .into_iter()
            .filter(|_| thermograph.temperature.is_positive() && thermograph.is_exact())
        {
            let (stop, font) = (thermograph.stop(player), Font::plain(Ink::of(player)));
            let (value, at) = (short(&stop), self.point(&stop, &Number::ZERO));
            self.label(&[&format!("stop {value}"), &value], font, at, &outwards(player, -1)[..4]);
        }
    }

    /// The figure as far as it is built at `stage`, short of the finished one.
    pub(crate) fn stage(&mut self, walls: &Walls, stage: Stage, shear: f64) {
        let Some(construction) = &walls.construction else { return };
        let Some((player, index)) = stage.option() else {
            let ends = self.contributions(walls, true, None);
            for player in Player::BOTH {
                let scaffold = self.whole_line(&construction.scaffolds[player].line);
                self.path(&scaffold, Pen::new(Ink::of(player), WALL), None);
            }
            if stage == Stage::Meet {
                self.wash(&walls.thermograph);
                self.mark(self.apex(&walls.thermograph), Mark::Dot(8.0), Ink::Strong);
                self.label_apex(&walls.thermograph);
            }
            return self.label_contributions(walls, &ends);
        };
        let earlier =
            Stage::featured(walls).into_iter().take_while(|&option| option != (player, index));
        let ends: Vec<_> =
            earlier.filter_map(|(player, index)| self.contribution(walls, player, index)).collect();
        let Some(option) = walls.options[player].get(index) else { return };
        let (used, is_shear) = (player.opponent(), matches!(stage, Stage::Shear(..)));
        let before =
            walls.before_tax(player, index).map(|it| self.whole_line(&it)).unwrap_or_default();
        let after = self.whole_line(&construction.scaffolds[player].contributions[index].line);
        let share = if is_shear { shear } else { 0.0 };
        let moving: Vec<_> =
            before.iter().zip(&after).map(|(a, b)| (a.0 + share * (b.0 - a.0), a.1)).collect();
        self.path(&before, Pen { faint: true, ..Pen::new(Ink::Muted, 1.6) }, None);
        self.path(&moving, Pen::new(Ink::Glow, 12.0), None);
        let ink = Ink::of(if is_shear { player } else { used });
        if let Some(end) = self.path(&moving, Pen::new(ink, WALL), None) {
            let text = match is_shear {
                true => format!("via {}", option.label),
                false if walls.is_capture(player, index) => "after the capture".into(),
                false => format!("{}’s wall of {}", words::name(used), option.label),
            };
            self.label(&[&text, &option.label], Font::bold(ink), end, &outwards(used, 0));
        }
        self.label_contributions(walls, &ends);
    }
}
