"""The ways a request is refused. Each has a stable code and a sentence fit for the table."""

from tableside.core.messages import Text, say


class Refusal(Exception):
    """`rule` is the game's rule at stake. `extra` holds further members of the problem, such as `errors`."""

    status = 409

    def __init__(self, code: str, message: Text, rule: str | None = None, **extra: object) -> None:
        super().__init__(message if isinstance(message, str) else code)
        self.code = code
        self.message = message
        self.rule = rule
        self.extra = extra

    @property
    def detail(self) -> Text:
        return cited(self.message, self.rule) if self.rule else self.message


class Conflict(Refusal):
    """The request does not fit the session as it stands, and no game rule is at stake."""


class Ruling(Refusal):
    """The move is against a printed rule (U, S) or a house rule (H), and the sentence says which."""

    def __init__(self, rule: str, code: str, detail: Text) -> None:
        super().__init__(code, detail, rule)


class Malformed(Refusal):
    status = 422


class Unauthenticated(Refusal):
    status = 401


class Forbidden(Refusal):
    status = 403


class NotFound(Refusal):
    status = 404


class TooMany(Refusal):
    status = 429


class Unavailable(Refusal):
    status = 503


def bad_field(name: str, detail: Text) -> Malformed:
    return Malformed("invalid_request", detail, errors={name: [detail]})


def limit_reached(detail: Text) -> Conflict:
    return Conflict("limit_reached", detail)


def cited(sentence: Text, rule: str) -> Text:
    """Says whether the rule is a printed one or ours."""
    if rule.startswith("H"):
        return say("{sentence} (House rule {rule})", sentence=sentence, rule=rule)
    return say("{sentence} (Rule {rule})", sentence=sentence, rule=rule)
