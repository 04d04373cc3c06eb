"""What everyone may see of a case, and what happens next."""

from collections.abc import Iterator

from tableside.core.messages import Text, listed, say, sentences
from tableside.core.ranks import in_points
from tableside.core.table import Json
from tableside.core.vault import About, Guarded
from tableside.games.unsolved.rules.cards import chapter_setup
from tableside.games.unsolved.rules.case import DISPLAY_LIMIT, CaseTable, Chapter
from tableside.games.unsolved.rules.investigation import deal, rounds_in_all
from tableside.games.unsolved.rules.restart import left_behind
from tableside.games.unsolved.rules.scoring import best_score, case_closed, case_scores, chapter_scores
from tableside.games.unsolved.rules.sheets import DRAFT, FROZEN


def view(table: CaseTable) -> Json:
    latest = table.play.latest
    return {"chapter": latest and chapter_view(table, latest)}


def chapter_view(table: CaseTable, chapter: Chapter) -> Json:
    played_here = {other.number for other in table.play.chapters}
    return {
        "id": chapter.id,
        "number": chapter.number,
        "phase": chapter.phase,
        "score_only": chapter.score_only,
        "skipped": [number for number in range(1, chapter.number) if number not in played_here],
        "setup": chapter_setup(table.deck, chapter.number),
        "teams": [
            {
                "id": team,
                "name": chapter.team_name(team),
                "players": [p.id for p in table.roster.among(chapter.members(team))],
            }
            for team in chapter.teams
        ],
        "round": chapter.round_number,
        "rounds": rounds_in_all(chapter, table.roster),
        "lead": chapter.lead,
        "deal": deal(chapter, table.roster),
        "cards_left": chapter.cards_left,
        "display": display_view(chapter),
        "locked": sorted(chapter.locks),
        "on_paper": sorted(team for team, on_paper in chapter.locks.items() if on_paper),
        "frozen": chapter.answers_open or table.vault.marked(chapter.id, FROZEN),
        "scores": chapter_scores(chapter),
        "best_score": best_score(chapter.right_answers),
    }


def display_view(chapter: Chapter) -> Json:
    cards = [card for played in chapter.rounds for card in played.cards]
    return {
        "chapter": chapter.number,
        "count": chapter.on_display,
        "limit": DISPLAY_LIMIT,
        "cards": cards,
        "slots": list(chapter.slots),
    }


def prompt(table: CaseTable) -> tuple[str, Text]:
    chapter = table.play.latest
    if chapter is None:
        return "start_chapter", say("Build the deck, then start the chapter.")
    if chapter.lead:
        return "investigate", say(
            "Round {number} of {rounds}, {name} leads, deal {cards}, display {displayed} of {limit}.",
            number=len(chapter.rounds) + 1,
            rounds=rounds_in_all(chapter, table.roster),
            name=table.roster.name(chapter.lead),
            cards=deal(chapter, table.roster),
            displayed=chapter.on_display,
            limit=DISPLAY_LIMIT,
        )
    if chapter.phase == "answering":
        waiting = listed(chapter.team_name(team) for team in chapter.teams if team not in chapter.locks)
        if table.vault.marked(chapter.id, FROZEN):
            return "answer", say(
                "{teams}: the answers are frozen, so lock them again to go on.", teams=waiting
            )
        return "answer", say(
            "{teams}: answer the five questions, then lock. The envelope stays shut.", teams=waiting
        )
    if chapter.phase == "marking":
        return "mark", say("Open envelope {number}, and mark each answer.", number=chapter.number)
    if case_closed(table):
        return "case_closed", sentences(_result(chapter), _case_result(table))
    return "chapter_scored", sentences(
        _result(chapter), chapter_setup(table.deck, chapter.number)["afterwards"]
    )


def guarded(table: CaseTable) -> Iterator[Guarded]:
    if chapter := table.play.in_play:
        keepers = {
            secret.team
            for secret in table.vault.within(chapter.id).values()
            if secret.text
            and not (secret.question and chapter.answers_open and not secret.key.startswith(DRAFT))
        }
        for team in chapter.teams:
            if team in keepers:
                yield Guarded(chapter.id, chapter.members(team), About(chapter.number, team))
    # These return to their team when their chapter starts again. Until then an export leaves them out.
    kept = {(secret.scope, secret.team) for secret in left_behind(table)}
    for scope, owner in sorted(kept) if kept and not case_closed(table) else ():
        seats = tuple(player.id for player in table.roster.active if player.team == owner)
        yield Guarded(scope, seats, About(table.play.next_number, owner), abandoned=True)


def _result(chapter: Chapter) -> Text:
    scores, number = chapter_scores(chapter), chapter.number
    best = scores["standings"][0]
    points = in_points(best["points"])
    if len(chapter.teams) == 1:
        return say("Chapter {number} scored {points}.", number=number, points=points)
    if len(scores["winners"]) > 1:
        return say("Chapter {number} is a tie at {points}.", number=number, points=points)
    return say("{team} wins chapter {number} with {points}.", team=best["name"], number=number, points=points)


def _case_result(table: CaseTable) -> Text:
    scores = case_scores(table)
    best = scores["standings"][0]
    points = in_points(best["points"])
    if scores["counted"] == 1:
        return say("The case is closed.")
    if len(scores["standings"]) == 1:
        return say("The case is closed, with {points} in all.", points=points)
    if len(scores["winners"]) > 1:
        return say("The case is closed, and is a tie at {points}.", points=points)
    return say("The case is closed, and {team} wins it with {points}.", team=best["name"], points=points)
