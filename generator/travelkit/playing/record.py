"""The keys of `campaign` as they are typed in play's own file, and their problems as the form tells them."""

import re
from collections.abc import Mapping

import yaml

from travelkit.playing.campaign_text import Value
from travelkit.problems import Location, Problem
from travelkit.reading.format.keys import given_twice
from travelkit.reading.format.settings import CampaignKeys
from travelkit.reading.located import ListNode, MappingNode, Node, Report, Scalar, quoted
from travelkit.reading.names import fold
from travelkit.reading.yaml_nodes import LOADER, YamlReader, with_plain_layout
from travelkit.region.model import Region
from travelkit.words import words_for

Record = dict[str, Value]

_KEYS = {fold(it.alias or name): it.alias or name for name, it in CampaignKeys.model_fields.items()}
_LISTS = ("heading_for", "gone", "found", "explored")
_WITHOUT_A_FIELD = ("came_by", "off_route", "bookmark", "tracked")


def campaign_section(text: Scalar) -> MappingNode:
    """Raises a Refusal if the file holds anything else."""
    report = Report()
    documents: list[Node] = []
    with report.catching():
        documents = YamlReader(report).documents(text)
    report.end_phase()
    first, campaign = None, MappingNode(text.where)
    for document in filter(None, documents):
        if not isinstance(document, MappingNode):
            raise report.refuse(document.where, "start this file with the line 'campaign:'")
        for name, section in document.items():
            if fold(name) in _KEYS:
                report.error(name.where, f"indent {quoted(name)} under 'campaign:'")
            elif fold(name) != "campaign":
                if (fold(name), section) != ("format", "1"):
                    advice = f"move {quoted(name)} to another of the region's files, such as region.yaml"
                    report.error(name.where, f"play keeps this file for one 'campaign' section; {advice}")
            elif (first := first or name) is not name:
                report.error(name.where, given_twice(name, first))
            elif isinstance(section, MappingNode):
                campaign = section
            else:
                CampaignKeys.read(section, report)  # to say what is wrong, unless it is blank
    _check_for_shortcuts(text, report)
    report.end_phase()
    return campaign


def _check_for_shortcuts(text: Scalar, report: Report) -> None:
    """Changing one key would change the other too."""
    for token in yaml.scan(with_plain_layout(text), LOADER) if "&" in text else ():
        if isinstance(token, yaml.AliasToken) and token.start_mark:
            where = Location(text.where.file, token.start_mark.line + 1, token.start_mark.column + 1)
            advice = f"write it out in full, and take out &{token.value}"
            report.error(where, f"play cannot keep the shortcut *{token.value} up to date; {advice}")


def record_in(section: MappingNode) -> Record:
    record: Record = {}
    for name, node in section.items():
        key = _key(name)
        if isinstance(node, MappingNode):
            record[key] = {str(thing): str(amount).strip() for thing, amount in node.items() if amount}
        elif isinstance(node, ListNode):
            record[key] = [str(item).strip() for item in node if item]
        elif text := node.strip():
            record[key] = [text] if key in _LISTS else text
    return without_blanks(record)


def without_blanks(record: Mapping[str, Value | None]) -> Record:
    return {key: value for key, value in record.items() if value}


def field_label(region: Region, key: str) -> str | None:
    if key in _WITHOUT_A_FIELD or key not in _KEYS.values():
        return None
    return words_for(region.rules).plain(f"record-{key.replace('_', '-')}")


def by_field(problem: Problem, region: Region, unsaved: MappingNode, saved: MappingNode) -> Problem:
    """A problem in a file that was not written, by the form's field or else where the saved file has it."""
    name = _name_at(problem.where, unsaved)
    if not name:
        return problem
    label, node = field_label(region, _key(name)), unsaved[name]
    if _key(name) == "tracked" and isinstance(node, MappingNode):
        thing = fold(_name_at(problem.where, node) or "")
        label = next((it for it in region.party.track if fold(it) == thing), None)
    if not label:
        return Problem(problem.message, next((it.where for it in saved if it == name), None))

    def labelled(key: re.Match[str]) -> str:
        return f"'{field_label(region, key[1]) or key[1]}'"

    return Problem(label + ": " + re.sub(r"(?<!called )(?<!^)'(\w+)'", labelled, problem.message))


def _name_at(where: Location | None, keys: MappingNode) -> Scalar | None:
    before = (it for it in keys if where and it.where.file == where.file and it.where <= where)
    return max(before, key=lambda it: it.where, default=None)


def _key(name: str) -> str:
    return _KEYS.get(fold(name), str(name))
