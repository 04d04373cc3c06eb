"""The `data` of SOLVER's log items."""

from marshmallow import Schema

from tableside_schemas.fields import (
    Lenient,
    flag,
    integer,
    many,
    mapping,
    nested,
    one_of,
    string,
    strings,
)
from tableside_schemas.solver.enums import DIFFICULTIES, FEEDBACK, REFEREES, RESULTS, TRACKS


class RoundStartedData(Lenient):
    round = integer()
    master = string("A player. Null for the computer.", null=True)
    referee = one_of(REFEREES)
    difficulty = one_of(DIFFICULTIES, null=True)


class RuleWrittenData(Lenient):
    round = integer()
    changed = flag("A rule was written down before.")
    after_opening = flag("A card was already on the table.")


class LoggedOutcome(Lenient):
    result = one_of(RESULTS)
    solver = string(null=True)
    winners = strings()
    cards = integer("The counted cards at the end.")
    points = mapping(integer(), "By player.")
    rule_was_shown = flag()


class RoundMoveData(Lenient):
    round = integer()
    outcome = nested(LoggedOutcome, "Set if the move ended the round, or changed its result.", null=True)
    reopened = flag("The move took the round's result away.")


class CardPlayedData(RoundMoveData):
    position = integer("From 1, across both tracks.")
    player = string("Null for the opening card.", null=True)
    card = string("An id in the round's deck.", null=True)
    label = string(null=True)
    track = one_of(TRACKS)


class MovedCard(Lenient):
    position = integer()
    track = one_of(TRACKS, "Where it lies now.")


class CardCorrectedData(CardPlayedData):
    old_card = string(null=True)
    moved = many(MovedCard, "Each card that changed tracks, also the later ones that were judged again.")


class TurnActionData(RoundMoveData):
    player = string()
    hand = integer("How many cards they hold afterwards.")


class GuessData(RoundMoveData):
    guess = string("The guess's id.")
    player = string()
    after_card = integer("The position of the last card before it.")
    text = string(null=True)
    feedback = one_of(FEEDBACK, "Null while it waits for the Master.", null=True)
    old_feedback = one_of(FEEDBACK, null=True)


LOG_DATA: dict[str, type[Schema]] = {
    "round_started": RoundStartedData,
    "rule_written": RuleWrittenData,
    "card_played": CardPlayedData,
    "card_corrected": CardCorrectedData,
    **dict.fromkeys(("card_drawn", "hand_swapped", "turn_passed"), TurnActionData),
    **dict.fromkeys(("guess_made", "feedback_given", "guess_corrected"), GuessData),
    **dict.fromkeys(("round_conceded", "round_voided", "rule_revealed", "points_entered"), RoundMoveData),
}
