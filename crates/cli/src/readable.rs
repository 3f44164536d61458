//! Reports as text for people.

use api::census::{Census, Class, Counterexample, Row};
use api::{Board, Comparison, Failure, LoopfreeAnalysis, Notice, Playout, Sente, WinningMoves};
use math::{Corner, Number, Player};
use present::words::{self, Wording};

/// Named facts, to print one a line or all on one.
#[derive(Default)]
pub struct Facts(Vec<(String, String)>);

impl Facts {
    pub fn add(&mut self, name: impl ToString, fact: impl ToString) {
        self.0.push((name.to_string(), fact.to_string()));
    }

    pub fn text(&self, on_one_line: bool) -> String {
        let width = self.0.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0);
        let entry = |(name, fact): &(String, String)| match on_one_line {
            true => format!("{}: {fact}", name.trim()),
            false => format!("{name:width$}  {fact}"),
        };
        joined(self.0.iter().map(entry), if on_one_line { "\t" } else { "\n" })
    }
}

fn joined(parts: impl Iterator<Item = String>, separator: &str) -> String {
    parts.collect::<Vec<_>>().join(separator)
}

fn temperature(temperature: &Number) -> String {
    let note = if temperature.is_negative() { " (a number, by convention)" } else { "" };
    format!("{temperature}{note}")
}

fn bounded(bounds: [&Number; 2]) -> String {
    Wording::TEXTBOOK.range(bounds).replace('−', "-")
}

fn wall(corners: &[Corner]) -> String {
    joined(corners.iter().map(|corner| format!("{} at tax {}", corner.value, corner.tax)), ", ")
}

pub fn analysis(
    analysis: &LoopfreeAnalysis,
    tax: Option<&Number>,
    moves: Option<&WinningMoves>,
) -> Facts {
    let mut facts = Facts::default();
    let canonical = analysis.canonical.as_deref();
    facts.add("Canonical form", canonical.unwrap_or("out of reach (try --canonical)"));
    facts.add("Outcome", words::names::outcome(analysis.outcome, Wording::TEXTBOOK));
    facts.add("Temperature", temperature(&analysis.temperature));
    facts.add("Mean", &analysis.mean);
    facts.add("Left stop", &analysis.left_stop);
    facts.add("Right stop", &analysis.right_stop);
    facts.add("Left wall", wall(&analysis.left_wall));
    facts.add("Right wall", wall(&analysis.right_wall));
    if let Some((tax, values)) = tax.zip(analysis.at_tax.as_ref()) {
        facts.add(format!("At tax {tax}"), format!("Left {}, Right {}", values.left, values.right));
    }
    for (player, moves) in
        Player::BOTH.into_iter().zip(moves.iter().flat_map(|it| [&it.left, &it.right]))
    {
        let names = joined(moves.iter().map(|it| words::move_name(&it.name)), "; ");
        facts.add(format!("{player} wins by"), if names.is_empty() { "no move" } else { &names });
    }
    facts
}

pub fn ko(analysis: &::commands::KoFigures, tax: Option<&Number>, chosen: Player) -> Facts {
    let mut facts = Facts::default();
    if analysis.over_budget {
        facts.add("Not solved", "the search reached the work budget (try --budget 4)");
    }
    facts.add(
        "Kind",
        analysis.kind.map_or("not known to be placid or hyperactive", words::names::ko_kind),
    );
    for komaster in [chosen, chosen.opponent()] {
        let own = &analysis.komaster[komaster];
        facts.add("Komaster", komaster);
        own.temperature.iter().for_each(|it| facts.add("  Temperature", it));
        own.mean.iter().for_each(|it| facts.add("  Mean", it));
        own.left_wall.iter().for_each(|it| facts.add("  Left wall", wall(it)));
        own.right_wall.iter().for_each(|it| facts.add("  Right wall", wall(it)));
        if let Some((low, high)) = own.low.as_ref().zip(own.high.as_ref()) {
            facts.add("  Mean", bounded([&low.mean, &high.mean]));
            own.cycle.iter().for_each(|it| facts.add("  A band, from", words::ko::cycle(it)));
            facts.add("  Left wall at least", wall(&low.left_wall));
            facts.add("  Left wall at most", wall(&high.left_wall));
            facts.add("  Right wall at least", wall(&low.right_wall));
            facts.add("  Right wall at most", wall(&high.right_wall));
        }
        if let Some((tax, values)) =
            tax.zip(analysis.at_tax.as_ref()).filter(|_| komaster == chosen)
        {
            facts.add(
                format!("  At tax {tax}"),
                format!("Left {}, Right {}", values.left, values.right),
            );
        }
    }
    facts
}

