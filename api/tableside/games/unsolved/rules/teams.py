"""Who plays, in which team, and who leads (U1, U7, H3, H6)."""

from tableside.core.errors import Ruling
from tableside.core.game import Side
from tableside.core.messages import Text, say
from tableside.core.roster import Roster
from tableside.core.table import Actor, Setup
from tableside.core.vault import About
from tableside.games.unsolved.rules.case import CaseTable, Chapter, team_name, teams_in
from tableside.games.unsolved.rules.events import ChapterEvent, ChapterJoined, LeadPassed, evolve_chapter

MOST_PLAYERS = 6


def team_for(setup: Setup, roster: Roster, asked: str | None) -> str:
    """The team asked for, or else the smaller one."""
    teams = teams_in(setup.mode)
    if asked is None:
        return min(teams, key=lambda team: sum(player.team == team for player in roster.active))
    if asked not in teams:
        raise Ruling("U1", "wrong_team", say("A cooperative game has only one team."))
    return asked


def check_players(setup: Setup, roster: Roster) -> None:
    """A session with no players is allowed: it only keeps scores."""
    _check_at_most_six(roster)
    if roster.players:
        check_every_team_has_a_player(setup, roster)


def check_every_team_has_a_player(setup: Setup, roster: Roster) -> None:
    if _staffed(roster) != set(teams_in(setup.mode)):
        raise Ruling("U1", "empty_team", say("Each team needs at least one player."))


def sides(table: CaseTable) -> list[Side]:
    """A change of team starts with the next chapter (H6), and a leaver keeps this chapter's secrets."""
    teams, chapter = teams_in(table.setup.mode), table.play.in_play
    if len(teams) == 1:
        return []
    team_of = chapter.team_of if chapter else {player.id: player.team for player in table.roster.active}
    return [
        Side(
            team,
            team_name(team, teams),
            tuple(p.id for p in table.roster.players if team_of.get(p.id) == team),
        )
        for team in teams
    ]


def secret_name(setup: Setup, about: About) -> Text:
    teams = teams_in(setup.mode)
    if len(teams) == 1:
        return say("the team's clues, notes and answers")
    return say("the clues, notes and answers of {team}", team=team_name(about.team or "", teams))


def next_lead(chapter: Chapter, roster: Roster, last: str) -> str:
    """The lead passes left; with teams to the other team, which rotates its own members."""
    due = next((team for team in chapter.teams if team != chapter.team_of[last]), chapter.teams[0])
    led = [played.lead for played in chapter.rounds if chapter.team_of[played.lead] == due]
    return _member_after(chapter, roster, due, led[-1] if led else last)


def check_may_lead(chapter: Chapter, roster: Roster, player: str) -> None:
    """Anyone may lead the first round, so no team is due before it."""
    named = roster.get(player)
    if not named.active:
        raise Ruling("H6", "player_left", say("{name} has left, and cannot lead.", name=named.name))
    if chapter.rounds and chapter.lead and chapter.team_of[player] != chapter.team_of[chapter.lead]:
        due = chapter.team_name(chapter.team_of[chapter.lead])
        raise Ruling("H3", "wrong_team", say("{due} is due to lead this round.", due=due))


def after_roster_change(table: CaseTable, roster: Roster, actor: Actor) -> tuple[object, ...]:
    _check_at_most_six(roster)
    if _staffed(table.roster) - _staffed(roster):
        raise _would_empty_a_team()
    chapter = table.play.in_play
    if chapter is None:
        return ()
    events: list[ChapterEvent] = []
    for player in roster.active:
        if player.id not in chapter.team_of and player.team:
            events.append(ChapterJoined(chapter.number, player.id, player.team))
            chapter = evolve_chapter(chapter, events[-1])
    if not chapter.score_only and {chapter.team_of[p.id] for p in roster.active} != set(chapter.teams):
        raise _would_empty_a_team()
    if chapter.lead and not roster.get(chapter.lead).active:
        lead = _member_after(chapter, roster, chapter.team_of[chapter.lead], chapter.lead)
        return (*events, LeadPassed(chapter.number, lead))
    return tuple(events)


def _member_after(chapter: Chapter, roster: Roster, team: str, player: str) -> str:
    return next(other.id for other in roster.left_of(player) if chapter.team_of[other.id] == team)


def _staffed(roster: Roster) -> set[str | None]:
    return {player.team for player in roster.active}


def _check_at_most_six(roster: Roster) -> None:
    if len(roster.active) > MOST_PLAYERS:
        raise Ruling(
            "U1", "too_many_players", say("Unsolved is for at most {most} players.", most=MOST_PLAYERS)
        )


def _would_empty_a_team() -> Ruling:
    return Ruling("H6", "empty_team", say("That would leave a team with no player."))
