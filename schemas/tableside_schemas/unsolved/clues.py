"""Unsolved's clues."""

from tableside_schemas.fields import (
    TEAMS,
    Body,
    Lenient,
    given_id,
    integer,
    many,
    one_of,
    query_integer,
    string,
    words,
)
from tableside_schemas.lists import Page

LONGEST_CLUE = 500
LONGEST_SUBJECT = 60


class Clue(Lenient):
    id = string()
    chapter = integer()
    round = integer("The round that it was written in, or the last one before it. 0 if none was played.")
    team = one_of(TEAMS)
    text = string()
    card = string(null=True)
    subject = string("A person, place or thing, in the team's own word.", null=True)
    questions = many(integer(), "The questions that it bears on, in order.")
    mentions = many(string(), "The team's subjects that its text names, in whole words of any letter case.")


class WrittenClue(Clue):
    revision = integer()


class ClueList(Page):
    items = many(Clue)


class ClueQuery(Lenient):
    chapter = query_integer("Only this chapter's clues.", (1, 3))
    card = given_id("Only the clues about this card.", required=False)
    team = one_of(TEAMS, "Only this team's clues.", required=False)


class _ClueFields(Body):
    team = one_of(TEAMS, "If it is given, it has to be the clue's own.", required=False)
    text = words(most=LONGEST_CLUE, required=False)
    card = given_id("A card of the chapter. Null for none.", required=False, null=True)
    subject = string(
        "A person, place or thing, in the team's own word. Null for none.",
        most=LONGEST_SUBJECT,
        required=False,
        null=True,
    )
    questions = many(integer(span=(1, 5)), "The questions that it bears on.", most=5, required=False)


class ClueChange(_ClueFields):
    base = words(
        "The text that the player saw. If it has changed since, 409.", most=LONGEST_CLUE, required=False
    )


class NewClue(_ClueFields):
    team = one_of(TEAMS)
    text = words(most=LONGEST_CLUE)
    round = integer(
        "For a clue that was written earlier than it is sent. By default, the round in play.",
        span=(0, 36),
        required=False,
    )
