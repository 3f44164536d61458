use crate::support::*;
use math::*;
use theory::*;
use thermograph::*;

struct Built {
    parent: Thermograph,
    options: Sides<Vec<Thermograph>>,
    construction: Construction,
}

fn build(text: &str, store: &mut Store) -> Option<Built> {
    let mut position = Position::read(text, store).unwrap();
    let parent = Thermograph::clone(&position.thermograph(position.root(), store).unwrap());
    let options = Sides::new(|player| {
        let moves = position.moves(position.root(), player, store).unwrap();
        let walls = |it: &Move| Thermograph::clone(&position.thermograph(it.to, store).unwrap());
        moves.iter().map(walls).collect::<Vec<_>>()
    });
    let construction = Construction::new(&parent, Sides::new(|player| &options[player][..]))?;
    Some(Built { parent, options, construction })
}

fn random_constructions() -> Vec<(String, Built)> {
    let mut store = Store::new();
    let forms = trees(8, 300, 3, 4).into_iter().map(|tree| tree.to_string());
    let terms = trees(9, 120, 2, 2);
    let sums = terms.chunks(2).map(|pair| format!("{} - {}", pair[0], pair[1]));
    let built = |text: String| Some((text.clone(), build(&text, &mut store)?));
    // A bend of both kinds needs two options that tie on a stretch, which chance seldom gives.
    let both = "{10, {30 | 9, {10|6}} | -20}".to_string();
    let all: Vec<_> = forms.chain(sums).chain([both]).filter_map(built).collect();
    assert!(all.len() > 250);
    all
}

#[test]
fn contributions_envelop_the_wall_and_their_ranges_cover_it() {
    for (text, Built { parent, options, construction }) in random_constructions() {
        for player in Player::BOTH {
            let listed = &construction.scaffolds[player].contributions;
            let corners = parent.corners(player).into_iter().map(|corner| corner.tax);
            for tax in taxes().chain(corners).filter(|tax| *tax <= parent.temperature) {
                let wall = parent.walls[player].at(&tax);
                let mut holders = 0;
                for (contribution, option) in listed.iter().zip(&options[player]) {
                    let value = option.walls[player.opponent()].at(&tax) - player.gain(&tax);
                    assert_eq!(contribution.line.at(&tax), value, "{text}");
                    assert!(player.compare(&value, &wall).is_le(), "{text}");
                    let is_best = contribution.best.iter().any(|it| it.from <= tax && tax <= it.to);
                    assert_eq!(is_best, value == wall, "{text} at {tax}");
                    holders += usize::from(is_best);
                }
                assert!(holders > 0, "{text} at {tax}");
            }
        }
    }
}

#[test]
fn every_bend_is_labelled_rightly() {
    let nudge = fraction(1, 4096);
    let mut kinds = std::collections::BTreeSet::new();
    for (text, Built { parent, construction, .. }) in random_constructions() {
        for player in Player::BOTH {
            let Scaffold { bends, contributions, .. } = &construction.scaffolds[player];
            assert_eq!(bends.len(), parent.corners(player).len().saturating_sub(2), "{text}");
            for bend in bends {
                let around = [&bend.tax - &nudge, bend.tax.clone(), &bend.tax + &nudge];
                let at =
                    |option: usize, place: usize| contributions[option].line.at(&around[place]);
                let holds =
                    |option, place| at(option, place) == parent.walls[player].at(&around[place]);
                let is_bent =
                    |option| at(option, 0) + at(option, 2) != at(option, 1) + at(option, 1);
                assert!(holds(bend.below, 0) && holds(bend.above, 2), "{text}");
                assert_eq!(bend.is_handover(), !holds(bend.below, 2), "{text} at {}", bend.tax);
                assert_eq!(bend.inherited.is_some(), is_bent(bend.below) || is_bent(bend.above));
                assert!(bend.inherited.is_none_or(is_bent), "{text}");
                kinds.insert((bend.is_handover(), bend.inherited.is_some()));
            }
        }
    }
    assert_eq!(kinds.len(), 3, "a kind of bend was never tested");
}

#[test]
fn verdicts_and_colours_match_the_worked_examples() {
    let mut store = Store::new();
    for (text, verdict, left, right) in [
        ("{5|{4|0}}", Verdict::Sente(Player::Right), "1", "2"),
        ("{{0|-4}|-5}", Verdict::Sente(Player::Left), "2", "1"),
        ("{4|{-4|-20}}", Verdict::Ambiguous(Player::Right), "8", "8"),
        ("{{10|2}|{0|-8}}", Verdict::Gote, "5", "5"),
    ] {
        let Construction { scaffolds, verdict: found, .. } =
            build(text, &mut store).unwrap().construction;
        assert_eq!(found, Some(verdict), "{text}");
        assert_eq!([scaffolds.left.colour, scaffolds.right.colour], [left, right].map(number));
    }
}

#[test]
fn lines_of_play_add_up_to_the_wall() {
    let mut store = Store::new();
    for pair in trees(10, 200, 3, 2).chunks(2) {
        for text in [pair[0].to_string(), format!("{} + {}", pair[0], pair[1])] {
            let mut position = Position::read(&text, &mut store).unwrap();
            let root = position.root();
            let parent = position.thermograph(root, &mut store).unwrap();
            for player in Player::BOTH {
                let lines = position.lines(root, player, &mut store).unwrap();
                for tax in taxes() {
                    let line = lines.iter().rfind(|line| line.from <= tax).unwrap();
                    let unanswered = Number::from(line.moves.len() as i64 % 2);
                    let total = &line.rest - player.gain(&tax) * unanswered;
                    assert_eq!(total, parent.walls[player].at(&tax), "{text} at {tax}");
                    let end = line.moves.last().map_or(root, |last| last.to);
                    let end = position.thermograph(end, &mut store).unwrap();
                    assert!(end.temperature <= tax && end.mean == line.rest, "{text} at {tax}");
                }
            }
        }
    }
}

#[test]
fn options_learn_their_fates() {
    let mut store = Store::new();
    let options = ["1", "2", "2"].map(|text| value(&mut store, text));
    let game = value(&mut store, "{1, 2, 2 | 0}");
    let fates = store.fates(game, Player::Left, &options).unwrap();
    assert_eq!(fates, [Fate::Dominated(1), Fate::Kept, Fate::Repeats(1)]);
    let (game, option) = (value(&mut store, "{2, {20|-1} | 0}"), value(&mut store, "{20|-1}"));
    let fates = store.fates(game, Player::Left, &[options[1], option]).unwrap();
    assert_eq!(fates, [Fate::Kept, Fate::Reverses(value(&mut store, "-1"))]);
}
