"""Each game's modes, rules and settings."""

from tableside_schemas.fields import (
    GAMES,
    MODES,
    Lenient,
    Scalar,
    flag,
    integer,
    many,
    mapping,
    one_of,
    string,
    strings,
)
from tableside_schemas.lists import Page


class ModeTeam(Lenient):
    id = string()
    name = string()


class Mode(Lenient):
    id = one_of(MODES)
    name = string()
    text = string()
    min_players = integer("The fewest that can play it.")
    min_players_with_deck = integer(
        "The fewest if the session has a deck, which lets the computer take part."
    )
    teams = many(ModeTeam, "Empty unless teams play against each other.")


class GameRule(Lenient):
    id = string("As named by a refusal, such as `U6` or `H9`.")
    text = string()
    house = flag("Ours, not the rulebook's.")
    about_others = flag("It says nothing to someone who plays alone.")


class Choice(Lenient):
    value = Scalar(bool, int, str, required=True)
    label = string()
    text = string()


class ModeDefault(Lenient):
    mode = one_of(MODES)
    value = Scalar(bool, int, str, required=True)


class Setting(Lenient):
    name = string("A key of `house_rules`.")
    rule = string()
    label = string()
    default = Scalar(bool, int, str, required=True)
    mode_defaults = many(ModeDefault, "The modes that have another default.")
    modes = many(one_of(MODES), "The modes in which it matters.")
    choices = many(Choice)


class Game(Lenient):
    id = one_of(GAMES)
    name = string()
    min_players = integer()
    max_players = integer()
    modes = many(Mode, "The first is the default.")
    how_to_play = strings()
    questions = strings("What the players have to answer, in a game that asks.")
    question_topics = strings("Each of `questions` in one word.")
    evidence_question = integer("The question, from 1, that can be answered with cards.", null=True)
    verdict_points = mapping(integer(), "What each verdict on an answer is worth, in a game that asks.")
    rules = many(GameRule)
    settings = many(Setting)


class GameList(Page):
    items = many(Game)
