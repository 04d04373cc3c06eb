"""Ways to bring a table of callers to the point where an operation is due."""

from tests.contract.callers import CHALLENGE_RULE, MASTER, TEAM_A, TEAM_B, VIEWERS

RULE = "(the rank is 3, 7 or 11) and (the suit is not clubs)"
CLUES = ["clue-of-a", "subject-of-a", "clue-of-b", "subject-of-b"]


def write_rule(table, rule):
    """The app's read-back gives the rule away just as well, so it is a marker too."""
    written = table.ana.put("/rounds/1/secret", rule=table.secret(rule, MASTER))
    return [rule, *([table.secret(written["reading"], MASTER)] if written["reading"] else [])]


def publish(table, markers, readers=VIEWERS):
    for marker in markers:
        table.secret(marker, readers)


def write_clue(table, phone, team, readers):
    text, subject = (table.secret(f"{part}-of-{team}", readers) for part in ("clue", "subject"))
    return phone.post("/chapters/1/clues", team=team, text=text, subject=subject, card="4", questions=[1])[
        "id"
    ]


def before_play(table):
    """Nothing has been started."""


def investigating(table):
    table.host.post("/chapters", number=1)
    table.host.post("/chapters/1/rounds", displayed=1)
    table.ana.put("/chapters/1/notes/a", text=table.secret("notes-of-a", TEAM_A))
    table.ben.put("/chapters/1/notes/b", text=table.secret("notes-of-b", TEAM_B))
    table.parameters["clue_id"] = write_clue(table, table.ana, "a", TEAM_A)
    write_clue(table, table.ben, "b", TEAM_B)


def answering(table):
    investigating(table)
    table.host.patch("/chapters/1", phase="answering")
    table.parameters["guess_id"] = table.ana.answer("a", 1, table.secret("answer-of-a", TEAM_A))
    table.ben.answer("b", 1, table.secret("answer-of-b", TEAM_B))
    table.ben.put("/chapters/1/drafts/one", team="b", question=2, text=table.secret("draft-of-b", TEAM_B))


def a_locked(table):
    answering(table)
    table.ana.lock("a")


def marking(table):
    a_locked(table)
    table.ben.lock("b", on_paper=True)
    publish(table, ["answer-of-a", "answer-of-b"], TEAM_A | TEAM_B)


def marked_from_paper(table):
    marking(table)
    table.parameters["guess_id"] = table.host.mark("b", right=1)[0]


def scored(table):
    marking(table)
    for answer in table.ana.get("/chapters/1/guesses")["items"]:
        table.ana.patch(f"/chapters/1/guesses/{answer['id']}", verdict="right")
    table.host.patch("/chapters/1", phase="scored")
    publish(table, ["notes-of-a", "notes-of-b", *CLUES], TEAM_A | TEAM_B)


def playing(table):
    table.host.post("/rounds", referee="assisted")
    table.rule = write_rule(table, RULE)
    table.host.post("/rounds/1/cards", card="7H")


def acting(table):
    playing(table)
    table.host.post("/rounds/1/cards", card="2S")


def awaiting_master(table):
    acting(table)
    table.parameters["guess_id"] = table.ben.post("/rounds/1/guesses")["round"]["guesses"][0]["id"]


def guess_judged(table):
    acting(table)
    table.parameters["guess_id"] = table.ben.guess("the rank is odd")["guesses"][0]["id"]


def over(table):
    """Ended by another device than the Master's, so the rule is still hidden."""
    acting(table)
    table.ben.patch("/rounds/1", concede=True)


def revealed(table):
    over(table)
    table.ana.patch("/rounds/1", reveal=True)
    publish(table, table.rule)


def in_play(table):
    """Either game with live secrets, after a move that is anyone's."""
    if table.game == "unsolved":
        investigating(table)
    else:
        playing(table)


def undone(table):
    in_play(table)
    table.host.undo()


def finished(table):
    """Either game with no secret left."""
    if table.game == "unsolved":
        scored(table)
    else:
        revealed(table)


def roster_changed(table):
    in_play(table)
    table.host.patch(f"/players/{table.players['Cai']}", name="Cal")


def seat_waiting(table):
    newcomer = table.host.post("/players", name="Dee")["players"][-1]
    table.parameters["player_id"] = newcomer["id"]


def seat_requested(table):
    in_play(table)
    table.spare.post("/seat-requests", player=table.players["Cai"])


def rematched(table):
    in_play(table)
    table.host.post("/rematch")


def seat_vacant(table):
    seat_waiting(table)
    phone = table.host.join("Dee")
    table.host.send("DELETE", f"/devices/{phone.device}").ok()


def lock_undone(table):
    a_locked(table)
    table.cai.undo()


def masters_call(table):
    playing(table)
    table.ana.post("/rounds/1/cards", card="2S", track="error")


def in_a_challenge(table):
    table.host.post("/rounds", challenge=table.parameters["code"])
    table.host.post("/rounds/1/cards", card="7H")
    table.rule = [CHALLENGE_RULE]


def gave_up_a_challenge(table):
    in_a_challenge(table)
    table.host.patch("/rounds/1", concede=True)


def against_the_computer(table):
    table.host.post("/rounds", referee="computer", difficulty="easy")
