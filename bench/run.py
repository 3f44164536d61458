"""Times the release CLI against the cgt library, and Chromium against the CLI."""

import argparse
import json
import subprocess
import sys
from pathlib import Path

import dead_stones
import drawings
import go
import go_games
import go_problems
import go_review
import heaps
import patterns
import python_package
import random_games
import rulesets
import values
import winners
import workloads
from measure import ANALYZE, ROOT, Run, heading, ours, peer, row

BOARD = ["board", "-", "--json"]


def against_peer() -> list[dict[str, object]]:
    """Prints the ratios, and gives the same jobs for the browser to do."""
    shared = {
        "Domineering 5×5": workloads.grid(5, 5),
        "10,000 random games": random_games.batch(10_000).ours,
        "sum-7": workloads.stored("sum-7"),
    }
    names = ("sum-10", "board-16", "board-20", "board-30-1", "board-30-2", "board-30-3")
    beyond = {name: workloads.stored(name) for name in names}
    beyond["1000×{5|{4|0}}"] = "1000×{5|{4|0}}"
    jobs: list[dict[str, object]] = []
    heading("Work", "Thermograph", "cgt", "Ratio")
    for name, text in (shared | beyond).items():
        is_board = name.startswith("board")
        measured = ours(BOARD if is_board else ANALYZE, text)
        if any(
            report["canonical" if name in shared else "leftStop"] is None
            for report in measured.reports()
        ):
            sys.exit(f"{name} was not solved")
        if name in shared:
            theirs = peer(text, measured) or sys.exit(f"cgt did not finish {name}")
            row(name, measured.cost(), theirs.cost(), f"{theirs.seconds / measured.seconds:.1f}×")
        else:
            row(name, measured.cost(), "", "")
        question: object = {"Board": None} if is_board else {"Analysis": {}}
        jobs.append({"name": name, "text": text, "question": question, "native": measured.seconds})
    name, text = "Sente on 100 switches", "+".join(f"{{{size}|-{size}}}" for size in range(1, 101))
    measured = ours(["sente", "-", "--json"], text)
    row(name, measured.cost(), "", "")
    job = {"name": name, "text": text, "question": {"Sente": {"mover": "right"}}}
    return [*jobs, job | {"native": measured.seconds}]


def scaling() -> None:
    def census(top: int) -> Run:
        ranges = f"b,c,d,e in 0..9; f in 1..{top}"
        return ours(["census", "{20|{b|{c|{d|{e|f}}}}}", "--range", ranges], repeats=3)

    heading("Input", "Usual", "Ten times")
    for name, make, size in (
        ("Options a side: 100", workloads.wide, 100),
        ("Depth: 100", workloads.chain, 100),
        ("Nested kos: 10,000 nodes", workloads.kos, 10_000),
        ("One ko: 10,000 nodes", workloads.long_ko, 10_000),
        ("Batch lines: 10,000", lambda count: random_games.batch(count).ours, 10_000),
    ):
        row(name, *(ours(ANALYZE, make(count), 3).cost() for count in (size, 10 * size)))
    row("Census rows: 100,000", census(10).cost(), census(100).cost())


def claims() -> None:
    pool = ["census", "{20|{b|{c|{d|{e|f}}}}}", "--range", "b,c,d,e,f in 0..9"]
    plain = ours(pool)
    heading("A census of 100,000 rows", "Time and memory", "Added")
    row("With no claim", plain.cost(), "")
    for claim in (
        "crossover == T - min(T, h)/2",
        "temperature(G) <= (leftstop(G) - rightstop(G))/2",
        "b > 4 implies isSente(G)",
    ):
        measured = ours([*pool, "--claim", claim])
        row(claim, measured.cost(), f"{measured.seconds / plain.seconds - 1:.0%}")


def tables() -> None:
    heading("A table of values", "Time and memory")
    for template, ranges in (
        ("Kayles(n)", "n in 0..100000"),
        ("GrundysGame(n)", "n in 0..20000"),
        ("Wythoff(a,b)", "a, b in 0..100"),
        ("Domineering(Grid.Empty(2,n))", "n in 1..16"),
    ):
        row(f"{template}, {ranges}", ours(["census", template, "--range", ranges, "--csv"]).cost())


def hopeless() -> list[dict[str, object]]:
    jobs: list[dict[str, object]] = []
    heading("Hopeless job", "Ends after")
    for name, text in (
        ("Domineering 8×8", workloads.grid(8, 8)),
        ("80 deep regions", workloads.deep_regions(80)),
    ):
        measured = ours(ANALYZE, text, 1)
        if "budget" not in measured.output:
            sys.exit(f"{name} did not end at the budget")
        row(name, measured.cost())
        job = {"name": name, "text": text, "question": {"Analysis": {}}, "isHopeless": True}
        jobs.append(job | {"native": measured.seconds})
    return jobs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--go-problems", type=Path, help="a folder of SGF files, answers and taps")
    parser.add_argument("--go-games", type=Path, help="a folder of SGF files, with labels.tsv")
    parser.add_argument("--go-moves", type=Path, help="a folder of SGF files, with answers.tsv")
    parser.add_argument("--go-match", action="store_true", help="play those games against GNU Go")
    parser.add_argument("--katago-model", type=Path, help="have KataGo judge their reviews")
    parser.add_argument("--go-only", action="store_true")
    values.add_options(parser)
    arguments = parser.parse_args()
    values.apply_options(arguments)
    jobs = go.jobs()
    if arguments.go_problems:
        go_problems.measure(arguments.go_problems)
    if arguments.go_games:
        dead_stones.against_labels(arguments.go_games)
        go_games.final_counts(arguments.go_games)
        go_review.in_chromium(arguments.go_games)
    if arguments.go_games and arguments.go_match:
        go_games.match(arguments.go_games)
    if arguments.go_games and arguments.katago_model:
        go_review.against_katago(arguments.go_games, arguments.katago_model)
    if arguments.go_moves:
        go_games.best_moves(arguments.go_moves)
    if not arguments.go_only:
        jobs += against_peer()
        for part in values.PARTS.values():
            part()
        python_package.against_peer()
        rulesets.against_peer()
        rulesets.sizes_in_a_second()
        patterns.against_built_in()
        drawings.closed_forms()
        heaps.large_heaps()
        for part in winners.PARTS.values():
            part()
        scaling()
        claims()
        tables()
        jobs += hopeless()
    browser = ["node", str(ROOT / "bench/browser.mjs")]
    subprocess.run(browser, input=json.dumps(jobs), text=True, check=True, cwd=ROOT)


if __name__ == "__main__":
    main()
