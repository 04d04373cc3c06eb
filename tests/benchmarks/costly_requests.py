"""The costliest requests that we could build for each route that needs no token."""

import io
import json
import zipfile
from dataclasses import dataclass

from tableside import limits
from tableside.sessions.exports.session_file import checksum
from tableside.web.bodies import BYTES_A_VALUE
from tests.benchmarks import hard_rules
from tests.support.tables import solver

NUMBER = {"attribute": "number"}
TRAITS = [f"trait{letter}" for letter in "abcdefg"]
_DECKS = 5  # One more than the referee's caches hold.


@dataclass
class Request:
    operation: str
    path: str
    body: bytes | None = None
    media_type: str = "application/json"


def post(operation, path, body):
    return Request(operation, path, json.dumps(body, separators=(",", ":")).encode())


def largest_deck(variant):
    """512 cards that all differ in number, with seven attributes of long words."""

    def word(trait, number):
        return f"{trait} {variant} {number:x} " + "long " * 8 + "word"

    cards = [
        {"number": n} | {trait: word(trait, n // (at + 1) % (4 << at)) for at, trait in enumerate(TRAITS)}
        for n in range(1, 513)
    ]
    return {"cards": [{"id": f"c{card['number']}", "values": card} for card in cards]}


def many_gcds(variant):
    terms = [{"gcd": [NUMBER | {"back": 1}, {"plus": [NUMBER, n + variant]}]} for n in range(90)]
    return {"rule": {"value": {"plus": terms}, "is": "even"}}


def many_parts(variant):
    """As many tests as a formula may have, which fuse into as many parts as a rule may have."""

    def step(back, by):
        return {"value": NUMBER, "higher_than": NUMBER | {"back": back}, "by": [by + variant]}

    cases = [{"all": [step(back, 3 * n + back) for back in (1, 2, 3)]} for n in range(70)]
    return {"rule": {"any": cases}}


def deep_cases(variant):
    """Few parts, so it is taken, but as much to read back as a formula can have."""
    low, high = ({"value": NUMBER, "in": [{end: 100 + variant}]} for end in ("to", "from"))
    tests = [
        {"if": {"all": [low, {"value": NUMBER, "higher_than": NUMBER | {"back": 1}}]}, "then": high}
        | {"else": {"all": [{"not": {"test": n + 1}}, {"any": [low, {"value": NUMBER, "is": "prime"}]}]}}
        for n in range(20)
    ]
    return {"rule": {"test": 0}, "tests": [*tests, low]}


def deep_search(variant):
    steps = [{"value": NUMBER, "higher_than": NUMBER | {"back": back}} for back in (1, 2, 3)]
    return {"rule": {"any": [*steps, {"value": NUMBER, "in": [variant + 1]}]}}


def long_text(variant):
    clause = f"if the last card is above {variant % 9 + 1} play red or even or higher, otherwise not a king"
    return " and ".join([clause] * (2000 // (len(clause) + 5)))


def junk(operation, path, size=limits.BODY_BYTES):
    """Bodies that are dear to parse or to find fault with: as many values as may be, and as many as fit."""
    most = size // BYTES_A_VALUE - 10
    keys = b"{" + b",".join(b'"%x":""' % n for n in range(most)) + b"}"
    lists = (b'{"log":[' + b"[]," * count + b"[]]}" for count in (most // 2, size // 3 - 10))
    return [Request(operation, path, body) for body in (keys, *lists)]


def workbook():
    """A sheet with as many cells as a table may have."""
    rows = "".join(
        "<table:table-row>"
        + "".join(f'<table:table-cell office:value-type="float" office:value="{r + c}"/>' for c in range(64))
        + "</table:table-row>"
        for r in range(1000)
    )
    spaces = " ".join(
        f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table")
    )
    sheet = f'<office:spreadsheet><table:table table:name="a">{rows}</table:table></office:spreadsheet>'
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        content = f"<office:document-content {spaces}><office:body>{sheet}</office:body>"
        archive.writestr("content.xml", content + "</office:document-content>")
    return file.getvalue()


def deck_files(operation, path):
    table = "\n".join(",".join(f"word {r % 500} {c}" for c in range(64)) for r in range(1000))
    files = table.encode(), ("é" * 30 + "\n").encode("cp1252") * 30_000, workbook()
    sent = [Request(operation, path, file, "application/octet-stream") for file in files]
    return [*sent, *junk(operation, path)]


def longest_export(client):
    table = solver(client)
    table.play("main")
    table.undo()
    table.redo()
    document = table.get("/export")
    *log, undo, redo = document["log"]
    while len(log) < limits.WRITES_A_SESSION:
        log += [undo | {"revision": len(log) + 1}, redo | {"revision": len(log) + 2}]
    document["log"] = log
    return document | {"checksum": checksum(document)}


def costly_requests(client):
    """Lists of requests, by a title. Those in a list differ, so that no cache answers them all."""
    decks = [client.post("/decks", largest_deck(variant))["id"] for variant in range(_DECKS)]
    cards = [f"c{n}" for n in range(1, 513)]
    plays = [{"card": card, "track": "main"} for card in cards]

    def of_rules(operation, path, **rest):
        shapes = [many_gcds, many_parts, deep_cases, deep_search] * 5
        bodies = [{"deck": decks[n % _DECKS], "formula": shape(n), **rest} for n, shape in enumerate(shapes)]
        return [post(operation, path, body) for body in bodies]

    ideas = [{"formula": shape(n)} for n, shape in enumerate([many_gcds, many_parts] * 10)]
    shapes = [{"card": "red-star-2", "track": "main"}] * len(plays)
    players = [{"name": f"{n} " + "e\u0301\u0316" * 10} for n in range(12)]
    marks = [{"question": 1, "verdict": "right"}] * 200
    code = client.post("/challenges", {"deck": decks[0], "formula": deep_search(0)})["challenge"]["code"]
    reads = {
        "getHealth": "/health",
        "listGames": "/games",
        "getGame": "/games/solver",
        "listDecks": "/decks",
        "getChapterSetup": "/decks/unsolved/chapters/1",
        "listRuleIdeas": "/rules/ideas",
        "getChallenge": f"/challenges/{code}",
        "listChallengeResults": f"/challenges/{code}/results",
        "getChallengeInvitation": f"/challenges/{code}/invitation",
    }
    return {
        "Plain reads": [
            *(Request(operation, path) for operation, path in reads.items()),
            *(Request("getDeck", f"/decks/{deck}") for deck in decks),
            Request("getOpenApi", "/openapi.json"),
        ],
        "Codes and score sheets": [
            *junk("joinSession", "/joins"),
            *junk("watchSession", "/watches"),
            *junk("scoreSheets", "/scores"),
            post("scoreSheets", "/scores", {"sheets": [{"team": team, "guesses": marks} for team in "ab"]}),
        ],
        "New games and groups": [
            *(
                post("createSession", "/sessions", {"game": "solver", "deck": deck, "players": players})
                for deck in decks
            ),
            post("createGroup", "/groups", {"name": "Club"}),
            *junk("createSession", "/sessions"),
            *junk("createGroup", "/groups"),
        ],
        "Imports": [
            post("importSession", "/imports", longest_export(client)),
            *junk("importSession", "/imports", limits.IMPORT_BYTES),
        ],
        "Decks": [
            post("createDeck", "/decks", largest_deck(_DECKS)),
            *deck_files("createDeck", "/decks"),
            *deck_files("previewDeck", "/decks/previews"),
        ],
        "Readings": [
            *of_rules("readRule", "/rules/readings")[:9],
            *(
                post("readRule", "/rules/readings", {"deck": "standard-52", "rule": long_text(n)})
                for n in range(9)
            ),
        ],
        "Verdicts and outlines": [
            *of_rules("judgeCards", "/rules/verdicts", main_track=cards)[:9],
            *(
                post("outlineRule", "/rules/outlines", {"deck": decks[0], "draft": shape(n)})
                for n, shape in enumerate([many_gcds, many_parts, deep_cases] * 3)
            ),
        ],
        "Trials": [
            post("tryRules", "/rules/trial-batches", {"deck": decks[0], "plays": plays[:26], "ideas": ideas}),
            post("tryRule", "/rules/trials", {"deck": "shapes", "formula": many_gcds(0), "plays": shapes}),
            *of_rules("tryRule", "/rules/trials", plays=plays),
        ],
        "Comparisons": [
            post(
                "compareRules",
                "/rules/comparisons",
                {"deck": "standard-52", "rule": hard_rules.RULE, "guess": hard_rules.GUESS},
            ),
            *of_rules("compareRules", "/rules/comparisons", guess_formula=deep_search(40), plays=plays),
        ],
        "Suggestions, menus and challenges": [
            *of_rules("createChallenge", "/challenges")[:4],
            post("createChallenge", "/challenges", {"deck": decks[1], "difficulty": "hard"}),
            *(Request("getDailyChallenge", f"/challenges/daily?date=2027-03-0{n}") for n in (5, 6)),
            *(Request("suggestRules", f"/rules/suggestions?deck={deck}") for deck in decks),
            *(Request("getComposer", f"/rules/composer?deck={deck}") for deck in decks),
        ],
    }
