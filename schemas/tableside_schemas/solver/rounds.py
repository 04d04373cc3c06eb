"""SOLVER: rounds, cards, actions, guesses and the secret rule."""

from tableside_schemas.fields import (
    LONGEST_NAME,
    LONGEST_TEXT,
    Body,
    Lenient,
    flag,
    given_id,
    integer,
    many,
    mapping,
    nested,
    one_of,
    string,
    strings,
)
from tableside_schemas.lists import Page
from tableside_schemas.solver.challenges import RoundChallenge
from tableside_schemas.solver.enums import DIFFICULTIES, FEEDBACK, REFEREES, RESULTS, ROUND_PHASES, TRACKS
from tableside_schemas.solver.formulas import formula
from tableside_schemas.solver.rules import Counterexample, MatchedPart

_OVERRULE = "The Master's call stands, though the referee disagrees."


class PlayedCard(Lenient):
    position = integer("From 1, across both tracks.")
    number = integer("What the table calls it. The opening card is 0 if it does not count.")
    track = one_of(TRACKS)
    card = string("An id in the round's deck.", null=True)
    label = string(null=True)
    player = string("Null for the opening card.", null=True)
    corrected = flag()
    counts = flag("False for a card played after the winning guess.")


class Investigator(Lenient):
    player = string()
    hand = integer("How many cards. Which ones is recorded only in a dealt round.")
    swapped = flag("The round's one swap is used.")
    active = flag("False after leaving.")


class Guess(Lenient):
    id = string()
    player = string()
    after_card = integer("The position of the last card before it.")
    after_number = integer("That card's `number`.")
    text = string(
        "While a challenge is `sealed`, a winning guess only says that it is hidden, and has no `formula`.",
        null=True,
    )
    formula = formula("The guess as the referee judged it, or as it was sent.", null=True)
    feedback = one_of(FEEDBACK, "Null until the Master has answered.", null=True)
    waiting = flag("Play waits for its feedback. False once the round is over, also if it got none.")


class PlayerPoints(Lenient):
    player = string()
    points = integer()


class Outcome(Lenient):
    result = one_of(RESULTS)
    solver = string(null=True)
    winners = strings()
    cards = integer("The counted cards at the end.")
    points = many(PlayerPoints, "Competitive only. A player who is not listed got 0.")
    rule = string("The written rule, once it is revealed.", null=True)
    formula = formula("The revealed rule, if the app has read it.", null=True)
    rule_was_shown = flag("The rule had been revealed before the winning guess.")
    hints = integer("How many hints had been seen, also undone ones.")


class Hint(Lenient):
    text = string()


class Round(Lenient):
    id = string("New each time that a round is started, also after an undo.")
    number = integer()
    phase = one_of(ROUND_PHASES)
    master = string("A player. Null when the computer is Master.", null=True)
    turn = string("A player. Null before the opening card and after the end.", null=True)
    plays_after_draw = string("Whose card `draw_first` would place. Null while it is not offered.", null=True)
    referee = one_of(REFEREES)
    difficulty = one_of(DIFFICULTIES, null=True)
    deck = string("The deck that this round is played with. The Session has the one for the next.", null=True)
    labels = strings("With no deck: the labels used in the last few rounds, the most used first.")
    challenge = nested(RoundChallenge, "Set if the round is a challenge or a daily puzzle.", null=True)
    dealt = flag("The app deals the cards.")
    hand = strings("The player's cards in a dealt round, by id. Null in any other.", null=True)
    pile = integer("How many cards are left to draw in a dealt round. Their order is secret.", null=True)
    pile_empty = flag(
        "Nothing is left to draw, as far as the app knows: someone passed, or the deck is used up."
    )
    peeked = flag("A draw or a swap was undone in this dealt round, so its cards were seen early.")
    hints = many(Hint, "From the computer Master, from vague to strong.")
    hints_left = integer("How often `takeHint` can be called now.")
    hints_seen = integer("Also counts hints that were undone.")
    counted = integer("The cards that count toward `limit`.")
    limit = integer("The final guesses begin after this many cards.")
    has_rule = flag("A rule is written down.")
    rule_seen = flag("The rule has been shown, even if that was undone.")
    cards = many(PlayedCard)
    investigators = many(Investigator)
    guesses = many(Guess)
    outcome = nested(Outcome, "Null until the round is over.", null=True)
    can_reveal = flag("The round is over, and its written rule is still hidden.")
    reveal_prompt = string("After the round, asks its Master for the rule until it is revealed.", null=True)
    reveal_seats = strings("Revealing the rule needs one of these seats. Null: any.", null=True)
    judge_seats = strings(
        "Choosing a track or a feedback needs one of these seats. Null: any. Empty: the computer decides.",
        null=True,
    )
    takes_points = flag("The table may enter or change this round's points.")
    awaits_points = flag("The round was solved, and its points are still to be entered.")


