//! Tokens to a tree, by the one grammar of the notation:
//!
//! ```text
//! input     = statement { (";" | line end) statement }                       statements.rs
//! statement = [ name "=" ] body { comparison body }
//! body      = options { bar options }       split at the one longest bar     group.rs
//! options   = [ option { "," option } ] | "∅"
//! option    = sum { method sum }                                             operators.rs
//! sum       = starred { ("+" | "-") starred | "±" starred }
//! starred   = product [ "*" [n] ]           only after multiplied arrows, as in 2·↑*
//! product   = ordinal [ "×" product ]       one side is a number
//! ordinal   = signed { ":" signed }
//! signed    = ("+" | "-" | "±") signed | term                                term.rs
//! term      = atom { ups [n] | "*" [n] | uptimal | tiny | "." function [arguments] }
//! atom      = number | name | function arguments | game "(" diagram ")"      calls.rs
//!           | "{" body "}" | "(" body ")" | "∫" signed | nothing
//! ```
//!
//! A formula replaces two of the rules and adds two, in formula.rs:
//!
//! ```text
//! option    = logic
//! logic     = ( "not" logic | compared ) { ("and" | "or" | "implies") logic }
//! compared  = side { comparison side }      a side is the option of a position
//! product   = ordinal { ("*" | "/") ordinal }
//! ```
//!
//! The body of a function and the arguments of a call are formulas, with these changes:
//!
//! ```text
//! statement = name "(" name { "," name } ")" "=" body                        functions.rs
//! option    = span { "for" name "in" span | "if" logic }                     loops.rs
//! span      = logic [ ".." logic ]
//! atom      = … | "[" options "]" | "*" atom
//! ```
//!
//! Every rule that can call itself goes through `Parser::deepen`, which bounds the call stack.

mod bracket_faults;
mod calls;
mod cursor;
mod diagrams;
mod faults;
mod formula;
mod functions;
mod group;
mod literals;
mod loops;
mod operators;
mod own_rules;
mod scripts;
mod sizes;
mod statements;
mod term;
mod words;

pub use cursor::FormulaFunction;
pub use formula::{FormulaName, FormulaParser, WrittenFormula};
pub(crate) use statements::parse;
