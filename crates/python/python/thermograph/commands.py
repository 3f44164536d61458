"""The commands of the command line. The options are its flags, and the results are its JSON."""

from os import PathLike
from pathlib import Path
from typing import Any

from . import _engine
from .calls import ProgressListener, call
from .game import Game

Report = dict[str, Any]


class Svg(str):
    """The text of an SVG file, which a notebook shows as the figure."""

    def _repr_svg_(self) -> str:
        return str(self)


def analyze(game: Game | str, /, **options: object) -> Report:
    """The canonical form, temperature, mean, stops and walls."""
    report: Report = run("analyze", game, options)
    return report


def outcome(game: Game | str, /, **options: object) -> Report:
    """Who wins, and by which move, also on boards whose value is out of reach."""
    report: Report = run("outcome", game, options)
    return report


def compare(first: Game | str, second: Game | str | None = None, /, **options: object) -> Report:
    """Compares two games, or tests a comparison such as `"G > H"`."""
    if second is not None:
        options["second"] = text_of(second)
    report: Report = run("compare", first, options)
    return report


def sente(game: Game | str, /, **options: object) -> Report:
    """Up to what ambient each move is answered. The `mover` is Right by default."""
    report: Report = run("sente", game, options)
    return report


def board(game: Game | str, /, **options: object) -> Report:
    """The regions of a sum, its account and its exact result."""
    report: Report = run("board", game, options)
    return report


def census(
    template: str, /, *, on_progress: ProgressListener | None = None, **options: object
) -> Any:
    """The value of each position of a template over its `ranges`, and how the values repeat.

    With `format="csv"` or `"latex"`, it is the text of that file.
    """
    return call("census", template, options, on_progress)


def draw(game: Game | str, /, **options: object) -> str:
    """A `figure`, as `Svg`, or with `format="tikz"` as the text of a TikZ picture."""
    figure: str = run("draw", game, options)
    return figure if options.get("format") == "tikz" else Svg(figure)


def go(
    file: str | bytes | PathLike[str],
    /,
    *,
    on_progress: ProgressListener | None = None,
    **options: object,
) -> Any:
    """The fights, `map` or `review` of a Go record or diagram, from its text, bytes or `Path`.

    `on_progress` is called as each step is finished. If it gives `False`, a review ends there.
    """
    if isinstance(file, PathLike):
        file = Path(file).read_bytes()
    text = file if isinstance(file, str) else _engine.decode_go_file(file)
    return call("go", text, options, on_progress)


def run(name: str, game: Game | str, options: dict[str, object]) -> Any:
    settings = game._position.settings() if isinstance(game, Game) else {}
    return call(name, text_of(game), settings | options)


def text_of(game: Game | str) -> str:
    return game if isinstance(game, str) else Game(game).text