pub fn comparison(comparison: &Comparison, has_signs: bool) -> Facts {
    let mut facts = Facts::default();
    if has_signs {
        facts.add("Claim", if comparison.first_false().is_none() { "true" } else { "false" });
    }
    for (index, step) in comparison.pairs.iter().enumerate() {
        let name = match comparison.pairs.len() {
            1 => "Relation".into(),
            _ => format!("Step {}, {}", index + 1, step.holds),
        };
        facts.add(name, words::comparison::relation(comparison, index));
        facts.add(
            "  Why",
            words::comparison::reason(comparison, index, Wording::TEXTBOOK).join(" "),
        );
    }
    facts
}

pub fn sente(sente: &Sente) -> Facts {
    let mut facts = Facts::default();
    if sente.follow_ups.is_empty() {
        facts.add("Moves", format!("{} has none.", sente.mover));
    }
    for (number, follow_up) in (1..).zip(&sente.follow_ups) {
        facts.add(
            format!("Move {number}"),
            words::sente::list_entry(sente.mover, follow_up, Wording::TEXTBOOK),
        );
        follow_up.ko.iter().for_each(|_| facts.add("  One switch", words::sente::no_crossover()));
        let Some(answered) = &follow_up.answered else { continue };
        let (heat, until) =
            (&follow_up.thermograph.temperature, &answered.measures.answerable_until);
        facts.add("  Temperature", heat);
        facts.add("  Foot height", &answered.measures.foot_height);
        facts.add("  One switch", format!("crossover {}", answered.measures.crossover));
        let many = format!("must be answered below {heat}, and may be up to {until}");
        facts.add("  Many small moves", many);
        for prediction in answered.predictions() {
            let verdict = if prediction.holds { "right" } else { "wrong" };
            let name = format!("  {}", words::names::reading(prediction.reading));
            facts.add(name, format!("says {}, which is {verdict} here", prediction.predicted));
        }
    }
    facts
}

pub fn board(board: &Board) -> Facts {
    let mut facts = Facts::default();
    for (number, region) in (1..).zip(&board.regions) {
        let mean = bounded(region.thermograph.edges().map(|edge| &edge.mean));
        let heat = match region.thermograph.is_exact() {
            true => temperature(&region.thermograph.temperature),
            false => "not known".into(),
        };
        let verdict = region
            .verdict
            .map(|it| format!(", {}", words::names::verdict(it, Wording::TEXTBOOK)))
            .unwrap_or_default();
        let fact = format!("{}: mean {mean}, temperature {heat}{verdict}", region.label);
        facts.add(format!("Region {number}"), fact);
    }
    board.komaster().into_iter().for_each(|komaster| facts.add("Komaster", komaster));
    facts.add("Mean", bounded(board.accounts().map(|it| &it.mean)));
    match &board.solution {
        Ok(solution) => facts.add("Temperature", temperature(&solution.thermograph.temperature)),
        Err(obstacle) => facts.add("No walls", words::no_solution(obstacle)),
    }
    for player in Player::BOTH {
        let (solution, bounds) = (board.solution.as_ref().ok(), board.bounds(player));
        let exact = board.stop(player).map(|it| format!("exactly {it}"));
        facts.add(format!("{player} first"), exact.as_deref().unwrap_or("no exact result"));
        if !board.summary.has_ko {
            facts.add("  Bounds", format!("{} to {}", bounds.from, bounds.to));
        }
        if board.high_account.is_none() {
            facts.add("  Estimate", &board.account.estimate[player]);
        }
        if let Some(best) = board.best_move(player).filter(|_| solution.is_none()) {
            facts.add("  Best move", format!("in region {}, to {}", best.region + 1, best.to));
        }
        let playouts = solution.and_then(|it| it.playouts.as_ref());
        for playout in playouts.iter().flat_map(|it| &it[player]) {
            facts.add(format!("  {}", words::names::strategy(playout.strategy)), play(playout));
        }
    }
    facts
}

