"""The positions that are timed."""

import random

from measure import ROOT


def stored(name: str) -> str:
    return (ROOT / f"bench/inputs/{name}.txt").read_text().strip()


def grid(rows: int, columns: int) -> str:
    return f'Domineering("{"|".join(["." * columns] * rows)}")'


def random_games(count: int) -> str:
    """Depth 4, with 1 to 3 options a side and leaves in -10..10."""
    rng = random.Random(1)

    def game(depth: int) -> str:
        if depth == 0:
            return str(rng.randint(-10, 10))
        left, right = (",".join(game(depth - 1) for _ in range(rng.randint(1, 3))) for _ in "LR")
        return f"{{{left}|{right}}}"

    return "\n".join(game(4) for _ in range(count))


def chain(depth: int) -> str:
    """Spelled with names, so that it can be deeper than braces may nest."""
    return "A0 = 0; " + "; ".join(f"A{i} = {{{i}|A{i - 1}}}" for i in range(1, depth + 1))


def wide(options: int) -> str:
    """No option dominates another."""
    left = ",".join(f"{{{50_000 + i}|{30_000 - i}}}" for i in range(options))
    right = ",".join(f"{{{i}|{-20_000 - i}}}" for i in range(options))
    return f"{{{left}|{right}}}"


def deep_regions(count: int) -> str:
    def region(i: int) -> str:
        left = f"{{{20 + i % 13}|{{{9 + i % 7}|{i % 5}}}}}"
        return f"{{{left}|{{{{{-2 - i % 3}|{-8 - i % 11}}}|{-21 - i}}}}}"

    return "+".join(map(region, range(count)))
