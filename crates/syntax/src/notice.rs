//! Remarks on text that reads, but that people often mean another way.

use crate::fix::Fix;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub doubt: Doubt,
    /// The bytes that it is about.
    pub span: Range<usize>,
    /// Edits that give the other meaning.
    pub fixes: Vec<Fix>,
}

/// How the text was read, and what else it could mean. A lone string quotes the text, and a
/// long quotation ends in `…`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Doubt {
    /// `3*5`.
    NimberOrProduct { quote: String, nimber: String },
    /// `2^100`.
    UpsOrPower { quote: String, ups: i64 },
    /// `2^-3`.
    DifferenceOrPower { quote: String, subtracted: i64 },
    /// `Tiny*`.
    SubscriptOrSum { subscript: String, tiny: String },
    /// `tiny -3`.
    DifferenceOrSubscript(String),
    /// `3+-1`.
    SwitchOrNegative,
    /// `5:0`.
    OrdinalSumOrBar,
    /// `G || H`.
    BarsOrConfusion,
    /// `5//3/0`.
    CommentOrBars(String),
    /// `2026-01-02`.
    DifferenceOrDate,
    /// A tab after a whole position.
    SecondColumn(String),
    /// A negative number on the line after a whole position.
    SecondLine(String),
    /// `{2,5|0}`.
    OptionsOrNumber(String),
    /// Every definition is used by another, so the last is taken, but the first is as likely.
    LastOrFirstDefinition { last: String, first: String },
}
