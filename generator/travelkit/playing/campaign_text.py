"""Changes keys in the text of campaign.yaml, and leaves the GM's comments and all else as it was typed."""

import re
from collections.abc import Iterator, Mapping

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from travelkit.reading.located import UNPRINTABLE, tidy
from travelkit.reading.names import fold
from travelkit.reading.yaml_nodes import LOADER, with_plain_layout

Value = str | list[str] | dict[str, str]
_PLAIN = re.compile(r"\w(?:[\w ./’'-]*[\w.])?")
_COMMENT_NEXT = re.compile(r"\s*#")
# The reader would take a comment so close behind a value for the rest of it.
_TIGHT_COMMENT = re.compile(r"^(?: (?=#\w)|(?=#))")


def with_changes(text: str, changes: Mapping[str, Value | None]) -> str:
    """None takes a key out. `text` has plain line endings. Raises YAMLError for a form it cannot keep."""
    text = _Document(text if text.endswith("\n") or not text else text + "\n").in_block_form()
    for key, value in changes.items():
        text = _Document(text).with_key(("campaign", key), value)
    return text


def _typed(value: Value) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_typed, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_typed(key)}: {_typed(each)}" for key, each in value.items()) + "}"
    if _PLAIN.fullmatch(value):
        return value
    return yaml.safe_dump(str(value), default_style='"', allow_unicode=True, width=2**31 - 1).rstrip("\n")


def _is_block(node: Node | None) -> bool:
    return isinstance(node, MappingNode | SequenceNode) and not node.flow_style


def _has_a_line_for_each(items: SequenceNode) -> bool:
    return _is_block(items) and all(it.start_mark.line == it.end_mark.line for it in items.value)


def _name(key: Node) -> str:
    return fold(tidy(str(key.value)))


def _scalars(node: Node) -> Iterator[ScalarNode]:
    if isinstance(node, ScalarNode):
        yield node
    else:
        for child in node.value:
            for part in child if isinstance(child, tuple) else [child]:
                yield from _scalars(part)


class _Document:
    """Each method gives the whole text, changed."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._lines = [0, *(found.end() for found in re.finditer("\n", text))]
        # YAML refuses some of these characters, and counts others as the ends of lines.
        roots = yaml.compose_all(with_plain_layout(UNPRINTABLE.sub(" ", text)), LOADER)
        self._roots = [root for root in roots if isinstance(root, MappingNode)]

    def in_block_form(self) -> str:
        """With a `campaign` section that has each key on a line of its own."""
        entry = self._entry(("campaign",))
        if not entry:
            return self.text + "campaign:\n"
        key, section = entry
        if not isinstance(section, MappingNode) or _is_block(section):
            return self.text
        pairs = (f"{self._as_typed(name)}: {self._as_typed(value)}".rstrip() for name, value in section.value)
        indent = " " * (key.start_mark.column + 2)
        return self._with_value(key, section, "".join(f"\n{indent}{pair}" for pair in pairs))

    def with_key(self, path: tuple[str, ...], value: Value | None) -> str:
        entry = self._entry(path)
        if not entry:
            return self.text if value is None else self._with_new_key(path, value)
        key, old = entry
        if old.value == value:
            return self.text
        if isinstance(value, dict) and isinstance(old, MappingNode) and _is_block(old):
            text = self.text
            wanted = {fold(name) for name in value}
            dropped = {name.value: None for name, _ in old.value if _name(name) not in wanted}
            for name, each in (value | dropped).items():
                text = _Document(text).with_key((*path, name), each)
            return text
        if isinstance(value, list) and isinstance(old, SequenceNode) and _has_a_line_for_each(old):
            kept = [item.value for item in old.value if item.value in value]
            if kept == value[: len(kept)]:
                return self._with_items(old, value, value[len(kept) :])
        end = self._line_end(self._end(old))
        # A key with a comment stays, blank. Without it, one below could become part of a text above.
        if value is None and not (self._comments(key, old, end) or _COMMENT_NEXT.match(self.text, end)):
            return self.text[: self._lines[key.start_mark.line]] + self.text[end:]
        return self._with_value(key, old, "" if value is None else f" {_typed(value)}")

    def _with_new_key(self, path: tuple[str, ...], value: Value) -> str:
        parent = self._entry(path[:-1])
        assert parent
        key, section = parent
        column = section.value[0][0].start_mark.column if _is_block(section) else key.start_mark.column + 2
        at = self._line_end(self._end(section))
        return f"{self.text[:at]}{' ' * column}{_typed(path[-1])}: {_typed(value)}\n{self.text[at:]}"

    def _with_items(self, old: SequenceNode, wanted: list[str], added: list[str]) -> str:
        """Each item keeps its own line, and so the comment beside it."""
        indent = " " * old.start_mark.column
        at = self._line_end(self._end(old))
        text = self.text[:at] + "".join(f"{indent}- {_typed(item)}\n" for item in added) + self.text[at:]
        for item in (item for item in reversed(old.value) if item.value not in wanted):
            start, end = self._lines[item.start_mark.line], self._line_end(self._end(item))
            comment = text[self._end(item) : end].lstrip()
            text = text[:start] + (indent + comment if comment else "") + text[end:]
        return text

    def _with_value(self, key: ScalarNode, old: Node, typed: str) -> str:
        """A comment inside the old value goes above the key."""
        line, end = self._lines[key.start_mark.line], self._end(old)
        above = "".join(f"{' ' * key.start_mark.column}{it}\n" for it in self._comments(key, old, end))
        rest = _TIGHT_COMMENT.sub("  ", self.text[end:])
        return f"{self.text[:line]}{above}{self.text[line : self._end(key)]}:{typed}{rest}"

    def _comments(self, key: ScalarNode, value: Node, until: int) -> list[str]:
        between = []
        at = self._end(key)
        for scalar in _scalars(value):
            start = self._start(scalar)
            # The line that opens a block of text may have a comment too.
            between.append(self.text[at : self._line_end(start) if scalar.style in ("|", ">") else start])
            at = max(at, self._end(scalar))
        return re.findall("#.*", "\n".join([*between, self.text[at:until]]))

    def _entry(self, path: tuple[str, ...]) -> tuple[ScalarNode, Node] | None:
        found = None
        pairs = [pair for root in self._roots for pair in root.value]
        for name in path:
            found = next((pair for pair in pairs if _name(pair[0]) == fold(tidy(name))), None)
            pairs = found[1].value if found and isinstance(found[1], MappingNode) else []
        return found

    def _as_typed(self, node: Node) -> str:
        return self.text[self._start(node) : self._end(node)]

    def _start(self, node: Node) -> int:
        return self._lines[node.start_mark.line] + int(node.start_mark.column)

    def _end(self, node: Node) -> int:
        """Of its last character. YAML itself counts the comments and blank lines that follow a block."""
        if _is_block(node):
            last = node.value[-1]
            return self._end(last[1] if isinstance(last, tuple) else last)
        return len(self.text[: self._lines[node.end_mark.line] + node.end_mark.column].rstrip())

    def _line_end(self, at: int) -> int:
        return self.text.index("\n", at) + 1
