//! Why a text cannot be read or edited, where, and how it might be mended.

use crate::ambiguity::Ambiguity;
use crate::fix::Fix;
use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;
use math::Limit;
use serde::{Deserialize, Serialize};

/// It is boxed, so that the parser's results stay small.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    fault: Fault,
    span: Option<Range<usize>>,
    fixes: Vec<Fix>,
}

/// What stands beside an operator: a position, or in a formula a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Operand {
    Position,
    Value,
}

/// What is wrong. A lone string, or a field called `typed`, holds a part of the text as it was
/// spelled there. Only `ReversedComparison` holds the sign that was meant instead.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    Limit(Limit),
    /// Its fixes are the readings to choose from.
    Ambiguous {
        ambiguity: Ambiguity,
        quote: String,
    },

    // Characters.
    UnknownCharacter(char),
    ControlCharacter(char),
    StraySlash,
    StraySubscript,
    StraySuperscript,
    StrayHash,
    Ellipsis,
    Infinity,
    BracesWanted,
    UnclosedQuotation,
    UnknownLatexCommand(String),
    LatexCommandWithoutName,

    // Numbers and infinitesimals.
    NotANumber,
    ZeroDenominator,
    MissingDenominator,
    BadLatexFraction,
    CommaInNumber,
    BadUptimalSum,
    BadUptimalPower,
    CountNotWhole(String),
    CountInBrackets(String),
    AmbiguousStar,

    // Brackets and bars.
    UnclosedBrace,
    UnclosedBracket,
    ExtraCloser(String),
    MismatchedCloser {
        opened: String,
        closed: String,
    },
    NoBar,
    AmbiguousBars,

    // Operands and operators.
    NoPosition,
    MissingPosition,
    MissingOption,
    MissingAfterOperator {
        operand: Operand,
        typed: String,
    },
    MissingAfter(Operand),
    MissingValueBefore,
    CannotStart {
        operand: Operand,
        typed: String,
    },
    OutOfPlace(String),
    PositionsSideBySide,
    /// A word such as “vs”, or a comma, stands between two whole positions.
    PositionsListed,
    /// Words that are no notation stand before or after a position.
    Words(String),
    SecondPosition,
    ProductOfPositions,
    BadIntegral,
    BadLatexGame,

    // Functions and diagrams.
    UnknownFunction {
        typed: String,
        rulesets: Vec<String>,
    },
    UnknownFormulaFunction {
        typed: String,
        functions: Vec<String>,
    },
    WrongArguments {
        typed: String,
        function: String,
        parameters: String,
    },
    BarsInArguments {
        function: String,
        parameters: String,
    },
    BadKo,
    BadKoStages,
    BadKoTaken,
    UnquotedDiagram {
        game: String,
        layout: String,
        sample: String,
    },
    MissingDiagram {
        typed: String,
        layout: String,
        sample: String,
    },
    /// As in `Clobber 4x5`.
    SizeForDiagram {
        typed: String,
        sample: String,
    },
    /// As in `Clobber("xo"*20)`.
    RowsRepeated,
    RowsQuotedApart,
    RulesWithoutBoard,
    StrayQuotation,

    // Names.
    UnknownName(String),
    /// Several letters have no definition, as the variables of a template have none.
    UnknownLetters(Vec<String>),
    /// A function, a game or a name that is unknown, but close to the known one that is `meant`.
    Misspelt {
        typed: String,
        meant: String,
    },
    LoopyGame(String),
    ReservedName(String),
    DefinedTwice(String),
    CircularDefinition,
    StrayDefinition,
    MissingSemicolon,

    // Comparisons.
    UnwantedComparison,
    NothingToCompare,
    ComparisonInBrackets,
    ReversedComparison(String),
    MissingSideBefore(String),
    MissingSideAfter(String),

    // Formulas.
    TooManySymbols,
    SecondFormula,
    PowerInFormula,
    KoInFormula,
    BarsInFormula,
    IfAndOnlyIf,
    ComparisonInWords,
    ReversedComparisonInFormula,
    MissingOperator,

    // Functions of integers.
    /// A function is defined, but there is no position. It holds an example of a call.
    NoCall(String),
    MissingSign,
    BadLoop,
    /// `F(0) = 1`, or `a if c else b`.
    CaseApart,
    SlashesInFunction,
    TooManyNames,

    // A term that is typed into a sum.
    EmptyTerm,
    DefinitionInTerm,
    SemicolonInTerm,

    // Edits that cannot be made.
    NoSuchTerm,
    NoSuchMove,
    ChangesOtherTerms,
    KoOnlyInText,
}

impl Fault {
    #[cold]
    pub fn at(self, span: Range<usize>) -> Error {
        Error(Box::new(Details { fault: self, span: Some(span), fixes: Vec::new() }))
    }

    /// Whether it asks which of several things the text means.
    pub fn is_question(&self) -> bool {
        matches!(self, Self::Ambiguous { .. })
    }

    /// Whether an edit was refused, though the text reads.
    pub fn is_refusal(&self) -> bool {
        matches!(
            self,
            Self::NoSuchTerm | Self::NoSuchMove | Self::ChangesOtherTerms | Self::KoOnlyInText
        )
    }
}

impl From<Fault> for Error {
    #[cold]
    fn from(fault: Fault) -> Self {
        Self(Box::new(Details { fault, span: None, fixes: Vec::new() }))
    }
}

impl Error {
    pub fn fault(&self) -> &Fault {
        &self.0.fault
    }

    /// The bytes of the text that are at fault, unless it is the whole.
    pub fn span(&self) -> Option<Range<usize>> {
        self.0.span.clone()
    }

    /// The likeliest comes first. They are only proposals until the error is
    /// [vetted](crate::vetted).
    pub fn fixes(&self) -> &[Fix] {
        &self.0.fixes
    }

    pub(crate) fn offer(self, span: Range<usize>, replacement: &str) -> Self {
        self.with_fix(Fix::one(span, replacement))
    }

    /// Offers each of `replacements` as a fix of its own.
    pub(crate) fn offer_each(mut self, span: Range<usize>, replacements: &[&str]) -> Self {
        for replacement in replacements {
            self = self.offer(span.clone(), replacement);
        }
        self
    }

    pub(crate) fn with_fix(mut self, fix: Fix) -> Self {
        self.0.fixes.push(fix);
        self
    }
}

/// An error about a text, of this crate or of a layer that gives the text its meaning.
pub trait Mendable {
    /// Whether the text does not spell a position, as opposed to being past a limit, say.
    fn is_misspelling(&self) -> bool;

    /// Whether it asks which of several things the text means.
    fn is_question(&self) -> bool;

    fn has_span(&self) -> bool;

    /// Puts `fixes` in the place of those that it has, and returns those.
    fn replace_fixes(&mut self, fixes: Vec<Fix>) -> Vec<Fix>;
}

impl Mendable for Error {
    fn is_misspelling(&self) -> bool {
        !matches!(self.fault(), Fault::Limit(_)) && !self.fault().is_refusal()
    }

    fn is_question(&self) -> bool {
        self.fault().is_question()
    }

    fn has_span(&self) -> bool {
        self.0.span.is_some()
    }

    fn replace_fixes(&mut self, fixes: Vec<Fix>) -> Vec<Fix> {
        core::mem::replace(&mut self.0.fixes, fixes)
    }
}
