"""Times the Go solver on seeded edge fights, and on a folder of problems if one is given."""

import csv
import random
from fractions import Fraction
from pathlib import Path
from typing import Any

from measure import Run, heading, ours, row

MOST_EMPTY_POINTS = 14


def edge_fight(chance: random.Random) -> str:
    """Two or three open lines between a Black wall and a White one, with a few loose stones."""
    height, width = chance.choice([(2, 5), (2, 6), (2, 7), (2, 8), (3, 4), (3, 5)])
    border = chance.randrange(1, width)
    rows = ["".join(chance.choices(".XO", [8, 1, 1], k=width)) for _ in range(height)]
    wall = "x" * (border + 1) + "o" * (width - border + 1)
    return "|".join([*(f"x{points}o" for points in rows), wall])


def edge_fights(count: int) -> list[str]:
    chance = random.Random(1)
    fights: list[str] = []
    while len(fights) < count:
        fight = edge_fight(chance)
        position = f'Go("{fight}")'
        is_small = 9 <= fight.count(".") <= MOST_EMPTY_POINTS
        # Loose stones can leave a chain with no liberty, which is refused.
        if is_small and "error" not in ours(["analyze", "-", "--json"], position, 1).output:
            fights.append(position)
    return fights


def solve(file: Path, rings: int) -> tuple[Run, dict[str, Any] | None]:
    """Gives the file's largest region, unless that is refused."""
    measured = ours(["go", str(file), "--json", "--grow", str(rings)], repeats=1)
    regions = [region for report in measured.reports() for region in report.get("regions", [])]
    return measured, max(regions, key=lambda region: len(region["points"]), default=None)


def values(region: dict[str, Any] | None) -> list[Fraction]:
    """The move value for each komaster for whom it is exact."""
    both = region["komaster"].values() if region else []
    return [Fraction(walls["temperature"]) for walls in both if walls["exact"]]


def problems(folder: Path) -> list[str]:
    """Prints the table for `answers.tsv`, whose rows start with a file and end with its value."""
    with (folder / "answers.tsv").open() as table:
        answers = [
            (cells[0], Fraction(cells[-1])) for cells in list(csv.reader(table, delimiter="\t"))[1:]
        ]
    positions, runs, exact, as_marked, with_ring = [], [], 0, 0, 0
    heading("Problem", "Book", "As marked", "One more ring", "Time and memory")
    for name, book in answers:
        measured, region = solve(folder / name, 0)
        found = values(region)
        wider = [] if book in found else values(solve(folder / name, 1)[1])
        runs.append(measured)
        positions += [region["position"]] if region else []
        exact += len(found) == 2
        as_marked += book in found
        with_ring += book in found + wider
        if book not in found or len(found) < 2:
            said = (
                " or ".join(map(str, sorted(set(temperatures)))) or "a band"
                for temperatures in (found, wider)
            )
            row(name, str(book), *said, measured.cost())
    heading(f"Of {len(answers)} problems", "Measured")
    row("Exact as marked, for both komasters", str(exact))
    row("The book's value as marked; or with one more ring", f"{as_marked}; {with_ring}")
    row("Median time", f"{sorted(run.seconds for run in runs)[len(runs) // 2] * 1000:.0f} ms")
    row("Slowest", max(runs, key=lambda run: run.seconds).cost())
    return positions


def jobs(folder: Path | None) -> list[dict[str, object]]:
    """Sets of small regions, for the browser to time one by one."""
    sets = {"Seeded edge fights": edge_fights(100)}
    if folder:
        small = [
            position for position in problems(folder) if position.count(".") <= MOST_EMPTY_POINTS
        ]
        sets["The problems"] = small
    return [{"name": name, "regions": regions} for name, regions in sets.items()]
