"""How the models take located nodes.

Every check notes its problem in the Report, which is the validation's context, and gives None. So pydantic
never raises, all of a file's problems are found in one pass, and each has the place where it was typed.
"""

from collections.abc import Callable, Mapping
from dataclasses import fields, replace
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Self, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ModelWrapValidatorHandler,
    PlainValidator,
    ValidationInfo,
    model_validator,
)

from travelkit.problems import Location
from travelkit.reading.located import ListNode, MappingNode, Mistake, Node, Report, Scalar, quoted
from travelkit.reading.names import fold, suggestion
from travelkit.reading.text.hidden import COMMENT_START

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

T = TypeVar("T", bound="DataclassInstance")

LONGEST_ID = 80
REQUIRED: Any = ...


def key(default: Any, description: str, alias: str | None = None) -> Any:
    """Declares a key. `alias` is its spelling in a file, where Python will not allow that as a name."""
    return Field(default, description=description, alias=alias)


def report_of(info: ValidationInfo) -> Report:
    assert isinstance(info.context, Report)
    return info.context


def given_twice(name: Scalar, first: Scalar) -> str:
    return f"{quoted(name)} is given twice; the first is at {first.where}"


def single(node: Node) -> Scalar:
    """Refuses a list or a mapping."""
    if isinstance(node, Scalar):
        return node
    if isinstance(node, MappingNode):
        raise Mistake(node.where, "this needs one value, not keys; if it is text, put this in quotes")
    raise Mistake(node.where, "this needs one value, not a list; if it is text, put this in quotes")


def checked(read: Callable[[Node, Report], object], written_as: object = Any) -> PlainValidator:
    """`written_as` is the type that the JSON Schema describes."""

    def validate(node: Node | None, info: ValidationInfo) -> object:
        try:
            return None if node is None else read(node, report_of(info))
        except Mistake as mistake:
            report_of(info).error(mistake.where, mistake.message)
            return None

    return PlainValidator(validate, json_schema_input_type=written_as)


class Keys(BaseModel):
    """A mapping with known keys. A key with nothing after it counts as not given."""

    model_config = ConfigDict(extra="forbid", arbitrary_types_allowed=True, defer_build=True)
    # Keys that belong elsewhere, or go by another name, each with the end of its message.
    advice: ClassVar[Mapping[str, str]] = {}
    _nodes: dict[str, Node]
    _where: Location

    @classmethod
    def read(cls, node: Node, report: Report) -> Self:
        """A value that is wrong is reported and left as None."""
        return cls.model_validate(node, context=report)

    def at(self, name: str = "") -> Location:
        """Of a key's value or, if it is not given, of the whole mapping."""
        return self._nodes[name].where if name in self._nodes else self._where

    def given(self) -> dict[str, Any]:
        """The values of the keys that were written, without the defaults."""
        return {
            name: getattr(self, name) for name in type(self).model_fields if name in self.model_fields_set
        }

    def make(self, model: type[T] | T, /, **others: object) -> T:
        """A dataclass, or a changed copy of one, with each key that was written in the field of its name.

        `others` has the fields that take more than copying, such as a text, a table or a name to look up.
        """
        names = {field.name for field in fields(model)}
        values = {name: value for name, value in self.given().items() if name in names} | others
        return model(**values) if isinstance(model, type) else replace(model, **values)

    @model_validator(mode="wrap")
    @classmethod
    def _from_node(cls, node: Node, handler: ModelWrapValidatorHandler[Self], info: ValidationInfo) -> Self:
        report = report_of(info)
        known = _keys_of(cls)
        if node != "" and not isinstance(node, MappingNode):
            report.error(node.where, _needs_keys(node, f"'{next(iter(known.values()))}:'"))
        nodes = cls._known_nodes(node, report) if isinstance(node, MappingNode) else {}
        missing = [name for name in _required_of(cls) if name not in nodes]
        # A misspelt key has been reported already, and is most likely the missing one.
        if missing and (
            node == "" or (isinstance(node, MappingNode) and all(fold(k) in known for k in node))
        ):
            report.error(node.where, f"this needs {' and '.join(f'{name!r}' for name in missing)} as well")
        keys = handler({**nodes, **dict.fromkeys(missing)})
        keys._nodes = nodes
        keys._where = node.where
        return keys

    @classmethod
    def _known_nodes(cls, mapping: MappingNode, report: Report) -> dict[str, Node]:
        known = _keys_of(cls)
        nodes = {}
        for name, value in _distinct(mapping, report).items():
            if fold(name) not in known:
                advice = cls.advice.get(fold(name)) or suggestion(name, known.values())
                if ":" in name:
                    advice = "put a space after the colon"
                report.error(name.where, f"unknown key {quoted(name)}; {advice}")
            elif value != "":
                nodes[known[fold(name)]] = value
        return nodes


@cache
def _keys_of(model: type[Keys]) -> dict[str, str]:
    return {fold(name): name for name in (field.alias or name for name, field in model.model_fields.items())}


@cache
def _required_of(model: type[Keys]) -> list[str]:
    return [field.alias or name for name, field in model.model_fields.items() if field.is_required()]


def _needs_keys(node: Node, example: str) -> str:
    if isinstance(node, ListNode):
        return f"this needs keys, such as {example}, not a list; take out the dashes or square brackets"
    return f"this needs keys, such as {example} on an indented line, with a space after the colon"


def _distinct(mapping: MappingNode, report: Report) -> dict[Scalar, Node]:
    firsts: dict[str, Scalar] = {}
    for name in mapping:
        if (first := firsts.setdefault(fold(name), name)) is not name:
            report.error(name.where, given_twice(name, first))
    return {name: mapping[name] for name in firsts.values()}


def by_id(most: int, exact: bool = False) -> BeforeValidator:
    """For a mapping whose keys are the GM's own."""

    def validate(node: Node, info: ValidationInfo) -> Mapping[Scalar, Node]:
        report = report_of(info)
        if not isinstance(node, MappingNode):
            report.error(node.where, _needs_keys(node, "an id of your own and a colon"))
            return {}
        if len(node) > most:
            report.error(node.where, f"there are {len(node):,} entries here, over the limit of {most:,}")
            return {}
        if exact:
            return dict(node)
        for id in node:
            if not fold(id) or id.startswith("$") or len(id) > LONGEST_ID:
                report.error(
                    id.where, f"{quoted(id)} cannot be an id; use 1 to {LONGEST_ID} letters, with no $"
                )
            elif COMMENT_START.search(id):
                report.error(id.where, "an id may be printed, so it cannot hold a comment; put it after a #")
        return _distinct(node, report)

    return BeforeValidator(validate)


def up_to(most: int, written_as: object) -> BeforeValidator:
    """For a list, where one thing on its own is a list of one."""

    def validate(node: Node, info: ValidationInfo) -> list[Node]:
        items: list[Node] = list(node) if isinstance(node, ListNode) else [node]
        if len(items) > most:
            report_of(info).error(node.where, f"this lists {len(items):,}, over the limit of {most:,}")
            return []
        return items

    return BeforeValidator(validate, json_schema_input_type=written_as)


Id = Annotated[Scalar, PlainValidator(lambda id: id, json_schema_input_type=str)]
