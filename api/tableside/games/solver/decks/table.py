"""A table of cards, from a file or from the form."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from tableside.core.messages import say
from tableside.games.solver.decks import workbook
from tableside.games.solver.decks.builder import MAX_CARDS, build_deck
from tableside.games.solver.decks.text import Row, csv_rows
from tableside.games.solver.decks.values import invalid

_SPAN = re.compile(r"(\d{1,4})\s*(?:-|–|to)\s*(\d{1,4})")


class Table(NamedTuple):
    """`sheets` names a workbook's sheets. The form's table has a header and only cards."""

    rows: Sequence[Row]
    sheets: Sequence[str] = ()
    has_rival_sheet: bool = False
    from_form: bool = False


def file_table(data: bytes, sheet: str | None = None) -> Table:
    if data.startswith(workbook.SIGNATURES):
        table = Table(*workbook.workbook_rows(data, sheet))
    else:
        table = Table(csv_rows(data))
    if not table.rows:
        raise invalid(say("The file is empty. It needs one card a row."))
    return table


def form_table(form: Mapping[str, Any]) -> Table:
    """Every combination of the attributes, whose values are typed as “red, blue” or “1-9”."""
    attributes = [{"name": each["name"], "values": _typed(each["values"])} for each in form["attributes"]]
    deck = build_deck({"attributes": attributes, "copies": form.get("copies")})
    # Ordered words keep the capitals that they were typed with.
    typed = {word.lower(): word for each in attributes for word in each["values"]}
    lines = [[each.name for each in deck.attributes]]
    lines += [[typed.get(str(value), str(value)) for value in card.values.values()] for card in deck.cards]
    rows = [Row(number, dict(enumerate(line)), len(line)) for number, line in enumerate(lines, start=1)]
    return Table(rows, from_form=True)


def _typed(text: str) -> list[str]:
    values: list[str] = []
    for word in filter(None, map(str.strip, re.split("[,;，、]", text))):
        span = _SPAN.fullmatch(word)
        values += (
            map(str, range(int(span[1]), int(span[2]) + 1))
            if span and int(span[1]) < int(span[2])
            else [word]
        )
        if len(values) > MAX_CARDS:
            raise invalid(say("An attribute has at most 512 values."))
    return values
