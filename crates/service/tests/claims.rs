use api::census::*;
use api::*;
use present::words;
use service::Session;
use theory::CrossoverRule;

const CHAIN: &str = "{20|{b|{c|d}}}";

fn chain(ask: impl FnOnce(&mut Inquiry)) -> Pool {
    let mut pool = Pool::default();
    pool.ranges = "b, c, d in 0..8".into();
    ask(&mut pool.inquiry);
    pool
}

fn ask<T: TryFrom<Report>>(template: &str, question: Question) -> Result<T, Failure> {
    Session::new().ask(&Request::new(template, question))
}

fn counts(template: &str, pool: Pool) -> [usize; 3] {
    let claim = ask::<Census>(template, Question::Census(pool)).unwrap().claim.unwrap();
    [claim.holds, claim.fails, claim.undefined]
}

#[test]
fn each_preset_fails_on_its_known_counterexample() {
    let known = [
        "{20|{8|{4|2}}}",
        "{20|{5|{{4|3}|0}}}",
        "{20|{{8|4}|0}}",
        "{8|{4|0}}",
        "{3,{10|2}|-5}",
        "{5|{4|0}}",
        "{6|{2|1}}",
        "{5|{4|0}}",
        "{5|{4|0}}",
        "{20|{5|{{4|3}|0}}}",
        "{20|{{8|4}|0}}",
        "3+{0|-(3)}+{0|-(4)}+{2|{0|-(3)}}",
        "{0|{0|-(2)}}+↑*+*2",
    ];
    assert_eq!(known.len(), CONJECTURES.len());
    for (conjecture, example) in CONJECTURES.iter().zip(known) {
        let mut query = TableQuery::default();
        (query.finding, query.search) = (Some(Finding::Fails), example.into());
        let table: Table =
            ask(conjecture.template, Question::CensusTable(conjecture.pool(), query)).unwrap();
        assert!(table.matching > 0, "{}", conjecture.key);
        assert!(counts(conjecture.template, conjecture.pool())[0] > 0, "{}", conjecture.key);
        assert!(conjecture.key != "stop" || table.matching == 3);
    }
}

#[test]
fn a_reading_as_a_claim_fails_where_the_reading_does() {
    let mut random = Pool::default();
    random.random = Some(RandomGames::default());
    for mut pool in [chain(|_| {}), random] {
        for (index, reading) in CrossoverRule::ALL.iter().enumerate() {
            pool.inquiry.claim = reading.claim().into();
            let census: Census = ask(CHAIN, Question::Census(pool.clone())).unwrap();
            let (score, hot) = (&census.scores[index], census.hot_rows());
            assert_eq!(census.claim.as_ref().unwrap().fails, hot - score.leaning - score.vertical);
        }
    }
}

#[test]
fn rows_that_lack_a_measure_or_divide_by_zero_are_counted_apart() {
    let of = |claim: &str| counts(CHAIN, chain(|it| it.claim = claim.into()));
    assert_eq!(of("crossover >= 0"), [369, 0, 360]);
    assert_eq!(of("c/b >= 0"), [648, 0, 81]);
    assert_eq!(of("b > 4"), [324, 405, 0]);
    assert_eq!(
        of("b > c > d and T > 0 and depth == 2 implies T2 == (c - d)/2 and T0 == temperature(G)"),
        [729, 0, 0]
    );
}

#[test]
fn the_days_have_their_known_numbers_of_games() {
    for (day, games, numbers) in [(0, 1, 1), (1, 4, 3), (2, 22, 7), (3, 1474, 15)] {
        let mut pool = chain(|it| it.claim = "isNumber(G)".into());
        pool.born_by = Some(day);
        assert_eq!(counts("", pool), [numbers, games - numbers, 0]);
    }
}

#[test]
fn a_seed_gives_the_same_games_in_every_version() {
    let mut pool = chain(|it| {
        it.claim = "temperature(G) >= (leftstop(G) - rightstop(G))/2 or isNumber(G)".into()
    });
    pool.random = Some(RandomGames::default());
    assert_eq!(counts("", pool.clone()), [1000, 0, 0]);
    let table: Table = ask("", Question::CensusTable(pool, TableQuery::default())).unwrap();
    assert_eq!(
        Vec::from_iter(table.rows[..3].iter().map(|it| &it.follow_up)),
        ["±3", "{{11|{8|1},{5|2}}|-9}", "0"]
    );
}

