"""A short game alone in WebKit and in Firefox."""

from tests.engines.conftest import driver  # noqa: F401
from tests.engines.phone import Phone
from tests.engines.test_short_games import start


def test_a_round_of_solver_and_one_against_the_computer(driver, host):  # noqa: F811
    phone = Phone(driver, host)
    start(phone, "SOLVER")
    phone.tap("Start round 1", "Main track", "Error track")
    phone.sees("Zoë: guess")
    phone.reload()
    phone.tap("Guess", "Solver!")
    phone.sees("Zoë solved")
    phone.tap("Home", "Practise")
    phone.sees("Play card 2")
    assert phone.errors() == []
    driver.get("about:blank")
