"""The buttons of each phase, with the rule's reason for each one that is disabled."""

from collections.abc import Iterator

from tableside.core.errors import Conflict, Refusal
from tableside.core.game import Confirmation, Offer, objection
from tableside.core.messages import Text, say, sentences
from tableside.core.table import Json
from tableside.games.solver.rules.match import FEEDBACK_CARDS, MatchTable, RefereeKind, Round
from tableside.games.solver.rules.rounds import check_may_start, next_master
from tableside.games.solver.rules.scoring import match_over
from tableside.games.solver.rules.secret_rule import (
    can_reveal,
    deck_to_judge,
    referee_of,
    rule_to_judge,
    rule_to_show,
)
from tableside.games.solver.rules.turn_order import at_the_table
from tableside.games.solver.rules.turns import check_action, plays_after_draw, to_player

STAND_IN_GUESS = "any card"
_REVEALS = say("This ends the round and shows everyone the rule.")
_MAY_REVEAL = say("This is the last guess. It ends the round and shows everyone the rule.")


def offers(table: MatchTable) -> Iterator[Offer]:
    round = table.play.in_play
    if round is None:
        yield from _between_rounds(table)
        return
    if round.phase in ("opening", "playing"):
        yield from _cards(table, round)
    elif round.waiting_guess:
        where: Json = {"number": round.number, "guess_id": round.waiting_guess.id}
        yield from _feedback(table, round, "give_feedback", "correctRoundGuess", where, None)
    else:
        yield from _actions(table, round)
        if player := plays_after_draw(table, round):
            yield from (_after_a_draw(table, round, player, offer) for offer in _cards(table, round))
    where = {"number": round.number}
    give_up, void = say("Give up"), say("Void the round")
    shows, unanswered = rule_to_show(table, round), _unanswered(table, round)
    ends = _REVEALS if shows else say("This ends the round for everyone, and nobody wins.")
    confirm = Confirmation(sentences(unanswered, ends), give_up)
    yield Offer("concede", give_up, "updateRound", where, {"concede": True}, confirm=confirm)
    ends = say("This ends the round for everyone, and it does not count.")
    confirm = Confirmation(sentences(unanswered, ends), void)
    yield Offer("void", void, "updateRound", where, {"void": True}, confirm=confirm)


def _unanswered(table: MatchTable, round: Round) -> Text | None:
    guess = round.waiting_guess
    if guess is None:
        return None
    return say("{name}'s guess has not been answered yet.", name=table.roster.name(guess.player))


def _between_rounds(table: MatchTable) -> Iterator[Offer]:
    latest = table.play.latest
    if latest and can_reveal(table, latest):
        where = {"number": latest.number}
        label: Text = say("Reveal the rule")
        confirm, seats = Confirmation(say("Everyone will see the rule."), label), latest.master_seats or None
        yield Offer("reveal", label, "updateRound", where, {"reveal": True}, confirm=confirm, seats=seats)
    if match_over(table):
        return
    number = len(table.play.rounds) + 1
    starts: dict[RefereeKind, Text] = {
        "master": say("Start round {number}", number=number),
        "assisted": say("Start round {number}, judged by the app", number=number),
        "computer": say("Start round {number} against the computer", number=number),
    }
    for referee, label in starts.items():
        if (referee != "master" and not table.deck) or (
            referee == "computer" and table.setup.mode == "competitive"
        ):
            continue
        body: Json = {"referee": referee}
        if referee != "computer" and (master := next_master(table)):
            body["master"] = master
        reason = objection(check_may_start, table, referee)
        yield Offer("start_round", label, "startRound", {}, body, reason)


def _cards(table: MatchTable, round: Round) -> Iterator[Offer]:
    where = {"number": round.number}
    if referee_of(table, round) == "master":
        yield Offer("place_main", say("Main track"), "playCard", where, {"track": "main"})
        yield Offer("place_error", say("Error track"), "playCard", where, {"track": "error"})
        return
    down = {played.card for played in round.cards}
    cards = round.deal.hand if round.deal else deck_to_judge(table, round).by_id
    card = next((card for card in cards if card not in down), None)
    reason = (
        objection(rule_to_judge, table, round)
        if card
        else Conflict("card_already_played", say("Every card of the deck is on the table."))
    )
    label = say("Play a card") if round.deal else say("Name the card")
    yield Offer("play_card", label, "playCard", where, {"card": card}, reason, inputs=("card",))


def _after_a_draw(table: MatchTable, round: Round, player: str, card: Offer) -> Offer:
    drawer, name = table.roster.name(round.to_move.player), table.roster.name(player)
    label = to_player(
        round,
        say("Draw, and play a card"),
        say("{drawer} draws, and {name} plays: {move}", drawer=drawer, name=name, move=card.label),
    )
    card.label, card.body = label, {**(card.body or {}), "draw_first": True}
    return card


def _actions(table: MatchTable, round: Round) -> Iterator[Offer]:
    where = {"number": round.number}
    final = round.phase == "final_guesses"
    last = _last_call(table, round)
    if not final:
        for action, label in (("draw", say("Draw")), ("swap", say("Swap hand"))):
            yield Offer(
                action,
                label,
                "takeAction",
                where,
                {"type": action},
                objection(check_action, table, round, action),
            )
    reason = objection(check_action, table, round, "guess")
    referee = referee_of(table, round)
    if referee == "master":
        yield from _feedback(table, round, "guess", "makeGuess", where, reason)
    else:
        body = {"text": STAND_IN_GUESS}
        confirm = _spoiler(table, round, _MAY_REVEAL, say("Guess the rule")) if last else None
        yield Offer(
            "ask_referee", say("Guess the rule"), "makeGuess", where, body, reason, confirm, inputs=("text",)
        )
    if referee == "assisted":
        yield Offer("ask_master", say("Guess aloud"), "makeGuess", where, {}, reason)
    label = say("No guess") if final else say("Pass: the deck is empty")
    confirm = _spoiler(table, round, _MAY_REVEAL, label) if last else None
    yield Offer(
        "pass",
        label,
        "takeAction",
        where,
        {"type": "pass"},
        objection(check_action, table, round, "pass"),
        confirm,
    )


def _feedback(
    table: MatchTable, round: Round, kind: str, operation: str, where: Json, reason: Refusal | None
) -> Iterator[Offer]:
    last = _last_call(table, round)
    # The referee handed this call over, so whatever the Master says stands.
    handed_over = {"overrule": True} if round.waiting_guess and referee_of(table, round) != "master" else {}
    seats = round.master_seats if handed_over else None
    for feedback, label in FEEDBACK_CARDS.items():
        ends = last or feedback == "solver"
        confirm = (
            _spoiler(table, round, _REVEALS, say("Answer “{feedback}”", feedback=label)) if ends else None
        )
        yield Offer(
            kind,
            label,
            operation,
            where,
            {"feedback": feedback, **handed_over},
            reason,
            confirm,
            seats or None,
        )


def _spoiler(table: MatchTable, round: Round, text: Text, label: Text) -> Confirmation | None:
    """H18: only the Master's device, or the computer, shows a written rule by ending the round."""
    return Confirmation(text, label, round.master_seats or None) if rule_to_show(table, round) else None


def _last_call(table: MatchTable, round: Round) -> bool:
    """Whatever the answer to this guess is, the round ends."""
    if round.waiting_guess:
        return round.turn.phase == "spent"
    if round.phase != "final_guesses":
        return False
    return sum(not one.final_used for one in at_the_table(round, table.roster).values()) == 1
