"""A challenge's board, and the tables that enter it."""


def enter_by_api(phone, code, name):
    """Gives the way to make that table's moves."""
    wish = {"game": "solver", "title": name, "deck": "shapes", "players": [{"name": name}]}
    made = phone.call("POST", "/sessions", wish)

    def move(method, path, body):
        return phone.call(method, f"/sessions/{made['session']['id']}{path}", body, made["token"])

    move("POST", "/rounds", {"challenge": code, "dealt": True})
    return move


def rows(phone):
    return phone.page.locator(".ranking li")
