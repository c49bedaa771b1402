"""Joins a region's YAML files into one document."""

from collections.abc import Sequence
from pathlib import Path

from travelkit.problems import Location
from travelkit.reading.folder import RegionFolder
from travelkit.reading.format.keys import given_twice
from travelkit.reading.names import fold
from travelkit.reading.nodes import ListNode, MappingNode, Node, Scalar
from travelkit.reading.report import Report
from travelkit.reading.yaml_nodes import YamlReader
from travelkit.region.model import FORMAT


def merged_document(files: Sequence[Path], folder: RegionFolder, report: Report) -> MappingNode:
    """The sections of all a region's YAML files, as if they were in one."""
    reader = YamlReader(report)
    documents = []
    for file in files:
        with report.catching():
            documents += reader.documents(folder.text(file))
    report.end_phase()
    sections: dict[str, list[tuple[Scalar, Node]]] = {}
    for document in documents:
        if isinstance(document, MappingNode):
            _gather(document, sections, report)
        elif document != "":
            report.error(document.where, "a region file holds sections, such as 'terrain:' or 'encounters:'")
    merged = MappingNode(Location(str(files[0])))
    if not sections:
        report.end_phase()
        raise report.refuse(merged.where, "this region is empty; start it with a 'terrain:' section")
    for parts in sections.values():
        merged[parts[0][0]] = _joined(parts, report)
    return merged


def _gather(document: MappingNode, sections: dict[str, list[tuple[Scalar, Node]]], report: Report) -> None:
    seen: dict[str, Scalar] = {}
    for key, section in document.items():
        if (first := seen.setdefault(fold(key), key)) is not key:
            report.error(key.where, given_twice(key, first))
        elif fold(key) == "format" and section != str(FORMAT):
            # Whatever else is wrong may be right in that format.
            raise report.refuse(section.where, _other_format(section))
        else:
            sections.setdefault(fold(key), []).append((key, section))


def _other_format(given: Node) -> str:
    if isinstance(given, Scalar) and given.isdecimal() and len(given) < 9 and int(given) > FORMAT:
        return f"this region is in format {given}, and this travelkit reads format {FORMAT}; update travelkit"
    return f"write 'format: {FORMAT}', the only format so far"


def _joined(parts: list[tuple[Scalar, Node]], report: Report) -> Node:
    """The parts of a split section go in an order that they settle themselves, so file names have no say."""
    whole, *rest = sorted((part for _, part in parts if part != ""), key=_opening_words) or [parts[0][1]]
    firsts = {key: key for key in whole} if isinstance(whole, MappingNode) else {}
    for part in rest:
        if isinstance(whole, ListNode) and isinstance(part, ListNode):
            whole.extend(part)
        elif isinstance(whole, MappingNode) and isinstance(part, MappingNode):
            for key in part:
                if firsts.setdefault(key, key) is not key:
                    report.error(key.where, given_twice(key, firsts[key]))
            whole.update(part)
        elif part != whole:
            report.error(part.where, f"this section is also given, in another shape, at {whole.where}")
    return whole


def _opening_words(node: Node) -> str:
    if isinstance(node, ListNode):
        return str(node[:1])
    return fold(next(iter(node), "") if isinstance(node, MappingNode) else node)
