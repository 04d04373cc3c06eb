"""A short game alone in WebKit and in Firefox."""

from tests.engines.conftest import driver  # noqa: F401
from tests.engines.phone import Phone
from tests.engines.test_short_games import start

# Resolves once the engine has done every job so far. On a busy machine WebKit takes long to start Python.
CAUGHT_UP = """const done = arguments[0], timer = setInterval(() => {
    if (!window.tablesideEngine) return;
    clearInterval(timer);
    tablesideEngine.started.then(() => tablesideEngine.run('heap')).then(done);
}, 50)"""


def test_a_round_of_solver_and_one_against_the_computer(driver, host):  # noqa: F811
    phone = Phone(driver, host)
    driver.set_script_timeout(120)
    driver.execute_async_script(CAUGHT_UP)
    start(phone, "SOLVER")
    phone.tap("Start round 1", "Main track", "Error track")
    phone.sees("Zoë: guess")
    phone.reload()
    driver.execute_async_script(CAUGHT_UP)
    phone.tap("Guess", "Solver!")
    phone.sees("Zoë solved")
    phone.tap("Home", "Practise")
    driver.execute_async_script(CAUGHT_UP)
    phone.sees("Play card 2")
    assert phone.errors() == []
    driver.get("about:blank")
