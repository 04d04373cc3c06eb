"""Works out which card a condition is about when it does not say: this card, or the last."""

from dataclasses import replace

from tableside.core.messages import say
from tableside.games.solver.referee.english.grammar.parser import Phrase
from tableside.games.solver.referee.english.meaning.chains import Chain, read_chain
from tableside.games.solver.referee.english.meaning.descriptions import topic
from tableside.games.solver.referee.english.meaning.scope import LAST_CARD, THIS_CARD, Reader, Scope, Subject
from tableside.games.solver.referee.english.meaning.unclear_reach import IN_EVERY_CASE
from tableside.games.solver.referee.english.refusals import BadParse, NotUnderstood, each_instead
from tableside.games.solver.referee.english.tokens.idioms import NEXT_OR_ALL
from tableside.games.solver.referee.english.tokens.references import Ref
from tableside.games.solver.referee.english.tokens.token import Token, of_kind
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.scene import inputs


def read_condition(
    phrase: Phrase, then: Chain, clause: Phrase, scope: Scope, about: Subject | None
) -> tuple[f.Formula, Subject]:
    """The condition in a `clause`, and its subject. `about` is the subject of the condition before."""
    chain = read_chain(phrase, Scope(scope.reader, replace(about or THIS_CARD, owned=False), "condition"))
    if any(item.form == "verdict" or item.verbs & {"play", "must"} for item in chain.items) or (
        "any" in phrase.first.marks and phrase.first.kind != "REF"
    ):
        raise BadParse(say("This cannot be a condition."), phrase.first.start)
    for item in chain.items[1:]:
        if "no" in item.verbs and not item.own_subject and not chain.items[0].negated:
            raise BadParse(IN_EVERY_CASE, item.phrase.first.start)
    subject, lead = chain.items[0].subject, then.items[0]
    before = phrase.first.start < lead.phrase.first.start
    named = chain.items[0].own_subject and (subject.owned or phrase.first.kind == "CARD")
    # "The last card" beside "the previous card" may be two cards.
    owners = [item for item in chain.items if item.own_subject and item.subject.backs == (1,)]
    refs = (word for item in owners for word in item.phrase.words[:3] if word.kind == "REF")
    cues = [scope.reader.cue_at("LAST_CARD", ref.start) for ref in refs if ref.value == Ref((1,))]
    if len({cue and cue.value[:3] for cue in cues}) > 1:
        raise NotUnderstood(
            say("Call the card before the last “the card 2 back”."), owners[-1].phrase.first.start
        )
    pronouns = [item for item in chain.items[1:] if item.phrase.first.kind in ("IT", "ITS")]
    if (
        pronouns
        and pronouns[0].subject.backs != (0,)
        and not before
        and (lead.own_subject or lead.form == "verdict")
    ):
        raise _whose(pronouns[0].phrase)
    # "If the rank went up, go down" is about the two cards before this one.
    unnamed = (chain.items[0].form == "relation" and not named) or len(subject.backs) > 1
    unnamed = unnamed or (1 in inputs(chain.test) and "next" in lead.phrase.first.marks - phrase.first.marks)
    if unnamed and 0 in inputs(chain.test) and inputs(then.test):
        past = scope.reader.cue("PAST", phrase.first.start, phrase.last.end)
        onward = "next" in lead.phrase.first.marks or (before and "play" in lead.verbs)
        if onward or (past and not any(word.kind == "REF" for word in phrase.words)):
            raise _whose(phrase)
    if chain.items[0].form == "bracket":
        return chain.test, subject
    if about and about.backs != (0,) and not named:
        # In "a card is fine if it is even", "it" has a nearer owner than the last condition's.
        if not before and (lead.own_subject or lead.form == "verdict"):
            raise _whose(phrase)
        return chain.test, subject
    if inputs(chain.test) != {0} or not inputs(then.test):
        return chain.test, subject
    if "next" in lead.phrase.first.marks and "next" not in phrase.first.marks:
        return f.moved(chain.test, 1), LAST_CARD
    command = "play" in lead.verbs and not lead.own_subject
    if (phrase.first.kind == "REF" and not (before and command and "current" in phrase.first.marks)) or (
        about and not named
    ):
        return chain.test, subject
    if before and command and not named:
        return f.moved(chain.test, 1), LAST_CARD
    pronoun = phrase.first.kind in ("IT", "ITS")
    if before:
        bare = not (named or lead.own_subject or pronoun)
        unclear = command or (bare and not clause.tokens("THEN")) or (not named and inputs(then.test) != {0})
    elif pronoun:
        unclear = any(_names_a_card(item.phrase) for item in then.items)
    else:
        unclear = not named and (command or inputs(then.test) != {0})
    if unclear or (topic(chain.test) == topic(then.test) and inputs(then.test) == {0} and not named):
        raise _whose(phrase)
    return chain.test, subject


