"""Who may call each operation of openapi.yaml. Each entry is a request that is valid at its stage."""

from collections.abc import Callable
from dataclasses import dataclass, field

from tests.contract import stages as at
from tests.contract.callers import (
    CHALLENGE,
    CHALLENGE_RULE,
    DEVICES,
    EVERYONE,
    GROUP,
    HOST,
    MASTER,
    ORGANISER,
    OWNER,
    SEATED,
    TABLE,
    TEAM_A,
    TEAM_B,
    VIEWERS,
)
from tests.support.contract import operations


@dataclass(frozen=True)
class Right:
    """`body` may be a function of the table. `reveals`: whom the request itself shows the rule to."""

    operation: str
    allowed: frozenset
    stage: Callable = at.in_play
    body: dict | Callable | None = None
    where: dict = field(default_factory=dict)
    reveals: frozenset = frozenset()


def example(name):
    return operations()[name][2]["requestBody"]["content"]["application/json"]["example"]


def by_example(name):
    return Right(name, EVERYONE, body=lambda _: example(name))


def tv_code(table):
    """Whoever has the code may have the watch key."""
    invitation = table.host.get("/invitation")
    table.secret(invitation["watch_key"], EVERYONE)
    return {"code": invitation["tv_code"]}


def new_challenge(table):
    """A session enters each only once."""
    made = table.client.post("/challenges", {"deck": "standard-52", "rule": CHALLENGE_RULE})
    return {"challenge": made["challenge"]["code"]}


DECK = {"query": {"deck": "shapes"}}

WITHOUT_A_SESSION = [
    *(Right(name, EVERYONE) for name in ("getHealth", "getOpenApi", "listGames", "getGame")),
    *(Right(name, EVERYONE) for name in ("listDecks", "getDeck", "getChapterSetup")),
    *map(by_example, ("createSession", "importSession", "createDeck", "previewDeck", "scoreSheets")),
    *map(by_example, ("readRule", "judgeCards", "compareRules", "tryRule", "tryRules", "outlineRule")),
    Right("getComposer", EVERYONE, where=DECK),
    Right("listRuleIdeas", EVERYONE),
    Right("suggestRules", EVERYONE, where={"query": {"deck": "shapes", "difficulty": "easy", "seed": 1}}),
]


def about_seats(may_claim, side_of_cai):
    return [
        *(Right("moveSeat", may_claim, stage) for stage in (at.seat_waiting, at.seat_vacant)),
        Right("endSeatRequest", HOST | side_of_cai | {"no seat"}, at.seat_requested),
        Right(
            "moveSeat", HOST | side_of_cai, at.seat_requested, lambda table: {"device": table.spare.device}
        ),
    ]


BOTH_GAMES = [
    Right("joinSession", EVERYONE, body=lambda table: {"code": table.join_code}),
    Right("watchSession", EVERYONE, body=tv_code),
    Right("updateSession", TABLE, body={"title": "Friday night"}),
    Right("listSessions", OWNER, where={"query": {"limit": 2}}),
    *(Right(name, VIEWERS) for name in ("getSession", "streamSession", "getLog", "getScores")),
    Right("deleteSession", HOST | OWNER | ORGANISER),
    Right("undo", TABLE),
    Right("undo", HOST, at.roster_changed),
    Right("redo", TABLE, at.undone),
    Right("addPlayer", HOST, body={"name": "Dee"}),
    Right("updatePlayer", HOST, body={"name": "Cal"}),
    Right("moveSeat", HOST, body=lambda table: {"device": table.host.device}),
    Right("giveSeatBack", frozenset({"Cai"})),
    Right("askForSeat", DEVICES, body=lambda table: {"player": table.players["Cai"]}),
    Right("listDevices", TABLE),
    Right("hostAsOwner", OWNER | GROUP),
    Right(
        "reorderSeats", HOST, at.before_play, lambda table: {"players": [*reversed(table.players.values())]}
    ),
    Right("rematch", TABLE),
    Right("rematch", DEVICES, at.rematched, {"follow": True}),
    Right("dropDevice", HOST),
    Right("changeHost", HOST, body=lambda table: {"device": table.spare.device}),
    Right("changeHost", HOST),
    Right("getInvitation", HOST | OWNER),
    Right("renewInvitation", HOST | OWNER),
    Right("exportSession", SEATED, at.finished),
    Right("exportSession", SEATED, where={"query": {"format": "csv"}}),
    Right("listPlayLinks", SEATED, at.finished),
]

