//! The sensible moves of a Go region, as the text of a game in braces that a user can go on with.

use crate::Store;
use crate::position::{Form, Position, SolvedGraph};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};
use diagnostics::Error;
use math::{Player, Sides};

impl Position {
    /// The sensible moves of the Go region `form` as a game in braces, if those alone give its walls.
    pub fn go_as_game(&mut self, form: Form, store: &mut Store) -> Result<Option<String>, Error> {
        if !self.needs_komaster(form) {
            return Ok(None);
        }
        let (solved, root) = self.solved_graph(form, store)?;
        let text = GraphWriter::new(&solved, root).write(root);
        // The promise is about the text, which the user will open, so it is the text that is solved.
        let mut game = Self::read(&text, store)?;
        let walls_of_game = game.thermographs_by_komaster(game.root(), store)?;
        let has_same_walls = |komaster| {
            let of_game = &walls_of_game[komaster];
            let of_region = solved.solutions[komaster].thermograph(root);
            of_game.is_exact() && of_region.edges().iter().all(|edge| edge.walls == of_game.walls)
        };
        Ok(Player::BOTH.into_iter().all(has_same_walls).then_some(text))
    }
}

/// Writes a graph with names for the nodes that are met more than once.
struct GraphWriter<'a> {
    solved: &'a SolvedGraph,
    /// How often each node is met.
    mentions: Vec<usize>,
    /// The nodes that are `G1`, `G2` and so on.
    named: Vec<usize>,
}

impl<'a> GraphWriter<'a> {
    fn new(solved: &'a SolvedGraph, root: usize) -> Self {
        let mut mentions = vec![0; solved.forms.len()];
        let mut pending = vec![root];
        while let Some(node) = pending.pop() {
            mentions[node] += 1;
            if mentions[node] == 1 {
                for player in Player::BOTH {
                    pending.extend(solved.graph.options(node, player).iter().map(|edge| edge.to));
                }
            }
        }
        Self { solved, mentions, named: Vec::new() }
    }

    fn write(mut self, root: usize) -> String {
        let subject = self.mention(root);
        let mut definitions = String::new();
        let mut defined = 0;
        while let Some(&node) = self.named.get(defined) {
            defined += 1;
            definitions += &format!("G{defined}={}; ", self.braces(node));
        }
        definitions + &subject
    }

    fn mention(&mut self, node: usize) -> String {
        if Player::BOTH.iter().all(|&player| self.solved.graph.options(node, player).is_empty()) {
            return self.solved.solutions.left.thermograph(node).mean.to_string();
        }
        if self.mentions[node] == 1 {
            return self.braces(node);
        }
        let index = self.named.iter().position(|&named| named == node).unwrap_or(self.named.len());
        if index == self.named.len() {
            self.named.push(node);
        }
        format!("G{}", index + 1)
    }

    fn braces(&mut self, node: usize) -> String {
        let graph = &self.solved.graph;
        let Sides { left, right } = Sides::new(|player| {
            let options = graph.options(node, player).iter().map(|edge| self.mention(edge.to));
            options.collect::<Vec<_>>().join(",")
        });
        format!("{{{left}|{right}}}")
    }
}
