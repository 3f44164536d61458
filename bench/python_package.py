"""Times the Python package against cgt-py, in processor time, with both in one process."""

import subprocess
import sys
import time
from collections.abc import Callable
from fractions import Fraction
from statistics import median
from typing import Any

import random_games
import seeds
import workloads
from measure import REPEATS, heading, row


def timed(make_game: Callable[[str], Any], texts: list[str]) -> tuple[float, list[Any]]:
    """Each text is a sum, which Python adds up. The result is the temperature of each."""
    terms_of_each = [text.split("+") for text in texts]
    start = time.process_time()
    temperatures = []
    for terms in terms_of_each:
        first, *rest = map(make_game, terms)
        temperatures.append(sum(rest, first).temperature)
    return time.process_time() - start, temperatures


def measure(name: str, texts: list[str]) -> None:
    import cgt_py  # type: ignore[import-not-found, unused-ignore]
    import thermograph  # type: ignore[import-not-found, unused-ignore]

    runs = [timed(thermograph.Game, texts) for _ in range(REPEATS)]
    seconds = median(seconds for seconds, _ in runs)
    # cgt keeps what it has solved, so only its first run counts.
    their_seconds, their_temperatures = timed(cgt_py.CanonicalForm, texts)
    for text, ours, theirs in zip(texts, runs[0][1], their_temperatures, strict=True):
        temperature = Fraction(repr(theirs).split("'")[1])
        # cgt gives a fraction the temperature that it has below zero.
        if ours != (-1 if temperature < 0 else temperature):
            sys.exit(f"cgt says {theirs}, but thermograph says {ours}, for {text}")
    ratio = their_seconds / seconds
    row(name, f"{seconds * 1000:,.0f} ms", f"{their_seconds * 1000:,.0f} ms", f"{ratio:.1f}×")


def against_peer() -> None:
    """In a new process, so that this one stays small for the measures of memory."""
    subprocess.run([sys.executable, __file__, str(seeds.seed)], check=True)


if __name__ == "__main__":
    seeds.seed = int(sys.argv[1])
    heading("From Python", "Thermograph", "cgt", "Ratio")
    measure("sum-7", [workloads.stored("sum-7")])
    measure("10,000 random games", random_games.batch(10_000).ours.split())
