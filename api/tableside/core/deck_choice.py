"""Adding, changing or putting away the deck between rounds."""

from tableside.core.deck import Deck
from tableside.core.errors import Conflict, limit_reached
from tableside.core.messages import say
from tableside.core.snapshot import Snapshot
from tableside.core.table import Decision, DeckChanged

MOST_DECKS = 12


def change_deck(now: Snapshot, deck: Deck | None) -> Decision:
    id = deck.id if deck else None
    if id == now.position.deck:
        return Decision("deck_kept")
    if DeckChanged not in now.game.events:
        raise Conflict(
            "wrong_game", say("{game} is always played with its own cards.", game=now.game.guide.name)
        )
    if now.game.progress(now.table).in_play:
        raise Conflict("wrong_phase", say("The deck can be changed only between rounds."))
    return use_deck(now, id)


def use_deck(now: Snapshot, id: str | None) -> Decision:
    if id and id not in now.decks and len(now.decks) >= MOST_DECKS:
        raise limit_reached(say("A game uses at most {most} decks. Start a new one.", most=MOST_DECKS))
    return Decision("deck_changed", (DeckChanged(id),), announced=True)
