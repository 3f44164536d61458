//! The Sente view: which move is studied, at what ambient, and the notes that go with it.

use api::{Answered, FollowUp};
use math::Number;
use present::Wording;
use present::words::{self, Sentence};
use thermograph_link::Link;

/// The index of the move that is studied. A link may name one past the last of the `move_count`.
pub fn studied_index(link: &Link, move_count: usize) -> usize {
    link.follow_up.min(move_count.saturating_sub(1))
}

/// Turns to another move, at its own default ambient.
pub fn study_move(link: &mut Link, index: usize) {
    link.follow_up = index;
    link.ambient = None;
}

/// Halfway to the crossover, where the move is answered. A number or a ko has no crossover.
pub fn default_ambient(follow_up: &FollowUp) -> Option<Number> {
    Some(follow_up.answered.as_ref()?.measures.crossover.half())
}

/// The ambients that the slider snaps to. A number or a ko has none.
pub fn corners(follow_up: &FollowUp) -> Option<Vec<Number>> {
    let measures = &follow_up.answered.as_ref()?.measures;
    Some(vec![
        measures.crossover.clone(),
        measures.foot_height.clone(),
        measures.answerable_until.clone(),
        follow_up.thermograph.temperature.clone(),
    ])
}

/// The note under the sentence that leads. `is_sum` is said of the position as it is written.
pub fn explanation(follow_up: &FollowUp, is_sum: bool) -> Sentence {
    if follow_up.ko.is_some() {
        return words::sente::no_crossover();
    }
    if follow_up.answered.is_none() {
        return Sentence::new(
            "Nobody gains by moving in a number, so the next player always turns to the rest of \
             the board.",
        );
    }
    let threat = if is_sum {
        Sentence::new(
            "The whole sum is taken as one fight, so a move in any of its terms is an answer",
        )
    } else {
        Sentence::new("The move leaves a ").mention("follow-up")
    };
    threat
        .say(". The rest of the board, or ")
        .mention("ambient")
        .say(", is one ")
        .mention("switch")
        .say(" here. Raise it past the ")
        .mention("crossover")
        .say(", and the threat is ignored.")
}

/// Whether the two models of the ambient agree. `temperature` is the follow-up's.
pub fn models_compared(answered: &Answered, temperature: &Number) -> Sentence {
    if answered.measures.crossover == *temperature {
        return Sentence::new("Here the two agree.");
    }
    Sentence::new("They differ because a lone ").mention("switch").say(
        " goes whole to whoever gets there first, while among many small moves the loser of one \
         takes the next.",
    )
}

/// The numbers that the readings start from, and the one that they try to guess.
pub fn basis_of_readings(answered: &Answered, temperature: &Number, wording: Wording) -> Sentence {
    let temperature_name = wording.temperature();
    let temperature = wording.number(temperature);
    let foot_height = wording.number(&answered.measures.foot_height);
    let crossover = wording.number(&answered.measures.crossover);
    Sentence::new("Each ")
        .mention("reading")
        .say(format!(" guesses from the follow-up’s {temperature_name} T = {temperature} and "))
        .mention("foot")
        .say(format!(" height h = {foot_height}. The exact crossover is {crossover}."))
}

#[cfg(test)]
mod tests {
    use super::{corners, default_ambient, explanation, models_compared};
    use super::{studied_index, study_move};
    use api::{FollowUp, Request, SenteQuestion};
    use math::{Number, Player};
    use service::Session;
    use thermograph_link::Link;

    /// Right's move leaves `{4|0}`, and Left's leaves a number.
    const POSITION: &str = "{5|{4|0}}";

    fn follow_up(mover: Player) -> FollowUp {
        let request = Request::new(POSITION, SenteQuestion { mover });
        Session::new().ask(&request).unwrap().follow_ups.remove(0)
    }

    #[test]
    fn a_move_past_the_last_stands_for_the_last() {
        let link = Link { follow_up: 2, ..Link::to(POSITION) };
        assert_eq!([0, 2, 3, 4].map(|count| studied_index(&link, count)), [0, 1, 2, 2]);
    }

    #[test]
    fn another_move_forgets_the_ambient() {
        let mut link = Link { ambient: Some(Number::from(3)), ..Link::to(POSITION) };
        study_move(&mut link, 1);
        assert_eq!(link, Link { follow_up: 1, ..Link::to(POSITION) });
    }

    #[test]
    fn a_threat_opens_halfway_to_its_crossover() {
        let threat = follow_up(Player::Right);
        assert_eq!(default_ambient(&threat), Some(Number::from(1)));
        assert_eq!(corners(&threat).unwrap()[0], Number::from(2));
    }

    #[test]
    fn a_number_has_no_ambient_to_set() {
        let number = follow_up(Player::Left);
        assert_eq!(default_ambient(&number), None);
        assert_eq!(corners(&number), None);
        assert!(explanation(&number, false).to_string().starts_with("Nobody gains"));
    }

    #[test]
    fn a_sum_is_said_to_be_one_fight() {
        let threat = follow_up(Player::Right);
        assert!(explanation(&threat, true).to_string().starts_with("The whole sum"));
        assert!(
            explanation(&threat, false).to_string().starts_with("The move leaves a follow-up.")
        );
    }

    #[test]
    fn the_models_agree_when_the_crossover_is_the_temperature() {
        let answered = follow_up(Player::Right).answered.unwrap();
        let compared = |temperature| models_compared(&answered, &Number::from(temperature));
        assert_eq!(compared(2).to_string(), "Here the two agree.");
        assert!(compared(3).to_string().starts_with("They differ"));
    }
}
