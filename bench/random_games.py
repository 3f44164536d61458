"""Random games of depth 4, with 1 to 3 options a side, in several mixtures of the notation."""

import random
from dataclasses import dataclass

import seeds

DEPTH = 4


@dataclass
class Spelling:
    """cgt reads neither `±` nor `||`, so it gets the same game in braces."""

    ours: str
    theirs: str


@dataclass
class Mixture:
    """The shares are chances: for each leaf, or for each game that is one move deep."""

    fractions: float = 0
    infinitesimals: float = 0
    switches: float = 0
    double_bars: float = 0
    has_spaces: bool = False
    is_sum: bool = False
    # The most by which a move shifts the leaves below it in the mover's favour.
    drift: int = 0


MIXTURES = {
    "Integers": Mixture(),
    "Integers that drift to the mover": Mixture(drift=6),
    "Spaces": Mixture(has_spaces=True),
    "Fractions": Mixture(fractions=0.5),
    "Stars and ups": Mixture(infinitesimals=0.5),
    "Switches and double bars": Mixture(switches=0.2, double_bars=1),
    "Sums": Mixture(is_sum=True),
    "All of the notation": Mixture(0.25, 0.25, 0.1, 0.5, has_spaces=True, is_sum=True),
}


def leaf(rng: random.Random, mixture: Mixture, centre: int) -> str:
    text = str(centre + rng.randint(-10, 10))
    if rng.random() < mixture.fractions:
        denominator = rng.choice([2, 4, 8])
        text = f"{int(text) * denominator + rng.randrange(1, denominator, 2)}/{denominator}"
    if rng.random() < mixture.infinitesimals:
        text = ("" if text == "0" else text) + rng.choice(["*", "^", "v", "^*", "v*"])
    return text


def game(rng: random.Random, mixture: Mixture, depth: int, centre: int = 0) -> Spelling:
    if depth == 0:
        text = leaf(rng, mixture, centre)
        return Spelling(text, text)
    if depth == 1 and rng.random() < mixture.switches:
        size = rng.randint(1, 10)
        return Spelling(f"±{size}", f"{{{size}|-{size}}}")
    sides = [
        [
            game(rng, mixture, depth - 1, centre + sign * rng.randint(0, mixture.drift))
            for _ in range(rng.randint(1, 3))
        ]
        for sign in (1, -1)
    ]
    comma, space = (", ", " ") if mixture.has_spaces else (",", "")
    left, right = (comma.join(option.ours for option in side) for side in sides)
    theirs = "{" + "|".join(",".join(option.theirs for option in side) for side in sides) + "}"
    bar = "|"
    if depth == 2 and len(sides[0]) == 1 and left[0] == "{" and rng.random() < mixture.double_bars:
        left, bar = left[1:-1], "||"
    return Spelling(f"{{{left}{space}{bar}{space}{right}}}", theirs)


def line(rng: random.Random, mixture: Mixture) -> Spelling:
    """A sum has a second term of depth 2."""
    terms = [game(rng, mixture, depth) for depth in ([DEPTH, 2] if mixture.is_sum else [DEPTH])]
    plus = " + " if mixture.has_spaces else "+"
    return Spelling(plus.join(term.ours for term in terms), "+".join(term.theirs for term in terms))


def batch(count: int, name: str = "Integers") -> Spelling:
    rng = seeds.generator("random games", name)
    lines = [line(rng, MIXTURES[name]) for _ in range(count)]
    return Spelling("\n".join(one.ours for one in lines), "\n".join(one.theirs for one in lines))