#[test]
fn columns_sort_filter_and_plot() {
    let pool = chain(|it| {
        (it.columns, it.filter) = ("sum = b + c + d; F; c/d".into(), "sum < 3".into());
        (it.across, it.up) = ("b".into(), "c/d".into());
    });
    let mut query = TableQuery::default();
    (query.column, query.descending) = (Some(0), true);
    let table: Table = ask(CHAIN, Question::CensusTable(pool.clone(), query)).unwrap();
    assert_eq!(table.matching, 10);
    assert_eq!(table.rows[0].columns[0].as_deref(), Some("2"));
    assert_eq!(table.rows[9].columns, [Some("0".into()), Some("↑".into()), None]);
    let plot = ask::<Census>(CHAIN, Question::Census(pool)).unwrap().plot.unwrap();
    assert_eq!((plot.undefined, plot.points.iter().map(|it| it.count).sum::<usize>()), (6, 4));
}

#[test]
fn two_rows_clash_unless_the_columns_determine_the_other() {
    let of = |given: &str| {
        ask::<Census>(CHAIN, Question::Census(chain(|it| it.given = given.into())))
            .unwrap()
            .dependence
            .unwrap()
    };
    assert!(of("T, h").clash.is_empty());
    let [(first, one), (second, other)] = &of("T").clash[..] else { panic!("no clash") };
    assert!(first.temperature == second.temperature && one != other);
    assert_eq!(first.crossover.as_ref().unwrap().to_string(), *one);
}

#[test]
fn an_error_points_into_its_own_field() {
    let failure =
        ask::<Census>(CHAIN, Question::Census(chain(|it| it.filter = "T ≥ crosover".into())))
            .unwrap_err();
    assert_eq!((failure.field, failure.start, failure.end), (Field::Filter, 4, 12));
    assert_eq!(failure.fixes, ["T ≥ crossover"]);
}

#[test]
fn a_file_records_what_made_it_and_keeps_text_as_text() {
    let pool = chain(|it| (it.claim, it.columns) = ("-b < 0".into(), "-b/2".into()));
    let file = |format| ask::<String>(CHAIN, Question::CensusFile(pool.clone(), format)).unwrap();
    let json: serde_json::Value = file(Format::Json).parse().unwrap();
    assert_eq!(json["claim"], serde_json::json!({ "holds": 648, "fails": 81, "undefined": 0 }));
    assert_eq!(
        [&json["template"], &json["pool"]["inquiry"]["claim"], &json["version"]],
        [CHAIN, "-b < 0", env!("CARGO_PKG_VERSION")]
    );
    let csv = file(Format::Csv);
    let [header, first] = [0, 1].map(|line| csv.lines().nth(line).unwrap());
    assert!(header.ends_with("claim_result,'-b/2,pool,claim,columns,filter,version"), "{header}");
    assert!(
        first.contains("fails,0,\"{20|{b|{c|d}}}; b, c, d in 0..8; Right moves\",'-b < 0,"),
        "{first}"
    );
}

#[test]
fn an_empty_premise_is_told_and_a_failure_has_its_values() {
    let of = |claim: &str| {
        ask::<Census>(CHAIN, Question::Census(chain(|it| it.claim = claim.into()))).unwrap()
    };
    assert!(
        words::census::lead(&of("T > 50 implies T < 0")).to_string().starts_with("No row meets")
    );
    let failing = of("b > 7 implies b/2 <= c");
    assert_eq!(failing.premise_rows, Some(81));
    assert_eq!(failing.counterexamples[0].reason.as_deref(), Some("4 ≤ 0 is false"));
}

#[test]
fn a_claim_that_favours_one_player_meets_the_other_players_positions_too() {
    for rules in rules::Rules::all() {
        let [lefts, rights] = ["leftstop(G) <= 0 and not G > 0", "rightstop(G) >= 0 and not G < 0"]
            .map(|claim| {
                let mut pool = Pool::default();
                (pool.rules, pool.inquiry.claim) = (Some(rules), claim.into());
                pool.set_cells(Some(4));
                counts("", pool)
            });
        assert!(lefts == rights && lefts[1] > 0, "{rules:?}: {lefts:?} and {rights:?}");
    }
}
