from selenium.webdriver import Keys


def start(phone, game):
    phone.tap(game)
    phone.type("Player 1", "Ana", Keys.ENTER)
    phone.type("Player 2", "Zoë", Keys.ENTER)
    phone.tap("Start the game")


def points(phone):
    return {one["name"]: one["points"] for one in phone.elsewhere("GET")["scores"]["standings"]}


def test_a_chapter_of_unsolved(phone):
    start(phone, "Unsolved")
    phone.tap("Start chapter 1", "Display 2")
    phone.sees("Round 2 of 18")
    phone.reload()
    phone.sees("display 2 of 12")
    phone.elsewhere("PATCH", "/chapters/1", {"phase": "answering"})
    phone.elsewhere("POST", "/chapters/1/guesses", {"team": "a", "question": 1, "text": "The beekeeper"})
    phone.elsewhere("PUT", "/chapters/1/locks/a", {})
    phone.sees("The beekeeper")
    phone.tap("Right", "Finish marking")
    phone.sees("Set up chapter 2")
    assert list(points(phone).values()) == [2]


def test_a_round_of_solver(phone):
    start(phone, "SOLVER")
    phone.tap("Start round 1", "Main track", "Error track", "Draw")
    phone.sees("Zoë: play card 3")
    phone.tap("Main track", "Guess", "Solver!")
    phone.sees("Zoë solved")
    phone.reload()
    phone.sees("Zoë solved")
    assert points(phone) == {"Ana": 1, "Zoë": 1}
