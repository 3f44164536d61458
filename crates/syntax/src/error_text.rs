//! The words of errors and notices.

use crate::error::{Error, Fault, Mendable, Operand};
use crate::notice::{Doubt, Notice};
use crate::operation::Operation;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Display, Formatter};
use math::{ErrorKind, Fix, limit};

const BRACES_WANTED: &str = "Positions are written in braces, as in {4|0}.";

fn function_names() -> String {
    Operation::all().map(Operation::name).collect::<Vec<_>>().join(", ")
}

impl Display for Operand {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Position => "position",
            Self::Value => "value",
        })
    }
}

impl Display for Fault {
    #[rustfmt::skip]
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let sentence = match self {
            Self::Limit(limit) => return limit.fmt(f),

            Self::UnknownCharacter(typed) => return write!(f, "“{typed}” is not part of the notation."),
            Self::ControlCharacter(typed) => return write!(f, "The control character U+{:04X} is not notation.", u32::from(*typed)),
            Self::StraySlash => "A slash belongs between two numbers. A bar parts Left from Right.",
            Self::StraySubscript => "A subscript belongs straight after the sign of a tiny or a miny, as in +₂.",
            Self::StraySuperscript => "A raised number belongs only after ↑ or ↓, as in ↑². Write other powers out.",
            Self::StrayHash => "A grid is written as Domineering(\"..|.#\"), and a comment after //.",
            Self::Ellipsis => "“…” stands for something left out. Write the position in full.",
            Self::Infinity => "Only finite numbers are supported.",
            Self::BracesWanted => BRACES_WANTED,
            Self::UnclosedQuotation => "This quotation is never closed.",
            Self::UnknownLatexCommand { command } => return write!(f, "The LaTeX command \\{command} is not part of the notation."),
            Self::LatexCommandWithoutName => "Only a name can go inside this command.",

            Self::NotANumber => "Write a number such as 2, 1/3 or 0.25.",
            Self::ZeroDenominator => "This fraction has a zero denominator.",
            Self::MissingDenominator => "A fraction needs a number with no sign after its slash.",
            Self::BadLatexFraction => "A LaTeX fraction needs two numbers, as in \\frac{1}{2}.",
            Self::CommaInNumber => "A comma parts options, so it cannot stand inside a number.",
            Self::BadUptimalSum => "The n of ↑[n] is a plain whole number. For any other, write ↑.PowTo(x).",
            Self::BadUptimalPower => "A power of ↑ is a plain whole number, as in ↑^2. For any other, write ↑.Pow(x).",
            Self::CountNotWhole { typed } => return write!(f, "A whole number must follow “{typed}”."),
            Self::CountInBrackets { typed } => return write!(f, "Only a plain whole number can follow “{typed}”, as in {typed}3."),
            Self::AmbiguousStar => "This is ambiguous: the * could be a star, or mean “times”.",

            Self::UnclosedBrace => "This brace is never closed.",
            Self::UnclosedBracket => "This bracket is never closed.",
            Self::ExtraCloser { typed } => return write!(f, "This “{typed}” is extra: it has nothing to close."),
            Self::MismatchedCloser { opened, closed } => return write!(f, "“{opened}” was opened, but “{closed}” closes it."),
            Self::NoBar => "There is no bar to part Left's options from Right's.",
            Self::AmbiguousBars => "This is ambiguous: two bars of the same length could part Left from Right.",

            Self::NoPosition => "There is no position here. Type one, such as {5|{4|0}}.",
            Self::MissingPosition => "A position is missing here.",
            Self::MissingOption => "An option is missing beside this comma.",
            Self::MissingAfterOperator { operand, typed } => return write!(f, "A {operand} is missing after “{typed}”."),
            Self::MissingAfter(operand) => return write!(f, "A {operand} is missing after this."),
            Self::MissingValueBefore => "A value is missing before this.",
            Self::CannotStart { operand, typed } => return write!(f, "“{typed}” cannot start a {operand}."),
            Self::OutOfPlace { typed } => return write!(f, "“{typed}” is out of place here."),
            Self::PositionsSideBySide => "Two positions stand side by side. To add them, put + between.",
            Self::SecondPosition => "This is a second position. To add it to the first, put + between.",
            Self::ProductOfPositions => "Two positions cannot be multiplied. A multiple looks like 3×{4|0}.",
            Self::BadIntegral => "An integral is written as ∫G to warm, ∫^t G to heat, or ∫_s^t G to overheat.",
            Self::BadLatexGame => "\\game takes Left's options and then Right's, as in \\game{3,1*}{0}.",

            Self::UnknownFunction { typed, rulesets } => return write!(f, "There is no function “{typed}”. There are {}, tiny, miny and ko, and the games {} and Go.", function_names(), rulesets.join(", ")),
            Self::UnknownFormulaFunction { typed, functions } => return write!(f, "There is no function “{typed}”. There are {}, {}.", function_names(), functions.join(", ")),
            Self::WrongArguments { typed, function, parameters } => return write!(f, "“{typed}” is written as {function}({parameters})."),
            Self::BarsInArguments { function, parameters } => return write!(f, "Put braces around the position: {function}({parameters})."),
            Self::BadKo => "A ko is written as ko(a, b): the results when Left wins it and when Right does. ko(a, b, 2) has two stages.",
            Self::BadKoStages => "The n of ko(a, b, n) counts its stages, so it is a whole number from 1 up.",
            Self::BadKoTaken => "The k of ko(a, b, n, k) counts the stages that Right has taken, from 0 to n.",
            Self::UnquotedDiagram { game, layout, sample } => return write!(f, "A {layout} goes in quotes, as in {game}(\"{sample}\")."),
            Self::MissingDiagram { typed, layout, sample } => return write!(f, "“{typed}” needs a {layout}, as in {typed}(\"{sample}\")."),
            Self::RowsQuotedApart => "All the rows go in one pair of quotes, with | between them.",
            Self::StrayQuotation => "Quotes belong only around a grid.",

            Self::UnknownName { typed } => return write!(f, "The name “{typed}” is unknown. Define it first, as in {typed} = 20;"),
            Self::LoopyGame { typed } => return write!(f, "“{typed}” is a loopy game in which one player can move for ever. Of loopy games, only kos and other cycles of both players’ moves have a thermograph."),
            Self::ReservedName { typed } => return write!(f, "“{typed}” has a meaning already, so it cannot be a name."),
            Self::DefinedTwice { typed } => return write!(f, "“{typed}” is defined twice."),
            Self::CircularDefinition => "This is defined by itself, with no move between. In a ko, each name is an option of the other.",
            Self::StrayDefinition => "A definition looks like A = {4|0}; A + A.",
            Self::MissingSemicolon => "A semicolon must come before this definition.",

            Self::UnwantedComparison => "This is a comparison, and not one position.",
            Self::NothingToCompare => "There is nothing to compare this with. A comparison looks like G > H.",
            Self::ComparisonInBrackets => return write!(f, "A comparison cannot stand inside brackets. {BRACES_WANTED}"),
            Self::ReversedComparison { meant } => return write!(f, "This comparison is written “{meant}”."),
            Self::MissingSideBefore { typed } => return write!(f, "A position is missing before “{typed}”."),
            Self::MissingSideAfter { typed } => return write!(f, "A position is missing after “{typed}”."),

            Self::TooManySymbols => return write!(f, "This is past the limit of {} symbols.", limit::FORMULA_SYMBOLS),
            Self::SecondFormula => "Only one formula can stand here.",
            Self::PowerInFormula => "A formula has no powers. Write x*x, leftOption(G), or x + ↑.",
            Self::KoInFormula => "A formula cannot hold a ko or a Go region.",
            Self::BarsInFormula => "Bars belong in braces. Write “or”, or <> for “confused with”.",
            Self::IfAndOnlyIf => "For “if and only if”, write (A) == (B).",
            Self::ComparisonInWords => "Compare with a sign: <= for at most, >= for at least, == for equal.",
            Self::ReversedComparisonInFormula => "Write “implies”, >= or <= here.",
            Self::MissingOperator => "A sign or a word is missing before this, such as *, == or “and”. A claim looks like mean(G) <= 1.",

            Self::EmptyTerm => "Type a position, such as {3|-1}.",
            Self::DefinitionInTerm => "A name cannot be defined here. Define it in the whole position.",
            Self::SemicolonInTerm => "A semicolon cannot stand inside a sum.",

            Self::NoSuchTerm => "The sum has no such term.",
            Self::NoSuchMove => "The game has no such move.",
            Self::ChangesOtherTerms => "This would change the other terms. Edit the whole position instead.",
            Self::KoOnlyInText => "This ko can be changed only in the text.",
        };
        f.write_str(sentence)
    }
}

