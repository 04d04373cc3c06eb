"""Cards on the main and the error track (S3, S4, H8, H17)."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Any

from tableside.core.errors import Ruling, bad_field
from tableside.core.messages import say
from tableside.core.table import Actor, Decision
from tableside.games.solver.rules.dealing import check_in_hand, take_from_hand
from tableside.games.solver.rules.events import CardPlaced, InvestigatorChanged, TurnPassed
from tableside.games.solver.rules.match import MatchTable, Played, Round, Track, Turn, counted_cards, deck_of
from tableside.games.solver.rules.move import Move
from tableside.games.solver.rules.overruling import by_hand, check_overrule, claim_the_call
from tableside.games.solver.rules.secret_rule import Judge, deck_to_judge, rule_to_judge
from tableside.games.solver.rules.turn_order import last_card_is_down
from tableside.games.solver.rules.turns import draw, out_of_phase


def main_track(cards: Sequence[Played]) -> list[str]:
    return [played.card for played in cards if played.track == "main" and played.card]


def plays_so_far(cards: Sequence[Played]) -> list[tuple[str, str]]:
    """Each card and its track, up to the first that was not named."""
    return [(played.card or "", played.track) for played in takewhile(lambda played: played.card, cards)]


def play_card(
    table: MatchTable,
    actor: Actor,
    judge: Judge,
    number: int,
    track: Track | None = None,
    card: str | None = None,
    label: str | None = None,
    overrule: bool = False,
    draw_first: bool = False,
) -> Decision:
    """With `draw_first`, the same move first ends the turn in progress with a draw."""
    move = Move(table, actor, number)
    if draw_first:
        # Checked before the draw, or a refusal would tell which card is not on top of the pile.
        check_in_hand(move.round, card)
        draw(move)
    round = move.round
    if round.phase not in ("opening", "playing"):
        raise out_of_phase(table, round)
    position, player = len(round.cards) + 1, round.turn.player
    if player:
        take_from_hand(move, card)
    track, overruled = _place(move, judge, position, track, card, overrule)
    move.record(CardPlaced(number, position, Played(track, card, label or None, player, overruled)))
    if player:
        move.record(InvestigatorChanged(number, replace(round.to_move, hand=round.to_move.hand - 1)))
    if player and not last_card_is_down(table.setup, move.round):
        move.record(TurnPassed(number, Turn("acting", player)))
    else:
        move.pass_turn(player or round.master)
    return move.decision("card_played")


def correct_card(
    table: MatchTable,
    actor: Actor,
    judge: Judge,
    number: int,
    position: int,
    overrule: bool = False,
    **changes: Any,
) -> Decision:
    """Later turns stay. With a referee, later cards are judged again, except those the Master overruled."""
    move = Move(table, actor, number)
    old = move.round.card(position)
    if "draw_first" in changes:
        raise bad_field("draw_first", say("Only a new card can follow a draw."))
    if not changes:
        raise bad_field("track", say("Give a track, a card or a label."))
    check_correctable(move.round)
    new = replace(old, card=changes.get("card", old.card), label=changes.get("label", old.label) or None)
    if "track" in changes or new.card != old.card:
        asked = changes.get("track", old.track if by_hand(move) else None)
        track, overruled = _place(move, judge, position, asked, new.card, overrule)
        # Another name for the card does not undo the Master's call.
        if "track" in changes or not old.overruled:
            new = replace(new, track=track, overruled=overruled)
    mended = new.track != old.track or old.card not in (None, new.card)
    move.record(CardPlaced(number, position, replace(new, corrected=old.corrected or mended)))
    if mended and not by_hand(move):
        _judge_again(move, judge, position + 1)
    return move.decision("card_corrected", announced=mended)


def check_correctable(round: Round) -> None:
    if round.deal:
        raise Ruling(
            "H21",
            "computer_decides",
            say("The app dealt these cards, so there is nothing to correct. Undo takes a move back."),
        )
    if round.void:
        raise Ruling(
            "H16",
            "wrong_phase",
            say("Round {number} is void, so there is nothing to correct.", number=round.number),
        )


def _place(
    move: Move, judge: Judge, position: int, track: Track | None, card: str | None, overrule: bool
) -> tuple[Track, bool]:
    """The track that a card goes to, and whether that overrules the referee."""
    if by_hand(move):
        if track is None:
            raise bad_field("track", say("Say which track the Master put the card on."))
        if card is not None:
            _check_unplayed(move, position, card)
        return track, False
    if track is not None:
        claim_the_call(move)
    if card is None:
        raise bad_field("card", say("Name the card, so that the referee can judge it and the later ones."))
    _check_unplayed(move, position, card)
    judged = _judged(move, judge, position, card)
    if track is None or track == judged:
        return judged, False
    on_main = say("By your written rule, this card belongs on the main track.")
    on_error = say("By your written rule, this card belongs on the error track.")
    check_overrule(on_main if judged == "main" else on_error, overrule)
    return track, True


def _judged(move: Move, judge: Judge, position: int, card: str) -> Track:
    rule = rule_to_judge(move.table, move.round)
    fits = judge.accepts(
        deck_to_judge(move.table, move.round), rule, main_track(move.round.cards[: position - 1]), card
    )
    return "main" if fits else "error"


def _judge_again(move: Move, judge: Judge, start: int) -> None:
    for position in range(start, len(move.round.cards) + 1):
        played = move.round.card(position)
        if played.card and not played.overruled:
            track = _judged(move, judge, position, played.card)
            if track != played.track:
                move.record(
                    CardPlaced(move.round.number, position, replace(played, track=track, corrected=True))
                )


def _check_unplayed(move: Move, position: int, card: str) -> None:
    deck = deck_of(move.table, move.round)
    if deck is None:
        raise bad_field("card", say("This round has no deck. Describe the card with a label."))
    deck.card(card)
    for at, played in enumerate(move.round.cards, start=1):
        if played.card == card and at != position:
            raise Ruling(
                "S4",
                "card_already_played",
                say(
                    "That card is already on the table, as card {number}.",
                    number=counted_cards(move.table.setup, at),
                ),
            )
