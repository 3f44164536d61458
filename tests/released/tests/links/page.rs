//! Asks what the page asks for a link, and gives what it opens as the cells of a record.

use api::census::{Pool, Row, Table};
use api::{
    Copies, Failure, GameInPlay, GameSoFar, Question, Report, Request, Sente, Spellings, Step,
    Walls,
};
use math::Player;
use service::Session;
use thermograph_link::Link;

pub type Cells = Result<Vec<String>, Failure>;

pub struct Page {
    link: Link,
    session: Session,
}

impl Page {
    /// Each link gets a fresh session, as it does in a new tab.
    pub fn open(fragment: &str) -> Self {
        let (link, problems) = Link::read(fragment);
        assert!(problems.is_empty(), "{fragment}: {problems:?}");
        Self { link, session: Session::new() }
    }

    fn ask<T: TryFrom<Report>>(&mut self, question: Question) -> Result<T, Failure> {
        let is_census = matches!(question, Question::CensusTable(..));
        let text = if is_census { &self.link.template } else { &self.link.position };
        let mut request = Request::new(text, question);
        request.budget = self.link.budget as u32;
        self.session.ask(&request)
    }

    pub fn walls(&mut self) -> Cells {
        let walls: Walls = self.ask(Question::Walls(self.link.focus.clone()))?;
        let spellings: Spellings = self.ask(Question::Spell(self.link.focus.clone()))?;
        let [left, right] =
            Player::BOTH.map(|player| list(walls.options[player].iter().map(|it| &it.label)));
        Ok(vec![list(&walls.trail), spellings.plain, left, right])
    }

    pub fn sente(&mut self) -> Cells {
        let Sente { follow_ups, .. } = self.ask(Question::Sente(self.link.mover))?;
        let chosen = follow_ups.get(self.link.follow_up).or(follow_ups.last());
        let spelling = chosen.and_then(|it| it.canonical.clone()).unwrap_or_default();
        Ok(vec![spelling, list(follow_ups.iter().map(|it| &it.label))])
    }

    pub fn play(&mut self) -> Cells {
        let mut so_far = GameSoFar::new(self.link.side.expect("a side"), self.link.first);
        (so_far.moves, so_far.costs) = (self.link.moves.clone(), self.link.costs);
        let game: GameInPlay = self.ask(Question::Play(so_far))?;
        let step = |Step { player, region, to, .. }: &Step| format!("{player} in {region} to {to}");
        let choices = game.regions.iter().enumerate().flat_map(|(index, region)| {
            region
                .choices
                .iter()
                .enumerate()
                .map(move |(option, choice)| format!("{index}-{option} to {}", choice.label))
        });
        Ok(vec![list(game.steps.iter().map(step)), list(choices)])
    }

    pub fn copies(&mut self) -> Cells {
        let copies: Copies = self.ask(Question::Copies(self.link.copies.expect("a region")))?;
        Ok(vec![copies.label, copies.temperature.to_string()])
    }

    pub fn census(&mut self) -> Cells {
        let Link { template, ranges, orderings, cells, mover, table, .. } = self.link.clone();
        let family = match cells {
            Some(cells) => format!("{cells} cells"),
            None => list([&template, &ranges, &orderings].into_iter().filter(|it| !it.is_empty())),
        };
        let mut pool = Pool::default();
        (pool.ranges, pool.orderings) = (ranges, orderings);
        (pool.domineering, pool.mover) = (cells, Some(mover));
        let table: Table = self.ask(Question::CensusTable(pool, table))?;
        let row = |row: &Row| format!("{} to {}", row.position, row.follow_up);
        let rows = list(table.rows.iter().map(row));
        Ok(vec![family, table.matching.to_string(), table.page.to_string(), rows])
    }
}

fn list(items: impl IntoIterator<Item: ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" • ")
}
