"""The kinds of field and schema that the contract is made of."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from marshmallow import (
    EXCLUDE,
    Schema,
    ValidationError,
    fields,
    post_dump,
    pre_load,
    validate,
    validates_schema,
)

from tableside_schemas import complaints
from tableside_schemas.complaints import Complaint, error_messages
from tableside_schemas.contract import CURRENT_CONTRACT, Contract, GameContract

LONGEST_NAME = 200
LONGEST_TEXT = 10_000


@dataclass(frozen=True)
class Choices:
    """An enum. With a `name`, a generated client has one type for all the fields that share it."""

    values: Sequence[str] | Callable[[Contract], Iterable[str]]
    name: str | None = None
    doc: str = ""

    def within(self, contract: Contract) -> list[str]:
        return list(dict.fromkeys(self.values(contract) if callable(self.values) else self.values))


def of_each_game(
    values: Callable[[GameContract], Iterable[str]], name: str | None = None, doc: str = ""
) -> Choices:
    return Choices(lambda contract: (value for game in contract.games for value in values(game)), name, doc)


GAMES = of_each_game(lambda game: [game.id], "GameId", "`listGames` describes each.")
MODES = of_each_game(lambda game: game.modes, "ModeId", "`getGame` lists each game's modes.")
TEAMS = of_each_game(lambda game: game.teams, "TeamId", "Players who cooperate are all in the first team.")

AnyField = fields.Field[Any]


class _Shared(Schema):
    error_messages = {"unknown": complaints.UNKNOWN, "type": complaints.NOT_AN_OBJECT}  # noqa: RUF012

    def __deepcopy__(self, memo: object) -> Self:
        """flask-smorest copies a route's schemas at each of its decorators, and none is ever changed."""
        return self


class Body(_Shared):
    """A request's body. An unknown field is refused, since it is usually a typing slip."""

    exactly_one: ClassVar[Sequence[tuple[str, str]]] = ()
    at_most_one: ClassVar[Sequence[tuple[str, str]]] = ()

    @validates_schema
    def check_alternatives(self, data: Mapping[str, object], **_: object) -> None:
        for usual, other in (*self.exactly_one, *self.at_most_one):
            if data.get(usual) is not None and other in data:
                raise ValidationError(complaints.BOTH_GIVEN.format(one=usual, other=other), other)
        for usual, other in self.exactly_one:
            if usual not in data and other not in data:
                raise ValidationError(complaints.MISSING, usual)

    @pre_load
    def null_means_left_out(self, data: object, **_: object) -> object:
        if not isinstance(data, dict) or None not in data.values():
            return data
        optional = {name for name, field in self.fields.items() if not (field.required or field.allow_none)}
        return {name: value for name, value in data.items() if value is not None or name not in optional}


class Lenient(_Shared):
    """A reply or a query string. Clients must tolerate new fields, so unknown ones are allowed."""

    class Meta:
        unknown = EXCLUDE


class Extensible(Lenient):
    """A reply that games add fields to, through the `members` of their contracts."""

    @post_dump(pass_original=True)
    def add_members(self, data: dict[str, Any], original: object, **_: object) -> dict[str, Any]:
        contract = CURRENT_CONTRACT.get()
        data |= contract.null_members(type(self))
        for members in contract.members(type(self)):
            data |= members.dump(original)
        return data


class OneOf(fields.String):
    """One of `choices`, which may depend on the server's games."""

    def __init__(self, choices: Choices, **options: Any) -> None:
        super().__init__(**options)
        self.choices = choices

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> str:
        word = super()._deserialize(value, attr, data, **kwargs)
        if word not in (choices := self.choices.within(CURRENT_CONTRACT.get())):
            raise ValidationError(complaints.NOT_A_CHOICE.format(choices=choices))
        return word


class Flag(fields.Boolean):
    """Only JSON's own true and false."""

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> bool:
        if not isinstance(value, bool):
            raise self.make_error("invalid")
        return value


class Scalar(fields.Raw):
    """A value of any of a few JSON types."""

    def __init__(self, *types: type, null: bool = False, **options: Any) -> None:
        names = [{str: "string", int: "integer", bool: "boolean"}[kind] for kind in types]
        super().__init__(
            allow_none=null, metadata={"type": names}, error_messages=error_messages(), **options
        )
        self._types = types

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        if type(value) not in self._types:
            raise ValidationError(Complaint("{subject} has to be a word or a whole number."))
        return value


