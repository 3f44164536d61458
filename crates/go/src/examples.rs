//! Boards to start from.

/// Titles and diagrams. The first is what the Go view opens on.
pub const EXAMPLES: &[(&str, &str)] = &[
    (
        "Two fights in a corner",
        "$$ -------------------\n\
         $$ | . X S S S S O . .\n\
         $$ | . X X X O O O . .\n\
         $$ | . . . X O . . . .\n\
         $$ | X X X X O . . . .\n\
         $$ | S X O O O . . . .\n\
         $$ | S X O . . . . . .\n\
         $$ | S X O . . . . . .\n\
         $$ | O O O . . . . . .\n\
         $$ | . . . . . . . . .",
    ),
    (
        "A closed corridor",
        "$$ ---------------\n\
         $$ . X S S S S O .\n\
         $$ . X X X X X O .\n\
         $$ . . . . . . . .",
    ),
    (
        "An open corridor",
        "$$ -----------------\n\
         $$ . O S S S S S O .\n\
         $$ . O X X X X X O .\n\
         $$ . O . . . . . O .",
    ),
    (
        "Hane and connect",
        "$$ -------------------\n\
         $$ . . X S S S S O . .\n\
         $$ . . X X X O O O . .\n\
         $$ . . . . . . . . . .",
    ),
    (
        "A move on the second line",
        "$$ -------------------\n\
         $$ . . S S S S S S . .\n\
         $$ . X X S S S S O O .\n\
         $$ . . X X X O O O . .\n\
         $$ . . . . . . . . . .",
    ),
    (
        "A sente",
        "$$ -------------------\n\
         $$ . O S S @ @ @ @ X .\n\
         $$ . O X X X X X X X .\n\
         $$ . O . . . . . . . .",
    ),
    (
        "A reverse sente",
        "$$ -----------------\n\
         $$ . X S S # # # O .\n\
         $$ . X O O O O O O .\n\
         $$ . X . . . . . . .",
    ),
    (
        "The one-third ko",
        "$$ -----------------\n\
         $$ . . X @ S @ O . .\n\
         $$ . . X X O O O . .\n\
         $$ . . . . . . . . .",
    ),
    (
        "A two-stage ko",
        "$$ -----------------\n\
         $$ . X @ S @ S O . .\n\
         $$ . X X O X O O . .\n\
         $$ . . . O X . . . .\n\
         $$ . . . O X . . . .",
    ),
    (
        "A monkey jump",
        "$$ ---------------------\n\
         $$ . . S S S S S S S . .\n\
         $$ . O O S S S S S X . .\n\
         $$ . . O X X X X X X . .\n\
         $$ . . . . . . . . . . .",
    ),
    (
        "A capture of two stones",
        "$$ -------------\n\
         $$ . X @ @ S O .\n\
         $$ . X X X X O .\n\
         $$ . . . . . . .",
    ),
    (
        "A capturing race",
        "$$ -------------------\n\
         $$ . X S @ @ # # S O .\n\
         $$ . X X X X O O O O .\n\
         $$ . . . . . . . . . .",
    ),
];
