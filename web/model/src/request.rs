//! What the page asks the worker for a link, and when an answer still holds.

use api::{MAX_BUDGET, Request, Subject, WallsQuestion};
use thermograph_link::Link;

/// Each offer of more work multiplies the budget by this.
const BUDGET_FACTOR: usize = 4;

/// A request about any position, with the link's budget and komaster.
pub fn about<Q>(link: &Link, subject: impl Into<Subject>, question: Q) -> Request<Q> {
    let mut request = Request::new(subject, question);
    request.budget = link.budget as u32;
    request.komaster = Some(link.komaster.player());
    request
}

/// A request about the link's own position, which alone gets the full effort that the link asks for.
pub fn about_own_position<Q>(link: &Link, question: Q) -> Request<Q> {
    let mut request = about(link, &link.position, question);
    request.full_effort = link.full_effort;
    request
}

/// The question of the Walls view. The tax is not in it, so that the slider never waits for the worker.
pub fn walls_question(link: &Link) -> WallsQuestion {
    if link.embed {
        WallsQuestion::without_tree(link.focus.clone())
    } else {
        WallsQuestion::with_tree(link.focus.clone(), link.unfolded.clone())
    }
}

/// Whether the two differ at most in how much work they allow, so that the answer to one may stand
/// for the other.
pub fn asks_the_same<Q: PartialEq>(first: &Request<Q>, second: &Request<Q>) -> bool {
    first.subject == second.subject
        && first.question == second.question
        && first.komaster == second.komaster
}

/// The budget to offer once `budget` has run out, unless there is no more to be had.
pub fn raised_budget(budget: usize) -> Option<usize> {
    let raised = (BUDGET_FACTOR * budget).min(MAX_BUDGET as usize);
    if raised == budget { None } else { Some(raised) }
}

#[cfg(test)]
mod tests {
    use super::{about, about_own_position, asks_the_same, raised_budget, walls_question};
    use api::{Request, WallsQuestion};
    use math::Player;
    use std::iter::successors;
    use thermograph_link::Link;

    fn link(fragment: &str) -> Link {
        let (link, problems) = Link::read(fragment);
        assert_eq!(problems, []);
        link
    }

    fn walls_request(fragment: &str) -> Request<WallsQuestion> {
        let link = link(fragment);
        about_own_position(&link, walls_question(&link))
    }

    #[test]
    fn looking_at_the_walls_asks_nothing_new() {
        let looked_at = "g=1&t=2&step=1&lines=0&starts=right&show=more&numbers=mixed&komaster=both";
        assert_eq!(walls_request(looked_at), walls_request("g=1"));
    }

    #[test]
    fn another_position_option_or_komaster_needs_another_answer() {
        for other in ["g=2", "g=1&open=L0", "g=1&unfold=L0", "g=1&komaster=right", "g=1&embed=1"] {
            assert!(!asks_the_same(&walls_request(other), &walls_request("g=1")), "{other}");
        }
    }

    #[test]
    fn more_work_is_asked_for_while_the_old_answer_stands() {
        for harder in ["g=1&budget=4", "g=1&full=1"] {
            assert_ne!(walls_request(harder), walls_request("g=1"));
            assert!(asks_the_same(&walls_request(harder), &walls_request("g=1")));
        }
    }

    #[test]
    fn another_position_gets_the_budget_and_the_komaster_but_not_the_full_effort() {
        let request = about(&link("g=1&budget=4&komaster=right&full=1"), "2", ());
        assert_eq!(request.subject.text(), "2");
        assert_eq!(request.budget, 4);
        assert_eq!(request.komaster, Some(Player::Right));
        assert!(!request.full_effort);
    }

    #[test]
    fn the_budget_is_raised_until_it_is_the_most() {
        let budgets: Vec<_> = successors(Some(1), |&budget| raised_budget(budget)).collect();
        assert_eq!(budgets, [1, 4, 16, 64, 256, 1000]);
    }
}