fn play(playout: &Playout) -> String {
    let result = &playout.result;
    let mut moves = playout.moves.iter().zip(1..);
    match moves.find(|(step, _)| step.loss.is_positive() || step.gives_up_win) {
        Some((step, number)) if step.loss.is_zero() => {
            format!("{result}, but losing the game at move {number}")
        }
        Some((step, number)) => format!("{result}, first losing {} at move {number}", step.loss),
        None if playout.moves.is_empty() => result.to_string(),
        None => {
            let regions = playout.moves.iter().map(|step| (step.region + 1).to_string());
            format!("{result}, by moves in regions {}", joined(regions, " "))
        }
    }
}

pub fn census(census: &Census, claim: &str) -> Facts {
    let (mut facts, name) =
        (Facts::default(), |row: &Row| row.game.as_ref().unwrap_or(&row.position).clone());
    if census.claim.is_some() {
        facts.add("Claim", claim);
        facts.add("Result", words::census::lead(census));
        for Counterexample { row, reason, .. } in &census.counterexamples {
            facts.add(
                "  fails on",
                format!(
                    "{}{}",
                    name(row),
                    reason
                        .as_ref()
                        .map(|it| format!(": {}", present::census::false_comparison(it)))
                        .unwrap_or_default()
                ),
            );
        }
    }
    if let Some(dependence) = &census.dependence {
        facts.add("Dependence", words::census::dependence(dependence));
        dependence.clash.iter().for_each(|(row, value)| facts.add(format!("  {value}"), name(row)));
    }
    if !facts.0.is_empty() {
        return facts;
    }
    facts.add("Rows", format!("{}, from {} positions", census.rows, census.positions));
    for (class, count) in Class::ALL.into_iter().zip(census.classes) {
        facts.add(format!("  {}", present::census::class_name(class)), count);
    }
    let factors =
        joined(census.factors.iter().map(|(factor, count)| format!("{factor} ({count})")), ", ");
    facts.add("Crossover/temperature", format!("{} values: {factors}", census.factor_count));
    for score in &census.scores {
        let (leaning, vertical, hot) = (score.leaning, score.vertical, census.hot_rows());
        let total = leaning + vertical;
        let holds =
            format!("holds on {total} of {hot} hot rows ({leaning} leaning, {vertical} vertical)");
        facts.add(words::names::reading(score.reading), holds);
        score.counterexamples.iter().for_each(|row| facts.add("  fails on", &row.position));
    }
    let clash = joined(census.clash.iter().map(|row| row.position.clone()), " and ");
    let verdict = if clash.is_empty() {
        "determine the crossover on this pool".into()
    } else {
        format!("do not determine the crossover: see {clash}")
    };
    facts.add("Temperature and foot", verdict);
    present::census::warning(census).iter().for_each(|warning| facts.add("Warning", warning));
    facts
}

pub fn failure(failure: &Failure, text: &str, line: Option<usize>) -> String {
    let Failure { cause, start, end, fixes, .. } = failure;
    let more = if failure.is_over_budget() {
        "  try: a larger --budget, such as --budget 4\n"
    } else {
        ""
    };
    remark("error", line, cause) + &marked(text, *start..*end, fixes) + more
}

pub fn notice(notice: &Notice, text: &str, line: Option<usize>) -> String {
    remark("notice", line, &notice.message) + &marked(text, notice.start..notice.end, &notice.fixes)
}

fn remark(kind: &str, line: Option<usize>, message: &str) -> String {
    let place = line.map(|line| format!("line {line}: ")).unwrap_or_default();
    format!("{kind}: {place}{}\n", message.replace(char::is_control, " "))
}

/// The place marked under the text, and the likely fixes.
fn marked(text: &str, place: std::ops::Range<usize>, fixes: &[String]) -> String {
    const CONTEXT: usize = 36;
    let mut message = String::new();
    if place.end > 0 {
        let skipped = place.start.saturating_sub(CONTEXT);
        let shown: String = text.chars().skip(skipped).take(2 * CONTEXT).collect();
        let indent = " ".repeat(place.start - skipped);
        let carets = "^".repeat(place.len().clamp(1, CONTEXT));
        message += &format!("  {}\n  {indent}{carets}\n", shown.replace(char::is_control, " "));
    }
    for fix in fixes.iter().filter(|fix| fix.len() <= 200) {
        message += &format!("  try: {}\n", fix.replace(char::is_control, " "));
    }
    message
}
