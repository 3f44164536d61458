//! A position may begin with `-`, so clap would take `--jsno` or `-json` for one.

use crate::input::is_position;
use clap::error::ErrorKind;
use clap::{Arg, Command};

/// Word processors turn two hyphens into a dash.
const DASHES: [char; 3] = ['-', '–', '—'];

/// Ends the program with status 2 if an argument was meant as a flag, but is none.
pub(super) fn refuse_mistyped_flags(mut program: Command) {
    let arguments: Vec<String> = std::env::args_os()
        .skip(1)
        .map(|argument| argument.to_string_lossy().into_owned())
        .take_while(|argument| argument != "--")
        .collect();
    program.build();
    let Some(command) = arguments.iter().find_map(|name| program.find_subcommand(name)) else {
        return;
    };
    for argument in &arguments {
        refuse_if_mistyped(command, argument);
    }
}

fn refuse_if_mistyped(command: &Command, argument: &str) {
    let flag = argument.split_once('=').map_or(argument, |(flag, _value)| flag);
    let name = flag.trim_start_matches(DASHES);
    let dashes = &flag[..flag.len() - name.len()];
    if dashes.is_empty() {
        return;
    }
    let is_known = has_flag(command, name);
    if dashes != "--" && is_known {
        let message = format!("“{argument}” is not a flag. Write --{name}, with two hyphens.");
        command.clone().error(ErrorKind::UnknownArgument, message).exit();
    }
    if dashes == "--" && !is_known && is_word(name) && !is_position(argument) {
        // With nothing else to take it for, clap refuses it, and names the likeliest flag.
        command
            .clone()
            .mut_args(with_no_leading_hyphen)
            .get_matches_from(["thermograph", argument]);
    }
}

fn has_flag(command: &Command, name: &str) -> bool {
    let mut flags = command.get_arguments().filter_map(Arg::get_long_and_visible_aliases).flatten();
    flags.any(|flag| flag == name)
}

fn is_word(name: &str) -> bool {
    name.len() > 1 && name.chars().all(|letter| letter.is_ascii_alphabetic() || letter == '-')
}

fn with_no_leading_hyphen(argument: Arg) -> Arg {
    if argument.is_positional() { argument.allow_hyphen_values(false) } else { argument }
}