UNSOLVED = [
    *(Right(name, VIEWERS) for name in ("listChapters", "getChapter", "listChapterRounds")),
    *(Right(name, VIEWERS) for name in ("listDisplays", "getDisplay")),
    Right("startChapter", TABLE, at.before_play, {"number": 1}),
    Right("updateChapter", TABLE, body={"phase": "answering"}),
    Right("endChapterRound", TABLE, body={"displayed": 1}),
    Right("correctChapterRound", TABLE, body={"displayed": 2}),
    Right("addAnswer", TEAM_A, at.answering, {"team": "a", "question": 2, "text": "The ferryman"}),
    Right("addAnswer", TEAM_B, at.answering, {"team": "b", "question": 2, "text": "The ferryman"}),
    Right("addAnswer", TABLE, at.marking, {"team": "b", "question": 2, "verdict": "right"}),
    Right("listAnswers", SEATED, at.answering),
    Right("listAnswers", TEAM_B, at.a_locked, where={"query": {"team": "b"}}),
    Right("listAnswers", TEAM_A, at.a_locked, where={"query": {"team": "a"}}),
    Right("listAnswers", SEATED, at.marking, where={"query": {"team": "a"}}),
    Right("updateAnswer", TEAM_A, at.answering, {"text": "The ferryman"}),
    Right("updateAnswer", TABLE, at.marking, {"verdict": "wrong"}),
    Right("splitAnswer", SEATED, at.marking, {"texts": ["answer", "of-a"]}),
    Right("removeAnswer", TEAM_A, at.answering),
    Right("removeAnswer", TABLE, at.marked_from_paper),
    Right("listDrafts", SEATED, at.answering),
    Right("writeDraft", TEAM_A, at.answering, {"team": "a", "question": 2, "text": "The fer"}),
    Right("lockAnswers", TEAM_A, at.answering),
    Right("lockAnswers", TEAM_B, at.a_locked, where={"team": "b"}),
    Right("unlockAnswers", TEAM_A, at.a_locked),
    Right("undo", TEAM_A, at.a_locked),
    Right("redo", TEAM_A, at.lock_undone),
    Right("nameDisplayedCard", TABLE, body={"card": "12"}),
    *(Right("listClues", SEATED, stage) for stage in (at.in_play, at.marking, at.scored)),
    Right("addClue", TEAM_A, body={"team": "a", "text": "Two cups"}),
    Right("addClue", TEAM_B, at.scored, {"team": "b", "text": "Two cups"}),
    Right("updateClue", TEAM_A, body={"questions": [2]}),
    Right("updateClue", TEAM_A, at.scored, {"text": "Two cups"}),
    Right("removeClue", TEAM_A, at.marking),
    Right("getNotes", TEAM_A, at.marking),
    Right("getNotes", TEAM_B, where={"team": "b"}),
    Right("getNotes", SEATED, at.scored),
    Right("writeNotes", TEAM_A, body={"text": "The clock is slow"}),
    Right("writeNotes", TEAM_B, at.scored, {"text": "The clock is slow"}, {"team": "b"}),
]

SOLVER = [
    *(Right(name, VIEWERS, at.awaiting_master) for name in ("listRounds", "getRound", "listRoundGuesses")),
    Right("startRound", TABLE, at.before_play, {}),
    Right("updateRound", TABLE, body={"void": True}),
    Right("updateRound", MASTER, at.over, {"reveal": True}, reveals=VIEWERS),
    Right("getSecretRule", MASTER),
    Right("getSecretRule", MASTER, at.over),
    Right("getSecretRule", VIEWERS, at.revealed),
    Right("writeSecretRule", MASTER, body={"rule": "the card is red"}),
    Right("previewSecretRule", MASTER, body={"rule": "the card is red"}),
    Right("playCard", TABLE, body={"card": "2S"}),
    Right("playCard", MASTER, body={"card": "2S", "track": "main", "overrule": True}),
    Right("undo", MASTER, at.masters_call),
    Right("correctCard", TABLE, body={"card": "8H"}),
    Right("correctCard", MASTER, body={"track": "error", "overrule": True}),
    Right("takeAction", TABLE, at.acting, {"type": "draw"}),
    Right("makeGuess", TABLE, at.acting, {"text": "the rank is odd"}),
    Right("makeGuess", MASTER, at.acting, {"feedback": "one"}),
    Right("correctRoundGuess", TABLE, at.awaiting_master, {"text": "something about the weather"}),
    Right("correctRoundGuess", MASTER, at.awaiting_master, {"feedback": "one"}),
    Right("correctRoundGuess", MASTER, at.guess_judged, {"text": "the rank is even"}),
    Right("updateSession", TABLE, at.over, {"deck": "shapes"}),
    Right("takeHint", TABLE, at.against_the_computer),
    Right("getRecap", VIEWERS, at.revealed),
]

CHALLENGES = [
    by_example("createChallenge"),
    Right("getDailyChallenge", EVERYONE, where={"query": {"date": "2027-01-04"}}),
    *(
        Right(name, EVERYONE, at.gave_up_a_challenge)
        for name in ("getChallenge", "getChallengeInvitation", "listChallengeResults")
    ),
    Right("updateChallenge", CHALLENGE, at.in_a_challenge, {"closed": True}, reveals=EVERYONE),
    Right("startRound", TABLE, at.before_play, new_challenge),
    Right("updateRound", TABLE, at.in_a_challenge, {"concede": True}),
    *(Right(name, VIEWERS, at.gave_up_a_challenge) for name in ("getSession", "getLog", "listRounds")),
]

GROUPS = [
    by_example("createGroup"),
    Right("listGroups", OWNER, where={"query": {"limit": 2}}),
    *(
        Right(name, GROUP | OWNER)
        for name in ("getGroup", "listGroupSessions", "getStandings", "getMemberRecord")
    ),
    Right("listShelf", GROUP | OWNER),
    *(Right(name, ORGANISER | OWNER) for name in ("unshelveDeck", "removeGroupSession")),
    *(Right(name, ORGANISER | OWNER) for name in ("renewGroupKey", "deleteGroup")),
    Right("getGroupInvitation", GROUP),
    *(Right(name, ORGANISER | OWNER, body={"name": "Zed"}) for name in ("updateGroup", "updateMember")),
    Right("addMember", GROUP | OWNER, body={"name": "Zed"}),
    Right("shelveDeck", GROUP | OWNER, body={"deck": "shapes"}),
    Right("addGroupSession", GROUP | OWNER, body=lambda table: table.earlier),
]

RIGHTS = {
    "unsolved": BOTH_GAMES + about_seats(DEVICES - TEAM_A, TEAM_A) + UNSOLVED + GROUPS,
    "solver": BOTH_GAMES + about_seats(DEVICES, {"Cai"}) + SOLVER + CHALLENGES + WITHOUT_A_SESSION,
}
