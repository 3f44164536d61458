//! The words of a census that its files, the page and the command line share.

use api::census::{Census, Class, FalseComparison, Finding, Pool, PoolSource, RandomGames};
use rules::Rules;

pub fn class_name(class: Class) -> &'static str {
    match class {
        Class::Number => "number",
        Class::Tepid => "temperature 0",
        Class::Leaning => "leaning foot",
        Class::Vertical => "vertical foot",
    }
}

pub fn finding_name(finding: Finding) -> &'static str {
    match finding {
        Finding::Holds => "holds",
        Finding::Fails => "fails",
        Finding::Undefined => "undefined",
    }
}

pub fn false_comparison(FalseComparison { left, sign, right }: &FalseComparison) -> String {
    format!("{left} {sign} {right} is false")
}

/// Says so if the pool cannot have tested the rules properly.
pub fn warning(census: &Census) -> Option<&'static str> {
    let leaning = census.classes[Class::Leaning as usize];
    let vertical = census.classes[Class::Vertical as usize];
    if leaning == 0 && vertical == 0 {
        Some("No follow-up in this pool is hot, so no reading was tested.")
    } else if vertical == 0 {
        Some("Every foot in this pool leans, so no reading was tested on a vertical one.")
    } else if leaning == 0 {
        Some("Every foot in this pool is vertical, so no reading was tested on a leaning one.")
    } else {
        None
    }
}

/// The family of positions, and whose moves the follow-ups are.
pub fn pool_description(template: &str, pool: &Pool) -> String {
    let family = match pool.source {
        PoolSource::Template => {
            let mut texts = vec![template, &pool.ranges, &pool.orderings];
            texts.retain(|text| !text.is_empty());
            texts.join("; ")
        }
        PoolSource::Ruleset { rules, cells } => {
            let title = rules.unwrap_or(Rules::DEFAULT).description().title;
            format!("{title}, up to {cells} cells")
        }
        PoolSource::BornBy { day } => format!("Games born by day {day}"),
        PoolSource::Random(RandomGames { count, depth, seed }) => {
            format!("{count} random games of depth {depth}, from seed {seed}")
        }
    };
    format!("{family}; {} moves", pool.mover)
}
