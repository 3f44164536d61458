"""`Game` as a user meets it."""

import copy
import pickle
import random
import unittest
from fractions import Fraction
from unittest.mock import patch

import naive
from thermograph import Game, ReadingWarning, ThermographError, analyze

HOPELESS = "Domineering(Grid.Empty(8,8))"


def random_tree(rng: random.Random, depth: int) -> naive.Tree:
    def options() -> tuple[naive.Tree, ...]:
        count = rng.randint(0, 2) if depth else 0
        return tuple(random_tree(rng, depth - 1) for _ in range(count))

    return naive.Tree(options(), options())


class Arithmetic(unittest.TestCase):
    def test_sums_and_comparisons_agree_with_a_naive_player(self) -> None:
        rng = random.Random(1)
        outcomes = set()
        for _ in range(300):
            first, second = random_tree(rng, 3), random_tree(rng, 3)
            g, h = Game(naive.text(first)), Game(naive.text(second))
            winner = naive.outcome(first, naive.negative(second))
            outcomes.add(winner)
            with self.subTest(g=g, h=h):
                self.assertEqual((g + h).outcome, naive.outcome(first, second))
                self.assertEqual((g - h).outcome, winner)
                found = {"left": g > h, "right": g < h, "second": g == h}
                found["first"] = g.is_confused_with(h)
                self.assertEqual([name for name in found if found[name]], [winner])
                self.assertEqual((g >= h, g <= h), (g > h or g == h, g < h or g == h))
                self.assertEqual({g + h - h, Game(left=g.left_options, right=g.right_options)}, {g})

    def test_the_measures_of_a_sum_are_those_of_the_command(self) -> None:
        terms = ["{6|{5|{4|0}}}", "{10|-2}", "{{7|3}|{1|-4}}", "1/3", "^*"]
        total = sum(map(Game, terms), Game(0))
        report = analyze("+".join(terms))
        self.assertEqual(
            [str(total), total.temperature, total.mean, total.left_stop, total.right_stop],
            [report["canonical"]]
            + [Fraction(report[name]) for name in ("temperature", "mean", "leftStop", "rightStop")],
        )

    def test_a_number_is_the_same_key_as_its_int_or_fraction(self) -> None:
        for number in (0, -1, 7, 10**40, Fraction(-3, 8), Fraction(1, 3), Fraction(1, 2**80)):
            self.assertEqual(len({number, Game(number), Game(str(number))}), 1)
            self.assertEqual(Game(number).number, number)
        self.assertEqual(len({Game("{0|1}"), Fraction(1, 2), 0.5}), 1)
        self.assertNotIn(Game("1*"), {1, "1*", 10**600})

    def test_numbers_mix_on_either_side(self) -> None:
        fight = Game("{4|0}")
        self.assertEqual(1 + fight - Fraction(1, 2), Game("{9/2|1/2}"))
        self.assertEqual(Fraction(1, 2) - fight, Game("{1/2|-7/2}"))
        self.assertEqual([3 * fight, fight * -2], [Game("{8|4}"), -4])
        self.assertTrue(Fraction(-1, 2) < fight < 4.5)
        self.assertEqual([bool(Game(text)) for text in ("0", "*", "*+*")], [False, True, False])

    def test_operations(self) -> None:
        fight = Game("{4|0}")
        self.assertEqual([fight.cool(1), fight.freeze()], [Game("{3|1}"), Game("2*")])
        self.assertEqual(
            [Game("*").heat(2), Game(1).overheat("1*", 1)], [Game("{2|-2}"), Game("1*")]
        )
        self.assertEqual([Game("{4*|^}").reduced, Game("^^*").atomic_weight], [fight, 2])
        self.assertEqual(Game("{1/2|0}").latex, r"\{\frac{1}{2} \mid 0\}")

    def test_what_has_no_canonical_form_has_its_measures(self) -> None:
        self.assertEqual(Game("ko(1, 0)", komaster="right").temperature, Fraction(1, 3))
        self.assertEqual(Game("1000×{5|{4|0}}").mean, 4000)
        self.assertEqual(str(Game("ko(1, 0)")), "ko(1, 0)")
        with self.assertRaisesRegex(ThermographError, "canonical form"):
            Game("ko(1, 0)") + Game("*")

    def test_a_game_that_is_slow_to_solve_is_solved_when_it_is_needed(self) -> None:
        text = 'Clobber("xoxo|oxox|xoxo|o...")'
        self.assertEqual(repr(Game(text)), f"Game({text!r})")
        solved_first, measured_first = Game(text), Game(text)
        self.assertEqual(measured_first.outcome, solved_first.canonical.outcome)
        self.assertEqual(measured_first, solved_first)

    def test_pickles_and_copies(self) -> None:
        games = [Game("{4|0}") + Game("{1/3|^}"), Game('Domineering("..|..")'), Game(5)]
        for protocol in range(2, pickle.HIGHEST_PROTOCOL + 1):
            copies = pickle.loads(pickle.dumps(games, protocol))
            self.assertEqual(copies, games)
            self.assertEqual([game.text for game in copies], [game.text for game in games])
        self.assertEqual(copy.deepcopy(Game(HOPELESS)).text, HOPELESS)


