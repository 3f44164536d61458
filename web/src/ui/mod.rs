//! The controls that the views and dialogs are made of. None knows which view it is in.

mod controls;
mod dial;
mod dynamic;
mod figure;
pub mod komaster;
mod layout;
mod offered;
mod sentence;
mod stats;
mod status;
mod term;
mod text;

pub use controls::{
    button, checkbox, choices, controlled_disclosure, copy_button, disclosure, keeping_focus,
    player_choices, text_field,
};
pub use dial::Dial;
pub use dynamic::{Reader, live, maybe, when};
pub use figure::{Frame, miniature, moving_picture, picture};
pub use layout::{block, nothing, row, spread, stack, text};
pub use offered::{GOBAN_FIGURE, OfferedFigures, WALLS_FIGURE};
pub use sentence::{glossed, glossed_note, lead, paragraph, phrase};
pub use stats::{bounded_stat, stat, thermograph_stats, unknown_stat};
pub use status::{
    BUDGET_METER, EditableTexts, error_or_progress, error_or_progress_with, excerpt, notice,
    raise_budget, results,
};
pub use term::{open_glossary, term};
pub use text::{
    card, card_under, complaint, game, muted, note, player_class, player_name, span, table, warning,
};
