//! Playing a sum out: perfectly, or by a rule of thumb against a perfect opponent.

use super::SumSolver;
use crate::Game;
use alloc::vec::Vec;
use math::{Limit, Number, Player};

/// A way to choose moves on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Strategy {
    /// A move that keeps the exact result, and wins if any does.
    Best,
    /// Move in the hottest region.
    HottestFirst,
    /// Answer a move that leaves its region above the ambient, else move in the hottest region.
    Sentestrat,
}

impl Strategy {
    /// Every strategy, best play first.
    pub const ALL: &[Self] = &[Self::Best, Self::HottestFirst, Self::Sentestrat];

    /// Its name, and what it does in a sentence.
    pub fn name_and_plan(self) -> (&'static str, &'static str) {
        match self {
            Self::Best => ("Best play", "The exact result."),
            Self::HottestFirst => ("Hottest first", "Always moves in the hottest region."),
            Self::Sentestrat => {
                ("Sentestrat", "Answers a move that heats its region past the ambient.")
            }
        }
    }
}

/// A move in one region of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardMove {
    /// The index of the region.
    pub region: usize,
    /// The canonical option that the region becomes.
    pub to: Game,
}

impl BoardMove {
    pub(super) fn on(self, board: &[Game]) -> Vec<Game> {
        let mut after = board.to_vec();
        after[self.region] = self.to;
        after
    }
}

/// One move of a game that was played out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    /// Who moved.
    pub player: Player,
    /// The move.
    pub played: BoardMove,
    /// How much worse for the mover it is than the best move.
    pub loss: Number,
    /// Whether it loses the game, where another move would have won.
    pub gives_up_win: bool,
}

/// A move, unless there is none to make.
type Chosen = Result<Option<BoardMove>, Limit>;

impl SumSolver<'_> {
    /// `player`'s moves on the board, less those whose incentive is at most another's.
    pub fn sensible_moves(
        &mut self,
        board: &[Game],
        player: Player,
    ) -> Result<Vec<BoardMove>, Limit> {
        let (mut fights, mut places) = (Vec::new(), Vec::new());
        for (region, &game) in board.iter().enumerate() {
            let part = self.part(game)?;
            if let Some(fight) = part.fight {
                fights.push(fight);
                places.push((region, part.offset));
            }
        }
        let mut moves = Vec::new();
        for choice in self.undominated(&fights, player)? {
            let (region, offset) = &places[choice.place as usize];
            let fight = self.cache.parts.game(fights[choice.place as usize]);
            let values = &mut self.walls.values;
            let option = values.options(fight, player)[choice.index as usize];
            moves.push(BoardMove { region: *region, to: values.translated(option, offset)? });
        }
        Ok(moves)
    }

    pub fn move_cost(
        &mut self,
        board: &[Game],
        player: Player,
        played: BoardMove,
    ) -> Result<Number, Limit> {
        let result = self.sum_stop(&played.on(board), player.opponent())?;
        Ok(player.gain(&(self.sum_stop(board, player)? - result)))
    }

    /// Quicker than the cost, since it need not find out how bad a bad move is.
    fn keeps_stop(
        &mut self,
        board: &[Game],
        player: Player,
        played: BoardMove,
    ) -> Result<bool, Limit> {
        let stop = self.sum_stop(board, player)?;
        Ok(!self.beats(&played.on(board), player.opponent(), &stop)?)
    }

    pub fn move_wins(
        &mut self,
        board: &[Game],
        player: Player,
        played: BoardMove,
    ) -> Result<bool, Limit> {
        Ok(!self.wins(&played.on(board), player.opponent())?)
    }

    pub fn gives_up_win(
        &mut self,
        board: &[Game],
        player: Player,
        played: BoardMove,
    ) -> Result<bool, Limit> {
        Ok(self.wins(board, player)? && !self.move_wins(board, player, played)?)
    }

    pub fn best_move(&mut self, board: &[Game], player: Player) -> Chosen {
        let mut moves = Vec::new();
        for played in self.sensible_moves(board, player)? {
            moves.push((-self.temperature(board[played.region])?, played));
        }
        while let Some(hottest) = (0..moves.len()).min_by_key(|&it| &moves[it].0) {
            let played = moves.remove(hottest).1;
            if self.keeps_stop(board, player, played)?
                && !self.gives_up_win(board, player, played)?
            {
                return Ok(Some(played));
            }
        }
        Ok(None)
    }

    pub fn play_out(
        &mut self,
        board: &[Game],
        first: Player,
        strategy: Strategy,
    ) -> Result<Vec<Turn>, Limit> {
        let mut board = board.to_vec();
        let mut turns: Vec<Turn> = Vec::new();
        let mut lowest_top: Option<Number> = None;
        let mut player = first;
        while let Some((top, hottest)) = self.hottest(&board)? {
            let ambient = lowest_top.take().map_or(top.clone(), |lowest| lowest.min(top.clone()));
            let played = match if player == first { strategy } else { Strategy::Best } {
                Strategy::Best => self.best_move(&board, player)?,
                Strategy::HottestFirst => self.move_at(&board, hottest, player, &top)?,
                Strategy::Sentestrat => {
                    let region = match turns.last().map(|turn| turn.played) {
                        Some(last) if self.temperature(last.to)? > ambient => last.region,
                        _ => hottest,
                    };
                    self.move_at(&board, region, player, &ambient)?
                }
            };
            let Some(played) = played else { break };
            let loss = self.move_cost(&board, player, played)?;
            let gives_up_win = self.gives_up_win(&board, player, played)?;
            turns.push(Turn { player, played, loss, gives_up_win });
            board[played.region] = played.to;
            (player, lowest_top) = (player.opponent(), Some(ambient));
        }
        Ok(turns)
    }

    fn temperature(&mut self, game: Game) -> Result<Number, Limit> {
        Ok(self.walls.thermograph(game)?.temperature.clone())
    }

    /// The top temperature and the first region that has it, unless all are numbers.
    fn hottest(&mut self, board: &[Game]) -> Result<Option<(Number, usize)>, Limit> {
        let mut hottest: Option<(Number, usize)> = None;
        for (region, &game) in board.iter().enumerate() {
            let heat = self.temperature(game)?;
            if !heat.is_negative() && hottest.as_ref().is_none_or(|(top, _)| heat > *top) {
                hottest = Some((heat, region));
            }
        }
        Ok(hottest)
    }

    /// The first move in `region` that holds its scaffold at `tax`.
    fn move_at(&mut self, board: &[Game], region: usize, player: Player, tax: &Number) -> Chosen {
        let mut offers = Vec::new();
        for to in self.walls.values.options(board[region], player) {
            offers.push((self.walls.thermograph(to)?.walls[player.opponent()].at(tax), to));
        }
        let best = offers.into_iter().min_by(|a, b| player.compare(&b.0, &a.0));
        Ok(best.map(|(_, to)| BoardMove { region, to }))
    }
}
