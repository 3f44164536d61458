"""Runs a process, measures its time and its peak memory, and prints tables."""

import json
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parent.parent
CLI = str(ROOT / "target/release/thermograph")
REPEATS = 5

# A child's peak starts at its parent's size, so the parent must be a small process.
LAUNCHER = """
import os, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ), 0)
print(time.perf_counter() - start, usage.ru_maxrss, file=sys.stderr)
"""


@dataclass
class Run:
    seconds: float
    megabytes: float
    output: str

    def reports(self) -> list[dict[str, Any]]:
        return [json.loads(line) for line in self.output.splitlines()]

    def cost(self) -> str:
        return f"{self.seconds * 1000:,.0f} ms, {self.megabytes:.0f} MB"


def row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    row(*("---" for _ in cells))


def run(command: list[str], text: str) -> Run:
    with tempfile.TemporaryFile("w+") as source, tempfile.TemporaryFile("w+") as sink:
        source.write(text)
        source.seek(0)
        launcher = [sys.executable, "-S", "-I", "-c", LAUNCHER, *command]
        done = subprocess.run(
            launcher, stdin=source, stdout=sink, stderr=subprocess.PIPE, check=True
        )
        seconds, peak = map(float, done.stderr.split()[-2:])
        sink.seek(0)
        return Run(seconds, peak / (1e6 if sys.platform == "darwin" else 1e3), sink.read())


def ours(arguments: list[str], text: str = "", repeats: int = REPEATS) -> Run:
    """The median of several runs of the whole CLI, start-up included."""
    runs = sorted((run([CLI, *arguments], text) for _ in range(repeats)), key=lambda it: it.seconds)
    return runs[len(runs) // 2]
