"""The log's data for Unsolved, and its sentences. Class and field names are part of the API."""

from typing import Self

from tableside.core.history import Change, Context, LogData, by_type
from tableside.core.immutable import immutable
from tableside.core.messages import Text, listed, say, say_count, sentences
from tableside.core.roster import PlayerChanged
from tableside.games.unsolved.rules import events
from tableside.games.unsolved.rules.case import Case, Verdict, team_name, teams_in

CaseChange = Change[Case]


def _team(context: Context, team: str) -> Text:
    return team_name(team, teams_in(context.setup.mode))


@immutable
class ChapterStarted(LogData):
    chapter: int
    lead: str | None
    score_only: bool
    skipped: tuple[int, ...]

    @classmethod
    def of(cls, change: CaseChange) -> Self:
        started = change.first(events.ChapterStarted)
        lead = next((passed.lead for passed in change.all(events.LeadPassed)), None)
        skipped = tuple(range(change.before.play.next_number, started.chapter))
        return cls(started.chapter, lead, started.score_only, skipped)

    def sentence(self, context: Context) -> Text:
        if self.lead is None:
            began = say("Chapter {number} is being scored from paper.", number=self.chapter)
        else:
            name = context.names[self.lead]
            began = say("Chapter {number} began, with {name} to lead.", number=self.chapter, name=name)
        elsewhere = say_count(
            "Played elsewhere: chapter {numbers}.",
            "Played elsewhere: chapters {numbers}.",
            len(self.skipped),
            numbers=listed(self.skipped),
        )
        return sentences(began, elsewhere if self.skipped else None)


@immutable
class LeadNamed(LogData):
    copied_from = events.LeadPassed
    chapter: int
    lead: str

    def sentence(self, context: Context) -> Text:
        return say("{name} took the lead.", name=context.names[self.lead])


@immutable
class TeamChangeWaits(LogData):
    chapter: int

    def sentence(self, context: Context) -> Text:
        return say("That applies from the next chapter.")


def effect_of_roster_change(change: CaseChange) -> LogData | None:
    if change.all(events.LeadPassed):
        return LeadNamed.of(change)
    chapter = change.after.play.in_play
    for changed in change.all(PlayerChanged):
        if chapter and changed.player.team != change.before.roster.get(changed.player.id).team:
            return TeamChangeWaits(chapter.number)
    return None


@immutable
class RoundEnded(LogData):
    chapter: int
    round: int
    lead: str
    displayed: int
    cards: tuple[str, ...]

    @classmethod
    def of(cls, change: CaseChange) -> Self:
        recorded = change.first(events.RoundRecorded)
        played = recorded.round
        return cls(recorded.chapter, played.number, played.lead, played.displayed, played.cards)

    def sentence(self, context: Context) -> Text:
        return say_count(
            "Round {number}: {count} card went on display.",
            "Round {number}: {count} cards went on display.",
            self.displayed,
            number=self.round,
        )


@immutable
class RoundCorrected(RoundEnded):
    def sentence(self, context: Context) -> Text:
        return say_count(
            "Round {number} was corrected: {count} card on display.",
            "Round {number} was corrected: {count} cards on display.",
            self.displayed,
            number=self.round,
        )


@immutable
class SlotNamed(LogData):
    copied_from = events.SlotNamed
    chapter: int
    slot: int
    card: str | None

    def sentence(self, context: Context) -> Text:
        if self.card is None:
            return say("The number of the card in slot {slot} was taken back.", slot=self.slot)
        return say("Slot {slot} of the display holds card {card}.", slot=self.slot, card=self.card)


@immutable
class RoundsSkipped(LogData):
    chapter: int
    cards_left: int

    @classmethod
    def of(cls, change: CaseChange) -> Self:
        number = change.first(events.PhaseReached).chapter
        return cls(number, change.after.play.chapter(number).cards_left)

    def sentence(self, context: Context) -> Text:
        return say_count(
            "The table went on to the questions, with {count} card not logged.",
            "The table went on to the questions, with {count} cards not logged.",
            self.cards_left,
        )


@immutable
class AnswersLocked(LogData):
    copied_from = events.TeamLocked
    chapter: int
    team: str
    on_paper: bool

    def sentence(self, context: Context) -> Text:
        if self.on_paper:
            return say("{team} locked its answers on paper.", team=_team(context, self.team))
        return say("{team} locked its answers.", team=_team(context, self.team))


@immutable
class AnswersUnlocked(LogData):
    copied_from = events.TeamUnlocked
    chapter: int
    team: str

    def sentence(self, context: Context) -> Text:
        return say("{team} unlocked its answers.", team=_team(context, self.team))


@immutable
class AnswerMarked(LogData):
    chapter: int
    guess: str
    team: str
    question: int
    verdict: Verdict

    @classmethod
    def of(cls, change: CaseChange) -> Self:
        marked = change.first(events.AnswerMarked)
        mark = marked.mark
        return cls(marked.chapter, mark.id, mark.team, mark.question, mark.verdict)

    def sentence(self, context: Context) -> Text:
        where = {"team": _team(context, self.team), "number": self.question}
        return {
            "right": say("{team}, question {number}: an answer was marked right.", **where),
            "wrong": say("{team}, question {number}: an answer was marked wrong.", **where),
            "void": say("{team}, question {number}: an answer was marked void.", **where),
        }[self.verdict]


@immutable
class MarkRemoved(AnswerMarked):
    @classmethod
    def of(cls, change: CaseChange) -> Self:
        removed = change.first(events.MarkRemoved)
        mark = change.before.play.chapter(removed.chapter).marks[removed.id]
        return cls(removed.chapter, mark.id, mark.team, mark.question, mark.verdict)

    def sentence(self, context: Context) -> Text:
        team = _team(context, self.team)
        return say("{team}, question {number}: a mark was removed.", team=team, number=self.question)


@immutable
class AnswerSplit(LogData):
    chapter: int
    guess: str
    team: str
    question: int

    @classmethod
    def of(cls, change: CaseChange) -> Self:
        split = change.first(events.AnswerSplit)
        return cls(split.chapter, split.id, split.team, split.question)

    def sentence(self, context: Context) -> Text:
        team = _team(context, self.team)
        return say("{team}, question {number}: an answer was split.", team=team, number=self.question)


@immutable
class SolutionCounted(LogData):
    """The counts are a spoiler, so the log does not list them."""

    copied_from = events.SolutionCounted
    chapter: int

    def sentence(self, context: Context) -> Text:
        return say("The best possible score of chapter {number} was changed.", number=self.chapter)


@immutable
class ChapterScored(LogData):
    copied_from = events.PhaseReached
    chapter: int

    def sentence(self, context: Context) -> Text:
        return say("Chapter {number} was scored.", number=self.chapter)


LOG = by_type(
    *(ChapterStarted, LeadNamed, RoundEnded, RoundCorrected, SlotNamed, RoundsSkipped),
    *(AnswersLocked, AnswersUnlocked, AnswerMarked, MarkRemoved, AnswerSplit, SolutionCounted, ChapterScored),
)
