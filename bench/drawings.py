"""Times Hackenbush drawings that have closed forms."""

import random
import sys

import seeds
from measure import ANALYZE, heading, ours, row

EDGES = 1000


def drawing(
    rng: random.Random, colours: str, reach: int, extra_edges: int = 0, size: int = EDGES
) -> str:
    """Each edge of a tree stands on one of the last `reach` vertices. More close cycles."""
    vertices = size - extra_edges
    edges = [(rng.randrange(max(top - reach, 0), top), top) for top in range(1, vertices + 1)]
    edges += [(rng.randint(0, vertices), rng.randint(1, vertices)) for _ in range(extra_edges)]

    def branches(vertex: int) -> str:
        above = [
            f"{rng.choice(colours)}:{{{top}}}" + (branches(top) if index < vertices else "")
            for index, (bottom, top) in enumerate(edges)
            if bottom == vertex
        ]
        return f"({';'.join(above)})" if len(above) > 1 else "".join(above)

    return f'Hackenbush("{branches(0)}")'


def closed_forms() -> None:
    sys.setrecursionlimit(4 * EDGES)
    rng = seeds.generator("drawings")
    heading("Hackenbush, 1,000 edges", "The value", "With every move")
    for name, text in (
        ("A bushy tree, blue and red", drawing(rng, "lr", EDGES)),
        ("A tall tree, blue and red", drawing(rng, "lr", 4)),
        ("A stalk, blue and red", drawing(rng, "lr", 1)),
        ("A tree, all green", drawing(rng, "e", EDGES)),
        ("300 cycles, all green", drawing(rng, "e", 20, 300)),
    ):
        runs = [ours(ANALYZE, text), ours([*ANALYZE, "--moves"], text)]
        if not all(run.is_solved() for run in runs):
            sys.exit(f"{name} was not solved")
        row(name, *(run.cost() for run in runs))
