"""The checks of the architecture find what they are meant to find."""

import sys
import tempfile
import unittest
from pathlib import Path

sys.path.append(str(Path(__file__).parents[2] / "scripts"))

from check_imports import circle_in
from check_layers import find_faults


def circle_among(files):
    with tempfile.TemporaryDirectory() as folder:
        for name, code in files.items():
            path = Path(folder, name)
            path.parent.mkdir(exist_ok=True)
            path.write_text(code)
        return circle_in(Path(folder))


class ImportCircles(unittest.TestCase):
    def test_layers_pass_whatever_comments_strings_and_tests_say(self):
        low = '// crate::high::High\npub struct Low; const S: &str = "crate::high::High";\n'
        tests = "#[cfg(test)]\nmod tests {\n    use crate::High;\n}\n"
        files = {
            "lib.rs": "mod high; mod low; pub use high::High; pub use low::Low;",
            "high.rs": "use crate::Low; pub struct High(Low);",
            "low.rs": low + tests,
        }
        self.assertIsNone(circle_among(files))

    def test_a_circle_is_found_however_the_import_is_spelled(self):
        for back_edge in [
            "use crate::high::High;",
            "use super::{high::{self, High as Upper}};",
            "use crate::High;",
            "use crate::*; fn make() -> High { High }",
            "fn make() { crate::high::make() }",
            "use crate::high::*;",
        ]:
            files = {
                "lib.rs": "mod high; mod low; pub use high::High;",
                "high.rs": "use crate::low::Low; pub struct High; pub fn make() {}",
                "low.rs": f"pub struct Low; {back_edge}",
            }
            self.assertIn("high", circle_among(files) or "", back_edge)

    def test_a_module_and_its_child_can_make_a_circle(self):
        files = {
            "lib.rs": "mod view;",
            "view/mod.rs": "mod tile; pub struct View; fn draw() { tile::draw() }",
            "view/tile.rs": "use super::View; pub fn draw() {}",
        }
        self.assertIn("view::tile", circle_among(files))

    def test_folders_can_make_a_circle_that_their_files_do_not(self):
        files = {
            "lib.rs": "mod a; mod b;",
            "a/mod.rs": "pub mod high; pub mod low;",
            "a/high.rs": "use crate::b::Middle;",
            "a/low.rs": "pub struct Low;",
            "b.rs": "use crate::a::low::Low; pub struct Middle;",
        }
        self.assertIn(circle_among(files), ["a -> b -> a", "b -> a -> b"])


class Layers(unittest.TestCase):
    def test_a_crate_may_use_earlier_layers_only(self):
        self.assertEqual(find_faults({"thermograph-theory": ["thermograph-math"]}), [])
        [fault] = find_faults({"thermograph-math": ["thermograph-theory"]})
        self.assertIn("not an earlier layer", fault)

    def test_the_page_may_not_use_the_engine(self):
        [fault] = find_faults({"thermograph-present": ["thermograph"]})
        self.assertIn("the page must not link", fault)

    def test_a_new_crate_must_be_given_a_place(self):
        [fault] = find_faults({"thermograph-new": []})
        self.assertIn("no place", fault)
