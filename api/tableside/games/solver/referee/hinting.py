"""Three hints at a rule, from vague to strong: where to look, what to look at, and a piece of the answer."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import Any

import numpy as np

from tableside.core.deck import Deck
from tableside.core.messages import Message, either, listed, say, sentences
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.judge import one_track
from tableside.games.solver.referee.logic.notation import to_json
from tableside.games.solver.referee.logic.parsing import from_json
from tableside.games.solver.referee.logic.parts import MAX_PARTS
from tableside.games.solver.referee.logic.scene import attributes_read, inputs
from tableside.games.solver.referee.rule import Rule
from tableside.games.solver.referee.wording.phrases import CARDS
from tableside.games.solver.referee.wording.readback import Wording
from tableside.translation import ENGLISH

Hint = dict[str, Any]

_PLACES = {1: "last", 2: "second_to_last", 3: "third_to_last", f.FIRST: "first", f.Position(): "position"}
_PLACE_WORDS = {name: CARDS[read] for read, name in _PLACES.items() if isinstance(read, int)}
_PLACE_WORDS |= {"position": say("the length of the main track")}
_EXAMPLES = 3


def hints(rule: Rule) -> list[Hint]:
    """JSON that can be stored. The same rule always gets the same hints."""
    read = {_PLACES.get(one, "track") for one in inputs(rule.body) if one != 0}
    used = attributes_read(rule.body) | attributes_read(rule.start or f.TRUE)
    return [
        {"kind": "looks_at", "places": [name for name in (*_PLACE_WORDS, "track") if name in read]},
        {"kind": "attributes", "names": [one.name for one in rule.deck.attributes if one.name in used]},
        _part(rule) or _examples(rule),
    ]


def hint_text(deck: Deck, hint: Hint) -> Message:
    match hint:
        case {"kind": "looks_at", "places": []}:
            return say("The rule looks only at the card that is played, and at no earlier card.")
        case {"kind": "looks_at", "places": places} if "track" in places:
            return say("The rule looks at the whole main track, and not only at its end.")
        case {"kind": "looks_at", "places": places}:
            words = listed(_PLACE_WORDS[name] for name in places)
            # Translators: {places} lists such as "the last card" and "the length of the main track".
            return say("Besides the card that is played, the rule looks only at {places}.", places=words)
        case {"kind": "attributes", "names": []}:
            return say("What is on the cards does not matter.")
        case {"kind": "attributes", "names": names}:
            return say(
                "The rule is about {attributes}, and nothing else on the cards.",
                attributes=listed(map(deck.word, names)),
            )
        case {"kind": "part", "formula": formula, "of": count}:
            part = Wording(deck).phrase(from_json(deck, formula)[0])
            return say("The rule has {number} parts, and one of them is “{part}”.", number=count, part=part)
    track, accepted, refused = (
        [deck.card_name(deck.card(card)) for card in hint[key]] for key in ("after", "accepted", "refused")
    )
    return sentences(
        say("The rule has only one part.") if hint["of"] == 1 else None,
        # Translators: {cards} lists the names of cards, which have no article.
        say("Suppose that the main track is {cards}.", cards=listed(track)) if track else None,
        # Translators: "It" is the rule.
        say("It would accept {cards}.", cards=listed(accepted)) if accepted else None,
        say("It would not accept {cards}.", cards=either(refused)) if refused else None,
    )


def _part(rule: Rule) -> Hint | None:
    """One piece of the rule as it is written, so that the reveal bears the hint out."""
    if len(rule.tests) < 2:
        return None
    wording, whole = Wording(rule.deck), rule.text.lower()

    def worth(piece: tuple[f.Formula, bool]) -> tuple[bool, ...]:
        test, is_condition = piece
        return 0 in inputs(test), not is_condition, ENGLISH.sentence(wording.phrase(test)).lower() in whole

    pieces = list(islice(_pieces(rule.body), MAX_PARTS))
    if len(pieces) < 2:
        return None
    return {"kind": "part", "formula": to_json(max(pieces, key=worth)[0]), "of": len(rule.tests)}


def _pieces(test: f.Formula, is_condition: bool = False) -> Iterator[tuple[f.Formula, bool]]:
    """A denial stays whole, since what it denies would mislead."""
    if isinstance(test, f.And | f.Or | f.If):
        inner_tests = (test.condition, test.then, test.otherwise) if isinstance(test, f.If) else test.tests
        for place, inner in enumerate(inner_tests):
            yield from _pieces(inner, is_condition or (isinstance(test, f.If) and place == 0))
    elif not isinstance(test, f.Truth):
        yield test, is_condition


def _examples(rule: Rule) -> Hint:
    """Some verdicts after a track that the rule could lay, but never all of either kind."""
    random, cards = Random(0), rule.deck.cards
    length = max(rule.judge.depth, int(inputs(rule.body) != {0} or rule.start is not None))
    track: list[int] = []
    while True:
        verdicts = rule.judge.verdicts(one_track(track), np.arange(len(cards)))[0]
        accepted, refused = (
            [card for card in np.flatnonzero(side).tolist() if card not in track]
            for side in (verdicts, ~verdicts)
        )
        if len(track) == length or not accepted:
            break
        track.append(random.choice(accepted))

    def some(places: list[int]) -> list[str]:
        return [cards[card].id for card in sorted(random.sample(places, min(_EXAMPLES, len(places) // 2)))]

    shown = {
        "after": [cards[card].id for card in track],
        "accepted": some(accepted),
        "refused": some(refused),
    }
    return {"kind": "examples", **shown, "of": len(rule.tests)}
