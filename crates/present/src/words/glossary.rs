//! Every term of art, in two lines and an example. `docs/glossary.md` has the same text.

use super::with_names;
use std::ops::Range;

/// These are too common to mark wherever they stand.
const EVERYDAY: [&str; 2] = ["position", "number"];
/// Other words for an entry.
const SYNONYMS: [(&str, &str); 3] =
    [("move value", "temperature"), ("count", "mean"), ("reverses", "reversible")];

/// An entry of the glossary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    /// Its name in sentences and in links.
    pub key: &'static str,
    /// Its heading.
    pub title: &'static str,
    definition: &'static str,
    /// A position that shows it.
    pub example: &'static str,
    /// The tax to see the example at.
    pub tax: &'static str,
    remark: &'static str,
}

const fn term(
    (key, title): (&'static str, &'static str),
    definition: &'static str,
    (example, tax): (&'static str, &'static str),
    remark: &'static str,
) -> Term {
    Term { key, title, definition, example, tax, remark }
}

/// The entries, each leaning only on those before it.
pub const GLOSSARY: &[Term] = &[
    term(
        ("position", "Position"),
        "A list of Left’s moves and of Right’s, written {Left’s | Right’s}. Left wants the final score high, and Right wants it low.",
        ("{6|2}", "0"),
        "Left can move to a score of 6, and Right to 2.",
    ),
    term(
        ("number", "Number"),
        "A settled position: just a score. Neither player gains by moving in it.",
        ("3", "0"),
        "The result is 3 at every tax.",
    ),
    term(
        ("tax", "Tax"),
        "Points that a player must pay for each move. It stands for what the move could have gained elsewhere on the board.",
        ("{6|2}", "1"),
        "At tax 1, Left’s move to 6 leaves only 5.",
    ),
    term(
        ("wall", "Wall"),
        "What a player gets by moving first, drawn for every tax. It leans while they pay one tax more than the other, and is vertical while they are answered.",
        ("{10|{4|0}}", "1"),
        "Right’s wall is vertical up to tax 2, and leans from there.",
    ),
    term(
        ("stop", "Stop"),
        "The final score when a player moves first and there is no tax. It is where their wall starts.",
        ("{6|2}", "0"),
        "Left’s stop is 6, and Right’s is 2.",
    ),
    term(
        ("swing", "Swing"),
        "The gap between the two stops: how much it matters who moves first. Go players call it the deiri value.",
        ("{6|2}", "0"),
        "The swing is 4, and the move value is half of that.",
    ),
    term(
        ("temperature", "Temperature, or move value"),
        "How urgent a position is: the tax at which moving first stops being a gain. It is the height where the two walls meet.",
        ("{6|2}", "2"),
        "At tax 2, Left’s 6 − 2 and Right’s 2 + 2 are the same.",
    ),
    term(
        ("mean", "Mean, or count"),
        "What a position is worth before anyone moves in it. Many copies of it end at about that much each.",
        ("{6|2}", "2"),
        "The walls meet at 4.",
    ),
    term(
        ("mast", "Mast"),
        "The vertical line above the temperature, where nobody gains by moving. It has a player’s colour as far up as they can still move without loss.",
        ("{5|{4|0}}", "3/2"),
        "The mast stands at 4, and has Right’s colour up to tax 2.",
    ),
    term(
        ("follow-up", "Follow-up"),
        "The position that a move leaves. If it is a fight too, the move threatens a second one.",
        ("{5|{4|0}}", "1/2"),
        "Right’s move leaves {4 | 0}, and threatens to go on to 0.",
    ),
    term(
        ("sente", "Sente"),
        "A move whose threat is so big that the opponent answers it. Both pay a tax and the two cancel, so the mover’s wall is vertical.",
        ("{5|{4|0}}", "1/2"),
        "Right moves, Left answers, and the result is 4 whatever the tax.",
    ),
    term(
        ("gote", "Gote"),
        "A move that is not answered, so the opponent is first to play elsewhere. Both walls lean where they meet.",
        ("{6|2}", "1"),
        "Whoever moves pays the only tax.",
    ),
    term(
        ("ambiguous", "Ambiguous"),
        "On the border between sente and gote. At the temperature, answering is just as good as playing elsewhere.",
        ("{6|{4|0}}", "2"),
        "The position and its follow-up both have temperature 2.",
    ),
    term(
        ("ambient", "Ambient"),
        "How urgent the rest of the board is: what the best move elsewhere gains. It plays the part of the tax.",
        ("{5|{4|0}}", "3/2"),
        "With moves worth 3/2 elsewhere, Left would rather play there than here.",
    ),
    term(
        ("switch", "Switch"),
        "The simplest fight: one move settles it. ±t gives t points to whoever moves first.",
        ("±2", "0"),
        "Its mean is 0, and its temperature is 2.",
    ),
    term(
        ("crossover", "Crossover"),
        "The largest switch elsewhere that an answer still beats or ties. With a larger one, the opponent ignores the threat and takes it.",
        ("{4|0}", "2"),
        "If Right has just moved here, Left answers until the switch is ±2.",
    ),
    term(
        ("foot", "Foot"),
        "The lowest stretch of a wall. If it is vertical, its height says how long the first move is answered.",
        ("{10|{4|0}}", "1"),
        "Right’s wall has a vertical foot of height 2.",
    ),
    term(
        ("reading", "Reading"),
        "A rule of thumb that guesses the crossover from the picture of the follow-up. Each of the three is wrong somewhere.",
        ("{8|{4|2}}", "1"),
        "They use its temperature, 5/2, and the height of its foot, 1.",
    ),
    term(
        ("scaffold", "Scaffold"),
        "What a player would get if made to move at every tax. Below the temperature it is their wall; above it the two scaffolds cross.",
        ("{6|2}", "3"),
        "Made to move at tax 3, Left would get 3, which is less than the mean.",
    ),
    term(
        ("dominated", "Dominated"),
        "Said of a move when the same player has another that is at least as good in every sum. It can be left out.",
        ("{5,3|0}", "0"),
        "Left never prefers 3 to 5.",
    ),
    term(
        ("reversible", "Reversible"),
        "Said of a move when the opponent has a reply that undoes all it gained. It can be replaced by the moves that follow that reply.",
        ("{4|{{9|1}|-2},0}", "0"),
        "Right’s first move reverses out through {9 | 1}.",
    ),
    term(
        ("canonical", "Canonical form"),
        "The simplest position that plays the same in every sum. It has no dominated or reversible move.",
        ("{5,3|0}", "0"),
        "Its canonical form is {5 | 0}.",
    ),
    term(
        ("infinitesimal", "Infinitesimal"),
        "A position worth less than any fraction of a point, such as * or ↑. It can still decide who gets the last move, and so who wins.",
        ("*", "0"),
        "Whoever moves first wins, by no points at all.",
    ),
    term(
        ("cooling", "Cooling"),
        "Building the tax into a position, so that every move in it costs that much. Cooled past its temperature, it is its mean.",
        ("{6|2}", "1"),
        "Cooled by 1, it is {5 | 3}.",
    ),
    term(
        ("ko", "Ko"),
        "A move that the opponent could take straight back, so that play could repeat for ever. They must play elsewhere first.",
        ("ko(1, 0)", "1/6"),
        "Left wins it in one move and Right in two: one point for three moves.",
    ),
    term(
        ("komaster", "Komaster"),
        "The player who has enough threats elsewhere to win every ko fight. Having taken a ko, they must go on with it at once.",
        ("ko(1, 0)", "1/6"),
        "Left is komaster here, so taking the ko gains Right nothing, and the two walls are one.",
    ),
    term(
        ("placid", "Placid"),
        "Said of a ko whose mean and temperature are the same whoever is komaster. The threats decide who wins it, but not what it is worth.",
        ("ko(3, -18)", "3"),
        "Its mean is −4 and its temperature 7, for either komaster.",
    ),
    term(
        ("hyperactive", "Hyperactive"),
        "Said of a ko whose mean or temperature depends on who is komaster. It cannot be counted without knowing the threats.",
        ("A={15|B}; B={A|C}; C={D|-12}; D={14|C}; A", "1/2"),
        "Its mean is 14 with Left as komaster, as here, and 33/4 with Right.",
    ),
    term(
        ("band", "Band"),
        "A range that the walls are sure to lie in. It is all that is known when a long cycle, such as two kos at once, could go on for ever.",
        ("A={B|0}; B={9|C}; C={D|0}; D={9|A}; A", "1"),
        "Four moves lead back to the start, and no rule says who must give way.",
    ),
    term(
        ("deiri", "Points in gote"),
        "The size of a move as Go books give it: the swing between Black playing first and White. It is twice what one move gains.",
        ("{1|-1}", "1"),
        "This is 2 points in gote, and a move gains 1.",
    ),
];

