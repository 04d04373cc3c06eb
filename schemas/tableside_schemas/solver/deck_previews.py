"""A look at the deck that a file or a form would make, and the choices that a person makes there."""

import base64
from typing import Any

from marshmallow import ValidationError, fields, validate

from tableside_schemas.complaints import TOO_MANY, Complaint
from tableside_schemas.decks import HEADER_ROW, ROWS, SEPARATORS, SHEET, Deck
from tableside_schemas.fields import (
    LONGEST_NAME,
    LONGEST_TEXT,
    Body,
    Choices,
    Lenient,
    flag,
    given_id,
    integer,
    many,
    nested,
    one_of,
    string,
    strings,
)
from tableside_schemas.solver.decks import MOST_GROUPS, NewDeck, NewValueGroup

_USES = Choices(("attribute", "copies", "id", "left_out"), "ColumnUse")


class Base64(fields.String):
    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        try:
            return base64.b64decode(super()._deserialize(value, attr, data, **kwargs), validate=True)
        except ValueError:
            raise ValidationError(Complaint("{subject} has to be in base64.")) from None


class TypedAttribute(Body):
    name = given_id()
    values = string("As typed: “red, blue”, or “1-9”.", most=LONGEST_TEXT)


class DeckForm(Body):
    attributes = many(TypedAttribute, "The deck has every combination.", most=8)
    copies = integer("Of each card.", span=(1, 512), required=False)


class ColumnChoice(Body):
    number = integer("From 1.", span=(1, 64))
    name = given_id("By default, its heading.", required=False)
    use = one_of(_USES, required=False)
    order = many(
        given_id(),
        "Its words, lowest first; any others follow. Empty for no order. By default, a well-known one.",
        most=512,
        required=False,
    )
    unplaced = many(given_id(), "Its words that stay outside the order.", most=512, required=False)
    groups = many(NewValueGroup, "Their values are as printed.", most=MOST_GROUPS, required=False)


class DeckChoices(Body):
    exactly_one = (("file", "form"),)

    file = Base64(
        validate=validate.Length(max=1_000_000, error=TOO_MANY),
        metadata={"description": "A CSV file or a workbook, in base64."},
    )
    form = nested(DeckForm, required=False)
    name = string("The deck's name.", most=LONGEST_NAME, required=False)
    sheet = given_id(SHEET, required=False)
    separator = one_of(SEPARATORS, required=False)
    header_row = integer(HEADER_ROW, span=ROWS, required=False)
    columns = many(ColumnChoice, most=64, required=False)
    left_out_rows = many(
        integer(span=ROWS), "By default, those that look like totals or notes.", most=1024, required=False
    )


class PreviewColumn(Lenient):
    number = integer("From 1.")
    name = string()
    use = one_of(_USES)
    values = strings("An attribute's values as they are printed, and in order if it has one.")
    numeric = flag("It holds whole numbers, which need no ordering.")
    ordered = flag()
    unplaced = strings("The last of `values` that have no place in the order, such as a joker.")


class OddRow(Lenient):
    number = integer("From 1.")
    cells = strings("The filled ones.")
    left_out = flag()
    certain = flag("It is above the header or repeats it, so only `header_row` can make it a card.")


class DeckPreview(Lenient):
    deck = nested(NewDeck, "A body for `createDeck`. If null, the first warning says why.", null=True)
    result = nested(Deck, "What `createDeck` would answer.", null=True)
    header_row = integer(HEADER_ROW)
    rows = many(strings(), "The first rows, from row 1.")
    warnings = strings("What a person should look at.")
    columns = many(PreviewColumn)
    odd_rows = many(OddRow, "The rows that may not be cards, and those that are left out.")
    separator = one_of(SEPARATORS, null=True)
    sheets = strings("A workbook's sheets, the largest first.")
