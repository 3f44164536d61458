//! Canonical values, as the field prints them.

use super::{Style, Writer, Written};
use alloc::format;
use alloc::string::ToString;
use math::{Number, Player, Sides};
use theory::Game;
use theory::values::{NamedInfinitesimal, UpStar};

const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

impl Writer<'_> {
    pub(super) fn number(&mut self, number: &Number) -> Written {
        self.has_value = true;
        if number.is_negative() {
            self.minus()?;
        }
        if self.style == Style::Latex && !number.is_integer() {
            let (top, bottom) = number.abs().as_fraction();
            return self.put(&format!("\\frac{{{top}}}{{{bottom}}}"));
        }
        self.put(&number.abs().to_string())
    }

    pub(super) fn game(&mut self, game: Game) -> Written {
        if let Some((number, small)) = self.store.values.as_number_up_star(game) {
            return self.number_up_star(&number.clone(), small);
        }
        match self.names.get(&game) {
            Some(index) => self.put(&format!("G{index}")),
            None => self.options(game),
        }
    }

    pub(super) fn options(&mut self, game: Game) -> Written {
        if let Some(size) = self.store.values.as_switch(game) {
            return self.switch(&size.clone());
        }
        if self.style == Style::Spaced
            && let Some(named) = self.store.values().as_named(game)
        {
            return self.by_name(&self.store.stop(game, Player::Left).clone(), named);
        }
        let Sides { left, right } = Sides::new(|player| self.store.options(game, player));
        self.braces(&left, &right, &Self::game)
    }

    fn by_name(&mut self, number: &Number, named: NamedInfinitesimal) -> Written {
        self.has_value = true;
        if !number.is_zero() {
            self.number(number)?;
        }
        match named {
            NamedInfinitesimal::Tiny(owner, size) => {
                self.put(if number.is_zero() { "" } else { " + " })?;
                self.put(owner.pick("Tiny(", "Miny("))?;
                self.game(size)?;
                self.put(")")
            }
            NamedInfinitesimal::Uptimal(uptimal, has_star) => {
                let order = uptimal.order.to_string();
                let raised =
                    order.bytes().filter_map(|it| SUPERSCRIPTS.chars().nth((it - b'0').into()));
                self.put(uptimal.owner.pick("↑", "↓"))?;
                self.put(&if uptimal.is_sum { format!("[{order}]") } else { raised.collect() })?;
                self.put(if has_star { "*" } else { "" })
            }
        }
    }

    fn switch(&mut self, size: &Number) -> Written {
        let bracketed = self.style == Style::CgSuite && !size.is_integer();
        self.spell(["±", "±", "\\pm ", if bracketed { "+-(" } else { "+-" }])?;
        self.number(size)?;
        self.put(if bracketed { ")" } else { "" })
    }

    pub(super) fn number_up_star(&mut self, number: &Number, small: UpStar) -> Written {
        self.has_value = true;
        if small == UpStar::ZERO {
            return self.number(number);
        }
        if !number.is_zero() {
            self.number(number)?;
            self.spell(["", "", "", "+"])?;
        }
        match small.ups {
            0 => {}
            2 => self.spell(["⇑", "⇑", "{\\Uparrow}", "^^"])?,
            -2 => self.spell(["⇓", "⇓", "{\\Downarrow}", "vv"])?,
            1.. => self.counted(["↑", "↑", "{\\uparrow}", "^"], small.ups.unsigned_abs())?,
            ..0 => self.counted(["↓", "↓", "{\\downarrow}", "v"], small.ups.unsigned_abs())?,
        }
        if small.nimber > 0 {
            self.counted(["*", "*", "{\\ast}", "*"], small.nimber)
        } else {
            Ok(())
        }
    }

    fn counted(&mut self, symbol: [&str; 4], count: u32) -> Written {
        self.spell(symbol)?;
        if count > 1 { self.put(&count.to_string()) } else { Ok(()) }
    }
}
