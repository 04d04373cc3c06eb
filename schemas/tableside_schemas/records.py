"""Exports, and links to other apps."""

from marshmallow import fields

from tableside_schemas.decks import Deck
from tableside_schemas.fields import GAMES, Choices, Lenient, integer, many, nested, one_of, string, strings
from tableside_schemas.lists import Page

FILE_FORMATS = Choices(("json", "csv"), "ExportSessionFormat", "The kinds of file that can be asked for.")


class SessionExport(Lenient):
    """Send it back unchanged. The inside of `log` and `secrets` is not part of the API."""

    format = one_of(("tableside-session",))
    format_version = integer()
    game = one_of(GAMES)
    deck = nested(Deck, null=True)
    log = many(fields.Dict())
    secrets = many(fields.Dict())
    withheld = strings("Rounds and chapters whose secrets were left out.")
    later_decks = many(Deck, "The decks that the table changed to.", required=False)
    checksum = string("SHA-256 of the rest.")


class ExportQuery(Lenient):
    format = one_of(
        FILE_FORMATS, "`json` (the default) is the whole session; `csv` is its scores.", required=False
    )


class PlayLink(Lenient):
    label = string()
    chapter = integer("Null if the whole session is one play.", null=True)
    url = string()


class PlayLinkList(Page):
    items = many(PlayLink)
