"""A game, with the arithmetic and the order of its value."""

from __future__ import annotations

import math
from collections.abc import Iterable
from contextlib import suppress
from fractions import Fraction
from numbers import Integral, Rational
from types import EllipsisType

from ._engine import Value
from .calls import call, check_budget
from .errors import ThermographError
from .position import Outcome, Player, Position

SIGNS = {"greater": 1, "equal": 0, "less": -1, "confused": None}


class Game:
    """A game, from any text of the notation, from a number, or from its options.

    >>> Game("{4|0}") + 1 == Game(left=[5], right=[1])
    True

    Games are equal if their values are, and one that is a number equals that `int` or `Fraction`.
    The order is partial: if `g.is_confused_with(h)`, then `g <= h` and `g >= h` are both false.

    Each operation may spend `budget` times the default work, which is several seconds. `komaster`
    wins every ko fight, and is Left by default.
    """

    __slots__ = ("_position",)
    _position: Position

    def __init__(
        self,
        source: GameLike | EllipsisType = ...,
        /,
        *,
        left: Iterable[GameLike] = (),
        right: Iterable[GameLike] = (),
        budget: int = 1,
        komaster: Player | None = None,
    ) -> None:
        check_budget(budget)
        if komaster not in (None, "left", "right"):
            raise ValueError('The komaster must be "left" or "right".')
        if source is ...:
            value = Value.of_options(values_of(left), values_of(right), budget)
            self._position = Position(None, value, budget)
        elif left or right:
            raise TypeError("Give a game its text or its options, but not both.")
        elif isinstance(source, str):
            self._position = Position.read(source, budget, komaster)
        elif isinstance(source, Game):
            self._position = source._position.with_settings(budget, komaster)
        else:
            self._position = Position(None, value_of(source), budget)

    @property
    def temperature(self) -> Fraction:
        """The tax at which the walls meet. That of a number is -1."""
        return self._position.measure("temperature", "temperature")

    @property
    def mean(self) -> Fraction:
        return self._position.measure("mean", "mean")

    @property
    def left_stop(self) -> Fraction:
        return self._position.measure("left_stop", "leftStop")

    @property
    def right_stop(self) -> Fraction:
        return self._position.measure("right_stop", "rightStop")

    @property
    def outcome(self) -> Outcome:
        """Who wins: `"left"` or `"right"` whoever starts, or the `"first"` or `"second"` to move."""
        return self._position.outcome()

    @property
    def number(self) -> Fraction | None:
        """The number that it equals, if there is one."""
        return self._position.value().number()

    @property
    def text(self) -> str:
        """The text that it was read from, or else its canonical form."""
        return self._position.text()

    @property
    def canonical(self) -> Game:
        """Its value alone, which draws itself as a thermograph even if this is a board."""
        return self._derived(self._position.value())

    @property
    def latex(self) -> str:
        """Its canonical form, for LaTeX's math mode."""
        return self._position.value().latex()

    @property
    def left_options(self) -> tuple[Game, ...]:
        """Left's options in the canonical form."""
        return tuple(map(self._derived, self._position.value().left_options()))

    @property
    def right_options(self) -> tuple[Game, ...]:
        """Right's options in the canonical form."""
        return tuple(map(self._derived, self._position.value().right_options()))

    @property
    def reduced(self) -> Game:
        """The simplest game that is infinitesimally close to it."""
        return self._function("rcf")

    @property
    def atomic_weight(self) -> Game:
        return self._function("atomicweight")

    def cool(self, tax: GameLike) -> Game:
        return self._function("cool", tax)

    def freeze(self) -> Game:
        """It cooled by its own temperature."""
        return self._function("freeze")

    def heat(self, bonus: GameLike) -> Game:
        return self._function("heat", bonus)

    def overheat(self, unit: GameLike, bonus: GameLike) -> Game:
        return self._function("overheat", unit, bonus)

    def is_confused_with(self, other: GameLike) -> bool:
        return self._sign_against(other) is None

    def __add__(self, other: Game | int | Fraction) -> Game:
        if not isinstance(other, Game | Rational):
            return NotImplemented
        budget = self._budget_with(other)
        return game_of(self._position.value().plus(value_of(other), budget), budget)

    __radd__ = __add__

    def __sub__(self, other: Game | int | Fraction) -> Game:
        return self + -other if isinstance(other, Game | Rational) else NotImplemented

    def __rsub__(self, other: int | Fraction) -> Game:
        return -self + other if isinstance(other, Rational) else NotImplemented

    def __mul__(self, count: int) -> Game:
        """The sum of `count` copies."""
        if not isinstance(count, Integral):
            return NotImplemented
        return self._derived(self._position.value().times(str(int(count)), self._position.budget))

    __rmul__ = __mul__

    def __neg__(self) -> Game:
        return self * -1

    def __pos__(self) -> Game:
        return self

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Game | int | Fraction) and not (is_solved(self) and is_solved(other)):
            return self._sign_against(other) == 0
        if isinstance(other, Game):
            return self._position.value() == other._position.value()
        return self.number == other if isinstance(other, Rational | float) else NotImplemented

    def __hash__(self) -> int:
        number = self.number
        return hash(self._position.value() if number is None else number)

    def __bool__(self) -> bool:
        return self.number != 0

    def __lt__(self, other: Game | Fraction | float) -> bool:
        return self._sign_against(other) == -1 if is_ordered(other) else NotImplemented

    def __le__(self, other: Game | Fraction | float) -> bool:
        return self._sign_against(other) in (-1, 0) if is_ordered(other) else NotImplemented

    def __gt__(self, other: Game | Fraction | float) -> bool:
        return self._sign_against(other) == 1 if is_ordered(other) else NotImplemented

    def __ge__(self, other: Game | Fraction | float) -> bool:
        return self._sign_against(other) in (1, 0) if is_ordered(other) else NotImplemented

    def __str__(self) -> str:
        """Its canonical form. One that has none in reach, such as a ko, is as it was written."""
        with suppress(ThermographError):
            self._position.value()
        return self._position.name()

    def __repr__(self) -> str:
        return f"Game({self._position.name()!r})"

    def __reduce__(self) -> tuple[object, ...]:
        return game_at, (self._position,)

    def _repr_svg_(self) -> str | None:
        """Jupyter shows the text of a game that is too large to draw."""
        try:
            return self._position.svg()
        except ThermographError:
            return None

    def _derived(self, value: Value) -> Game:
        return game_of(value, self._position.budget)

    def _function(self, name: str, *others: GameLike) -> Game:
        arguments = values_of((self, *others))
        return self._derived(Value.of_function(name, arguments, self._position.budget))

    def _sign_against(self, other: GameLike | float) -> int | None:
        other = Fraction(other) if isinstance(other, float) else other
        budget = self._budget_with(other)
        try:
            return self._position.value().compare(value_of(other), budget)
        except ThermographError as error:
            if not error.is_over_budget:
                raise
        # Who wins the difference may be in reach where the values are not.
        options = {"second": Game(other).text, "budget": budget}
        return SIGNS[call("compare", self.text, options)["relation"]]

    def _budget_with(self, other: object) -> int:
        return max(self._position.budget, other._position.budget if isinstance(other, Game) else 1)


GameLike = Game | str | int | Fraction


def game_at(position: Position) -> Game:
    game = object.__new__(Game)
    game._position = position
    return game


def game_of(value: Value, budget: int) -> Game:
    return game_at(Position(None, value, budget))


def value_of(source: GameLike) -> Value:
    if isinstance(source, Game):
        return source._position.value()
    if isinstance(source, str):
        return Position.read(source, 1, None).value()
    if isinstance(source, Rational):
        return Value.of_number(f"{source.numerator}/{source.denominator}")
    raise TypeError(f"A game is a text, an int or a Fraction, and not a {type(source).__name__}.")


def values_of(options: Iterable[GameLike]) -> list[Value]:
    if isinstance(options, str):
        raise TypeError(f"Options go in a list, such as [{options!r}].")
    return [value_of(option) for option in options]


def is_solved(source: Game | int | Fraction) -> bool:
    return not isinstance(source, Game) or source._position.known_value is not None


def is_ordered(other: object) -> bool:
    """Whether a game can be compared with it."""
    return isinstance(other, Game | Rational) or isinstance(other, float) and math.isfinite(other)
