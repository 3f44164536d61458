//! A board that the user plays against perfect play.

use crate::effort::{BRIEF_EFFORT, LEAST_EFFORT, WHOLE_BUDGET};
use crate::label_lengths::SHORT_LABEL;
use crate::preparation::Preparation;
use crate::session::{Answerable, Session};
use crate::workspace::Workspace;
use api::{Choice, Failure, GameInPlay, PlayQuestion, PlayRemark, PlayedMove};
use api::{RegionInPlay, Request};
use diagnostics::Error;
use math::Player;
use rules::{Action, Diagram};
use theory::{BoardMove, Game};
use thermograph::Store;

impl Answerable for PlayQuestion {
    fn answer(request: &Request<Self>, session: &mut Session) -> Result<GameInPlay, Failure> {
        session.solve(request, Preparation::Search, |workspace| play(workspace, &request.question))
    }
}

fn play(workspace: &mut Workspace, question: &PlayQuestion) -> Result<GameInPlay, Error> {
    let user = question.user;
    let mut game = GameState::start(workspace, question.first)?;
    let store = &mut workspace.store;
    let best = store.sum_stop(&game.board, question.first)?;

    let mut remark = None;
    for (index, &(region, option)) in question.moves.iter().enumerate() {
        let Some(played) = game.legal_move(store, region, option) else {
            remark = Some(PlayRemark::IllegalMove { index });
            break;
        };
        game.make(store, played)?;
    }
    if game.turn != user
        && let Some(reply) = store.best_move(&game.board, game.turn)?
    {
        game.make(store, reply)?;
    }

    let GameState { board, pictures, turn, moves, played } = game;
    let outlook = store.sum_stop(&board, turn)?;
    let is_won_by_user = store.sum_outcome(&board)?.is_won_by_starter(turn) == (turn == user);
    let mut regions = Vec::new();
    for (&value, picture) in board.iter().zip(pictures) {
        regions.push(region_in_play(store, value, picture, user)?);
    }
    if question.costs {
        let effort = if question.is_hurried { BRIEF_EFFORT } else { WHOLE_BUDGET };
        let has_all =
            store.attempt(effort, |store| add_costs(store, &mut regions, &board, user))?;
        if has_all != Some(true) && !question.is_hurried {
            remark.get_or_insert(PlayRemark::CostsOverBudget);
        }
    }
    let is_over = regions.iter().all(|region| region.choices.is_empty());
    Ok(GameInPlay { moves, played, regions, best, outlook, is_won_by_user, is_over, remark })
}

struct GameState {
    /// The value of each region.
    board: Vec<Game>,
    /// The picture of each region, for as long as it has one.
    pictures: Vec<Option<Diagram>>,
    turn: Player,
    moves: Vec<(usize, usize)>,
    played: Vec<PlayedMove>,
}

impl GameState {
    fn start(workspace: &mut Workspace, first: Player) -> Result<Self, Error> {
        let board = workspace.regions()?;
        let terms = workspace.position.terms()?;
        let pictures =
            terms.iter().map(|(form, _)| workspace.position.diagram(*form).cloned()).collect();
        Ok(Self { board, pictures, turn: first, moves: Vec::new(), played: Vec::new() })
    }

    fn legal_move(&self, store: &mut Store, region: usize, option: usize) -> Option<BoardMove> {
        let options = store.options(*self.board.get(region)?, self.turn);
        Some(BoardMove { region, to: *options.get(option)? })
    }

    fn make(&mut self, store: &mut Store, played: BoardMove) -> Result<(), Error> {
        let BoardMove { region, to } = played;
        let player = self.turn;
        let options = store.options(self.board[region], player);
        let option = options.iter().position(|&option| option == to);
        self.moves.push((region, option.expect("a move on a board is to a canonical option")));

        let loss = store.move_cost(&self.board, player, played)?;
        let gives_up_win = store.gives_up_win(&self.board, player, played)?;
        let label = store.label(to, SHORT_LABEL);
        let (action, picture) =
            action_to(store, self.pictures[region].as_ref(), player, to)?.unzip();
        self.played.push(PlayedMove { player, region, to: label, loss, gives_up_win, action });
        self.pictures[region] = picture;
        self.board[region] = to;
        self.turn = player.opponent();
        Ok(())
    }
}

/// A move in the picture that leaves the value `to`, and the picture after it. A canonical option
/// may have come in by a reversal, and then no single move leads to it.
fn action_to(
    store: &mut Store,
    picture: Option<&Diagram>,
    player: Player,
    to: Game,
) -> Result<Option<(Action, Diagram)>, Error> {
    let Some(picture) = picture else { return Ok(None) };
    for action in picture.actions(player) {
        let after = picture.after(action);
        if store.diagram(&after)? == to {
            return Ok(Some((action, after)));
        }
    }
    Ok(None)
}

fn region_in_play(
    store: &mut Store,
    value: Game,
    diagram: Option<Diagram>,
    user: Player,
) -> Result<RegionInPlay, Error> {
    let mut choices = Vec::new();
    for option in store.options(value, user) {
        let picture = action_to(store, diagram.as_ref(), user, option)?;
        let label = store.label(option, SHORT_LABEL);
        choices.push(Choice { label, picture, cost: None, wins: false });
    }
    let label = store.label(value, SHORT_LABEL);
    let temperature = store.thermograph(value)?.temperature.clone();
    Ok(RegionInPlay { label, temperature, diagram, choices })
}

/// Tells whether every move got its cost. The moves take turns with a growing allowance, so that
/// a hard one does not starve the easy ones. What a search has solved is kept for its next turn.
fn add_costs(
    store: &mut Store,
    regions: &mut [RegionInPlay],
    board: &[Game],
    user: Player,
) -> Result<bool, Error> {
    let mut waiting = Vec::new();
    for (region, &value) in board.iter().enumerate() {
        for (option, to) in store.options(value, user).into_iter().enumerate() {
            waiting.push((option, BoardMove { region, to }));
        }
    }
    // The search of the board has been through most moves in the hottest regions already.
    math::sort::by_key(&mut waiting, |(_, played)| -&regions[played.region].temperature);
    let mut allowance = LEAST_EFFORT;
    while !waiting.is_empty() && allowance < 2 * WHOLE_BUDGET {
        for (option, played) in std::mem::take(&mut waiting) {
            let found = store.attempt(allowance, |store| {
                let cost = store.move_cost(board, user, played)?;
                Ok((cost, store.move_wins(board, user, played)?))
            })?;
            if let Some((cost, wins)) = found {
                let choice = &mut regions[played.region].choices[option];
                choice.cost = Some(cost);
                choice.wins = wins;
            } else {
                waiting.push((option, played));
            }
        }
        allowance *= 2;
    }
    Ok(waiting.is_empty())
}
