"""Faults in the source that neither ruff nor mypy sees."""

import ast
from pathlib import Path

CORE = Path(__file__).parents[1] / "core" / "carambola"
TREES = {path: ast.parse(path.read_text(encoding="utf-8")) for path in CORE.rglob("*.py")}


def rules_called_without_yield_from(trees):
    """A rule is a function that returns `Steps`. Called bare, it does nothing at all."""
    functions = [node for tree in trees.values() for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    rules = {
        node.name for node in functions if node.returns and ast.unparse(node.returns).strip("'").startswith("Steps[")
    }
    shared_names = {node.name for node in functions if node.name in rules and "Steps[" not in ast.unparse(node.returns)}
    for path, tree in trees.items():
        handed_on = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.YieldFrom | ast.Return)}
        statements = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
        for node in ast.walk(tree):
            if isinstance(node, ast.Call) and id(node) not in handed_on:
                name = getattr(node.func, "attr", getattr(node.func, "id", ""))
                ambiguous = name in shared_names and id(node) not in statements
                if name in rules and not ambiguous and (path.name, name) != ("driver.py", "perform"):
                    yield f"{path.name}:{node.lineno} {name}"


def test_every_rule_is_called_with_yield_from():
    assert list(rules_called_without_yield_from(TREES)) == []


def test_that_check_finds_a_bare_call():
    source = "def slam() -> Steps[None]:\n yield\ndef hit() -> Steps[None]:\n slam()\n yield from slam()"
    assert list(rules_called_without_yield_from({Path("impact.py"): ast.parse(source)})) == ["impact.py:4 slam"]


def test_no_rule_rolls_its_own_dice():
    importers = [
        path.name
        for path, tree in TREES.items()
        if path.relative_to(CORE).parts[0] in ("skirmish", "brutal_ball")
        for node in ast.walk(tree)
        if isinstance(node, ast.Import | ast.ImportFrom) and "random" in ast.unparse(node).split()
    ]
    assert importers == []
