"""The commands, against the command line."""

import json
import os
import subprocess
import tempfile
import unittest
from fractions import Fraction
from pathlib import Path
from typing import Any

import thermograph
from thermograph import Game, Progress, ThermographError, analyze, compare, draw, go

TARGET = Path(__file__).parents[3] / os.environ.get("CARGO_TARGET_DIR", "target")
RECORD = "(;SZ[9]AB[ba][bb:eb][dc:di][fi]AW[ca:da][fa:fc][ec:eh][fh:hh][gi];B[ei];W[ea];B[];W[])"
CALLS: list[tuple[str, str, dict[str, object], str]] = [
    (
        "analyze",
        "{7|{0|-4}}",
        {"tax": Fraction(3, 2), "below_zero": True},
        "--tax 3/2 --below-zero",
    ),
    ("analyze", "ko(1, 0)", {"komaster": "right", "tax": None}, "--komaster right"),
    ("outcome", 'Clobber("xoxo|oxox") + *', {}, ""),
    ("compare", "{0|^} = ^+^+* > 0", {}, ""),
    ("sente", "{{8|4}|0}", {"mover": "left"}, "--mover left"),
    ("board", "{10|-2}+{6|{5|{4|0}}}+{4|0}", {}, ""),
    ("go", "$$ -------\n$$ | X S S O\n$$ | X X O O\n", {}, ""),
]


def from_command_line(name: str, text: str, flags: str) -> Any:
    command = [str(TARGET / "debug/thermograph"), name, "-", "--json", *flags.split()]
    return json.loads(subprocess.check_output(command, input=text.encode()))


class Commands(unittest.TestCase):
    def test_a_census_is_a_table_of_values(self) -> None:
        table = thermograph.census("Domineering(Grid.Empty(2,n))", ranges="n in 1..3")
        self.assertEqual([row["value"] for row in table["rows"]], ["1", "±1", "{2|-1/2}"])

    def test_each_gives_the_json_of_the_command_line(self) -> None:
        for name, text, options, flags in CALLS:
            result = getattr(thermograph, name)(text, **options)
            self.assertEqual(result, from_command_line(name, text, flags))

    def test_a_game_brings_its_text_and_its_komaster(self) -> None:
        self.assertEqual(analyze(Game("ko(1, 0)", komaster="right"))["chosenKomaster"], "right")
        self.assertEqual(compare(Game("{4|0}") + 1, Game("{3|1}"))["relation"], "greater")

    def test_only_svg_shows_itself(self) -> None:
        self.assertIsInstance(draw("{4|0}", tax=0.5), thermograph.Svg)
        self.assertNotIsInstance(draw("{4|0}", format="tikz"), thermograph.Svg)

    def test_go_decodes_a_file_as_it_says(self) -> None:
        text = "(;SZ[9]CA[Shift_JIS]C[可能]AB[ba:bb][cb][db]AW[ga][eb:gb]SQ[ca:fa])"
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "game.sgf")
            file.write_text(text, encoding="shift_jis")
            self.assertEqual([go(file)["comment"], go(file.read_bytes())["comment"]], ["可能"] * 2)

    def test_a_review_reports_each_move_and_stops_or_raises_when_its_callback_does(self) -> None:
        steps: list[Progress] = []
        moves = go(RECORD, review=True, on_progress=steps.append)["moves"]
        self.assertEqual(steps, [(done, 4, move) for done, move in enumerate(moves, start=1)])
        part = go(RECORD, review=True, on_progress=lambda progress: progress.done < 2)
        self.assertEqual(part["moves"], moves[:2])
        with self.assertRaises(ZeroDivisionError):
            go(RECORD, review=True, on_progress=lambda progress: progress.done / 0)

    def test_an_error_is_placed_in_the_text_at_fault(self) -> None:
        with self.assertRaises(ThermographError) as caught:
            compare("1", "2 + {4|0")
        self.assertEqual((caught.exception.text, caught.exception.start), ("2 + {4|0", 4))

    def test_a_wrong_option_is_named_as_python_spells_it(self) -> None:
        cases: list[tuple[dict[str, object], type[Exception], str]] = [
            ({"belowZero": True}, TypeError, "no option “belowZero”.* below_zero"),
            ({"below_zero": "yes"}, ValueError, "below_zero is wrong"),
            ({"budget": 1001}, ValueError, "from 1 to 1000"),
            ({"tax": float("nan")}, ValueError, "tax .* nan"),
            ({"tax": -1}, ValueError, "0 or more"),
            ({"moves": print}, TypeError, "moves is wrong"),
        ]
        for options, kind, words in cases:
            with self.subTest(words), self.assertRaisesRegex(kind, words):
                analyze("1", **options)
