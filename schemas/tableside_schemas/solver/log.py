"""The `data` of SOLVER's log items."""

from marshmallow import Schema

from tableside_schemas.fields import (
    Lenient,
    flag,
    integer,
    many,
    nested,
    one_of,
    string,
    strings,
)
from tableside_schemas.solver.enums import DIFFICULTIES, FEEDBACK, REFEREES, RESULTS, TRACKS
from tableside_schemas.solver.formulas import formula
from tableside_schemas.solver.rounds import PlayerPoints


class DeckChangedData(Lenient):
    deck = string(null=True)


class OpeningCard(Lenient):
    card = string()
    track = one_of(TRACKS)


class HintData(Lenient):
    kind = string("`looks_at`, `attributes`, `part` or `examples`. Each uses only its own fields.")
    places = strings("`looks_at`: what the rule reads of the main track, such as `last` or `position`.")
    names = strings("`attributes`: all that the rule is about.")
    formula = formula("`part`: one part of the rule.", null=True)
    of = integer("`part` and `examples`: how many parts the rule has.", null=True)
    after = strings("`examples`: a main track.")
    accepted = strings("Some cards that may follow it.")
    refused = strings("Some that may not.")


class HintGivenData(Lenient):
    round = integer()
    number = integer("From 1 to 3.")
    deck = string()
    hint = nested(HintData)


class RoundStartedData(Lenient):
    round = integer()
    master = string("A player. Null for the computer.", null=True)
    referee = one_of(REFEREES)
    difficulty = one_of(DIFFICULTIES, null=True)
    deck = string(null=True)
    dealt = flag()
    challenge = string("Its code, if the round is one.", null=True)
    opening = nested(OpeningCard, "In a dealt round, the card at position 1.", null=True)


class RuleWrittenData(Lenient):
    round = integer()
    changed = flag("A rule was written down before.")
    after_opening = flag("A card was already on the table.")


class LoggedOutcome(Lenient):
    result = one_of(RESULTS)
    solver = string(null=True)
    winners = strings()
    cards = integer("The counted cards at the end.")
    points = many(PlayerPoints, "As in a Round.")
    rule_was_shown = flag()
    hints = integer()


class RoundMoveData(Lenient):
    round = integer()
    outcome = nested(LoggedOutcome, "Set if the move ended the round, or changed its result.", null=True)
    reopened = flag("The move took the round's result away.")


class _CardData(RoundMoveData):
    position = integer("From 1, across both tracks.")
    player = string("Null for the opening card.", null=True)
    card = string("An id in the round's deck.", null=True)
    label = string(null=True)
    track = one_of(TRACKS)


class CardPlayedData(_CardData):
    dealt = flag("It came from a hand that the app dealt.")
    drawn_by = string("The player who drew first, in the same move.", null=True)


class MovedCard(Lenient):
    position = integer()
    track = one_of(TRACKS, "Where it lies now.")


class CardCorrectedData(_CardData):
    old_card = string(null=True)
    moved = many(MovedCard, "Each card that changed tracks, also the later ones that were judged again.")


class TurnActionData(RoundMoveData):
    player = string()
    hand = integer("How many cards they hold afterwards.")


class GuessData(RoundMoveData):
    guess = string("The guess's id.")
    player = string()
    after_card = integer("The position of the last card before it.")
    text = string("Also null for a guess that won a challenge before its close.", null=True)
    feedback = one_of(FEEDBACK, "Null while it waits for the Master.", null=True)
    old_feedback = one_of(FEEDBACK, null=True)


LOG_DATA: dict[str, type[Schema]] = {
    "deck_changed": DeckChangedData,
    "challenge_closed": RoundMoveData,
    "hint_given": HintGivenData,
    "round_started": RoundStartedData,
    "rule_written": RuleWrittenData,
    "card_played": CardPlayedData,
    "card_corrected": CardCorrectedData,
    **dict.fromkeys(("card_drawn", "hand_swapped", "turn_passed"), TurnActionData),
    **dict.fromkeys(("guess_made", "feedback_given", "guess_corrected"), GuessData),
    **dict.fromkeys(("round_conceded", "round_voided", "rule_revealed", "points_entered"), RoundMoveData),
}
