//! Playing a board out: perfectly, or by a rule of thumb against a perfect opponent.
//!
//! A [`BoardMove`] that is passed in must name one of the board's regions.

use super::solver::SumSolver;
use super::strategy::{BoardMove, Strategy, Turn};
use crate::values::Game;
use alloc::vec::Vec;
use core::cmp::Reverse;
use math::{Limit, Number, Player};

/// A region that is not a number.
struct HotRegion {
    region: usize,
    temperature: Number,
}

impl SumSolver<'_> {
    /// `player`'s moves on the board, less those whose incentive is at most another's.
    pub fn sensible_moves(
        &mut self,
        board: &[Game],
        player: Player,
    ) -> Result<Vec<BoardMove>, Limit> {
        // The fights stay in the order of their regions, and none is cancelled.
        let mut fights = Vec::new();
        let mut regions_and_offsets = Vec::new();
        for (region, &game) in board.iter().enumerate() {
            let part = self.split_region(game)?;
            if let Some(fight) = part.fight {
                fights.push(fight);
                regions_and_offsets.push((region, part.offset));
            }
        }
        let mut moves = Vec::new();
        for choice in self.undominated(&fights, player)? {
            let (region, offset) = &regions_and_offsets[choice.place as usize];
            let fight = self.cache.fights.game(fights[choice.place as usize]);
            let values = &mut self.walls.values;
            let option = values.options(fight, player)[choice.index as usize];
            moves.push(BoardMove { region: *region, to: values.translated(option, offset)? });
        }
        Ok(moves)
    }

    /// How much worse than the best move `played` is for `player`, with best play after it.
    pub fn move_cost(
        &mut self,
        board: &[Game],
        player: Player,
        played: BoardMove,
    ) -> Result<Number, Limit> {
        let result = self.sum_stop(&played.on(board), player.opponent())?;
        let best_result = self.sum_stop(board, player)?;
        Ok(player.gain(&(best_result - result)))
    }

    /// Whether the move costs nothing. That is quicker than the cost, since it need not find out how
    /// bad a bad move is.
    fn keeps_stop(
        &mut self,
        board: &[Game],
        player: Player,
        played: BoardMove,
    ) -> Result<bool, Limit> {
        let stop = self.sum_stop(board, player)?;
        Ok(!self.beats(&played.on(board), player.opponent(), &stop)?)
    }

    /// Whether `player` wins the game by making the move `played`.
    pub fn move_wins(
        &mut self,
        board: &[Game],
        player: Player,
        played: BoardMove,
    ) -> Result<bool, Limit> {
        Ok(!self.wins(&played.on(board), player.opponent())?)
    }

    /// Whether the move `played` loses the game, where another of `player`'s would have won.
    pub fn gives_up_win(
        &mut self,
        board: &[Game],
        player: Player,
        played: BoardMove,
    ) -> Result<bool, Limit> {
        Ok(self.wins(board, player)? && !self.move_wins(board, player, played)?)
    }

    /// A move that keeps the exact result, and wins if any does, in the hottest region that has
    /// one. There is none once every region is a number.
    pub fn best_move(
        &mut self,
        board: &[Game],
        player: Player,
    ) -> Result<Option<BoardMove>, Limit> {
        let mut moves = self.sensible_moves(board, player)?;
        let mut temperatures = Vec::with_capacity(moves.len());
        for played in &moves {
            temperatures.push(self.temperature(board[played.region])?);
        }
        while let Some(hottest) =
            (0..moves.len()).min_by_key(|&index| Reverse(&temperatures[index]))
        {
            temperatures.remove(hottest);
            let played = moves.remove(hottest);
            if self.keeps_stop(board, player, played)?
                && !self.gives_up_win(board, player, played)?
            {
                return Ok(Some(played));
            }
        }
        Ok(None)
    }

    /// Plays the board out. `first` starts and follows `strategy`, and the opponent always makes a
    /// best move.
    pub fn play_out(
        &mut self,
        board: &[Game],
        first: Player,
        strategy: Strategy,
    ) -> Result<Vec<Turn>, Limit> {
        let mut board = board.to_vec();
        let mut turns: Vec<Turn> = Vec::new();
        let mut last_ambient: Option<Number> = None;
        let mut player = first;
        while let Some(hottest) = self.hottest_region(&board)? {
            // The ambient is the lowest that the top temperature has been.
            let ambient = match last_ambient {
                Some(last) if last < hottest.temperature => last,
                _ => hottest.temperature.clone(),
            };
            let own_strategy = if player == first { strategy } else { Strategy::Best };
            let chosen = match own_strategy {
                Strategy::Best => self.best_move(&board, player)?,
                Strategy::HottestFirst => {
                    self.local_move(&board, hottest.region, player, &hottest.temperature)?
                }
                Strategy::Sentestrat => {
                    let region = match turns.last().map(|turn| turn.played) {
                        Some(last) if self.temperature(last.to)? > ambient => last.region,
                        _ => hottest.region,
                    };
                    self.local_move(&board, region, player, &ambient)?
                }
            };
            let Some(played) = chosen else { break };
            let loss = self.move_cost(&board, player, played)?;
            let gives_up_win = self.gives_up_win(&board, player, played)?;
            turns.push(Turn { player, played, loss, gives_up_win });
            board[played.region] = played.to;
            player = player.opponent();
            last_ambient = Some(ambient);
        }
        Ok(turns)
    }

    fn temperature(&mut self, game: Game) -> Result<Number, Limit> {
        Ok(self.walls.thermograph(game)?.temperature.clone())
    }

    /// The first region that has the top temperature, unless all are numbers.
    fn hottest_region(&mut self, board: &[Game]) -> Result<Option<HotRegion>, Limit> {
        let mut hottest: Option<HotRegion> = None;
        for (region, &game) in board.iter().enumerate() {
            let temperature = self.temperature(game)?;
            let is_hottest = hottest.as_ref().is_none_or(|other| temperature > other.temperature);
            if is_hottest && !temperature.is_negative() {
                hottest = Some(HotRegion { region, temperature });
            }
        }
        Ok(hottest)
    }

    /// The first move in `region` that holds its scaffold at `tax`.
    fn local_move(
        &mut self,
        board: &[Game],
        region: usize,
        player: Player,
        tax: &Number,
    ) -> Result<Option<BoardMove>, Limit> {
        let mut best_move = None;
        let mut best_result: Option<Number> = None;
        for to in self.walls.values.options(board[region], player) {
            let result = self.walls.thermograph(to)?.walls[player.opponent()].at(tax);
            if best_result.as_ref().is_none_or(|best| player.compare(&result, best).is_gt()) {
                best_move = Some(BoardMove { region, to });
                best_result = Some(result);
            }
        }
        Ok(best_move)
    }
}