def _names_a_card(phrase: Phrase) -> bool:
    return any(word.kind == "REF" and word.value.backs != (0,) for word in phrase.words)


def _whose(phrase: Phrase) -> NotUnderstood:
    first = phrase.first
    named = first.kind in ("IT", "ITS", "CARD", "REF")
    ending = {"ITS": "'s", "ATTR": "'s "}.get(first.kind, "" if named else " is ")
    wordings = [card + ending for card in ("the last card", "this card")]
    offers = each_instead(first.start, first.end if named else first.start, wordings)
    return NotUnderstood(say("Say which card the condition is about."), first.start, offers)


def check_before_it(clause: Phrase, then: Phrase) -> None:
    """In "after an ace, match the card before it", "it" may be the ace."""
    words = then.words
    relative = [word for word in clause.words if word.kind == "REF" and word.value.relative]
    if relative and relative[0] in words:
        lead = next(word for word in words if word.kind != "VERB")
        if not (lead is words[0] and lead.kind in ("CARD", "REF", "ATTR") and lead is not relative[0]):
            raise NotUnderstood(say("Say “the last card” or “the card 2 back”."), relative[0].start)


def check_pause(clause: Phrase, then: Chain) -> None:
    """With nothing between a condition and what follows, a verb or a subject must mark the place."""
    lead = then.items[0]
    verb = "finite" in lead.verbs and (lead.own_subject or lead.verbs & {"play", "modal"})
    counted = (
        lead.phrase.first.kind == "CARD" and "plural" in lead.phrase.first.marks
    )  # "After three cards …"
    marked = (verb and not counted) or lead.phrase.first.marks & {"verb", "indefinite"}
    if not (marked or clause.tokens("COMMA", "THEN", "ARROW")):
        raise BadParse(say("Put a comma or “then” after the condition."), lead.phrase.first.start)


def check_not_all_later(clause: Phrase, then: Chain, reader: Reader) -> None:
    """ "After a king, all cards must be red" may be about the next card, or about every later one."""
    cards, after, last = then.items[0].phrase.first, clause.first, clause.phrases("things")[0].last
    if cards.kind != "CARD" or then.test == f.TRUE or not reader.cue_at("EVERY", cards.start):
        return
    next_card = [(cards.start, cards.end, "the next card")]
    start = clause.phrases("things")[0].first.start
    counted = [
        (after.start, start, "If the count of cards ("),
        (last.end, last.end, ") so far is at least 1"),
    ]
    raise NotUnderstood(NEXT_OR_ALL, cards.start, [next_card, counted])


def check_which_card(cards: f.Formula, verb: Token, then: Chain, reader: Reader) -> None:
    """ "Black cards go up" and "spades need an even card" may say what comes after those cards."""
    goes = "play" in verb.marks and "modal" not in verb.marks and of_kind(then.unaimed, "CMP")
    lead = then.items[0]
    names_a_card = lead.form == "words" and not of_kind(lead.phrase.words, "ATTR")
    calls_for = (
        names_a_card and not verb.marks & {"duty", "play"} and reader.cue("CALLS_FOR", verb.start, verb.end)
    )
    if inputs(cards) == {0} and (goes or calls_for):
        raise BadParse(say("Start with “after” or “if this card is”, to say which card decides."), verb.start)
