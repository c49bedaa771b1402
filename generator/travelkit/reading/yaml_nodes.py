"""YAML to located nodes. It works from events, which keep every scalar as typed and can be counted safely."""

import re
from dataclasses import dataclass

import yaml

from travelkit.problems import Location
from travelkit.reading import yaml_traps
from travelkit.reading.names import fold
from travelkit.reading.nodes import ListNode, MappingNode, Node, Scalar, tidy
from travelkit.reading.report import Mistake, Report, quoted

DEEPEST = 50
MOST_NODES = 500_000

_TOO_DEEP = f"this is nested past the limit of {DEEPEST} levels deep"
_LOADER = yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader
# Text pasted from a web page or a word processor has no-break spaces where YAML needs plain ones.
_LAYOUT_SPACE = re.compile(r"(?m)^[ \u00a0]+|(?<=[:,-])\u00a0+")
_CURLY_QUOTED = re.compile(r"“([^“”]*)”|‘([^‘’]*)’")


@dataclass
class _Value:
    node: Node
    anchor: str | None = None
    size: int = 1  # these two with aliases expanded
    depth: int = 0
    flow: bool = False


class YamlReader:
    """One for all of a region's files, which share the limit on nodes."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._nodes = 0

    def documents(self, text: Scalar) -> list[Node]:
        """One node for each YAML document in a file."""
        source = _LAYOUT_SPACE.sub(lambda spaces: " " * len(spaces[0]), text)
        self._file = text.where.file
        self._lines = source.split("\n")
        self._anchors: dict[str, _Value] = {}
        self._unused_anchors: dict[str, Location] = {}
        documents = ListNode(text.where)
        # Each open list or mapping, with what it holds so far.
        self._open: list[tuple[_Value, list[Node]]] = [(_Value(documents), documents)]
        try:
            for event in yaml.parse(source, _LOADER):
                self._take(event)
        except yaml.MarkedYAMLError as error:
            mistake = yaml_traps.syntax_mistake(error, self._file, self._lines)
            # Looking ahead, libyaml can reach a limit of its own before ours.
            raise (Mistake(mistake.where, _TOO_DEEP) if "depth" in str(error.problem) else mistake) from None
        for anchor, where in self._unused_anchors.items():
            self._report.error(where, yaml_traps.lost_word(f"&{anchor}"))
        return documents

    def _take(self, event: yaml.Event) -> None:
        if isinstance(event, yaml.CollectionEndEvent):
            self._close(*self._open.pop())
        if not isinstance(event, yaml.NodeEvent) or not event.start_mark:
            return
        where = Location(self._file, event.start_mark.line + 1, event.start_mark.column + 1)
        tag = getattr(event, "tag", None)
        if tag and not tag.startswith("tag:yaml.org,2002:"):
            self._report.error(where, yaml_traps.lost_word(tag))
        if isinstance(event, yaml.ScalarEvent):
            self._count(1, 0, where)
            scalar = self._scalar(event, where)
            scalar.source_lines = self._source_lines(event, where)
            self._add(_Value(scalar, event.anchor))
        elif isinstance(event, yaml.CollectionStartEvent):
            self._count(1, 1, where)
            node = MappingNode(where) if isinstance(event, yaml.MappingStartEvent) else ListNode(where)
            self._open.append((_Value(node, event.anchor, depth=1, flow=bool(event.flow_style)), []))
        else:
            self._alias(event.anchor or "", where)

    def _count(self, size: int, depth: int, where: Location) -> None:
        self._nodes += size
        if self._nodes > MOST_NODES:
            limit = f"the limit of {MOST_NODES:,} nodes, counting each alias in full"
            raise self._report.refuse(where, f"the region's YAML is over {limit}")
        if len(self._open) - 1 + depth > DEEPEST:
            raise Mistake(where, _TOO_DEEP)

    def _alias(self, anchor: str, where: Location) -> None:
        if anchor not in self._anchors:
            if any(value.anchor == anchor for value, _ in self._open):
                raise Mistake(where, f"*{anchor} is inside the very thing it stands for; take it out")
            raise Mistake(where, f"there is no anchor &{anchor} above; if this is text, put it in quotes")
        self._unused_anchors.pop(anchor, None)
        value = self._anchors[anchor]
        self._count(value.size, value.depth, where)
        self._add(value)

    def _scalar(self, event: yaml.ScalarEvent, where: Location) -> Scalar:
        assert event.end_mark
        text = tidy(event.value)
        end = event.end_mark
        # An anchor that nothing uses, before words, is the first word of a text such as "&co traders".
        if event.anchor and not re.fullmatch(r"[+-]?\d\S*", text):
            self._unused_anchors[event.anchor] = where
        if event.style == "|":
            return Scalar(text, self._start_of_block(text, where))
        comment = ""
        if not event.style and end.line < len(self._lines):
            comment = yaml_traps.cut_off(self._lines[end.line], end.column)
            if comment[1:2].isdigit() and not text:
                self._report.error(where, yaml_traps.lost_comment(comment))
            yaml_traps.check_joined_lines(self._lines[where.line : end.line + 1], where, self._report)
            if curly := _CURLY_QUOTED.fullmatch(text):
                text = curly[1] or curly[2] or ""
        return Scalar(text.strip(), where, comment, folded=end.line >= where.line)

    def _source_lines(self, event: yaml.ScalarEvent, where: Location) -> Scalar | None:
        """None for a value on one line."""
        assert event.end_mark
        end = event.end_mark
        if end.line < where.line:
            return None
        lines = self._lines[where.line : end.line + 1]
        lines[-1:] = [last[: end.column] for last in lines[-1:]]
        # What follows on the key's line may open a comment, so only the key is blanked.
        first = " " * (where.column - 1) + self._lines[where.line - 1][where.column - 1 :]
        return Scalar(
            "\n".join(["" if event.style in ("|", ">") else first, *lines]), Location(self._file, where.line)
        )

    def _start_of_block(self, text: str, bar: Location) -> Location:
        blank_lines = len(text) - len(text.lstrip("\n"))
        first = self._lines[min(bar.line + blank_lines, len(self._lines) - 1)]
        return Location(bar.file, bar.line + 1, len(first) - len(first.lstrip()) + 1)

    def _add(self, value: _Value) -> None:
        parent, children = self._open[-1]
        parent.size += value.size
        parent.depth = max(parent.depth, value.depth + 1)
        children.append(value.node)
        if value.anchor:
            self._anchors[value.anchor] = value

    def _close(self, value: _Value, children: list[Node]) -> None:
        if isinstance(value.node, ListNode):
            value.node.extend(children)
            if value.flow:
                yaml_traps.check_commas_in_list(value.node, self._report)
        elif isinstance(value.node, MappingNode):
            self._fill(value.node, list(zip(children[::2], children[1::2], strict=True)), value.flow)
        self._add(value)

    def _fill(self, fields: MappingNode, pairs: list[tuple[Node, Node]], flow: bool) -> None:
        lines: dict[str, int] = {}
        merged: list[Node] = []
        for key, value in pairs:
            if not isinstance(key, Scalar):
                self._report.error(key.where, "a key must be plain text; put this in quotes")
            elif key == "<<":
                merged += value if isinstance(value, ListNode) else [value]
            elif key in lines:
                self._report.error(
                    key.where, f"{quoted(key)} is given twice; the first is on line {lines[key]}"
                )
            elif flow and value == "" and yaml_traps.has_no_colon(key, self._lines):
                self._report.error(key.where, yaml_traps.split_at_comma(key))
            else:
                fields[key] = value
                lines[key] = key.where.line
        if merged:
            self._merge(fields, merged)

    def _merge(self, fields: MappingNode, sources: list[Node]) -> None:
        taken = set(map(_merging_key, fields))
        for source in sources:
            if isinstance(source, MappingNode):
                fields.update({key: value for key, value in source.items() if _merging_key(key) not in taken})
                taken.update(map(_merging_key, source))
            else:
                self._report.error(source.where, "'<<' merges keys, so it needs the alias of a set of keys")


def _merging_key(key: str) -> str:
    """One letter may be a legend's, where case counts."""
    return fold(key) if len(key) > 1 else key
