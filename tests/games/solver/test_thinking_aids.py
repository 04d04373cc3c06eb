DECK = {"deck": "standard-52"}


def plays(*cards):
    """A minus marks an error, and a question mark a card that nobody named."""
    return [
        {"card": None if card == "?" else card.lstrip("-"), "track": "error" if card[0] == "-" else "main"}
        for card in cards
    ]


def test_each_card_is_tried_after_the_main_track_as_it_really_lay(client):
    body = {**DECK, "plays": plays("AH", "2S", "3S", "-4H", "-5S")}
    tried = client.post("/rules/trials", {**body, "rule": "same colour as the last card"})
    assert (tried["fits"], tried["misfits"], tried["judged"]) == (3, [2, 5], 5)
    assert client.post("/rules/trials", {**body, "formula": tried["formula"]}) == tried


def test_a_batch_gives_each_idea_its_own_trial_or_problem(client):
    body = {**DECK, "plays": plays("AH", "?", "3S", "-4H")}
    rules = ["odd", "higher than the last card"]
    ideas = [{"rule": "sparkly"}, {"formula": {"rule": 7}}, *({"rule": rule} for rule in rules)]
    items = client.post("/rules/trial-batches", {**body, "ideas": ideas})["items"]
    assert all(item["problem"] and item["formula"] is None for item in items[:2])
    alone = [client.post("/rules/trials", {**body, "rule": rule}) for rule in rules]
    assert items[2:] == [{**one, "problem": None} for one in alone]
    assert [one["judged"] for one in alone] == [3, 2]
    client.send("POST", "/rules/trial-batches", {**body, "ideas": ideas * 6}).refused(422, "invalid_request")


def test_a_trial_names_a_card_that_the_deck_lacks(client):
    reply = client.send("POST", "/rules/trials", {**DECK, "rule": "red", "plays": plays("joker")})
    assert "joker" in reply.refused(404, "card_not_found")["detail"]


def test_a_choice_from_the_composer_fills_a_draft(client):
    menus = {
        menu["name"]: menu["choices"] for menu in client.get("/rules/composer?deck=standard-52")["menus"]
    }
    empty = client.post("/rules/outlines", {**DECK, "draft": {"rule": None}})
    assert empty["formula"] is None
    choice = menus[empty["parts"][0]["menu"]][0]["choices"][0]
    whole = client.post("/rules/outlines", {**DECK, "draft": {"rule": choice["value"]}})
    assert (
        client.post("/rules/readings", {**DECK, "formula": whole["formula"]})["reading"] == whole["reading"]
    )
    client.send("POST", "/rules/outlines", {**DECK, "draft": {"rule": []}}).refused(
        422, "rule_not_understood"
    )


def test_a_master_with_no_deck_gets_ideas_of_each_difficulty(client):
    assert {idea["difficulty"] for idea in client.get("/rules/ideas")["items"]} == {"easy", "medium", "hard"}
