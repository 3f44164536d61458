use api::census::*;
use api::*;
use math::Player;
use service::Session;
use std::cell::Cell;
use std::rc::Rc;
use theory::CrossoverRule;

fn pool(ranges: &str, orderings: &str) -> Pool {
    let mut pool = Pool::default();
    (pool.ranges, pool.orderings) = (ranges.into(), orderings.into());
    pool
}

fn ask<T: TryFrom<Report>>(template: &str, question: Question) -> Result<T, Failure> {
    Session::new().ask(&Request::new(template, question))
}

fn census(template: &str, ranges: &str, orderings: &str) -> Result<Census, Failure> {
    ask(template, Question::Census(pool(ranges, orderings)))
}

#[test]
fn three_levels() {
    let census = census("{20|{b|{c|d}}}", "b, c, d in 0..8", "").unwrap();
    assert_eq!((census.rows, census.classes), (729, [360, 73, 212, 84]));
    let scores: Vec<_> =
        census.scores.iter().map(|it| (it.reading, it.leaning, it.vertical)).collect();
    assert_eq!(
        scores[..2],
        [(CrossoverRule::FootRule, 212, 27), (CrossoverRule::FootLaw, 212, 84)]
    );
    assert_eq!(census.scores[0].counterexamples[0].position, "{20|{2|{1|0}}}");
    assert!(census.warning.is_none() && census.clash.is_empty());
    assert_eq!(census.factors.iter().map(|(_, count)| count).sum::<usize>(), 296);
    assert_eq!(census.points.iter().map(|point| point.count).sum::<usize>(), 369);
}

#[test]
fn every_reading_fails_when_the_answer_is_a_fight() {
    let census = census("{20|{{a|b}|c}}", "a, b, c in 0..8", "8 ≥ a > b > c >= 0").unwrap();
    assert_eq!((census.rows, census.hot_rows()), (84, 84));
    assert!(census.scores.iter().all(|score| score.leaning + score.vertical == 0));
    assert!(census.warning.unwrap().contains("leans"));
    let [first, second] = &census.clash[..] else { panic!("no clash was found") };
    assert_eq!(
        (&first.temperature, &first.foot_height),
        (&second.temperature, &second.foot_height)
    );
    assert_ne!(first.crossover, second.crossover);
}

#[test]
fn steps_signs_and_several_options_fill_in_rightly() {
    let question = Question::CensusTable(pool("a in -1..0 step 1/2", ""), TableQuery::default());
    let table: Table = ask("{9|2-a,a*}", question).unwrap();
    let follow_ups: Vec<_> = table.rows.iter().map(|row| row.follow_up.as_str()).collect();
    assert_eq!(follow_ups, ["3", "-1*", "5/2", "-1/2*", "2", "*"]);
}

#[test]
fn the_table_sorts_filters_and_pages() {
    let mut query = TableQuery::default();
    (query.sort, query.descending, query.failing) =
        (Column::Temperature, true, Some(CrossoverRule::FootRule));
    query.page = 99;
    let table: Table =
        ask("{20|{b|{c|d}}}", Question::CensusTable(pool("b,c,d=0..8", ""), query)).unwrap();
    assert_eq!((table.matching, table.page, table.rows.len()), (57, 2, 7));
    assert!(table.rows.is_sorted_by(|a, b| a.temperature >= b.temperature));
}

#[test]
fn mistakes_name_their_field_and_place() {
    for (template, ranges, orderings, field, place, cause) in [
        ("{20|{b|c}", "b, c in 0..8", "", Field::Position, 0..1, "never closed"),
        ("{20|{b|c}}", "b in 0..8", "", Field::Ranges, 0..9, "“c” has no range"),
        ("{b|0}", "b, z in 0..8", "", Field::Ranges, 3..4, "no variable “z”"),
        ("{b|0}", "b in 8..0", "", Field::Ranges, 5..9, "empty"),
        ("{b|0}", "b in 0..x", "", Field::Ranges, 8..9, "Write a number"),
        ("{b|0}", "b in 0..8 step 0", "", Field::Ranges, 0..16, "step"),
        ("{b|0}", "b in 0..8", "b ≥ z", Field::Orderings, 4..5, "neither"),
        ("{a|{b|c}}", "a,b,c in 1..1000", "", Field::Ranges, 0..16, "1000000000 positions"),
        ("{a|{b|c}}", "a,b,c in 1..1000", "a>b", Field::Ranges, 0..16, "before its orderings"),
    ] {
        let failure = census(template, ranges, orderings).unwrap_err();
        assert!(failure.cause.contains(cause), "{failure}");
        assert_eq!((failure.field, failure.start..failure.end), (field, place), "{failure}");
    }
}

