"""The shape of the source."""

import ast
from collections import defaultdict
from graphlib import TopologicalSorter
from pathlib import Path

import townsfolk

ROOT = Path(townsfolk.__file__).parent
MODULES = {
    ".".join(file.relative_to(ROOT.parent).with_suffix("").parts).removesuffix(".__init__"): list(
        ast.walk(ast.parse(file.read_bytes()))
    )
    for file in ROOT.rglob("*.py")
}


def imported(nodes):
    """Wherever the import stands: in a function, or for type checkers alone."""
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "imports are absolute"
            yield from (name if (name := f"{node.module}.{it.name}") in MODULES else node.module for it in node.names)


def test_no_class_name_is_defined_twice():
    homes = defaultdict(list)
    for module, nodes in MODULES.items():
        for node in (node for node in nodes if isinstance(node, ast.ClassDef)):
            homes[node.name].append(module)
    assert "Agent" in homes and {name: modules for name, modules in homes.items() if len(modules) > 1} == {}


def test_modules_import_each_other_in_no_circle():
    graph = {module: set(imported(nodes)) & MODULES.keys() for module, nodes in MODULES.items()}
    assert set(TopologicalSorter(graph).static_order()) == MODULES.keys()
