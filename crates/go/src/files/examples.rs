//! Gobans to start from.

pub struct Example {
    pub title: &'static str,
    pub diagram: &'static str,
}

/// The first is what the Go view opens on.
pub const EXAMPLES: &[Example] = &[
    Example {
        title: "Two fights in a corner",
        diagram: "$$ -------------------\n\
                  $$ | . X S S S S O . .\n\
                  $$ | . X X X O O O . .\n\
                  $$ | . . . X O . . . .\n\
                  $$ | X X X X O . . . .\n\
                  $$ | S X O O O . . . .\n\
                  $$ | S X O . . . . . .\n\
                  $$ | S X O . . . . . .\n\
                  $$ | O O O . . . . . .\n\
                  $$ | . . . . . . . . .",
    },
    Example {
        title: "A closed corridor",
        diagram: "$$ ---------------\n\
                  $$ . X S S S S O .\n\
                  $$ . X X X X X O .\n\
                  $$ . . . . . . . .",
    },
    Example {
        title: "An open corridor",
        diagram: "$$ -----------------\n\
                  $$ . O S S S S S O .\n\
                  $$ . O X X X X X O .\n\
                  $$ . O . . . . . O .",
    },
    Example {
        title: "Hane and connect",
        diagram: "$$ -------------------\n\
                  $$ . . X S S S S O . .\n\
                  $$ . . X X X O O O . .\n\
                  $$ . . . . . . . . . .",
    },
    Example {
        title: "A move on the second line",
        diagram: "$$ -------------------\n\
                  $$ . . S S S S S S . .\n\
                  $$ . X X S S S S O O .\n\
                  $$ . . X X X O O O . .\n\
                  $$ . . . . . . . . . .",
    },
    Example {
        title: "A sente",
        diagram: "$$ -------------------\n\
                  $$ . O S S @ @ @ @ X .\n\
                  $$ . O X X X X X X X .\n\
                  $$ . O . . . . . . . .",
    },
    Example {
        title: "A reverse sente",
        diagram: "$$ -----------------\n\
                  $$ . X S S # # # O .\n\
                  $$ . X O O O O O O .\n\
                  $$ . X . . . . . . .",
    },
    Example {
        title: "The one-third ko",
        diagram: "$$ -----------------\n\
                  $$ . . X @ S @ O . .\n\
                  $$ . . X X O O O . .\n\
                  $$ . . . . . . . . .",
    },
    Example {
        title: "A two-stage ko",
        diagram: "$$ -----------------\n\
                  $$ . X @ S @ S O . .\n\
                  $$ . X X O X O O . .\n\
                  $$ . . . O X . . . .\n\
                  $$ . . . O X . . . .",
    },
    Example {
        title: "A monkey jump",
        diagram: "$$ ---------------------\n\
                  $$ . . S S S S S S S . .\n\
                  $$ . O O S S S S S X . .\n\
                  $$ . . O X X X X X X . .\n\
                  $$ . . . . . . . . . . .",
    },
    Example {
        title: "A capture of two stones",
        diagram: "$$ -------------\n\
                  $$ . X @ @ S O .\n\
                  $$ . X X X X O .\n\
                  $$ . . . . . . .",
    },
    Example {
        title: "A capturing race",
        diagram: "$$ -------------------\n\
                  $$ . X S @ @ # # S O .\n\
                  $$ . X X X X O O O O .\n\
                  $$ . . . . . . . . . .",
    },
];
