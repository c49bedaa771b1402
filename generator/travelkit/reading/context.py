"""One document, with all that is needed to make sense of the names and text in it."""

from collections.abc import Sequence
from pathlib import Path

from travelkit.reading.definitions import Definitions
from travelkit.reading.folder import RegionFolder
from travelkit.reading.format.document import RegionFileKeys
from travelkit.reading.merging import merged_document
from travelkit.reading.nodes import ListNode, MappingNode, Node, Scalar
from travelkit.reading.report import Report
from travelkit.reading.tables.building import TableBuilder
from travelkit.reading.tables.importing import Importer
from travelkit.reading.text.links import LinkResolver
from travelkit.reading.text.parser import TextParser
from travelkit.words import Words


class ReadingContext:
    """What each section's reader is given: the document, its ids, text, tables, files and problems."""

    def __init__(self, folder: Path, files: Sequence[Path], words: Words | None = None) -> None:
        """`words` is for our own files, which name messages where a GM's have text."""
        self.report = report = Report()
        self.folder = RegionFolder(folder)
        sections = merged_document(files, self.folder, report)
        self.document = RegionFileKeys.read(_worded(sections, words) if words else sections, report)
        self.definitions = Definitions(self.document, report)
        report.end_phase()
        self.links = LinkResolver(self.folder, report)
        self.parser = TextParser(self.definitions, self.links, report)
        self.tables = TableBuilder(self.document, self.definitions, Importer(self.folder, report), report)


def _worded(node: Node, words: Words) -> Node:
    if isinstance(node, ListNode):
        node[:] = [_worded(item, words) for item in node]
    elif isinstance(node, MappingNode):
        node.update({key: _worded(value, words) for key, value in node.items()})
    elif node.startswith("built-in-"):
        return Scalar(words.plain(node), node.where)
    return node
