"""The positions that are timed."""

from string import ascii_letters

import seeds
from measure import ROOT


def stored(name: str) -> str:
    return (ROOT / f"bench/inputs/{name}.txt").read_text().strip()


def grid(rows: int, columns: int) -> str:
    return f'Domineering("{"|".join(["." * columns] * rows)}")'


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


def kos(nodes: int) -> str:
    """Kos of one to three stages, whose ends lead on to earlier kos."""
    rng = seeds.generator("kos")
    definitions: list[str] = []

    def name(index: int) -> str:
        """Short, so that the larger graph fits the limit on text."""
        return "N" + "".join(ascii_letters[index // 52**place % 52] for place in range(3))

    def end(first: int, sign: int) -> str:
        is_nested = first > 0 and (sign > 0 or rng.random() < 0.5)
        earlier = first - 1 if sign > 0 else rng.randrange(max(first - 200, 0), max(first, 1))
        score = str(sign * rng.randint(1, 40))
        return f"{name(earlier)},{score}" if is_nested else score

    while len(definitions) < nodes:
        first, stages = len(definitions), rng.randint(1, 3)
        line = [end(first, 1), *(name(first + i) for i in range(stages + 1)), end(first, -1)]
        definitions += (f"{line[i + 1]}={{{line[i]}|{line[i + 2]}}}" for i in range(stages + 1))
    return ";".join(definitions) + f";{name(len(definitions) - 1)}"


def long_ko(nodes: int) -> str:
    return f"ko({nodes},0,{nodes - 1},{nodes // 2})"
