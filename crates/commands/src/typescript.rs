//! Derives the npm package's `types.d.ts`. To write it again, run the tests with `UPDATE_EXPECT=1`.

use crate::analyze::Analyze;
use crate::draw::Draw;
use crate::family::Family;
use crate::go::Go;
use crate::runner::Settings;
use crate::sente::Sente;
use crate::table::Table;
use present::census::JsonValueTable;
use present::json;
use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};
use ts_rs::{Config, TS, TypeVisitor};

/// The declaration of each type that is visited, and of every type that those use, by name.
#[derive(Default)]
struct Declarations {
    by_name: BTreeMap<String, String>,
    visited: HashSet<TypeId>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if !self.visited.insert(TypeId::of::<T>()) {
            return;
        }
        let is_ours = T::output_path().is_some();
        if is_ours {
            let config = Config::default();
            let comment = T::docs().unwrap_or_else(String::new);
            self.by_name
                .insert(T::ident(&config), format!("{comment}export {}\n", T::decl(&config)));
        }
        T::visit_generics(self);
        T::visit_dependencies(self);
    }
}

impl Declarations {
    /// Every option may be left out.
    fn visit_options<T: TS + 'static>(&mut self) {
        self.visit::<T>();
        let config = Config::default();
        let name = T::ident(&config);
        let declaration = format!("export type {name} = Partial<{}>;\n", T::inline(&config));
        self.by_name.insert(name, declaration);
    }
}

#[test]
fn the_types_of_the_npm_package_are_those_of_the_commands() {
    let mut declarations = Declarations::default();
    declarations.visit::<json::Analysis>();
    declarations.visit::<json::Board>();
    declarations.visit::<json::Comparison>();
    declarations.visit::<json::Failure>();
    declarations.visit::<json::Figures>();
    declarations.visit::<json::GoMap>();
    declarations.visit::<json::GoRegions>();
    declarations.visit::<json::GoReview>();
    declarations.visit::<json::Sente>();
    declarations.visit::<json::Winner>();
    declarations.visit::<JsonValueTable>();
    declarations.visit_options::<Analyze>();
    declarations.visit_options::<Draw>();
    declarations.visit_options::<Family>();
    declarations.visit_options::<Go>();
    declarations.visit_options::<Sente>();
    declarations.visit_options::<Settings>();
    declarations.visit_options::<Table>();

    let mut file =
        vec!["// Derived from the Rust types by crates/commands/src/typescript.rs.\n".to_owned()];
    file.extend(declarations.by_name.into_values());
    expect_test::expect_file!["../../npm/js/types.d.ts"].assert_eq(&file.join("\n"));
}
