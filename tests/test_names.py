"""A class's name is enough to find it."""

import ast
from pathlib import Path

import travelkit
from travelkit.lists import grouped


def test_no_public_class_name_is_used_twice():
    classes = [
        (node.name, f"{file.parent.name}/{file.name}")
        for file in Path(travelkit.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_")
    ]
    by_name = grouped(classes, lambda found: found[0])
    assert "Region" in by_name
    assert [uses for uses in by_name.values() if len(uses) > 1] == []