#[test]
fn text_in_a_csv_cannot_become_a_formula() {
    let question = Question::CensusFile(pool("a in 1..1", ""), Format::Csv);
    let file: String = ask("-{a*|-5} // =\"x\"", question).unwrap();
    assert_eq!(
        file.lines().nth(1),
        Some(
            "\"'-{(1)*|-5} // =\"\"x\"\"\",0,'-1*,temperature 0,0,0,0,,,,,0,0,0,,\"'-{(1)*|-5} // =\"\"x\"\"\",,\"'-{a*|-5} // =\"\"x\"\"; a in 1..1; Right moves\",,,,0.1.0"
        )
    );
}

#[test]
fn the_domineering_pool_has_a_row_for_each_region() {
    let mut pool = Pool::default();
    pool.domineering = Some(6);
    let census: Census = ask("", Question::Census(pool)).unwrap();
    assert_eq!(census.rows, 1 + 1 + 2 + 5 + 12 + 35);
}

#[test]
fn a_mirrored_preset_finds_for_left_what_it_finds_for_right() {
    for preset in PRESETS {
        let [left, right] = Player::BOTH.map(|mover| {
            let [template, ranges, orderings] = preset.texts(mover);
            let mut pool = pool(ranges, orderings);
            pool.mover = Some(mover);
            let census: Census = ask(template, Question::Census(pool)).unwrap();
            let scores = Vec::from_iter(census.scores.iter().map(|it| (it.leaning, it.vertical)));
            (census.classes, census.point_count, census.factor_count, scores)
        });
        assert_eq!(left, right, "{}", preset.key);
    }
}

#[test]
fn a_declared_v_is_a_variable_and_any_other_is_down() {
    let classes = census("{20|{b|c}}", "b, c in 0..3", "").unwrap().classes;
    for [first, second] in [["u", "v"], ["v1", "v2"], ["v", "vv"]] {
        let (template, ranges) =
            (format!("{{20|{{{first}|{second}}}}}"), format!("{first}, {second} in 0..3"));
        assert_eq!(census(&template, &ranges, "").unwrap().classes, classes, "{template}");
    }
    assert_eq!(census("{20|b+v}", "b in 0..3", "").unwrap().classes, [0, 4, 0, 0]);
}

#[test]
fn a_search_ignores_spacing_and_the_spelling_of_signs() {
    for (search, matching) in [("{1 | −1}", 1), ("+-1", 1), ("{ 1|0 }", 1), ("{1|7}", 0)] {
        let mut query = TableQuery::default();
        query.search = search.into();
        let question = Question::CensusTable(pool("b, c in -1..1", ""), query);
        assert_eq!(ask::<Table>("{20|{b| c}}", question).unwrap().matching, matching, "{search}");
    }
}

#[test]
fn every_row_but_the_numbers_is_in_one_spot() {
    let (pool, mut session) = (pool("b in 1..70; c in 0..1 step 1/71", ""), Session::new());
    let request = |question| Request::new("{99|{b|c}}", question);
    let census: Census = session.ask(&request(Question::Census(pool.clone()))).unwrap();
    assert!(census.point_count > census.points.len());
    let mut listed = census.classes[Class::Number as usize];
    for spot in &census.spots {
        let mut query = TableQuery::default();
        query.spots = vec![spot.place];
        let table: Table =
            session.ask(&request(Question::CensusTable(pool.clone(), query))).unwrap();
        assert_eq!(table.matching, spot.classes.iter().sum::<usize>());
        listed += table.matching;
    }
    assert_eq!(listed, census.rows);
}

#[test]
fn each_long_part_of_a_census_reports_progress() {
    let (beats, mut session) = (Rc::new(Cell::new(0)), Session::new());
    let counter = beats.clone();
    session.observe(move |_| counter.set(counter.get() + 1));
    let mut beats_of = |template: &str, question| {
        session.answer(&Request::new(template, question)).unwrap();
        beats.take()
    };
    let none_allowed = Question::Census(pool("a, b in 1..200", "b > 200"));
    assert!(beats_of("{a|b}", none_allowed) > 50);
    let slow = r#"{20|Domineering("......|......|......|......|......")}"#;
    assert!(beats_of(slow, Question::Census(pool("", ""))) > 2);
    let pool = pool("a, b in 1..100", "");
    beats_of("{a|b}", Question::Census(pool.clone()));
    for question in [
        Question::Census(pool.clone()),
        Question::CensusTable(pool.clone(), TableQuery::default()),
        Question::CensusFile(pool.clone(), Format::Csv),
        Question::CensusFile(pool.clone(), Format::Json),
    ] {
        assert!(beats_of("{a|b}", question) > 5);
    }
}
