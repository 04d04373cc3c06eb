"""Two wordings of one rule, which keep the referee searching until it reaches its cap on work."""

_REST = (
    "and different suit from the previous card) or (lower than the card two back) "
    "or (higher than the card three back and same suit as the card three back) "
    "or (same rank as the first card)"
)
RULE = f"(higher than the previous card {_REST}"
GUESS = f"(not (lower than the previous card) and different rank from the previous card {_REST}"


def compare(client):
    """The reply's code: `rule_too_complex` when it was searched, `server_busy` when it was turned away."""
    reply = client.send("POST", "/rules/comparisons", {"deck": "standard-52", "rule": RULE, "guess": GUESS})
    assert reply.body.get("code") in ("rule_too_complex", "server_busy"), f"No longer hard: {reply.body}"
    return reply.body["code"]
