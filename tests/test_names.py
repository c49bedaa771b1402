"""A name is enough to find a thing, and the architecture page uses the real ones."""

import ast
import re
from pathlib import Path

import travelkit
from travelkit.lists import grouped

PACKAGE = Path(travelkit.__file__).parent
ROOT = Path(__file__).parents[1]


def test_no_public_class_name_is_used_twice():
    classes = [
        (node.name, f"{file.parent.name}/{file.name}")
        for file in PACKAGE.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_")
    ]
    by_name = grouped(classes, lambda found: found[0])
    assert "Region" in by_name
    assert [uses for uses in by_name.values() if len(uses) > 1] == []


def test_the_architecture_page_names_only_files_and_classes_that_exist():
    page = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    paths = re.findall(r"`([\w/.-]+(?:/|\.py|\.html|\.css|\.yaml))`", page)
    assert "routing/speed.py" in paths
    assert [path for path in paths if not ((PACKAGE / path).exists() or (ROOT / path).exists())] == []
    source = " ".join(file.read_text(encoding="utf-8") for file in PACKAGE.rglob("*.py"))
    classes = set(re.findall(r"`([A-Z][a-z]\w+)", page))
    assert classes - set(re.findall(r"\w+", source)) == set()
