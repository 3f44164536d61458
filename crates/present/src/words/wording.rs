//! The reader's choice of names for the players, and of how numbers are written.

use math::{Number, Player};
use std::cell::Cell;

/// A rounded decimal keeps this many places, and an exact one up to twice as many.
const DECIMAL_PLACES: usize = 3;
const VULGAR_FRACTIONS: [(i64, &str); 5] =
    [(2, "½"), (3, "⅓⅔"), (4, "¼ ¾"), (6, "⅙   ⅚"), (8, "⅛ ⅜ ⅝ ⅞")];

/// What the players, and with them the measures, are called.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Players {
    /// As in the textbooks, with mean and temperature.
    #[default]
    LeftAndRight,
    /// As in Go, with count and move value.
    BlackAndWhite,
}

/// How a number that is not whole is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Numbers {
    /// `9/2`.
    #[default]
    Fractions,
    /// `4½`.
    Mixed,
    /// `4.5`, or `≈0.333` if it is rounded.
    Decimals,
}

/// The settings that every sentence and figure follows. Like a locale, they belong to the thread.
/// Reports, JSON and the notation never depend on them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wording {
    /// The names.
    pub players: Players,
    /// The numbers.
    pub numbers: Numbers,
}

thread_local! {
    static CURRENT: Cell<Wording> = Cell::default();
}

impl Wording {
    /// Makes these the settings from now on.
    pub fn adopt(self) {
        CURRENT.set(self);
    }
}

/// `textbook`, or `go` if the players are Black and White.
pub fn by_players<T>(textbook: T, go: T) -> T {
    match CURRENT.get().players {
        Players::LeftAndRight => textbook,
        Players::BlackAndWhite => go,
    }
}

/// What `player` is called.
pub fn name(player: Player) -> &'static str {
    by_players(player.pick("Left", "Right"), player.pick("Black", "White"))
}

/// Fixed prose about Left and Right, with the names that the players now have.
pub fn with_names(prose: &'static str) -> String {
    prose.replace("Left", name(Player::Left)).replace("Right", name(Player::Right))
}

/// Like [`with_names`], and with the mean and the temperature renamed too. The verb "mean" must
/// not occur in it.
pub fn worded(prose: &'static str) -> String {
    let measures = [("mean", mean()), ("temperature", temperature())];
    measures.into_iter().fold(with_names(prose), |prose, (old, new)| {
        prose.replace(old, new).replace(&capitalised(old), &capitalised(new))
    })
}

/// What the mean is called.
pub fn mean() -> &'static str {
    by_players("mean", "count")
}

/// What the temperature is called.
pub fn temperature() -> &'static str {
    by_players("temperature", "move value")
}

/// `words` as the start of a sentence or a heading.
pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

/// `number` as the settings ask, with a true minus sign.
pub fn number(number: &Number) -> String {
    let (sign, size) = (if number.is_negative() { "−" } else { "" }, number.abs());
    match CURRENT.get().numbers {
        Numbers::Fractions => format!("{sign}{size}"),
        Numbers::Mixed => format!("{sign}{}", mixed(&size)),
        Numbers::Decimals => match size.to_decimal(2 * DECIMAL_PLACES) {
            (exact, true) => format!("{sign}{exact}"),
            _ => format!("≈{sign}{}", size.to_decimal(DECIMAL_PLACES).0),
        },
    }
}

/// A figure that is known to lie between `bounds`. Long fractions are rounded outwards.
pub fn range([low, high]: [&Number; 2]) -> String {
    let scale = Number::from(10_i64.pow(DECIMAL_PLACES as u32));
    let bound = |bound: &Number, outwards: fn(&Number) -> Number| {
        let is_decimal = CURRENT.get().numbers == Numbers::Decimals;
        if bound.as_fraction().1 < scale && !is_decimal {
            return number(bound);
        }
        let rounded = outwards(&(bound * &scale)).checked_div(&scale).unwrap_or_default();
        rounded.to_decimal(DECIMAL_PLACES).0.replace('-', "−")
    };
    match low == high {
        true => number(low),
        false => format!("{} to {}", bound(low, Number::floor), bound(high, Number::ceil)),
    }
}

fn mixed(size: &Number) -> String {
    let whole = size.floor();
    let part = size - &whole;
    let (top, bottom) = part.as_fraction();
    let of_bottom = VULGAR_FRACTIONS.iter().find(|it| Some(it.0) == bottom.to_i64());
    let vulgar = of_bottom.and_then(|it| it.1.chars().nth(top.to_i64()? as usize - 1));
    match (vulgar, whole.is_zero()) {
        _ if part.is_zero() => whole.to_string(),
        (Some(vulgar), true) => vulgar.into(),
        (Some(vulgar), false) => format!("{whole}{vulgar}"),
        (None, true) => part.to_string(),
        (None, false) => format!("{whole}\u{a0}{part}"),
    }
}
