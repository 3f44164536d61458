"""The one seed of a run. It is new each time, so that no tuning fits the benchmark."""

import random

seed = random.SystemRandom().randrange(1_000_000)


def generator(*purpose: object) -> random.Random:
    """The same for the same seed and purpose, whichever other parts are run."""
    return random.Random(repr((seed, *purpose)))
