"""Times games that are written as patterns, against the same games built in."""

import rulesets
import seeds
import workloads
from measure import ANALYZE, heading, ours, row

DEFINITIONS = {
    "Clobber": 'rules(left: "xo" -> ".x" any; right: "ox" -> ".o" any)',
    "Domineering": 'rules(left: ".." -> "##" south; right: ".." -> "##" east)',
    "ToadsAndFrogs": (
        'rules(left: "t." -> ".t" east, "tf." -> ".ft" east; '
        'right: "f." -> ".f" west, "ft." -> ".tf" west)'
    ),
}
POSITIONS = 5


def batches() -> dict[str, list[str]]:
    def seeded(make: rulesets.Maker, size: int) -> list[str]:
        return [make(seeds.generator("patterns", index), size) for index in range(POSITIONS)]

    return {
        "Clobber 4×4": ['Clobber("xoxo|oxox|xoxo|oxox")'],
        "Clobber, five of 16 stones": seeded(rulesets.clobber, 16),
        "Domineering 5×6": [workloads.grid(5, 6)],
        "Domineering 2×18": [workloads.grid(2, 18)],
        "Domineering, five of 28 cells": seeded(rulesets.domineering, 28),
        "Toads and Frogs, five of 16 squares": seeded(rulesets.toads_and_frogs, 16),
    }


def as_patterns(text: str) -> str:
    name, bracket, rest = text.partition("(")
    return DEFINITIONS[name] + bracket + rest


def against_built_in() -> None:
    heading("Position", "Built in", "As patterns", "Ratio")
    for name, texts in batches().items():
        built_in = ours(ANALYZE, "\n".join(texts), 3)
        written = ours(ANALYZE, "\n".join(map(as_patterns, texts)), 3)
        values = [[report["canonical"] for report in run.reports()] for run in (built_in, written)]
        if values[0] != values[1]:
            raise SystemExit(f"{name} has another value as patterns")
        row(name, built_in.cost(), written.cost(), f"{written.seconds / built_in.seconds:.1f}×")
