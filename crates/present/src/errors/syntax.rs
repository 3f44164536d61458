//! Why a text does not read, and what else a text that reads could mean.

use super::ambiguity::question;
use super::limit::limit;
use math::limit::{FORMULA_SYMBOLS, FUNCTIONS};
use syntax::{Doubt, Fault, Operand, Operation};

const BRACES_WANTED: &str = "Positions are written in braces, as in {4|0}.";
pub(super) const CIRCULAR_DEFINITION: &str = "This is defined by itself, with no move between. In a ko, each name is an option of the other.";

#[rustfmt::skip]
pub fn syntax_fault(fault: &Fault) -> String {
    let sentence = match fault {
        Fault::Limit(reached) => return limit(*reached),
        Fault::Ambiguous { ambiguity, quote } => return question(*ambiguity, quote),

        Fault::UnknownCharacter(typed) => return format!("“{typed}” is not part of the notation."),
        Fault::ControlCharacter(typed) => return format!("The control character U+{:04X} is not notation.", u32::from(*typed)),
        Fault::StraySlash => "A slash belongs between two numbers. A bar parts Left from Right.",
        Fault::StraySubscript => "A subscript belongs straight after the sign of a tiny or a miny, as in +₂.",
        Fault::StraySuperscript => "A raised number belongs only after ↑ or ↓, as in ↑². Write other powers out.",
        Fault::StrayHash => "A grid is written as Domineering(\"..|.#\"), and a comment after //.",
        Fault::Ellipsis => "“…” stands for something left out. Write the position in full.",
        Fault::Infinity => "Only finite numbers are supported.",
        Fault::BracesWanted => BRACES_WANTED,
        Fault::UnclosedQuotation => "This quotation is never closed.",
        Fault::UnknownLatexCommand(command) => return format!("The LaTeX command \\{command} is not part of the notation."),
        Fault::LatexCommandWithoutName => "Only a name can go inside this command.",

        Fault::NotANumber => "Write a number such as 2, 1/3 or 0.25.",
        Fault::ZeroDenominator => "This fraction has a zero denominator.",
        Fault::MissingDenominator => "A fraction needs a number with no sign after its slash.",
        Fault::BadLatexFraction => "A LaTeX fraction needs two numbers, as in \\frac{1}{2}.",
        Fault::CommaInNumber => "A comma parts options, so it cannot stand inside a number.",
        Fault::BadUptimalSum => "The n of ↑[n] is a plain whole number. For any other, write ↑.PowTo(x).",
        Fault::BadUptimalPower => "A power of ↑ is a plain whole number, as in ↑^2. For any other, write ↑.Pow(x).",
        Fault::CountNotWhole(typed) => return format!("A whole number must follow “{typed}”."),
        Fault::CountInBrackets(typed) => return format!("Only a plain whole number can follow “{typed}”, as in {typed}3."),
        Fault::AmbiguousStar => "This * could be the game star, or could mean “times”.",

        Fault::UnclosedBrace => "This brace is never closed.",
        Fault::UnclosedBracket => "This bracket is never closed.",
        Fault::ExtraCloser(typed) => return format!("This “{typed}” is extra: it has nothing to close."),
        Fault::MismatchedCloser { opened, closed } => return format!("“{opened}” was opened, but “{closed}” closes it."),
        Fault::NoBar => "There is no bar to part Left's options from Right's.",
        Fault::AmbiguousBars => "Either of two bars could be the one between Left’s options and Right’s.",

        Fault::NoPosition => "There is no position here. Type one, such as {5|{4|0}}.",
        Fault::MissingPosition => "A position is missing here.",
        Fault::MissingOption => "An option is missing beside this comma.",
        Fault::MissingAfterOperator { operand, typed } => return format!("A {} is missing after “{typed}”.", noun(*operand)),
        Fault::MissingAfter(operand) => return format!("A {} is missing after this.", noun(*operand)),
        Fault::MissingValueBefore => "A value is missing before this.",
        Fault::CannotStart { operand, typed } => return format!("“{typed}” cannot start a {}.", noun(*operand)),
        Fault::OutOfPlace(typed) => return format!("“{typed}” is out of place here."),
        Fault::PositionsListed => "To compare two positions, with both on one figure, put == between them. To add them, put + between.",
        Fault::Words(typed) => return format!("“{typed}” is not part of the notation. Type the position alone to see its temperature, its mean and who wins."),
        Fault::PositionsSideBySide => "Two positions stand side by side. To add them, put + between.",
        Fault::SecondPosition => "This is a second position. To add it to the first, put + between.",
        Fault::ProductOfPositions => "Two positions cannot be multiplied. A multiple looks like 3×{4|0}.",
        Fault::BadIntegral => "An integral is written as ∫G to warm, ∫^t G to heat, or ∫_s^t G to overheat.",
        Fault::BadLatexGame => "\\game takes Left's options and then Right's, as in \\game{3,1*}{0}.",

        Fault::UnknownFunction { typed, rulesets } => return format!("There is no function “{typed}”. There are {}, tiny, miny and ko, and the games {} and Go.", function_names(), rulesets.join(", ")),
        Fault::UnknownFormulaFunction { typed, functions } => return format!("There is no function “{typed}”. There are {}, {}.", function_names(), functions.join(", ")),
        Fault::WrongArguments { typed, function, parameters } => return format!("“{typed}” is written as {function}({parameters})."),
        Fault::BarsInArguments { function, parameters } => return format!("Put braces around the position: {function}({parameters})."),
        Fault::BadKo => "A ko is written as ko(a, b): the results when Left wins it and when Right does. ko(a, b, 2) has two stages.",
        Fault::BadKoStages => "The n of ko(a, b, n) counts its stages, so it is a whole number from 1 up.",
        Fault::BadKoTaken => "The k of ko(a, b, n, k) counts the stages that Right has taken, from 0 to n.",
        Fault::UnquotedDiagram { game, layout, sample } => return format!("A {layout} goes in quotes, as in {game}(\"{sample}\")."),
        Fault::MissingDiagram { typed, layout, sample } => return format!("“{typed}” needs a {layout}, as in {typed}(\"{sample}\")."),
        Fault::RulesWithoutBoard => {
            "Rules need a board to play on, in brackets after their name: Mine(\"xo|ox\")."
        }
        Fault::SizeForDiagram { typed, sample } => return format!("A size does not say what is on the board. Draw its cells, as in {typed}(\"{sample}\")."),
        Fault::RowsRepeated => "Cells cannot be repeated by a count. Write them all out.",
        Fault::RowsQuotedApart => "All the rows go in one pair of quotes, with | between them.",
        Fault::StrayQuotation => "Quotes belong only around a grid.",

        Fault::UnknownName(typed) => return format!("The name “{typed}” is unknown. Define it first, as in {typed} = 20;"),
        Fault::UnknownLetters(letters) => return format!("The letters {} have no values. Give each one a value first, or use the Census, which tries every value in a range.", letters.join(", ")),
        Fault::Misspelt { typed, meant } => return format!("“{typed}” is unknown. Did you mean “{meant}”?"),
        Fault::LoopyGame(typed) => return format!("“{typed}” is a loopy game in which one player can move for ever. Of loopy games, only kos and other cycles of both players’ moves have a thermograph."),
        Fault::ReservedName(typed) => return format!("“{typed}” has a meaning already, so it cannot be a name."),
        Fault::DefinedTwice(typed) => return format!("“{typed}” is defined twice."),
        Fault::CircularDefinition => CIRCULAR_DEFINITION,
        Fault::StrayDefinition => "A definition looks like A = {4|0}; A + A.",
        Fault::MissingSemicolon => "A semicolon must come before this definition.",

        Fault::UnwantedComparison => "This is a comparison, and not one position.",
        Fault::NothingToCompare => "There is nothing to compare this with. A comparison looks like G > H.",
        Fault::ComparisonInBrackets => return format!("A comparison cannot stand inside brackets. {BRACES_WANTED}"),
        Fault::ReversedComparison(meant) => return format!("This comparison is written “{meant}”."),
        Fault::MissingSideBefore(typed) => return format!("A position is missing before “{typed}”."),
        Fault::MissingSideAfter(typed) => return format!("A position is missing after “{typed}”."),

        Fault::TooManySymbols => return format!("This is past the limit of {FORMULA_SYMBOLS} symbols."),
        Fault::SecondFormula => "Only one formula can stand here.",
        Fault::PowerInFormula => "A formula has no powers. Write x*x, leftOption(G), or x + ↑.",
        Fault::KoInFormula => "A formula cannot hold a ko or a Go region.",
        Fault::BarsInFormula => "Bars belong in braces. Write “or”, or <> for “confused with”.",
        Fault::IfAndOnlyIf => "For “if and only if”, write (A) == (B).",
        Fault::ComparisonInWords => "Compare with a sign: <= for at most, >= for at least, == for equal.",
        Fault::ReversedComparisonInFormula => "Write “implies”, >= or <= here.",
        Fault::MissingOperator => "A sign or a word is missing before this, such as *, == or “and”. A claim looks like mean(G) <= 1.",

        Fault::NoCall(call) => return format!("This defines a game, but no position of it. Add one at the end, such as {call}."),
        Fault::MissingSign => "A comma or a sign is missing before this.",
        Fault::BadLoop => "A loop is written as F(k) for k in 1..n, or as F(k) for k in [1,3,4].",
        Fault::CaseApart => "A function has one definition, for all its cases, as in F(n) = if(n == 0, 0, {n | F(n-1)}).",
        Fault::SlashesInFunction => "Two slashes start a comment. To divide and round down, write floor(n/2).",
        Fault::TooManyNames => return format!("This is past the limit of {FUNCTIONS} functions, or variables in one."),

        Fault::EmptyTerm => "Type a position, such as {3|-1}.",
        Fault::DefinitionInTerm => "A name cannot be defined here. Define it in the whole position.",
        Fault::SemicolonInTerm => "A semicolon cannot stand inside a sum.",

        Fault::NoSuchTerm => "The sum has no such term.",
        Fault::NoSuchMove => "The game has no such move.",
        Fault::ChangesOtherTerms => "This would change the other terms. Edit the whole position instead.",
        Fault::KoOnlyInText => "This ko can be changed only in the text.",
    };
    sentence.into()
}

/// The message of a notice, which names both readings.
#[rustfmt::skip]
pub fn doubt(doubt: &Doubt) -> String {
    match doubt {
        Doubt::NimberOrProduct { quote, nimber } => format!("“{quote}” is read as a number plus the nimber {nimber}, and not as a product."),
        Doubt::SwitchOrNegative => "“+-” is read as ±, and not as adding a negative.".into(),
        Doubt::OrdinalSumOrBar => "The colon is read as an ordinal sum with 0, which changes nothing, and not as a bar.".into(),
        Doubt::OptionsOrNumber(quote) => format!("“{quote}” is read as two options, and not as one number."),
        Doubt::LastOrFirstDefinition { last, first } => format!("The position is taken to be {last}, the last definition. For {first}, name it at the end."),
    }
}

fn noun(operand: Operand) -> &'static str {
    match operand {
        Operand::Position => "position",
        Operand::Value => "value",
    }
}

fn function_names() -> String {
    Operation::all().map(Operation::name).collect::<Vec<_>>().join(", ")
}
