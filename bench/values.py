"""Times values on new random inputs: Domineering and written games against cgt, and large boards."""

import argparse
import itertools
import random
import sys
from collections.abc import Callable
from statistics import median

import measure
import random_games
import rulesets
import seeds
from measure import ANALYZE, heading, ours, peer, row
from rulesets import Cell

GRIDS_OF_A_KIND = 5
GAMES_IN_A_BATCH = 5_000
BOARDS = 10
FIGHTS = 40


def holed(rows: int, columns: int, free: int) -> Callable[[random.Random], list[Cell]]:
    """A rectangle with holes at random, whose free cells are still joined."""
    rectangle = list(itertools.product(range(rows), range(columns)))

    def draw(rng: random.Random) -> list[Cell]:
        while not is_joined(cells := rng.sample(rectangle, free)):
            pass
        return cells

    return draw


def is_joined(cells: list[Cell]) -> bool:
    reached = cells[:1]
    for y, x in reached:
        beside = ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1))
        reached += [cell for cell in beside if cell in cells and cell not in reached]
    return len(reached) == len(cells)


# Each takes cgt about a second, or a few.
GRIDS: dict[str, Callable[[random.Random], list[Cell]]] = {
    "24 cells, grown at random": lambda rng: rulesets.blob(rng, 24),
    "5×5 with 2 holes": holed(5, 5, 23),
    "4×7 with 3 holes": holed(4, 7, 25),
    "5×6 with 5 holes": holed(5, 6, 25),
    "6×6 with 9 holes": holed(6, 6, 27),
    "7×7 with 18 holes": holed(7, 7, 31),
}


def grids(kind: str) -> list[str]:
    rng = seeds.generator("grids", kind)
    drawn = (dict.fromkeys(GRIDS[kind](rng), ".") for _ in range(GRIDS_OF_A_KIND))
    return [rulesets.drawn("Domineering", cells, "#") for cells in drawn]


def ratio_row(name: str, ratios: list[float]) -> None:
    row(name, f"{median(ratios):.0f}×", f"{min(ratios):.0f} to {max(ratios):.0f}×")


def domineering() -> None:
    heading("Domineering", "Median against cgt", "Range")
    all_ratios = []
    for kind in GRIDS:
        ratios = []
        for text in grids(kind):
            measured = ours(ANALYZE, text)
            theirs = peer(text, measured) or sys.exit(f"cgt did not finish {text}")
            ratios.append(theirs.seconds / measured.seconds)
        ratio_row(kind, ratios)
        all_ratios += ratios
    ratio_row("All", all_ratios)


def games() -> None:
    heading(f"{GAMES_IN_A_BATCH:,} random games", "Thermograph", "cgt", "Ratio")
    for name in random_games.MIXTURES:
        batch = random_games.batch(GAMES_IN_A_BATCH, name)
        measured = ours(ANALYZE, batch.ours)
        theirs = peer(batch.theirs, measured) or sys.exit(f"cgt did not finish {name}")
        row(name, measured.cost(), theirs.cost(), f"{theirs.seconds / measured.seconds:.0f}×")


def fight(rng: random.Random) -> str:
    """Most moves have a follow-up, and each of Left's leaves is above all of Right's."""
    while True:
        sides = []
        for score in (rng.randint(0, 9), -rng.randint(0, 9)):
            follow_up = [score + rng.randint(0, 9), score - rng.randint(0, 9)]
            sides.append(follow_up if rng.random() < 0.8 else [score])
        if sides[0][-1] > sides[1][0]:
            left, right = (f"{{{ends[0]}|{ends[1]}}}" if ends[1:] else ends[0] for ends in sides)
            return f"{{{left}|{right}}}"


def board(index: int, fights: int = FIGHTS) -> str:
    rng = seeds.generator("board", index)
    return "+".join(fight(rng) for _ in range(fights))


def boards() -> None:
    heading(f"A board of {FIGHTS} fights", "Stops and best moves")
    for index in range(BOARDS):
        measured = ours(["board", "-", "--json"], board(index), 1)
        (report,) = measured.reports()
        is_solved = None not in (
            report["leftStop"],
            report["rightStop"],
            *report["bestMove"].values(),
        )
        row(str(index + 1), measured.cost() + ("" if is_solved else ", not solved"))


PARTS = {"domineering": domineering, "games": games, "boards": boards}


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, default=seeds.seed, help="by default, a new one")
    parser.add_argument("--cli", default=measure.CLI, help="the program to time")


def apply_options(arguments: argparse.Namespace) -> None:
    seeds.seed, measure.CLI = arguments.seed, arguments.cli
    print(f"Seed {seeds.seed}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=PARTS)
    add_options(parser)
    arguments = parser.parse_args()
    apply_options(arguments)
    PARTS[arguments.part]()


if __name__ == "__main__":
    main()
