"""A client that openapi-python-client makes from openapi.yaml plays both games."""

import io
import os
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from tests.support.contract import ROOT

pytestmark = pytest.mark.long

PACKAGE = "generated_tableside"


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    folder = tmp_path_factory.mktemp("generated")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"  # The generator runs ruff.
    command = [sys.executable, "-m", "openapi_python_client", "generate", "--fail-on-warning", "--meta=none"]
    places = ["--path", ROOT / "openapi.yaml", "--output-path", folder / PACKAGE]
    done = subprocess.run(
        [*command, *places], env=os.environ | {"PATH": path}, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        yield import_module(f"{PACKAGE}.models")
    for name in [name for name in sys.modules if name.startswith(PACKAGE)]:
        del sys.modules[name]


class Device:
    """`device.start_round(…)` calls the generated module of that name, with this device's client."""

    def __init__(self, server, admitted=None):
        package, options = import_module(PACKAGE), {"httpx_args": {"trust_env": False}}
        options |= {"base_url": server.url, "raise_on_unexpected_status": True}
        self._client = (
            package.AuthenticatedClient(token=admitted.token, **options)
            if admitted
            else package.Client(**options)
        )
        self._session = (admitted.session.id,) if admitted else ()

    def __getattr__(self, name):
        module = endpoints()[name]
        return lambda *path, **named: module.sync(*self._session, *path, client=self._client, **named)


def endpoints():
    folder = Path(import_module(PACKAGE).__file__).parent
    return {
        file.stem: import_module(f"{PACKAGE}.api.{file.parent.name}.{file.stem}")
        for file in folder.glob("api/*/[!_]*.py")
    }


def points(scores):
    return {standing.name: standing.points for standing in scores.standings}


def test_every_operation_is_there_and_no_type_is_numbered(models):
    operations = re.findall(r"operationId: (\w+)", (ROOT / "openapi.yaml").read_text(encoding="utf-8"))
    assert {name.replace("_", "") for name in endpoints()} == {name.lower() for name in operations}
    assert [name for name in models.__all__ if re.search(r"Type\d", name)] == []


def test_two_teams_play_a_case_of_unsolved(server, models):
    m, (a, b) = models, models.TeamId
    players = [m.NewPlayer(name="Ana", team=a), m.NewPlayer(name="Ben", team=b)]
    hosted = Device(server).create_session(
        body=m.NewSession(game=m.GameId.UNSOLVED, mode=m.ModeId.TEAMS, players=players)
    )
    joined = Device(server).join_session(body=m.Join(code=hosted.join_code))
    ana, ben = Device(server, hosted), Device(server, joined)
    assert ben.move_seat(hosted.session.players[1].id).players[1].device == joined.device

    session = ana.start_chapter(body=m.NewChapter(number=1))
    while session.chapter.phase is m.ChapterPhase.INVESTIGATING:
        keep = min(1, session.chapter.display.limit - session.chapter.display.count)
        session = ben.end_chapter_round(
            1, body=m.RoundResult(displayed=keep), based_on_revision=session.revision
        )
    assert (len(ana.list_chapter_rounds(1).items), ana.get_display(1).count) == (18, 12)
    assert ana.write_notes(1, a, body=m.NewNotes(text="The clock")).version == 1
    assert ben.get_notes(1, a).code is m.ProblemCode.NOT_YOUR_SEAT

    for device, team, texts in ((ana, a, ["right", "right", "wrong"]), (ben, b, ["right", "void"])):
        for question, text in enumerate(texts, start=1):
            device.add_answer(1, body=m.NewAnswer(team=team, question=question, text=text))
        device.lock_answers(1, team)
    for answer in ana.list_answers(1).items:
        ana.update_answer(1, answer.id, body=m.AnswerChange(verdict=m.Verdict(answer.text)))
    finish = m.ChapterChange(phase=m.ChapterPhase.SCORED)
    assert points(ana.update_chapter(1, body=finish).chapter.scores) == {"Team A": 3, "Team B": 2}

    for number in (2, 3):
        ana.start_chapter(body=m.NewChapter(number=number, score_only=True))
        ana.add_answer(number, body=m.NewAnswer(team=b, question=1, verdict=m.Verdict.RIGHT))
        ana.update_chapter(number, body=finish)
    scores = ben.get_scores()
    assert (points(scores), scores.winners, scores.final) == ({"Team A": 3, "Team B": 6}, ["b"], True)
    assert Device(server, Device(server).import_session(body=ben.export_session())).get_scores() == scores


def test_two_players_play_a_match_of_solver(server, models):
    m = models
    players = [m.NewPlayer(name="Ana"), m.NewPlayer(name="Ben")]
    wish = m.NewSession(game=m.GameId.SOLVER, mode=m.ModeId.COMPETITIVE, deck="standard-52", players=players)
    table = Device(server, Device(server).create_session(body=wish))

    table.start_round(body=m.NewRound(referee=m.Referee.ASSISTED))
    assert table.write_secret_rule(1, body=m.NewSecretRule(rule="the card is red")).reading
    table.play_card(1, body=m.CardPlay(card="7H"))
    for _ in range(2):
        session = table.play_card(1, body=m.CardPlay(card="2S"), idempotency_key="one-tap")
    assert [card.track for card in session.round_.cards] == [m.Track.MAIN, m.Track.ERROR]
    table.take_action(1, body=m.TurnAction(type_=m.TurnActionType.DRAW))
    table.play_card(1, body=m.CardPlay(card="QD"))
    outcome = table.make_guess(1, body=m.GuessPlay(text="hearts or diamonds")).round_.outcome
    assert (outcome.result, outcome.rule) == (m.OutcomeResult.SOLVED, "the card is red")
    assert table.get_recap(1).misplaced == []

    table.start_round()
    table.play_card(2, body=m.CardPlay(track=m.Track.MAIN))
    problem = table.make_guess(2, body=m.GuessPlay(feedback=m.Feedback.SOLVER))
    assert (problem.code, problem.rule) == (m.ProblemCode.WRONG_PHASE, "S4")
    table.play_card(2, body=m.CardPlay(track=m.Track.ERROR))
    table.make_guess(2, body=m.GuessPlay(feedback=m.Feedback.SOLVER))
    assert not table.undo().scores.final
    session = table.redo()
    # Solved after 3 cards and after 2: the solver gets 26 - N, and the Master N.
    assert points(session.scores) == {"Ana": 3 + 24, "Ben": 23 + 2}
    assert (session.scores.final, session.prompt.code) == (True, m.PromptCode.MATCH_OVER)
    played = [item.to_dict()["data"] for item in table.get_log().items if item.type_ == "card_played"]
    assert [(data["card"], data["track"]) for data in played[:2]] == [("7H", "main"), ("2S", "error")]


def test_a_deck_is_sent_as_json_or_as_a_file(server, models):
    attribute = models.NewAttribute(name="size", values=[1, 2, 3, 4])
    colour = models.NewAttribute(name="colour", values=["red"])
    described = Device(server).create_deck(body=models.NewDeck(attributes=[attribute, colour]))
    file = import_module(f"{PACKAGE}.types").File(io.BytesIO(b"size,colour\n1,red\n2,red\n3,red\n4,red\n"))
    assert Device(server).create_deck(body=file).cards == described.cards
    assert [card.values["size"] for card in Device(server).get_deck(described.id).cards] == [1, 2, 3, 4]
