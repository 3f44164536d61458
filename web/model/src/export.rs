//! The names that Export gives to figures and to their files, and the code that embeds the page.

pub const WALLS_FIGURE: &str = "The walls";
pub const GOBAN_FIGURE: &str = "The board";

/// A goban comes first, then the walls, and then the other figures that have a line. The order does
/// not depend on which came on show first.
pub fn figure_rank(name: &str, has_line: bool) -> impl Ord + use<'_> {
    (name != GOBAN_FIGURE, name != WALLS_FIGURE, !has_line, name)
}

/// The name of a figure's file, without its extension.
pub fn file_stem(figure: &str) -> String {
    if figure == WALLS_FIGURE {
        return "thermograph".into();
    }
    figure.trim_start_matches("The ").to_ascii_lowercase().replace(' ', "-")
}

pub fn iframe_code(address: &str) -> String {
    let source = address.replace('&', "&amp;");
    format!(r#"<iframe src="{source}" width="100%" height="560" title="Thermograph"></iframe>"#)
}

#[cfg(test)]
mod tests {
    use super::{GOBAN_FIGURE, WALLS_FIGURE, figure_rank, file_stem, iframe_code};

    #[test]
    fn figures_are_listed_by_importance_and_then_by_name() {
        let ranks = [
            figure_rank(GOBAN_FIGURE, false),
            figure_rank(WALLS_FIGURE, true),
            figure_rank("The game tree", true),
            figure_rank("The band so far", false),
            figure_rank("The option", false),
        ];
        assert!(ranks.is_sorted());
    }

    #[test]
    fn a_file_is_named_for_its_figure() {
        assert_eq!(file_stem(WALLS_FIGURE), "thermograph");
        assert_eq!(file_stem("The game tree"), "game-tree");
        assert_eq!(file_stem("Before and after"), "before-and-after");
    }

    #[test]
    fn the_address_in_an_iframe_is_escaped() {
        assert!(iframe_code("/#g=1&embed=1").starts_with(r#"<iframe src="/#g=1&amp;embed=1" "#));
    }
}
