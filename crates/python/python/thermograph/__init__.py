"""Exact values and temperature theory of combinatorial games.

>>> Game("{4|0}").temperature
Fraction(2, 1)

`Game` reads any text of the notation. `ruleset` and `impartial` make a game of a function from a
position to its options. The other functions are the commands of the command line.
"""

from ._engine import VERSION
from .calls import Progress
from .commands import Svg, analyze, board, census, compare, draw, go, outcome, sente
from .errors import ReadingWarning, ThermographError
from .game import Game
from .rulesets import impartial, ruleset
from .search import Sum

__version__ = VERSION

__all__ = [
    "Game",
    "Progress",
    "ReadingWarning",
    "Sum",
    "Svg",
    "ThermographError",
    "analyze",
    "board",
    "census",
    "compare",
    "draw",
    "go",
    "impartial",
    "outcome",
    "ruleset",
    "sente",
]