class UnfinishedRound(Lenient):
    id = string()
    number = integer()
    master = string(null=True)
    awaits_points = flag()
    can_reveal = flag()


class LateReveal(Lenient):
    number = integer("The round.")
    rule = string()


class MasterPrompt(Lenient):
    master = string("A player. Null for the computer.", null=True)
    text = string("The Session's prompt once this Master is chosen, without the last round's result.")


class NextRound(Lenient):
    master = string("The player who is due to be Master.", null=True)
    masters = strings("The players who may be Master.")
    prompts = many(MasterPrompt)
    referee = one_of(REFEREES, "As in the last round, if that is still possible.")
    difficulty = one_of(DIFFICULTIES, "As in the computer's last round.")
    can_deal = flag("The round can be `dealt`.")
    dealt = flag("The last round was, and this one can be.")


class SecretRule(Lenient):
    rule = string("Null if none is written down.", null=True)
    reading = string("How the app reads it, if it can.", null=True)
    formula = formula("What the app judges by, if it can read the rule.", null=True)
    warnings = strings()
    misplaced = many(integer(), "Positions of played cards that lie against this rule.")
    revision = integer()


class GuessRecap(Lenient):
    id = string()
    reading = string(null=True)
    note = string("Why there is no counter-example.", null=True)
    counterexample = nested(Counterexample, null=True)
    matched = many(MatchedPart, "The parts that count toward its feedback, as the app judges it.")
    refuted_by = integer("The position of the first card that had already ruled the guess out.", null=True)


class Lesson(Lenient):
    text = string()
    position = integer("The card that it is about.")
    guess = string("The id of the guess that the card had ruled out.")


class Recap(Lenient):
    lessons = many(Lesson, "Each guess's `refuted_by`, in words.")
    rule = string()
    reading = string(null=True)
    note = string("Why some of the recap is missing.", null=True)
    misplaced = many(integer(), "Positions of cards that were placed against the rule.")
    guesses = many(GuessRecap)
    par = integer(
        "For a dealt round, the cards that our simple program needs with the same pile. See house rule H21.",
        null=True,
    )


class RoundList(Page):
    items = many(Round)


class GuessList(Page):
    items = many(Guess)


class NewRound(Body):
    at_most_one = (("challenge", "master"), ("challenge", "difficulty"))
    challenge = given_id(
        "The code of a challenge or a daily puzzle. A session enters each once.", required=False
    )
    master = given_id("A player. By default the first seat, then clockwise.", required=False)
    referee = one_of(REFEREES, "By default `master`. The others need a deck.", required=False)
    difficulty = one_of(DIFFICULTIES, "Of the computer's rule. By default `medium`.", required=False)
    dealt = flag("The app deals, to one player. `referee` is then `computer`.", required=False)


class RoundChange(Body):
    at_most_one = tuple(("deck", other) for other in ("void", "concede", "reveal", "points"))
    void = flag("Give exactly one field.", required=False)
    concede = flag(required=False)
    reveal = flag("Needs the Master's seat.", required=False)
    points = mapping(integer(span=(-9999, 9999)), "By player, under the `manual` setting.", required=False)
    deck = given_id("For a round in play that has none. Later rounds keep it.", required=False)


class NewSecretRule(Body):
    exactly_one = (("rule", "formula"),)
    rule = string(
        "An `assisted` round needs one that the app can read. Empty erases it.",
        most=LONGEST_TEXT,
        required=False,
    )
    formula = formula("In place of `rule`, which is then its read-back.", required=False)


class CardPlay(Body):
    track = one_of(TRACKS, "Needed with a human Master. With a referee, leave it out.", required=False)
    card = given_id("An id in the round's deck. A referee needs it.", required=False, null=True)
    label = string("Free text.", most=LONGEST_NAME, required=False, null=True)
    overrule = flag(_OVERRULE, required=False)
    draw_first = flag(
        "For a new card while an action is due: that player draws, and the card is the next one's.",
        required=False,
    )


class TurnAction(Body):
    type = one_of(("draw", "swap", "pass"))


class GuessPlay(Body):
    at_most_one = (("text", "formula"),)
    feedback = one_of(
        FEEDBACK, "Leave it out for a referee, or to have a `text` wait for the Master.", required=False
    )
    text = string("The guess in words. The computer needs it.", most=LONGEST_TEXT, required=False, null=True)
    formula = formula("In place of `text`, which is then its read-back.", required=False)
    overrule = flag(_OVERRULE, required=False)
    discard = given_id(
        "In a dealt round, the card that a new guess costs under `discard`. By default the first in `hand`.",
        required=False,
    )
