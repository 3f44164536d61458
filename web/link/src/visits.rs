//! The ways from one view to another. None of them loses what a view had.

#[cfg(test)]
mod tests;

use crate::link::{FIRST_BOARD, FIRST_POSITION, Link};
use crate::view::{View, Workspace};
use math::Number;

impl Link {
    /// What a click on a view's tab does.
    pub fn switch_view(&mut self, view: View) {
        if view == self.view {
            return;
        }
        self.go_to(view);
        if view == View::Games {
            self.enter_games();
        } else if view == View::Board && self.position == FIRST_POSITION && self.moves.is_empty() {
            // One fight makes no board.
            self.start_waiting();
            self.show_copy(FIRST_BOARD.into());
        } else if view == View::Board {
            self.split_copied_drawing();
        }
    }

    /// Takes the position on show to Games, even if it is more than one drawing.
    pub fn ask_who_wins(&mut self) {
        if self.family().is_some() {
            self.switch_view(View::Games);
        } else {
            self.go_to(View::Games);
        }
        // Under a tax, Games would mark the moves that pay it, and not those that win.
        self.tax = Number::ZERO;
    }

    /// Shows `position` in Walls, Sente or Board, and puts aside what they had.
    pub fn open(&mut self, position: String, view: View) {
        self.go_to(view);
        self.replace_position(position);
    }

    /// Takes up a whole `example`, such as a stop of the tour. The user's position is put aside, and
    /// their settings and the work of the other views stay.
    pub fn open_example(&mut self, example: Self) {
        self.leave_view();
        self.put_aside(&self.position_alone());
        let before = std::mem::replace(self, example);
        if self.view.workspace() != Workspace::Census {
            self.take_census_of(&before);
        }
        self.is_copy = true;
        self.wording = before.wording;
        self.aside = before.aside;
        self.games = before.games;
        self.other_starter =
            if before.view == View::Go { before.starter } else { before.other_starter };
        self.go = before.go;
    }

    fn go_to(&mut self, view: View) {
        let left = self.view;
        self.leave_view();
        self.view = view;
        if (left == View::Go) != (view == View::Go) {
            std::mem::swap(&mut self.starter, &mut self.other_starter);
        }
        self.drop_title_of(left);
    }

    /// Afterwards the position on show is the one that Walls, Sente and Board share.
    fn leave_view(&mut self) {
        self.leave_tour();
        self.figure = 0;
        if self.view == View::Games {
            self.leave_games();
        } else if self.moves.is_empty() {
            self.resume_waiting();
        } else {
            self.stop_waiting();
        }
    }
}