impl Display for Doubt {
    #[rustfmt::skip]
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::NimberOrProduct { quote, nimber } => write!(f, "“{quote}” is read as a number plus the nimber {nimber}, and not as a product."),
            Self::UpsOrPower { quote, ups } => write!(f, "“{quote}” is read as adding {ups} ups, and not as a power."),
            Self::DifferenceOrPower { quote, subtracted } => write!(f, "“{quote}” is read as adding ↑ and taking away {subtracted}, and not as a power."),
            Self::SubscriptOrSum { subscript, tiny } => write!(f, "“{subscript}” is read as the subscript of “{tiny}”, and not as added to it."),
            Self::DifferenceOrSubscript { quote } => write!(f, "“{quote}” is read as a difference, and not as a subscript."),
            Self::SwitchOrNegative => f.write_str("“+-” is read as ±, and not as adding a negative."),
            Self::OrdinalSumOrBar => f.write_str("The colon is read as an ordinal sum with 0, which changes nothing, and not as a bar."),
            Self::BarsOrConfusion => f.write_str("The double bar is read as parting Left's option from Right's, and not as “is confused with”."),
            Self::CommentOrBars { quote } => write!(f, "“{quote}” is read as a comment, and not as bars."),
            Self::DifferenceOrDate => f.write_str("This is read as a difference, but looks like a date that a spreadsheet made of a fraction."),
            Self::SecondColumn { quote } => write!(f, "“{quote}” is read as part of the position before it, and not as a second column."),
            Self::SecondLine { quote } => write!(f, "“{quote}” is read as part of the position before it, and not as a second line."),
            Self::OptionsOrNumber { quote } => write!(f, "“{quote}” is read as two options, and not as one number."),
            Self::LastOrFirstDefinition { last, first } => write!(f, "The position is taken to be {last}, the last definition. For {first}, name it at the end."),
        }
    }
}

impl Display for Notice {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.doubt.fmt(f)
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.fault().fmt(f)
    }
}

impl core::error::Error for Error {}

impl From<Error> for math::Error {
    #[cold]
    fn from(mut error: Error) -> Self {
        let mut worded = if let Fault::Limit(limit) = error.fault() {
            Self::from(*limit)
        } else if error.fault().is_refusal() {
            Self::domain(error.to_string())
        } else {
            Self::new(ErrorKind::Notation, error.to_string())
        };
        if let Some(span) = error.span() {
            worded = worded.at(span);
        }
        worded.replace_fixes(error.replace_fixes(Vec::new()));
        worded
    }
}

impl Mendable for math::Error {
    fn is_misspelling(&self) -> bool {
        self.kind() == ErrorKind::Notation
    }

    fn has_span(&self) -> bool {
        self.span().is_some()
    }

    fn replace_fixes(&mut self, fixes: Vec<Fix>) -> Vec<Fix> {
        core::mem::replace(self.fixes_mut(), fixes)
    }
}
