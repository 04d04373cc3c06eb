"""The same table again, in another order or under another title."""

from playwright.sync_api import expect

from tests.browser.pages import solver

NAMES = ["Ana", "Ben", "Cai"]
WHOLE_MATCH = [move for number in (1, 2, 3) for move in solver.solved_round(number)]


def test_a_rematch_is_one_tap_on_one_phone_and_every_phone_keeps_its_seat(phone, new_phone):
    host = phone.begin("solver", NAMES, mode="competitive")
    host.fast_forward(*WHOLE_MATCH)
    ben, cai = new_phone().join(host, "Ben"), new_phone().join(host, "Cai")
    old = host.saved["id"]
    with host.counting_taps() as hosts, ben.counting_taps() as bens, cai.counting_taps() as cais:
        with cai.cut_off():
            ben.tap("Rematch")
            host.sees("Before round 1")
        for one, name in zip((host, ben, cai), NAMES, strict=True):
            one.sees("Before round 1")
            one.sees(f"You are {name}")
    assert (hosts.count, bens.count, cais.count) == (0, 1, 0)
    assert host.saved["id"] == ben.saved["id"] == cai.saved["id"] != old
    host.tap("Start round 1")
    cai.is_prompted("Ana")

    cai.open(f"play/{old}").tap("Go to the rematch")
    cai.is_prompted("Ana")


def test_a_game_that_is_not_over_asks_first_and_a_deleted_rematch_can_be_started_again(phone):
    old = phone.begin("solver", NAMES).saved["id"]
    for _ in range(2):
        phone.open(f"play/{old}").menu("Rematch")
        phone.confirm("Start the rematch")
        phone.sees("Everyone keeps their seat")
        assert phone.saved["id"] != old
        phone.menu("Delete this game")
        phone.confirm("Delete for good")
        phone.sees("Carry on")


def test_seats_change_order_only_between_rounds_and_a_game_is_retitled(phone, new_phone):
    phone.begin("solver", NAMES, title="Firday").fast_forward(*solver.solved_round(1))
    ben = new_phone().join(phone, "Ben")
    phone.menu("Players and phones")
    phone.tap("Change the seat order")
    for name in ("Cai", "Ben"):
        phone.tap(name)
    expect(phone.control("Sit in this order")).to_be_disabled()
    phone.tap("Ana")
    phone.tap("Sit in this order")
    expect(ben.notices.last).to_contain_text("Cai, Ben and Ana")
    assert [player["name"] for player in phone.api("GET")["players"]] == ["Cai", "Ben", "Ana"]

    for title, shown in (("Friday", "Friday"), ("", "SOLVER")):
        ben.menu("Change the title")
        ben.field("Title of this game").fill(title)
        ben.tap("Save the title")
        expect(phone.page.get_by_role("heading", level=1)).to_have_text(shown)

    phone.fast_forward(solver.start())
    phone.menu("Players and phones")
    phone.sees("New player")
    expect(phone.control("Change the seat order")).to_have_count(0)
