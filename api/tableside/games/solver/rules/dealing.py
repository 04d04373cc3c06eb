"""The cards of a round that the app deals (H21). The pile's order follows from a secret seed."""

from dataclasses import replace
from hashlib import sha256

from tableside.core.deck import Deck
from tableside.core.errors import Ruling
from tableside.core.messages import say
from tableside.core.table import Actor
from tableside.core.vault import Marked, Secret
from tableside.games.solver.rules.events import HandDealt
from tableside.games.solver.rules.match import HAND, Deal, MatchTable, Round, deck_of
from tableside.games.solver.rules.move import Move
from tableside.games.solver.rules.secret_rule import deck_to_judge, left_out_of_export
from tableside.games.solver.rules.turn_order import at_the_table

PILE = "pile"


def check_may_deal(table: MatchTable) -> None:
    if len(table.roster.active) > 1:
        raise Ruling("H21", "too_many_players", say("The app deals cards only to someone who plays alone."))
    if len(deck_to_judge(table).cards) <= HAND:
        raise Ruling(
            "H21", "deck_needed", say("Dealing needs a deck of at least {least} cards.", least=HAND + 1)
        )


def new_seed(actor: Actor) -> str:
    return actor.new_id() + actor.new_id() + actor.new_id()


def shuffled(deck: Deck, seed: Secret) -> list[str]:
    """By a hash, so that the cards seen say nothing of the rest, and every version finds the same order."""
    return sorted(deck.by_id, key=lambda card: sha256(f"{seed.text} {card}".encode()).digest())


def pile_size(table: MatchTable, round: Round) -> int | None:
    """None with physical cards, where only the table knows."""
    if round.deal is None:
        return None
    return len(deck_to_judge(table, round).cards) - len(round.deal.hand) - len(round.cards)


def pile_is_empty(table: MatchTable, round: Round) -> bool:
    """With physical cards, the app knows this from a pass, or because the deck has no card left over."""
    if round.deal:
        return not pile_size(table, round)
    for one in round.investigators:
        if one.found_pile_empty:
            return True
    if (deck := deck_of(table, round)) is None:
        return False
    held = sum(one.hand for one in at_the_table(round, table.roster).values())
    return held + len(round.cards) >= len(deck.cards)


def peeked(table: MatchTable, round: Round) -> bool:
    """Whether a draw or a swap was ever undone. Each leaves a mark, so then there are too many marks."""
    return round.deal is not None and _marked(table, _draw_mark(round, round.deal.draws + 1))


def check_in_hand(round: Round, card: str | None) -> None:
    if round.deal and card is not None and card not in round.deal.hand:
        raise Ruling("H21", "empty_hand", say("That card is not in your hand."))


def take_from_hand(move: Move, card: str | None, *, to_the_pile: bool = False) -> None:
    """Does nothing unless the app deals. With no card named, it takes the one held longest."""
    if deal := move.round.deal:
        card = deal.hand[0] if card is None else card
        check_in_hand(move.round, card)
        hand = tuple(held for held in deal.hand if held != card)
        bottom = (*deal.bottom, card) if to_the_pile else deal.bottom
        move.record(HandDealt(move.round.number, replace(deal, hand=hand, bottom=bottom)))


def draw(move: Move) -> None:
    if deal := move.round.deal:
        _take_from_pile(move, deal, 1)


def swap(move: Move) -> None:
    """S6: the hand goes under the pile first, so a short pile gives some of it back."""
    if deal := move.round.deal:
        _take_from_pile(move, replace(deal, hand=(), bottom=deal.bottom + deal.hand), len(deal.hand))


def _take_from_pile(move: Move, deal: Deal, count: int) -> None:
    table, round = move.table, move.round
    seed = table.vault.within(round.id).get(PILE)
    if seed is None:
        raise left_out_of_export()
    seen = {*deal.hand, *deal.bottom, *(played.card for played in round.cards)}
    unseen = [card for card in shuffled(deck_to_judge(table, round), seed) if card not in seen]
    taken = (*unseen, *deal.bottom)[:count]
    bottom = tuple(card for card in deal.bottom if card not in taken)
    move.facts.append(_draw_mark(round, deal.draws + 1 + peeked(table, round)))
    move.record(HandDealt(round.number, Deal(deal.hand + taken, bottom, deal.draws + 1)))


def _draw_mark(round: Round, number: int) -> Marked:
    return Marked(round.id, f"draw/{number}")


def _marked(table: MatchTable, mark: Marked) -> bool:
    return table.vault.marked(mark.scope, mark.mark)
