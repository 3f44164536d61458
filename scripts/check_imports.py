"""Fails if the modules of a crate import one another in a circle.

An import is any path in a file that leads to an item of another file. Re-exports are followed to the
file that defines the item, and are not imports themselves. Circles are looked for among files, and
then among the files and folders that share a parent. Tests may import what they like.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

ModulePath = tuple[str, ...]
Graph = dict[ModulePath, set[ModulePath]]

COMMENT_OR_LITERAL = re.compile(
    r'//[^\n]*|r(#+)".*?"\1|"(?:\\.|[^"\\])*"|\'(?:\\.|[^\'\\])\'', re.DOTALL
)
INLINE_TESTS = re.compile(r"^#\[cfg\(test\)\]\nmod \w+ \{.*?^\}", re.DOTALL | re.MULTILINE)
USE_STATEMENT = re.compile(r"(pub(?:\([^)]*\))? )?\buse ([^;]+);")
PATH_IN_CODE = re.compile(r"(?<![\w:])\w+(?:::\w+)+")
DEFINITION = re.compile(r"\b(?:struct|enum|trait|type|fn|const|static|macro_rules!) (\w+)")


@dataclass
class Module:
    definitions: set[str]
    # The path behind each name that a `use` brings in, and each path that a `*` brings in.
    aliases: dict[str, ModulePath] = field(default_factory=dict)
    globs: list[ModulePath] = field(default_factory=list)
    imports: list[ModulePath] = field(default_factory=list)


def spread_use_tree(tree: str) -> Iterator[tuple[ModulePath, str]]:
    """Each path in a tree such as `a::{b, c::d as e}`, with the name that it goes by."""
    prefixes: list[ModulePath] = [()]
    for text, separator in re.findall(r"([^{},]*)([{},]|$)", tree):
        spelling, _, alias = text.strip().partition(" as ")
        segments = tuple(segment for segment in spelling.split("::") if segment not in ("", "self"))
        path = prefixes[-1] + segments
        if separator == "{":
            prefixes.append(path)
        elif spelling:
            yield path, alias or path[-1]
        if separator == "}":
            prefixes.pop()


def read_module(file: Path) -> Module:
    code = INLINE_TESTS.sub("", COMMENT_OR_LITERAL.sub("", file.read_text(encoding="utf-8")))
    module = Module(set(DEFINITION.findall(code)))
    for visibility, tree in USE_STATEMENT.findall(code):
        for path, name in spread_use_tree(tree):
            if name == "*":
                module.globs.append(path[:-1])
            else:
                module.aliases[name] = path
            if not visibility:
                module.imports.append(path)
    body = USE_STATEMENT.sub("", code)
    module.imports += [tuple(path.split("::")) for path in PATH_IN_CODE.findall(body)]
    # A bare name may come from a re-export in this file, or through a `*`.
    module.imports += [(name,) for name in set(re.findall(r"(?<![\w:.])[A-Z]\w*", body))]
    return module


class Crate:
    def __init__(self, source_folder: Path) -> None:
        self.modules: dict[ModulePath, Module] = {}
        for file in source_folder.rglob("*.rs"):
            parts = file.relative_to(source_folder).with_suffix("").parts
            if "tests" not in parts:
                path = parts[:-1] if parts[-1] in ("mod", "lib", "main") else parts
                self.modules[path] = read_module(file)

    def resolve(self, start: ModulePath, path: ModulePath, hops: int = 0) -> ModulePath | None:
        """The module that defines what `path` names in `start`, unless that is in another crate."""
        if not path or path == ("*",):
            return start
        if hops > len(self.modules) or start not in self.modules:
            return None
        name, rest = path[0], path[1:]
        module = self.modules[start]
        relatives = {"crate": (), "super": start[:-1], "self": start}
        if name in relatives:
            return self.resolve(relatives[name], rest, hops)
        if (*start, name) in self.modules:
            return self.resolve((*start, name), rest, hops)
        if name in module.aliases:
            return self.resolve(start, module.aliases[name] + rest, hops + 1)
        if name in module.definitions:
            return start
        own_globs = [glob for glob in module.globs if self.is_own(start, glob[0]) and hops < 3]
        found = (self.resolve(start, glob + path, hops + 1) for glob in own_globs)
        return next((owner for owner in found if owner is not None), None)

    def is_own(self, start: ModulePath, name: str) -> bool:
        return name in ("crate", "super") or (*start, name) in self.modules

    def file_graph(self) -> Graph:
        graph: Graph = {}
        for start, module in self.modules.items():
            targets = (self.resolve(start, path) for path in module.imports)
            graph[start] = {target for target in targets if target is not None and target != start}
        return graph


def sibling_graph(files: Graph) -> Graph:
    """Each import as one between the two files or folders at which the paths part."""
    graph: Graph = defaultdict(set)
    for source, targets in files.items():
        for target in targets:
            for depth, (ours, theirs) in enumerate(zip(source, target, strict=False), start=1):
                if ours != theirs:
                    graph[source[:depth]].add(target[:depth])
                    break
    return graph


def find_circle(graph: Graph) -> str | None:
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return " -> ".join("::".join(module) or "the root" for module in reversed(error.args[1]))
    return None


def circle_in(source_folder: Path) -> str | None:
    files = Crate(source_folder).file_graph()
    return find_circle(files) or find_circle(sibling_graph(files))


def main() -> int:
    every_crate = sorted([*Path("crates").glob("*/src"), *Path("web").glob("**/src")])
    folders = [Path(name) for name in sys.argv[1:]] or every_crate
    circles = 0
    for folder in folders:
        circle = circle_in(folder)
        if circle:
            print(f"{folder} has an import circle: {circle}")
            circles += 1
    print(f"{circles} of {len(folders)} crates have an import circle")
    return 1 if circles else 0


if __name__ == "__main__":
    sys.exit(main())
