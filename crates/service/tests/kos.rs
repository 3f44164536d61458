//! What the reports say of positions that repeat.

use api::*;
use fastrand::Rng;
use math::Number;
use math::Player::{self, Left, Right};
use present::{Stage, Wording, words};
use service::Session;

const HYPERACTIVE: &str = "A={15|B}; B={A|C}; C={D|-12}; D={14|C}; A";
const LONG_CYCLE: &str = "A={B|0}; B={9|C}; C={D|0}; D={9|A}; A";

fn try_ask<T: TryFrom<Report>>(
    position: &str,
    komaster: Player,
    question: Question,
) -> Result<T, Failure> {
    let mut request = Request::new(position, question);
    request.komaster = Some(komaster);
    Session::new().ask(&request)
}

fn walls(position: &str, komaster: Player) -> Walls {
    try_ask(position, komaster, Question::Tree(Focus::default(), Vec::new())).unwrap()
}

fn number(text: &str) -> Number {
    text.parse().unwrap()
}

#[test]
fn the_sentence_says_what_being_komaster_is_worth() {
    for (position, komaster, sentence) in [
        (
            "ko(1,0)",
            Left,
            "Worth 2/3, and a move here is worth 1/3. The ko is placid: being komaster adds nothing to that.",
        ),
        (
            HYPERACTIVE,
            Right,
            "Worth 33/4 with Right as komaster, and a move here is worth 27/4. The ko is hyperactive: being komaster is worth 23/4.",
        ),
        (LONG_CYCLE, Left, "Worth 0 to 9/2, and its walls are known only within a band."),
    ] {
        assert_eq!(
            words::walls::summary(&walls(position, komaster), Wording::TEXTBOOK).to_string(),
            sentence
        );
    }
    assert!(!walls("{5|ko(1,0)}", Left).ko.unwrap().matters());
}

#[test]
fn the_line_is_the_capture_the_move_elsewhere_and_the_win() {
    let (walls, tax) = (walls("ko(1,0)", Right), number("1/6"));
    assert!(
        words::walls::at_tax(&walls, &tax, Wording::TEXTBOOK)
            .to_string()
            .ends_with("Right takes the ko, and wins it while Left plays elsewhere, for 1/3.")
    );
    let tree = walls.tree.unwrap();
    assert_eq!(Vec::from_iter(tree.nodes.iter().map(|it| it.is_ko)), [false, false, true, false]);
    let line = tree.line(Right, &tax);
    assert_eq!(
        Vec::from_iter(line.moves.iter().map(|it| (it.player, it.node))),
        [(Right, 2), (Right, 3)]
    );
}

#[test]
fn build_it_has_the_slope_of_two_taxes() {
    let walls = walls("ko(1,0)", Right);
    let formulas = Vec::from_iter(
        Stage::all(&walls)
            .into_iter()
            .flat_map(|it| words::algebra::working(it, &walls, Wording::TEXTBOOK))
            .map(|it| it.formula),
    );
    assert!(formulas.contains(&"1 − t = 2t, so t = 1/3".into()), "{formulas:?}");
}

#[test]
fn opening_the_retake_leads_back() {
    let mut focus = Focus::default();
    focus.path = vec![(Right, 0), (Left, 0)];
    let walls: Walls = try_ask("ko(1,0)+2", Left, Question::Walls(focus)).unwrap();
    assert_eq!((walls.trail.len(), walls.thermograph.mean), (1, number("8/3")));
}

#[test]
fn a_board_counts_its_kos_and_claims_nothing_exact() {
    let board: Board = try_ask("ko(1,0) + {4|0} + ko(3,-18)", Left, Question::Board).unwrap();
    assert_eq!(board.account.mean, number("-4/3"));
    assert_eq!(board.account.stakes, ["7", "2", "1/3"].map(number));
    assert!(board.solution.is_err() && !board.over_budget);
    assert!(
        words::board::lead(&board, Left, |it| it.to_string(), Wording::TEXTBOOK)
            .to_string()
            .starts_with("An estimate")
    );
}

#[test]
fn a_ko_needs_a_komaster_and_has_no_value() {
    let refusal = Session::new().answer(&Request::new("ko(1,0)", Question::Analyze { tax: None }));
    assert!(refusal.unwrap_err().cause.contains("komaster"));
    for (position, question) in [
        ("ko(1,0) > 0", Question::Compare),
        ("0", Question::CompareWith("ko(1,0)".into())),
        ("ko(1,0)", Question::WinningMoves),
        ("ko(1,0)", Question::Details(Focus::default())),
        ("ko(1,0)", Question::Copies(0)),
    ] {
        let failure = try_ask::<Report>(position, Left, question).unwrap_err();
        assert!(failure.cause.contains("ko(1, 0) has none: it has a ko"), "{failure}");
    }
}

/// Any graph at all: with bands, stuck players and cycles that are refused.
#[test]
fn on_random_graphs_the_line_in_the_tree_adds_up_to_the_wall() {
    let (mut rng, mut checked, mut bands) = (Rng::with_seed(14), 0, 0);
    for _ in 0..2000 {
        let count = rng.usize(2..6);
        let definition = |node: usize| {
            let [left, right] = [(1, 0..node), (-1, node + 1..count)].map(|(sign, onward)| {
                let mut options = Vec::from_iter(
                    onward
                        .filter(|it| rng.usize(..4) < if it.abs_diff(node) == 1 { 3 } else { 1 })
                        .map(|it| format!("N{it}")),
                );
                options.extend((rng.u8(..3) > 0).then(|| (sign * rng.i64(-2..12)).to_string()));
                options.join(",")
            });
            format!("N{node}={{{left}|{right}}}; ")
        };
        let text = String::from_iter((0..count).map(definition)) + "N1";
        let komaster = Player::BOTH[rng.usize(..2)];
        let walls = walls(&text, komaster);
        try_ask::<Sente>(&text, komaster, Question::Sente(Right)).unwrap();
        try_ask::<Board>(&text, komaster, Question::Board).unwrap();
        Stage::all(&walls).into_iter().for_each(|it| {
            assert!(
                words::construction::sentence(it, &walls, Wording::TEXTBOOK).is_some()
                    && !words::algebra::working(it, &walls, Wording::TEXTBOOK).is_empty(),
                "{text}"
            )
        });
        let (tree, Some(ko)) = (walls.tree.as_ref().unwrap(), &walls.ko) else { continue };
        bands += usize::from(!walls.thermograph.is_exact());
        assert_eq!(ko.cycles[komaster].is_empty(), walls.thermograph.is_exact(), "{text}");
        for (starter, tax) in ["0", "1/3", "2", "9/2", "30"]
            .into_iter()
            .flat_map(|it| Player::BOTH.map(|starter| (starter, number(it))))
        {
            let line = tree.line(starter, &tax);
            let Some(end) = line.end else { continue };
            let rest = tree.nodes[end].thermograph.walls.left.at(&tax);
            let result = line.moves.iter().fold(rest, |score, made| score - made.player.gain(&tax));
            assert_eq!(
                result,
                walls.thermograph.walls[starter].at(&tax),
                "{text} {komaster} {starter} {tax}"
            );
            checked += 1;
        }
    }
    assert!(checked > 10_000 && bands > 10, "{checked} lines, {bands} bands");
}
