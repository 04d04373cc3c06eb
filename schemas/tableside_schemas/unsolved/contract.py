"""What Unsolved adds to the schemas that all games share."""

from tableside_schemas.contract import GameContract
from tableside_schemas.fields import Lenient, integer, nested, string
from tableside_schemas.scores import Standing
from tableside_schemas.sessions import Session
from tableside_schemas.unsolved.boxes import NewBox
from tableside_schemas.unsolved.chapters import Chapter
from tableside_schemas.unsolved.log import LOG_DATA


class InSession(Lenient):
    chapter = nested(Chapter, "Unsolved: the latest chapter.", null=True)


class InStanding(Lenient):
    right = integer("Unsolved only.", required=False)
    wrong = integer("Unsolved only.", required=False)
    void = integer("Unsolved only.", required=False)
    working = string("Unsolved only: the sum behind the points.", required=False)


CONTRACT = GameContract(
    id="unsolved",
    modes=("cooperative", "teams"),
    teams=("a", "b"),
    prompts=("start_chapter", "investigate", "answer", "mark", "chapter_scored", "case_closed"),
    action_kinds=(
        *("start_chapter", "score_chapter", "end_round", "set_lead", "skip_to_answers"),
        *("lock", "lock_on_paper", "unlock", "finish_marking"),
    ),
    log=LOG_DATA,
    members={Session: InSession, Standing: InStanding},
    codes={
        404: {
            "chapter_not_found": "No such chapter.",
            "team_not_found": "No such team.",
            "clue_not_found": "No such clue.",
            "slot_not_found": "No card lies in that slot.",
        },
        409: {
            "stale_notes": "Unsolved: the notes have changed since that `version`.",
            "empty_team": "Unsolved: a team would have no player.",
            "chapter_out_of_order": "Unsolved: chapters only ascend.",
            "display_full": "Unsolved: the display has too few slots left.",
            "more_than_dealt": "Unsolved: the round has fewer cards.",
            "card_not_in_chapter": "Unsolved: the chapter has no such card.",
            "card_already_displayed": "Unsolved: the card is already on display.",
            "marked_meanwhile": "Unsolved: the answer has got another verdict since `old_verdict`.",
            "reworded_meanwhile": "Unsolved: the answer or clue has got another text since `base`.",
            "answers_locked": "Unsolved: the answers are locked or frozen.",
            "unseen_drafts": "Unsolved: the team has a draft that the lock does not list.",
            "unmarked_answers": "Unsolved: an answer has no verdict.",
        },
        422: {"invalid_deck": "The deck cannot be built."},
    },
    refusals={
        "createSession": ("empty_team",),
        "updatePlayer": ("empty_team",),
        "createDeck": ("invalid_deck",),
    },
    new_deck=NewBox,
)
