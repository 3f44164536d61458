"""What stands behind a `Game`: a text, a value, or both, and what has been found out about them."""

import warnings
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, Literal

from . import _engine
from ._engine import Value
from .calls import call
from .errors import ReadingWarning, ThermographError

Player = Literal["left", "right"]
Outcome = Literal["left", "right", "first", "second"]


@dataclass(slots=True)
class Position:
    """It has a text or a value from the start. A text too hard to solve at once waits."""

    written: str | None
    known_value: Value | None
    budget: int = 1
    komaster: Player | None = None
    needs_komaster: bool = False
    known_analysis: dict[str, Any] | None = None
    known_outcome: Outcome | None = None

    @staticmethod
    def read(text: str, budget: int, komaster: Player | None) -> "Position":
        value, needs_komaster, notices = _engine.read(text, budget)
        for notice in notices:
            warnings.warn(notice, ReadingWarning, stacklevel=3)
        return Position(text, value, budget, komaster, needs_komaster)

    def with_settings(self, budget: int, komaster: Player | None) -> "Position":
        komaster = komaster or self.komaster
        return replace(self, budget=budget, komaster=komaster, known_analysis=None)

    def text(self) -> str:
        return self.value().text() if self.written is None else self.written

    def name(self) -> str:
        """Its canonical form if that is known, and otherwise its text. It solves nothing."""
        if self.known_value is None:
            return self.text()
        try:
            return self.known_value.text()
        except ThermographError:
            # It is too long to read back.
            return self.written or self.known_value.label()

    def value(self) -> Value:
        if self.known_value is None:
            # The analysis may have solved it already, and a canonical form is quick to read.
            canonical = self.known_analysis and self.known_analysis["canonical"]
            self.known_value = Value.of_text(canonical or self.text(), self.budget)
        return self.known_value

    def settings(self) -> dict[str, object]:
        return {"budget": self.budget, "komaster": self.komaster}

    def analysis(self) -> dict[str, Any]:
        """This reaches the walls of kos and of large sums, which have no value to work from."""
        if self.known_analysis is None:
            self.known_analysis = call("analyze", self.text(), self.settings())
        return self.known_analysis

    def measure(self, attribute: str, json_field: str) -> Fraction:
        if self.known_value is not None and not self.needs_komaster:
            measure: Fraction = getattr(self.known_value.measures(self.budget), attribute)
            return measure
        exact = self.analysis()[json_field]
        if exact is None:
            name = attribute.replace("_", " ")
            cause = f"Only bounds on the {name} were found within the work budget."
            raise ThermographError(cause, is_over_budget=True)
        return Fraction(exact)

    def outcome(self) -> Outcome:
        if self.known_value is None and not self.needs_komaster:
            if self.known_outcome is None:
                report = self.known_analysis or call("outcome", self.text(), self.settings())
                self.known_outcome = report["outcome"]
            return self.known_outcome
        return self.value().measures(self.budget).outcome

    def svg(self) -> str:
        """Its board if it has one, which needs no solving, and otherwise its thermograph."""
        text = self.text()
        options = self.settings()
        if self.known_value is not None:
            options["title"] = self.known_value.label()
        with suppress(ThermographError):
            picture: str = call("draw", text, options | {"figure": "position"})
            return picture
        thermograph: str = call("draw", text, options)
        return thermograph
