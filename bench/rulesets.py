"""Times the rulesets on seeded irregular positions: against cgt, and by size."""

import itertools
import random
from collections.abc import Callable, Iterator

import seeds
from drawings import drawing
from measure import ANALYZE, heading, ours, peer, row

Cell = tuple[int, int]
Maker = Callable[[random.Random, int], str]

PEER_SECONDS = (2, 20)
POSITIONS_AGAINST_PEER = 4
POSITIONS_OF_A_SIZE = 10
# As the page does, this solves every option too. cgt is asked only for the value.
WITH_MOVES = [*ANALYZE, "--moves"]


def blob(rng: random.Random, size: int) -> list[Cell]:
    """Cells joined by sides, grown at random inside 8×8, which is the most that cgt takes."""
    cells = [(3, 3)]
    while len(cells) < size:
        (y, x), (down, across) = rng.choice(cells), rng.choice([(0, 1), (1, 0), (0, -1), (-1, 0)])
        if (y + down, x + across) not in cells and 0 <= y + down < 8 and 0 <= x + across < 8:
            cells.append((y + down, x + across))
    return cells


def drawn(name: str, symbols: dict[Cell, str], blank: str, margin: int = 0) -> str:
    rows, columns = (
        range(max(min(places) - margin, 0), min(max(places) + margin + 1, 8))
        for places in zip(*symbols, strict=True)
    )
    text = "|".join("".join(symbols.get((y, x), blank) for x in columns) for y in rows)
    return f'{name}("{text}")'


def domineering(rng: random.Random, size: int) -> str:
    return drawn("Domineering", dict.fromkeys(blob(rng, size), "."), "#")


def amazons(rng: random.Random, size: int) -> str:
    """One or two amazons a side."""
    cells, pieces = blob(rng, size), "xo" * rng.randint(1, 2)
    placed = dict(zip(rng.sample(cells, len(pieces)), pieces, strict=True))
    return drawn("Amazons", dict.fromkeys(cells, ".") | placed, "#")


def clobber(rng: random.Random, size: int) -> str:
    return drawn("Clobber", {cell: rng.choice("xo") for cell in blob(rng, size)}, ".")


def konane(rng: random.Random, size: int) -> str:
    """Stones left of a chequered opening, with a quarter of their area empty."""
    stones = rng.sample(blob(rng, min(size * 4 // 3, 64)), size)
    return drawn("Konane", {cell: "xo"[sum(cell) % 2] for cell in stones}, ".", margin=1)


def nogo(rng: random.Random, size: int) -> str:
    """Three rows, with `size` empty cells. No two stones touch, so all can breathe."""
    cells = list(itertools.product(range(3), range(size // 3 + 1)))
    stones = rng.sample([cell for cell in cells if sum(cell) % 2 == 0], len(cells) - size)
    return drawn(
        "NoGo", dict.fromkeys(cells, ".") | {cell: rng.choice("xo") for cell in stones}, "."
    )


def toads_and_frogs(rng: random.Random, size: int) -> str:
    """A third is empty. Toads are likelier on the left, as in a game that has just begun."""
    squares = ["t" if rng.gauss(square / size, 0.2) < 0.5 else "f" for square in range(size)]
    for index in rng.sample(range(size), size // 3):
        squares[index] = "."
    return f'ToadsAndFrogs("{"".join(squares)}")'


def toppling_dominoes(rng: random.Random, size: int) -> str:
    return f'TopplingDominoes("{"".join(rng.choices("lre", [3, 3, 1], k=size))}")'


def snort(rng: random.Random, size: int) -> str:
    """A random tree, with a third as many edges again. About one vertex in six is tinted."""
    vertices = [f"{rng.choices('.LR', [10, 1, 1])[0]}:{{{vertex}}}" for vertex in range(size)]
    edges = [(rng.randrange(vertex), vertex) for vertex in range(1, size)]
    edges += rng.sample(sorted(set(itertools.combinations(range(size), 2)) - {*edges}), size // 3)
    return f'Snort("{";".join(f"{vertices[a]}-{vertices[b]}" for a, b in edges)}")'


def col(rng: random.Random, size: int) -> str:
    return snort(rng, size).replace("Snort", "Col")


def hackenbush(rng: random.Random, size: int) -> str:
    """A random tree, with half as many edges again. One edge in five is green."""
    return drawing(rng, "llrre", size, size // 3, size)


# Each with what its size counts, and the sizes to try.
MAKERS: dict[str, tuple[Maker, str, range]] = {
    "Domineering": (domineering, "cells", range(22, 64)),
    "Amazons": (amazons, "squares", range(8, 64)),
    "Clobber": (clobber, "stones", range(12, 64)),
    "Konane": (konane, "stones", range(14, 48)),
    "NoGo": (nogo, "empty cells", range(10, 24)),
    "Toads and Frogs": (toads_and_frogs, "squares", range(12, 41, 2)),
    "Toppling Dominoes": (toppling_dominoes, "dominoes", range(16, 41, 8)),
    "Snort": (snort, "vertices", range(10, 41)),
    "Col": (col, "vertices", range(10, 41)),
    "Hackenbush": (hackenbush, "edges", range(10, 41)),
}


def contests(name: str) -> Iterator[list[str]]:
    """For each seed, the smallest position that takes cgt long enough, unless that is too long."""
    (make, unit, sizes), (least, most) = MAKERS[name], PEER_SECONDS
    for index in itertools.count():
        for size in sizes:
            text = make(seeds.generator(name, index), size)
            measured = ours(ANALYZE, text, 3)
            theirs = peer(text, measured, most)
            if theirs is None:
                break
            if theirs.seconds >= least:
                ratio = f"{theirs.seconds / measured.seconds:.0f}×"
                costs = [run.cost() for run in (measured, theirs, ours(WITH_MOVES, text, 3))]
                yield [f"{name}, {size} {unit}", *costs[:2], ratio, costs[2]]
                break


def against_peer() -> None:
    heading("Irregular position", "Thermograph", "cgt", "Ratio", "With every move")
    for name in ("Domineering", "Amazons", "Konane", "Snort"):
        for cells in itertools.islice(contests(name), POSITIONS_AGAINST_PEER):
            row(*cells)


def sizes_in_a_second() -> None:
    heading("Ruleset", "Ten of ten in a second", "Slowest", "The largest size ends after")
    for name, (make, unit, sizes) in MAKERS.items():
        reached = ["", ""]
        for size in sizes:
            texts = (
                make(seeds.generator(name, index), size) for index in range(POSITIONS_OF_A_SIZE)
            )
            runs = (ours(WITH_MOVES, text, 1) for text in texts)
            quick = list(itertools.takewhile(lambda run: run.seconds < 1 and run.is_solved(), runs))
            if len(quick) < POSITIONS_OF_A_SIZE:
                break
            reached = [f"{size} {unit}", max(quick, key=lambda run: run.seconds).cost()]
        largest = ours(ANALYZE, make(seeds.generator(name, 0), sizes[-1]), 1)
        row(name, *reached, largest.cost() + ("" if largest.is_solved() else ", refused"))
