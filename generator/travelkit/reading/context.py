"""A region's YAML files as one document, with all that is needed to make sense of its names and text."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from travelkit.problems import Location
from travelkit.reading.definitions import Definitions
from travelkit.reading.folder import RegionFolder
from travelkit.reading.format.document import FILLED_FROM_FILES, RegionFileKeys
from travelkit.reading.format.keys import given_twice
from travelkit.reading.format.land import TERRAIN_WORDS
from travelkit.reading.format.tables import EntriesFileKeys
from travelkit.reading.language import read_language
from travelkit.reading.located import ListNode, MappingNode, Node, Report, Scalar, quoted
from travelkit.reading.names import fold
from travelkit.reading.records.bestiary import Bestiary, add_bestiary
from travelkit.reading.tables.building import TableBuilder
from travelkit.reading.tables.importing import Importer
from travelkit.reading.text.links import LinkResolver
from travelkit.reading.text.parser import PUBLIC_LABEL, TextParser
from travelkit.reading.yaml_nodes import YamlReader
from travelkit.region.model import FORMAT
from travelkit.region.rules import Rules
from travelkit.words import Words, words_for


class ReadingContext:
    """What each section's reader is given: the document, its ids, text, tables, files and problems."""

    def __init__(self, folder: Path, files: Sequence[Path], words: Words | None = None) -> None:
        """`words` is for our own files, which name messages where a GM's have text."""
        self.report = report = Report()
        self.folder = RegionFolder(folder)
        sections = merged_document(files, self.folder, report)
        files_of = _files_named(sections, report)
        self.hex_key = files_of.get("places")
        self.bestiary = Bestiary()
        if beasts := files_of.get("encounters"):
            self.bestiary = self._add_bestiary(sections, beasts)
        self.document = RegionFileKeys.read(_worded(sections, words) if words else sections, report)
        self.definitions = Definitions(self.document, report)
        report.end_phase()
        with report.catching():
            self.language = (
                words.rules.language if words else read_language(self.document.region, self.folder, report)
            )
        report.end_phase()
        self.words = words_for(Rules(language=self.language))
        self.links = LinkResolver(self.folder, report)
        self.parser = TextParser(self.definitions, self.links, self.words, report)
        self.tables = TableBuilder(self.document, self.definitions, Importer(self.folder, report), report)

    def _add_bestiary(self, sections: MappingNode, keys: EntriesFileKeys) -> Bestiary:
        by_name = {fold(name): it for name, it in sections.items() if isinstance(it, MappingNode)}
        terrain = {*map(fold, by_name.get("terrain", ())), *TERRAIN_WORDS}
        with self.report.catching():
            return add_bestiary(by_name["encounters"], keys, terrain, self.folder, self.report)
        return Bestiary()


def _files_named(sections: MappingNode, report: Report) -> dict[str, EntriesFileKeys]:
    """Takes `file` and `heading` out of the sections that a file can fill. An entry may have such an id."""
    named = {}
    for name, section in sections.items():
        if fold(name) in FILLED_FROM_FILES and isinstance(section, MappingNode):
            keys = MappingNode(section.where)
            for key in (it for it in list(section) if fold(it) in EntriesFileKeys.model_fields):
                if section[key] and isinstance(section[key], Scalar):
                    keys[key] = section.pop(key)
            if keys and (read := EntriesFileKeys.read(keys, report)).file:
                named[fold(name)] = read
    return named


def _worded(node: Node, words: Words) -> Node:
    if isinstance(node, ListNode):
        node[:] = [_worded(item, words) for item in node]
    elif isinstance(node, MappingNode):
        node.update({key: _worded(value, words) for key, value in node.items()})
    elif node.startswith("built-in-"):
        return Scalar(words.plain(node), node.where)
    return node


def public_names(noun: str, typed: Iterable[Scalar], context: ReadingContext) -> tuple[str, ...]:
    """Plain words that the players will see, no two alike."""
    names: list[str] = []
    for written in typed:
        name = str(context.parser.text(written, PUBLIC_LABEL))
        if not name:
            context.report.error(written.where, f"this {noun} needs a name")
        elif fold(name) in map(fold, names):
            context.report.error(
                written.where, f"{quoted(name)} is given twice; each {noun} needs a name of its own"
            )
        names.append(name)
    return tuple(names)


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
