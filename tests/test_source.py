"""Faults in the source that neither ruff nor mypy sees."""

import ast
from pathlib import Path

CORE = Path(__file__).parents[1] / "core" / "carambola"
TREES = {path: ast.parse(path.read_text(encoding="utf-8")) for path in CORE.rglob("*.py")}


def functions_in(tree):
    """Each function's name, and whether it is a rule: one that returns `Steps`."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            yield node.name, node.returns is not None and ast.unparse(node.returns).strip("'").startswith("Steps[")


def rules_called_without_yield_from(trees):
    """Called bare, a rule does nothing at all. One passed to a function is run by that function."""
    by_module = {(path.parent.name, path.stem): dict(functions_in(tree)) for path, tree in trees.items()}
    everywhere = [pair for functions in by_module.values() for pair in functions.items()]
    always_rules = {name for name, is_rule in everywhere if is_rule and (name, False) not in everywhere}
    for path, tree in trees.items():
        nodes, in_scope = list(ast.walk(tree)), dict(by_module[path.parent.name, path.stem])
        for node in nodes:
            if isinstance(node, ast.ImportFrom):
                source = by_module.get(tuple(node.module.split(".")[-2:]), {})
                in_scope |= {each.asname or each.name: source.get(each.name, False) for each in node.names}
        run = {id(node.value) for node in nodes if isinstance(node, ast.YieldFrom | ast.Return)}
        run |= {id(node.body) for node in nodes if isinstance(node, ast.Lambda)}
        for node in nodes:  # outer nodes come first
            if isinstance(node, ast.IfExp) and id(node) in run:
                run |= {id(node.body), id(node.orelse)}
        run |= {id(argument) for node in nodes if isinstance(node, ast.Call) for argument in node.args}
        for node in nodes:
            if isinstance(node, ast.Call) and id(node) not in run and path.name != "driver.py":
                name = getattr(node.func, "attr", getattr(node.func, "id", ""))
                if in_scope.get(name) if isinstance(node.func, ast.Name) else name in always_rules:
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
