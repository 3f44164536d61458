//! Every term of art, in two lines and an example.

use super::wording::Wording;
use Prose::{Fixed, Naming};
use math::Player;

/// An entry of the glossary.
#[derive(Debug)]
pub struct Term {
    /// Its name in sentences and in links.
    pub key: &'static str,
    pub title: &'static str,
    definition: Prose,
    /// A position that shows it.
    pub example: &'static str,
    /// The tax to see the example at.
    pub tax: &'static str,
    remark: Prose,
}

#[derive(Debug)]
enum Prose {
    Fixed(&'static str),
    /// Written from what Left and Right are called.
    Naming(fn(&str, &str) -> String),
}

impl PartialEq for Term {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Term {
    pub fn find(key: &str) -> Option<&'static Self> {
        GLOSSARY.iter().find(|term| term.key == key)
    }

    pub fn definition(&self, wording: Wording) -> String {
        self.definition.written(wording)
    }

    /// What to see in the example.
    pub fn remark(&self, wording: Wording) -> String {
        self.remark.written(wording)
    }
}

impl Prose {
    fn written(&self, wording: Wording) -> String {
        match *self {
            Fixed(text) => text.into(),
            Naming(write) => write(wording.name(Player::Left), wording.name(Player::Right)),
        }
    }
}

/// The entries, each leaning only on those before it.
pub const GLOSSARY: &[Term] = &[
    Term {
        key: "position",
        title: "Position",
        definition: Naming(|left, right| {
            format!(
                "A list of {left}’s moves and of {right}’s, written {{{left}’s | {right}’s}}. {left} wants the final score high, and {right} wants it low."
            )
        }),
        example: "{6|2}",
        tax: "0",
        remark: Naming(|left, right| format!("{left} can move to a score of 6, and {right} to 2.")),
    },
    Term {
        key: "option",
        title: "Option",
        definition: Fixed("A position that a player can reach in one move."),
        example: "{6,3|2}",
        tax: "0",
        remark: Naming(|left, right| {
            format!("{left}’s options are 6 and 3, and {right}’s only option is 2.")
        }),
    },
    Term {
        key: "number",
        title: "Number",
        definition: Fixed(
            "A settled position: just a score. Neither player gains by moving in it.",
        ),
        example: "3",
        tax: "0",
        remark: Fixed("The score is 3 at every tax."),
    },
    Term {
        key: "tax",
        title: "Tax",
        definition: Fixed(
            "Points that a player must pay for each move. It stands for what the move could have gained elsewhere on the board.",
        ),
        example: "{6|2}",
        tax: "1",
        remark: Naming(|left, _| format!("At tax 1, {left}’s move to 6 leaves only 5.")),
    },
    Term {
        key: "wall",
        title: "Wall",
        definition: Fixed(
            "The final score when a player moves first, drawn for every tax. It leans while they pay one tax more than the other, and is vertical while they are answered.",
        ),
        example: "{10|{4|0}}",
        tax: "1",
        remark: Naming(|_, right| {
            format!("{right}’s wall is vertical up to tax 2, and leans from there.")
        }),
    },
    Term {
        key: "stop",
        title: "Stop",
        definition: Fixed(
            "The final score when a player moves first and there is no tax. It is where their wall starts.",
        ),
        example: "{6|2}",
        tax: "0",
        remark: Naming(|left, right| format!("{left}’s stop is 6, and {right}’s is 2.")),
    },
    Term {
        key: "swing",
        title: "Swing",
        definition: Fixed(
            "The gap between the two stops: how much it matters who moves first. Go players call it the deiri value.",
        ),
        example: "{6|2}",
        tax: "0",
        remark: Fixed("The swing is 4, and the move value is half of that."),
    },
    Term {
        key: "temperature",
        title: "Temperature, or move value",
        definition: Fixed(
            "What a move in a position gains, and so how urgent it is: the tax at which moving first stops paying. It is the height where the two walls meet.",
        ),
        example: "{6|2}",
        tax: "2",
        remark: Naming(|left, right| {
            format!("At tax 2, {left}’s 6 − 2 and {right}’s 2 + 2 are the same.")
        }),
    },
    Term {
        key: "mean",
        title: "Mean, or count",
        definition: Fixed(
            "What a position is worth before anyone moves in it. Many copies of it end at about that score each.",
        ),
        example: "{6|2}",
        tax: "2",
        remark: Fixed("The walls meet at 4."),
    },
    Term {
        key: "mast",
        title: "Mast",
        definition: Fixed(
            "The vertical line above the temperature, where nobody gains by moving. A stripe in a player’s colour shows up to which tax they can still move without loss.",
        ),
        example: "{5|{4|0}}",
        tax: "3/2",
        remark: Naming(|_, right| {
            format!(
                "The mast stands at 4. Up to tax 2, {right} can move and be answered, which costs nothing."
            )
        }),
    },
    Term {
        key: "follow-up",
        title: "Follow-up",
        definition: Fixed(
            "The position that a move leaves. If it is a fight too, the move threatens a second one.",
        ),
        example: "{5|{4|0}}",
        tax: "1/2",
        remark: Naming(|_, right| {
            format!("{right}’s move leaves {{4 | 0}}, and threatens to go on to 0.")
        }),
    },
    Term {
        key: "sente",
        title: "Sente",
        definition: Fixed(
            "A move whose threat is so big that the opponent answers it. Both pay a tax and the two cancel, so the mover’s wall is vertical.",
        ),
        example: "{5|{4|0}}",
        tax: "1/2",
        remark: Naming(|left, right| {
            format!("{right} moves, {left} answers, and the result is 4 whatever the tax.")
        }),
    },
    Term {
        key: "gote",
        title: "Gote",
        definition: Fixed(
            "A move that is not answered, so the opponent is first to play elsewhere. Both walls lean where they meet.",
        ),
        example: "{6|2}",
        tax: "1",
        remark: Fixed("Whoever moves pays the only tax."),
    },
    Term {
        key: "ambiguous",
        title: "Between sente and gote",
        definition: Fixed(
            "At the temperature, a move can be answered or not, for the same result. Books call such a position ambiguous.",
        ),
        example: "{6|{4|0}}",
        tax: "2",
        remark: Fixed("The position and its follow-up both have temperature 2."),
    },
    Term {
        key: "ambient",
        title: "Ambient",
        definition: Fixed(
            "How urgent the rest of the board is: what the best move elsewhere gains. It plays the part of the tax.",
        ),
        example: "{5|{4|0}}",
        tax: "3/2",
        remark: Naming(|left, _| {
            format!("With moves worth 3/2 elsewhere, {left} would rather play there than here.")
        }),
    },
    Term {
        key: "switch",
        title: "Switch",
        definition: Fixed(
            "The simplest fight: one move settles it. ±2 is {2 | −2}, which gives 2 points to whoever moves first.",
        ),
        example: "±2",
        tax: "0",
        remark: Fixed("Its mean is 0, and its temperature is 2."),
    },
    Term {
        key: "crossover",
        title: "Crossover",
        definition: Fixed(
            "When just one other fight is left, a switch: the largest for which a threat is still answered. On a board of many fights, the limit is the follow-up’s temperature.",
        ),
        example: "{4|0}",
        tax: "2",
        remark: Naming(|left, right| {
            format!("If {right} has just moved here, {left} answers until the switch is ±2.")
        }),
    },
    Term {
        key: "foot",
        title: "Foot",
        definition: Fixed(
            "The lowest stretch of a wall. If it is vertical, its height says how long the first move is answered.",
        ),
        example: "{10|{4|0}}",
        tax: "1",
        remark: Naming(|_, right| format!("{right}’s wall has a vertical foot of height 2.")),
    },
    Term {
        key: "reading",
        title: "Reading",
        definition: Fixed(
            "A rule of thumb that guesses the crossover from the picture of the follow-up. Each of the three is wrong somewhere.",
        ),
        example: "{8|{4|2}}",
        tax: "1",
        remark: Fixed("They use its temperature, 5/2, and the height of its foot, 1."),
    },
    Term {
        key: "scaffold",
        title: "Scaffold",
        definition: Fixed(
            "The score if a player is made to move, at every tax. Below the temperature it is their wall; above it the two scaffolds cross.",
        ),
        example: "{6|2}",
        tax: "3",
        remark: Naming(|left, _| {
            format!("Made to move at tax 3, {left} would get 3, which is less than the mean.")
        }),
    },
    Term {
        key: "dominated",
        title: "Dominated",
        definition: Fixed(
            "Said of a move when the same player has another that is at least as good in every sum. It can be left out.",
        ),
        example: "{5,3|0}",
        tax: "0",
        remark: Naming(|left, _| format!("{left} never prefers 3 to 5.")),
    },
    Term {
        key: "reversible",
        title: "Reversible",
        definition: Fixed(
            "Said of a move when the opponent has a reply that undoes all it gained. It can be replaced by the moves that follow that reply.",
        ),
        example: "{4|{{9|1}|-2},0}",
        tax: "0",
        remark: Naming(|_, right| {
            format!(
                "If {right} moves to {{{{9 | 1}} | −2}}, the reply to {{9 | 1}} undoes all the gain."
            )
        }),
    },
    Term {
        key: "canonical",
        title: "Canonical form",
        definition: Fixed(
            "The simplest position that plays the same in every sum. It has no dominated or reversible move.",
        ),
        example: "{5,3|0}",
        tax: "0",
        remark: Fixed("Its canonical form is {5 | 0}."),
    },
    Term {
        key: "infinitesimal",
        title: "Infinitesimal",
        definition: Fixed(
            "A position worth less than any fraction of a point, such as * or ↑. It can still decide who gets the last move, and so who wins.",
        ),
        example: "*",
        tax: "0",
        remark: Fixed("Whoever moves first wins, by no points at all."),
    },
    Term {
        key: "confused",
        title: "Confused with",
        definition: Fixed(
            "Said of two positions when neither is greater and they are not equal. Which is the better depends on whose turn it is.",
        ),
        example: "{1|-1}",
        tax: "0",
        remark: Naming(|left, right| {
            format!(
                "It is confused with 0: it ends above 0 if {left} starts, and below if {right} does."
            )
        }),
    },
    Term {
        key: "incentive",
        title: "Incentive",
        definition: Fixed(
            "What one move changes for its player, as a game of its own: the difference between the positions after it and before it.",
        ),
        example: "{6|2}",
        tax: "0",
        remark: Fixed("Either player’s move has the incentive {4 | 0}."),
    },
    Term {
        key: "reduced",
        title: "Reduced canonical form",
        definition: Fixed(
            "The simplest position that differs from a given one by only an infinitesimal. It has the same walls.",
        ),
        example: "{2*|↑}",
        tax: "0",
        remark: Fixed("Its reduced canonical form is {2 | 0}."),
    },
    Term {
        key: "atomic",
        title: "Atomic weight",
        definition: Fixed(
            "About how many copies of ↑ an infinitesimal is worth. A player who is two or more ahead wins, whoever starts.",
        ),
        example: "⇑*",
        tax: "0",
        remark: Naming(|left, _| format!("Its atomic weight is 2, so {left} wins.")),
    },
    Term {
        key: "cooling",
        title: "Cooling",
        definition: Fixed(
            "Building the tax into a position, so that every move in it costs that much. Cooled past its temperature, it is its mean.",
        ),
        example: "{6|2}",
        tax: "1",
        remark: Fixed("Cooled by 1, it is {5 | 3}."),
    },
    Term {
        key: "ko",
        title: "Ko",
        definition: Fixed(
            "A move that the opponent could take straight back, so that play could repeat for ever. They must play elsewhere first.",
        ),
        example: "ko(1, 0)",
        tax: "1/6",
        remark: Naming(|left, right| {
            format!("{left} wins it in one move and {right} in two: one point for three moves.")
        }),
    },
    Term {
        key: "komaster",
        title: "Komaster",
        definition: Fixed(
            "The player who has enough threats elsewhere to win every ko fight. Having taken a ko, they must go on with it at once.",
        ),
        example: "ko(1, 0)",
        tax: "1/6",
        remark: Naming(|left, right| {
            format!(
                "{left} is komaster here, so taking the ko gains {right} nothing, and the two walls are one."
            )
        }),
    },
    Term {
        key: "placid",
        title: "Placid",
        definition: Fixed(
            "Said of a ko whose mean and temperature are the same whoever is komaster. The threats decide who wins it, but not what it is worth.",
        ),
        example: "ko(3, -18)",
        tax: "3",
        remark: Fixed("Its mean is −4 and its temperature 7, for either komaster."),
    },
    Term {
        key: "hyperactive",
        title: "Hyperactive",
        definition: Fixed(
            "Said of a ko whose mean or temperature depends on who is komaster. It cannot be counted without knowing the threats.",
        ),
        example: "A={15|B}; B={A|C}; C={D|-12}; D={14|C}; A",
        tax: "1/2",
        remark: Naming(|left, right| {
            format!("Its mean is 14 with {left} as komaster, as here, and 33/4 with {right}.")
        }),
    },
    Term {
        key: "band",
        title: "Band",
        definition: Fixed(
            "A range that the walls are sure to lie in. It is all that is known when a long cycle, such as two kos at once, could go on for ever.",
        ),
        example: "A={B|0}; B={9|C}; C={D|0}; D={9|A}; A",
        tax: "1",
        remark: Fixed("Four moves lead back to the start, and no rule says who must give way."),
    },
    Term {
        key: "seki",
        title: "Seki",
        definition: Fixed(
            "Black and White stones that live side by side, since whoever attacks first is captured. By Japanese rules their eyes are no points.",
        ),
        example: "Go(\".XXX.Ox|OOOOOOx|xxxxxxx\")",
        tax: "0",
        remark: Fixed("Neither player can fill one of the two shared liberties."),
    },
    Term {
        key: "deiri",
        title: "Points in gote",
        definition: Fixed(
            "The size of a move as Go books give it: the swing between Black playing first and White. It is twice what one move gains.",
        ),
        example: "{1|-1}",
        tax: "1",
        remark: Fixed("This is 2 points in gote, and a move gains 1."),
    },
];
