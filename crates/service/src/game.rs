//! A board being played by the user against perfect play.

use crate::study::Study;
use crate::{BRIEF_EFFORT, LEAST_EFFORT, SHORT_LABEL, Step, WHOLE_BUDGET};
use api::{Choice, GameInPlay, GameSoFar, RegionInPlay};
use math::{Error, Player};
use rules::{Action, Diagram};
use theory::{BoardMove, Game};
use thermograph::Store;

pub(crate) fn report(study: &mut Study, so_far: &GameSoFar) -> Result<GameInPlay, Error> {
    let mut board = study.regions()?;
    let terms = study.position.terms()?;
    let mut pictures = Vec::from_iter(terms.iter().map(|it| study.position.diagram(it.0).cloned()));
    let best = study.store.sum_stop(&board, so_far.first)?;
    let (mut moves, mut steps, mut notice) = (Vec::new(), Vec::new(), None);
    let mut recorded = so_far.moves.iter();
    let mut player = so_far.first;
    loop {
        let played = match recorded.next() {
            Some(&(region, option)) => {
                let options = board.get(region).map(|&game| study.store.options(game, player));
                let Some(&to) = options.unwrap_or_default().get(option) else {
                    let number = moves.len() + 1;
                    notice = Some(format!(
                        "Move {number} is not legal on this board, so the game resumes before it."
                    ));
                    recorded = [].iter();
                    continue;
                };
                Some(BoardMove { region, to })
            }
            None if player == so_far.user => None,
            None => study.store.best_move(&board, player)?,
        };
        let Some(played @ BoardMove { region, to }) = played else { break };
        let option =
            study.store.options(board[region], player).iter().position(|&option| option == to);
        moves.push((region, option.unwrap_or_default()));
        let loss = study.store.move_cost(&board, player, played)?;
        let gives_up_win = study.store.gives_up_win(&board, player, played)?;
        let label = study.store.label(to, SHORT_LABEL);
        let made = move_to(pictures[region].as_ref(), player, to, &mut study.store)?;
        let action = made.as_ref().map(|it| it.0);
        pictures[region] = made.map(|it| it.1);
        steps.push(Step { player, region, to: label, loss, gives_up_win, action });
        board[region] = to;
        player = player.opponent();
    }
    let outlook = study.store.sum_stop(&board, player)?;
    let is_won_by_user =
        study.store.sum_outcome(&board)?.is_won_by_starter(player) == (player == so_far.user);
    let regions: Result<Vec<_>, _> = board
        .iter()
        .zip(pictures)
        .map(|(&game, it)| region(game, it, so_far.user, &mut study.store))
        .collect();
    let mut regions = regions?;
    let price = |store: &mut Store| add_costs(&mut regions, &board, so_far.user, store);
    if so_far.costs {
        let effort = if so_far.is_hurried { BRIEF_EFFORT } else { WHOLE_BUDGET };
        if study.store.attempt(effort, price)? != Some(true) && !so_far.is_hurried {
            notice.get_or_insert("The costs of some moves are past the work budget.".into());
        }
    }
    let is_over = regions.iter().all(|region| region.choices.is_empty());
    Ok(GameInPlay { moves, steps, regions, best, outlook, is_won_by_user, is_over, notice })
}

/// A canonical option may have come in by a reversal, and then no single move leads to it.
fn move_to(
    from: Option<&Diagram>,
    player: Player,
    to: Game,
    store: &mut Store,
) -> Result<Option<(Action, Diagram)>, Error> {
    let Some(from) = from else { return Ok(None) };
    for action in from.actions(player) {
        let after = from.after(action);
        if store.diagram(&after)? == to {
            return Ok(Some((action, after)));
        }
    }
    Ok(None)
}

fn region(
    game: Game,
    diagram: Option<Diagram>,
    user: Player,
    store: &mut Store,
) -> Result<RegionInPlay, Error> {
    let options = store.options(game, user).into_iter();
    let choice = |to| {
        let picture = move_to(diagram.as_ref(), user, to, store)?;
        Ok(Choice { label: store.label(to, SHORT_LABEL), picture, cost: None, wins: false })
    };
    Ok(RegionInPlay {
        choices: options.map(choice).collect::<Result<_, Error>>()?,
        diagram,
        label: store.label(game, SHORT_LABEL),
        temperature: store.thermograph(game)?.temperature.clone(),
    })
}

/// Tells whether every move got its cost. The moves take turns with a growing allowance, so that
/// a hard one does not starve the easy ones. What a search has solved is kept for its next turn.
fn add_costs(
    regions: &mut [RegionInPlay],
    board: &[Game],
    user: Player,
    store: &mut Store,
) -> Result<bool, Error> {
    let mut waiting = Vec::new();
    for (region, &game) in board.iter().enumerate() {
        let moves = store.options(game, user).into_iter().map(|to| BoardMove { region, to });
        waiting.extend(moves.enumerate());
    }
    // The search of the board has been through most moves in the hottest regions already.
    waiting.sort_by_key(|(_, played)| -&regions[played.region].temperature);
    let mut effort = LEAST_EFFORT;
    while !waiting.is_empty() && effort < 2 * WHOLE_BUDGET {
        for (option, played) in std::mem::take(&mut waiting) {
            let weigh = |store: &mut Store| {
                Ok((
                    Some(store.move_cost(board, user, played)?),
                    store.move_wins(board, user, played)?,
                ))
            };
            let choice = &mut regions[played.region].choices[option];
            match store.attempt(effort, weigh)? {
                Some(weight) => (choice.cost, choice.wins) = weight,
                None => waiting.push((option, played)),
            }
        }
        effort *= 2;
    }
    Ok(waiting.is_empty())
}
