use api::*;
use math::{Number, Player};
use service::Session;
use theory::Outcome;

const BOARD: &str = "3+{0|-3}+{0|-4}+{2|{0|-3}}";

fn ask<T: TryFrom<Report>>(position: &str, question: Question) -> T {
    Session::new().ask(&Request::new(position, question)).unwrap()
}

fn walls(position: &str, change: impl FnOnce(&mut Focus)) -> Walls {
    let mut focus = Focus::default();
    change(&mut focus);
    ask(position, Question::Walls(focus))
}

/// Sixteen regions, whose canonical form is far out of reach.
fn large_sum() -> String {
    let region = |i: i64| format!("{{{{{}|{}}}|{}}}", 9 + 2 * i, i % 5, -3 - i);
    (0..16).map(region).collect::<Vec<_>>().join("+")
}

#[test]
fn the_summary_tells_a_canonical_form_from_another() {
    for (text, is_canonical) in
        [("{14|6}, 7 || 0|-4", true), ("{3,1|0}", false), ("{0|1}", false), ("1/2*", true)]
    {
        assert_eq!(walls(text, |_| {}).summary.is_canonical, is_canonical, "{text}");
    }
}

#[test]
fn the_slider_reads_moves_and_lines_off_the_report() {
    let walls = walls("{5|{4|0}}", |_| {});
    let right = walls.at_tax(Player::Right, &Number::ONE.half());
    assert_eq!((right.value, right.best, right.line), (4.into(), vec![0], vec!["{4 | 0}", "4"]));
    let [left, right] = Player::BOTH.map(|player| walls.at_tax(player, &"3/2".parse().unwrap()));
    assert!(left.best.is_empty() && right.best == [0] && right.line.is_empty());
}

#[test]
fn both_forms_have_the_same_walls() {
    let text = "{6, 5|{4|{9|1}}}";
    let (written, canonical) = (walls(text, |_| {}), walls(text, |focus| focus.canonical = true));
    assert_eq!(written.thermograph, canonical.thermograph);
    assert_eq!(written.hidden_numbers, [("{4 | {9 | 1}}".into(), 5.into())]);
    assert_eq!(written.options.left[1].fate, Some(OptionFate::Dominated(0)));
    assert_eq!(canonical.label(), "{6 | 5}");
}

#[test]
fn what_cannot_be_done_is_said() {
    let lost = walls("{6|{5|0}}", |focus| focus.path = vec![(Player::Right, 0), (Player::Left, 7)]);
    assert_eq!(lost.label(), "{5 | 0}");
    assert!(lost.notice.unwrap().contains("no option number 8"));
    let third = walls("{1|1/3}", |focus| focus.below_zero = true);
    assert!(!third.below_zero && third.notice.unwrap().contains("1/3"));
}

#[test]
fn the_walls_of_a_large_sum_do_not_wait_for_its_canonical_form() {
    let (walls, board) = (walls(&large_sum(), |_| {}), ask::<Board>(&large_sum(), Question::Board));
    assert!(walls.summary.canonical.is_none() && walls.pruned);
    assert_eq!(walls.thermograph.mean, board.account.mean);
    assert!(walls.thermograph.stop(Player::Right).is_positive());
    assert_eq!(walls.summary.outcome, Some(Outcome::Left));
}

#[test]
fn a_board_past_a_limit_keeps_its_account() {
    let switches: String = (1..=100).map(|size| format!("±{size}")).collect();
    let board: Board = ask(&format!("{switches} + *1000"), Question::Board);
    assert!(board.solution.unwrap_err().contains("depth limit"));
    assert_eq!((board.regions.len(), board.account.estimate.left), (101, 50.into()));
}

#[test]
fn regions_spell_their_board_again() {
    let board: Board = ask("A = 4|0; A - 1↑ ± 2 - {A|0}", Question::Board);
    let texts: Vec<_> = board.regions.iter().map(|region| region.text.as_str()).collect();
    assert_eq!(
        (board.definitions.as_str(), texts),
        ("A = 4|0; ", vec!["A", "-(1↑)", "± 2", "-{A|0}"])
    );
}

#[test]
fn a_game_gets_replies_and_costs() {
    let mut so_far = GameSoFar::new(Player::Left, Player::Left);
    so_far.costs = true;
    let game: GameInPlay = ask(BOARD, Question::Play(so_far.clone()));
    let costs: Vec<_> =
        game.regions.iter().flat_map(|it| &it.choices).map(|it| it.cost.clone().unwrap()).collect();
    assert_eq!(costs, [1, 1, 0].map(Number::from));
    so_far.moves = vec![(2, 0)];
    let game: GameInPlay = ask(BOARD, Question::Play(so_far.clone()));
    assert_eq!((game.moves.len(), game.best, game.outlook), (2, 1.into(), 0.into()));
    so_far.moves = vec![(0, 0), (2, 0)];
    let game: GameInPlay = ask(BOARD, Question::Play(so_far));
    assert!(game.moves.is_empty() && game.notice.unwrap().contains("Move 1"));
}

#[test]
fn copies_stay_inside_the_band() {
    let copies: Copies = ask("1 + {{7|3}|{1|-4}}", Question::Copies(1));
    assert!(copies.complete && copies.excess.len() == 64);
    for excess in &copies.excess {
        assert!(!excess.left.is_negative() && excess.left <= copies.temperature);
        assert!(!excess.right.is_positive() && excess.right.abs() <= copies.temperature);
    }
}

#[test]
fn a_report_survives_the_wire() {
    let request =
        Request::new("{1/3, 123456789012345678901234567|-1/2}", Question::Walls(Focus::default()));
    let report = Session::new().answer(&request).unwrap();
    assert_eq!(
        serde_json::from_str::<Report>(&serde_json::to_string(&report).unwrap()).unwrap(),
        report
    );
}
