"""How large a board `thermograph outcome` solves in ten seconds, and the published results."""

import argparse
import sys
from collections.abc import Callable, Iterable

import seeds
import values
from measure import Run, heading, ours, row

SECONDS = 10
RANDOM_STRIPS = 5

Size = tuple[int, int]

PUBLISHED: dict[tuple[str, str], list[Size]] = {
    ("Domineering", "second"): [(5, 5), (2, 13)],
    ("Domineering", "first"): [(6, 6), (8, 8), (2, 27)],
    ("Clobber", "second"): [(1, 6), (2, 6), (2, 9), (3, 6), (4, 6), (5, 5)],
    ("Clobber", "first"): [(1, 60), (2, 10), (3, 7), (4, 4)],
    ("NoGo", "second"): [(1, 4), (2, 9), (2, 10), (3, 4), (4, 4)],
    ("NoGo", "first"): [(1, 28), (3, 6)],
    ("Cram", "second"): [(4, 4), (5, 5)],
    ("Cram", "first"): [(4, 5), (3, 6)],
}


def board(ruleset: str, rows: int, columns: int) -> str:
    """A chequered board of Clobber, or an empty one of any other game."""
    symbols = "xo" if ruleset == "Clobber" else ".."
    lines = ("".join(symbols[(y + x) % 2] for x in range(columns)) for y in range(rows))
    return f'{ruleset}("{"|".join(lines)}")'


def random_strip(length: int, index: int) -> str:
    stones = seeds.generator("strip", length, index).choices("xo", k=length)
    return f'Clobber("{"".join(stones)}")'


def solve(text: str) -> Run:
    return ours(["outcome", "-", "--json"], text, 1)


def outcome(measured: Run) -> str:
    (report,) = measured.reports()
    return str(report.get("outcome") or "not solved")


def published() -> None:
    heading("Published result", "Winner", "Time and memory")
    for (ruleset, expected), sizes in PUBLISHED.items():
        for rows, columns in sizes:
            measured = solve(board(ruleset, rows, columns))
            if outcome(measured) != expected:
                sys.exit(f"{ruleset} {rows}×{columns} is {expected}, and not {outcome(measured)}")
            row(f"{ruleset} {rows}×{columns}", expected, measured.cost())


def climb(name: str, sizes: Iterable[Size], texts: Callable[[int, int], list[str]]) -> None:
    """Goes through `sizes` until a position takes too long, and prints the slowest of each size."""
    for rows, columns in sizes:
        for_size = []
        for text in texts(rows, columns):
            measured = solve(text)
            if outcome(measured) == "not solved" or measured.seconds > SECONDS:
                row(f"{name} {rows}×{columns}", f"{measured.cost()}, {outcome(measured)}")
                return
            for_size.append(measured)
        row(f"{name} {rows}×{columns}", max(for_size, key=lambda solved: solved.seconds).cost())


def climb_boards(ruleset: str, sizes: Iterable[Size]) -> None:
    climb(ruleset, sizes, lambda rows, columns: [board(ruleset, rows, columns)])


def largest() -> None:
    heading("Who wins, for both starters", "Time and memory")
    climb_boards("Clobber", ((1, 2 * pairs) for pairs in range(30, 63, 2)))
    climb(
        "Random Clobber",
        ((1, length) for length in range(70, 121, 10)),
        lambda _, length: [random_strip(length, index) for index in range(RANDOM_STRIPS)],
    )
    climb_boards("Clobber", [(4, 6), (5, 5), (3, 9), (4, 7)])
    climb_boards("NoGo", ((1, length) for length in range(28, 41, 2)))
    climb_boards("NoGo", [(4, 4), (3, 6), (4, 5), (3, 7)])
    climb_boards("Domineering", [(7, 7), (7, 8), (8, 8), (9, 9)])
    climb_boards("Domineering", [(2, 27), (2, 40), (2, 60)])
    climb_boards("Cram", [(5, 6), (4, 8), (5, 7), (6, 6)])


def hopeless() -> None:
    heading("A hopeless search", "Ends after")
    for ruleset, rows, columns in (("Domineering", 10, 10), ("Clobber", 8, 8), ("NoGo", 7, 7)):
        measured = solve(board(ruleset, rows, columns))
        row(f"{ruleset} {rows}×{columns}", f"{measured.cost()}, {outcome(measured)}")


PARTS = {"published": published, "largest": largest, "hopeless": hopeless}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=PARTS)
    values.add_options(parser)
    arguments = parser.parse_args()
    values.apply_options(arguments)
    PARTS[arguments.part]()


if __name__ == "__main__":
    main()
