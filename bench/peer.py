"""Runs the cgt library on the positions on standard input, in a process of its own.

Prints the seconds that the work took, then each position's stops and temperature.
"""

import sys
import time
from typing import Any

import cgt_py  # type: ignore[import-not-found, unused-ignore]


def value(position: str) -> Any:
    if position.startswith("Domineering"):
        return cgt_py.Domineering(position.split('"')[1]).canonical_form
    first, *rest = map(cgt_py.CanonicalForm, position.split("+"))
    return sum(rest, first)


def main() -> None:
    positions = sys.stdin.read().split()
    start = time.perf_counter()
    solved = [(game, game.thermograph) for game in map(value, positions)]
    print(time.perf_counter() - start)
    for game, _ in solved:
        figures = (game.left_stop, game.right_stop, game.temperature)
        print(*(repr(figure).split("'")[1] for figure in figures))


if __name__ == "__main__":
    main()