class Text(fields.String):
    """A reply may hold a message here, which becomes a sentence when the JSON is written."""

    def _serialize(self, value: Any, attr: str | None, obj: Any, **kwargs: Any) -> Any:
        return value


class Words(fields.String):
    """Text that has to say something. Spaces around it are dropped."""

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> str:
        words = super()._deserialize(value, attr, data, **kwargs).strip()
        if not any(char.isprintable() and not char.isspace() for char in words):
            raise ValidationError(complaints.BLANK)
        return words


def _options(doc: str, required: bool, null: bool, invalid: Complaint) -> dict[str, Any]:
    return {
        "required": required,
        "allow_none": null,
        "metadata": {"description": doc} if doc else {},
        "error_messages": error_messages(invalid),
    }


def string(doc: str = "", *, most: int | None = None, required: bool = True, null: bool = False) -> AnyField:
    length = validate.Length(max=most, error=complaints.TEXT_TOO_LONG) if most else None
    return Text(validate=length, **_options(doc, required, null, complaints.NOT_TEXT))


def words(doc: str = "", *, most: int = LONGEST_NAME, required: bool = True) -> AnyField:
    length = validate.Length(min=1, max=most, error=complaints.TEXT_TOO_LONG)
    return Words(validate=length, **_options(doc, required, False, complaints.NOT_TEXT))


def given_id(doc: str = "", *, required: bool = True, null: bool = False) -> AnyField:
    return string(doc, most=LONGEST_NAME, required=required, null=null)


def timestamp(doc: str = "", *, null: bool = False) -> AnyField:
    return fields.String(required=True, allow_none=null, metadata={"description": doc, "format": "date-time"})


def one_of(
    choices: Sequence[str] | Choices, doc: str = "", *, required: bool = True, null: bool = False
) -> AnyField:
    return OneOf(
        choices if isinstance(choices, Choices) else Choices(choices),
        **_options(doc, required, null, complaints.NOT_TEXT),
    )


def integer(
    doc: str = "", *, span: tuple[int, int] | None = None, required: bool = True, null: bool = False
) -> AnyField:
    within = validate.Range(*span, error=complaints.OUT_OF_RANGE) if span else None
    return fields.Integer(strict=True, validate=within, **_options(doc, required, null, complaints.NOT_WHOLE))


def query_integer(doc: str, span: tuple[int, int], **options: Any) -> AnyField:
    within = validate.Range(*span, error=complaints.OUT_OF_RANGE)
    return fields.Integer(validate=within, **_options(doc, False, False, complaints.NOT_WHOLE), **options)


def query_flag(doc: str) -> AnyField:
    return fields.Boolean(**_options(doc, False, False, complaints.NOT_A_FLAG))


def query_date(doc: str, name: str) -> AnyField:
    return fields.Date(data_key=name, **_options(doc, False, False, complaints.NOT_A_DATE))


def flag(doc: str = "", *, required: bool = True) -> AnyField:
    return Flag(**_options(doc, required, False, complaints.NOT_A_FLAG))


def nested(schema: type[Schema], doc: str = "", *, required: bool = True, null: bool = False) -> AnyField:
    return fields.Nested(schema, **_options(doc, required, null, complaints.NOT_AN_OBJECT))


def many(
    item: type[Schema] | AnyField,
    doc: str = "",
    *,
    least: int | None = None,
    most: int | None = None,
    required: bool = True,
    null: bool = False,
) -> AnyField:
    inner = fields.Nested(item, error_messages=error_messages()) if isinstance(item, type) else item
    return _List(
        inner,
        validate=validate.Length(least, most, error=complaints.TOO_FEW) if most else None,
        most=most,
        **_options(doc, required, null, complaints.NOT_A_LIST),
    )


def strings(doc: str = "", *, null: bool = False) -> AnyField:
    return many(string(), doc, null=null)


def mapping(values: AnyField, doc: str = "", *, required: bool = True, null: bool = False) -> AnyField:
    return fields.Dict(
        keys=given_id(), values=values, **_options(doc, required, null, complaints.NOT_AN_OBJECT)
    )


class _List(fields.List[Any]):
    """Refuses a list that is too long before looking at its items, so that the refusal is quick."""

    def __init__(self, inner: AnyField, most: int | None, **options: Any) -> None:
        super().__init__(inner, **options)
        self._most = most

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> list[Any]:
        if self._most and isinstance(value, list) and len(value) > self._most:
            raise ValidationError(complaints.TOO_MANY.format(max=self._most))
        return super()._deserialize(value, attr, data, **kwargs)