impl Term {
    /// The entry with this key.
    pub fn find(key: &str) -> Option<&'static Self> {
        GLOSSARY.iter().find(|term| term.key == key)
    }

    /// Where `prose` first mentions each term, in the singular or the plural, in order.
    pub(super) fn mentions(prose: &str) -> Vec<(Range<usize>, &'static str)> {
        let lower = prose.to_ascii_lowercase();
        let keys = GLOSSARY.iter().map(|it| it.key).filter(|key| !EVERYDAY.contains(key));
        let is_letter = |it: char| it.is_alphanumeric() || it == '-';
        let first = |(word, key): (&str, _)| {
            lower.match_indices(word).find_map(|(start, _)| {
                let end = start + word.len();
                let end = end + usize::from(lower[end..].starts_with('s'));
                let is_whole =
                    !lower[..start].ends_with(is_letter) && !lower[end..].starts_with(is_letter);
                is_whole.then_some((start..end, key))
            })
        };
        let mut found =
            Vec::from_iter(keys.map(|key| (key, key)).chain(SYNONYMS).filter_map(first));
        found.sort_by_key(|(place, _)| place.start);
        found
    }

    /// What the term means.
    pub fn definition(&self) -> String {
        with_names(self.definition)
    }

    /// What to see in the example.
    pub fn remark(&self) -> String {
        with_names(self.remark)
    }
}