class WithoutValues(unittest.TestCase):
    def test_who_wins_and_the_order_need_no_value(self) -> None:
        refusal = ThermographError("It is out of reach.", is_over_budget=True)
        with patch("thermograph.position.Position.value", side_effect=refusal):
            board = Game("Domineering(Grid.Empty(6,6))")
            self.assertEqual(board.outcome, "first")
            self.assertNotEqual(board, Game("0"))
            self.assertGreater(Game("{4|0}"), Game("-1"))
            self.assertTrue(Game("{4|0}").is_confused_with("2"))


class Pictures(unittest.TestCase):
    def test_a_game_draws_its_walls_and_a_position_its_board(self) -> None:
        board = Game('Domineering("..|..")')
        for game, has_walls in [
            (Game("{4|0}"), True),
            (Game("ko(1, 0)"), True),
            (board.canonical, True),
            (board, False),
            (Game(HOPELESS), False),
            (Game('Hackenbush("l(l;rl)")'), False),
            (Game('Mine = rules(both: ".." -> "##" any); Mine("...|...")'), False),
            (Game('Go("x....o|xxxooo")'), False),
        ]:
            svg = game._repr_svg_() or ""
            self.assertEqual((svg[:4], "temperature" in svg), ("<svg", has_walls), game.text)


class Mistakes(unittest.TestCase):
    def test_an_error_has_its_cause_and_place_and_keeps_them_in_a_pickle(self) -> None:
        with self.assertRaises(ValueError) as caught:
            Game("↑ + {4|0")
        error = pickle.loads(pickle.dumps(caught.exception))
        self.assertEqual((error.text[error.start : error.end], error.fixes[0]), ("{", "↑ + {4|0}"))
        self.assertEqual(str(error), f"{error.cause}\n    ↑ + {{4|0\n        ^")
        self.assertFalse(error.is_over_budget)

    def test_a_doubtful_text_gets_a_warning(self) -> None:
        with self.assertWarns(ReadingWarning) as caught:
            Game("3*5")
        self.assertEqual(caught.filename, __file__)

    def test_wrong_arguments_are_named(self) -> None:
        for call, kind, words in [
            ("Game(0.1)", TypeError, "not a float"),
            ("Game(None)", TypeError, "not a NoneType"),
            ("Game(1) + 0.5", TypeError, "unsupported"),
            ("Game(1) * Game(1)", TypeError, "unsupported"),
            ("Game(1) < '2'", TypeError, "not supported"),
            ("Game(left='12')", TypeError, "in a list"),
            ("Game('1', left=[0])", TypeError, "not both"),
            ("Game('1', budget=0)", ValueError, "from 1 to 1000"),
            ("Game('1', komaster='black')", ValueError, "left"),
            ("Game(10**600)", ThermographError, "digits"),
            ("Game('*') * 10**30", ThermographError, "copies"),
            ("Game('{4|0}').cool('*')", ThermographError, "number"),
            ("Game('{4|0}').atomic_weight", ThermographError, "infinitesimal"),
        ]:
            with self.subTest(call), self.assertRaisesRegex(kind, words):
                eval(call)
