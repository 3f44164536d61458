//! What the Board view says: the best move, and how a game on the board is going.

use super::ko::with_komaster;
use super::remarks::no_solution_with_terms;
use super::sentence::Sentence;
use super::wording::{Wording, capitalised};
use api::{Board, Choice, GameInPlay, PlayedMove, Playout, Solution};
use math::{Interval, Number, Player};
use theory::Strategy;

/// Names a region by its index.
pub type RegionName = fn(usize) -> String;

/// What `first`'s best move is, and what it gets.
pub fn lead(board: &Board, first: Player, region_name: RegionName, wording: Wording) -> Sentence {
    if board.summary.needs_komaster {
        return estimate(board, region_name, wording);
    }
    let player = Sentence::default().player(first, wording);
    let Some(result) = board.stop(first) else {
        let Interval { from, to } = board.bounds(first);
        return player
            .say(" moving first gets from ")
            .answer(wording.number(from))
            .say(" to ")
            .answer(wording.number(to))
            .say(". The best move is not known.");
    };
    let Some(best) = board.best_move(first) else {
        let result = wording.number(&result);
        if board.is_settled() {
            let opening = Sentence::new("No points are left to fight for: the board ends at ");
            return opening.answer(result).say(".");
        }
        return player.say(" moving first gets ").result(first, result).say(".");
    };
    let sentence = player
        .say("’s best move is in ")
        .answer(region_name(best.region))
        .say(", to ")
        .game(&best.to)
        .say(", and the board then ends at ")
        .result(first, wording.number(&result))
        .then(ending(first, &result, wording));
    match board.opening_move(first, Strategy::HottestFirst) {
        Some(hottest) if hottest.loss.is_positive() => sentence.say(format!(
            " The most urgent-looking, in {}, loses {}.",
            region_name(hottest.region),
            wording.number(&hottest.loss)
        )),
        _ => sentence,
    }
}

/// Says so if even the best `result` is against `first`.
fn ending(first: Player, result: &Number, wording: Wording) -> Sentence {
    if first.gain(result).is_negative() {
        Sentence::new(", in ").player(first.opponent(), wording).say("’s favour.")
    } else {
        Sentence::new(".")
    }
}

/// What the account says of a board that has a ko.
fn estimate(board: &Board, region_name: RegionName, wording: Wording) -> Sentence {
    let opening = if board.summary.has_go {
        Sentence::new("An estimate, from each region alone: ")
    } else {
        Sentence::new("An estimate, since there is a ").mention("ko").say(": ")
    };
    let mut sentence = opening
        .say("the board is worth ")
        .answer(wording.range(board.accounts().map(|account| &account.mean)))
        .then_any(board.komaster().map(|komaster| with_komaster(komaster, wording)));
    if board.high_account.is_none()
        && let Some(&hottest) = board.hot_regions().first()
    {
        sentence = sentence.say(", and its hottest region is ").answer(region_name(hottest));
    }
    sentence.say(".")
}

/// How the mean and the temperature of a solved board follow from its regions'.
pub fn what_adds(board: &Board, solution: &Solution, wording: Wording) -> Sentence {
    let mean = wording.number(&board.account.mean);
    let temperature = wording.number(&solution.thermograph.temperature);
    Sentence::default()
        .term("mean", format!("{}s", capitalised(wording.mean())))
        .say(format!(" add, to {mean}. "))
        .term("temperature", format!("{}s", capitalised(wording.temperature())))
        .say(format!(
            " do not: the board’s is {temperature}, and is never above its hottest region’s."
        ))
}

/// Why a board with a ko or a Go region has no exact result, and what still holds.
pub fn why_an_estimate(board: &Board, wording: Wording) -> Sentence {
    Sentence::default()
        .then_any(board.solution.as_ref().err().map(no_solution_with_terms))
        .say(" With one ")
        .mention("komaster")
        .say(" for the whole board the ")
        .term("mean", format!("{}s", wording.mean()))
        .say(" add, and the rest of the account is an estimate.")
}

/// What a move that the user could make costs, if that is known.
pub fn cost(game: &GameInPlay, choice: &Choice, wording: Wording) -> Option<String> {
    let cost = choice.cost.as_ref()?;
    let gives_up_win = game.is_won_by_user && !choice.wins;
    let loss = loss_of(cost, gives_up_win, wording);
    Some(match loss {
        Some(loss) if choice.wins => format!("{loss}, but wins"),
        Some(loss) => loss,
        None if choice.wins => "best, and wins".into(),
        None => "best".into(),
    })
}

/// What a move that was made has lost, if anything.
pub fn loss(played: &PlayedMove, wording: Wording) -> Option<String> {
    loss_of(&played.loss, played.gives_up_win, wording)
}

fn loss_of(points: &Number, gives_up_win: bool, wording: Wording) -> Option<String> {
    if points.is_positive() {
        let and_game = if gives_up_win { " and the game" } else { "" };
        Some(format!("loses {}{and_game}", wording.number(points)))
    } else if gives_up_win {
        Some("loses the game".into())
    } else {
        None
    }
}

/// As in "Its first mistake, at move 3, loses 1."
pub fn first_mistake(playout: &Playout, wording: Wording) -> Option<String> {
    for (index, played) in playout.moves.iter().enumerate() {
        if let Some(loss) = loss(played, wording) {
            return Some(format!("Its first mistake, at move {}, {loss}.", index + 1));
        }
    }
    None
}

/// Where a game stands, for the user.
pub fn outlook(game: &GameInPlay, wording: Wording) -> String {
    let outlook = wording.number(&game.outlook);
    let best = wording.number(&game.best);
    let is_best = game.outlook == game.best;
    let score = if game.is_over && is_best {
        format!("The game ends at {outlook}, as best play does.")
    } else if game.is_over {
        format!("The game ends at {outlook}. Best play gets {best}.")
    } else if is_best {
        format!("Your move. Best play ends at {outlook}.")
    } else {
        format!("Your move. Best play from here ends at {outlook}; from the start it was {best}.")
    };
    format!("{score} {}", winner(game))
}

fn winner(game: &GameInPlay) -> &'static str {
    let (won, lost) = if !game.is_over {
        ("You can win.", "You cannot win.")
    } else if game.outlook.is_zero() {
        ("Your opponent has no move left, so you win.", "You have no move left, so you lose.")
    } else {
        ("You win.", "You lose.")
    };
    if game.is_won_by_user { won } else { lost }
}
