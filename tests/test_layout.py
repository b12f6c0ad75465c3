"""Imports point one way, and every file and class has a name of its own."""

import ast
import sys
from collections import Counter
from graphlib import TopologicalSorter

from tests.helpers import ROOT

# Each line may import those above it. The parts on one line do not import one another.
LAYERS = [
    "errors",
    "text extras parallel progress",
    "data",
    "samples rules.problems rules.presets",
    "rules.engine",
    "rules.explain rules.ruleset",
    "rules.language",
    "io",
    "models streams render",
    "pipeline",
    "evaluation",
    "batch labelling activity playground",
    "fitting",
    "cli",
    "__main__",
]
LEVEL = {f"vrd_rules.{part}": level for level, line in enumerate(LAYERS) for part in line.split()}
# The manual's one-line conveniences, such as Scene.save and Pipeline.map, are the only calls upward.
CONVENIENCES = {
    "vrd_rules.data.scene": ("vrd_rules.render.", "vrd_rules.rules.explain.", "vrd_rules.io.writers."),
    "vrd_rules.pipeline": ("vrd_rules.batch.",),
}
FILES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in (ROOT / "vrd_rules").rglob("*.py")
}
TREES = {module: ast.parse(path.read_text(encoding="utf-8")) for module, path in FILES.items()}


def imports(module):
    """Yield all that a module imports, inside functions and for type checking too."""
    for node in ast.walk(TREES[module]):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{module} has a relative import"
            yield from (name if (name := f"{node.module}.{a.name}") in FILES else node.module for a in node.names)


def own_imports(module):
    found = {name for name in imports(module) if name in FILES and name != "vrd_rules"}
    return {name for name in found if not name.startswith(CONVENIENCES.get(module, ()))}


def part_of(module):
    return next((part for part in LEVEL if f"{module}.".startswith(f"{part}.")), module)


def test_imports_point_one_way():
    edges = [(module, other) for module in FILES if module != "vrd_rules" for other in own_imports(module)]
    between_parts = [(a, b) for a, b in edges if part_of(a) != part_of(b)]
    assert len(between_parts) > 300
    assert [(a, b) for a, b in between_parts if LEVEL[part_of(b)] >= LEVEL[part_of(a)]] == []


def test_no_files_import_each_other_in_a_circle():
    graph = {module: own_imports(module) for module in FILES}
    assert len(list(TopologicalSorter(graph).static_order())) == len(FILES)


def test_the_data_and_the_rules_need_only_numpy_and_yaml():
    core = [module for module in FILES if module.startswith(("vrd_rules.data", "vrd_rules.rules"))]
    libraries = {name.partition(".")[0] for module in core for name in imports(module)} - sys.stdlib_module_names
    assert libraries - {"matplotlib"} == {"vrd_rules", "numpy", "yaml"}  # matplotlib names the type of plot's axes


def test_no_two_files_or_classes_share_a_name():
    files = Counter(path.name for path in FILES.values() if path.stem != "__init__")
    nodes = (node for tree in TREES.values() for node in ast.walk(tree))
    classes = Counter(node.name.lstrip("_") for node in nodes if isinstance(node, ast.ClassDef))
    assert [name for name, count in (files + classes).items() if count > 1] == []
