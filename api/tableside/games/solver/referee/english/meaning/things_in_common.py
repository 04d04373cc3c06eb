"""Set phrases that count the attributes which a card shares with another: "exactly one thing in common"."""

import sys
from itertools import combinations

from tableside.core.messages import say
from tableside.games.solver.referee.english.meaning.scope import Reader
from tableside.games.solver.referee.english.refusals import NotUnderstood, each_inserted
from tableside.games.solver.referee.english.tokens.rewriting import Rewrites
from tableside.games.solver.referee.english.tokens.token import Token, fused, of_kind
from tableside.games.solver.referee.logic import formula as f

THINGS_IN_COMMON = Rewrites("things_in_common", sys.modules[__name__])


def in_common(tokens: list[Token], reader: Reader) -> list[Token] | None:
    backs = [back for ref in of_kind(tokens, "REF") for back in ref.value.backs or (0,)] or [1]
    amount, names = of_kind(tokens, "NUMS", "EACH")[0], reader.deck.attributes
    if len(backs) > 1 or 0 in backs or any(verb.marks & {"not", "may"} for verb in of_kind(tokens, "VERB")):
        return None
    if any(feature.kind == "family" for feature in reader.deck.features):
        # On playing cards, colour may count as a thing of its own or not.
        raise NotUnderstood(say("Name the attributes that count, as in “same suit or rank”."), amount.start)
    spans = amount.value.spans if amount.kind == "NUMS" else f.spans_of([len(names)])
    exact = "only" in amount.marks or reader.cue_at("EXACTLY", amount.start)
    if amount.kind == "NUMS" and amount.value.single not in (None, 0, len(names)) and not exact:
        offers = each_inserted(amount.start, ["exactly ", "at least "])
        raise NotUnderstood(say("Say “exactly” or “at least” here."), amount.start, offers)
    counts = [count for count in range(len(names) + 1) if f.within(count, spans)]
    if not counts:
        raise NotUnderstood(say("The cards in this deck do not have that many attributes."), amount.start)
    sides = [(f.Prop(name), f.Prop(name, backs[0])) for name in names]
    differ = of_kind(tokens, "DIFFERENT")
    tests = [f.different(*pair) if differ else f.Compare("=", *pair) for pair in sides]
    test = f.any_of(_so_many(tests, *span) for span in f.spans_of(counts))
    reader.pay_for(test)
    return [fused("TEST", tokens, test)]


def _so_many(tests: list[f.Formula], fewest: int, most: int) -> f.Formula:
    """At least `fewest` of the tests hold, and at most `most`."""
    hold = f.any_of(map(f.all_of, combinations(tests, fewest)))
    fail = f.any_of(map(f.all_of, combinations(map(f.negated, tests), len(tests) - most)))
    return f.all_of([hold, fail])
