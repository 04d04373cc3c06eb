"""Turning marshmallow's errors into a refusal: paths for a program, and one sentence for the table."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import islice

from marshmallow import ValidationError

from tableside.core.errors import Malformed
from tableside.core.messages import ByLanguage, Message, either, say, say_count, sentences

_ERRORS_SHOWN = 20
_LONGEST_PATH = 200

# What the table calls the fields that people fill in. Any other field is a program's slip.
_SUBJECTS = {
    "name": say("The name"),
    "title": say("The title"),
    "text": say("The text"),
    "rule": say("The rule"),
    "guess": say("The guess"),
    "label": say("The label"),
    "code": say("The code"),
    "card": say("The card"),
    "deck": say("The deck"),
    "game": say("The game"),
    "team": say("The team"),
    "number": say("The number"),
    "question": say("The question's number"),
    "displayed": say("The number of cards"),
    "copies": say("The number of copies"),
    "laps": say("The number of laps"),
    "players": say("The list of players"),
    "cards": say("The list of cards"),
    "attributes": say("The list of attributes"),
    "values": say("The list of values"),
}
_ITEMS = {
    "cards": say("A card"),
    "values": say("A value"),
    "labels": say("A label"),
    "points": say("A score"),
}
_KINDS = {
    "Not a valid string": say("It has to be a text."),
    "Not a valid boolean": say("It has to be true or false."),
    "Not a valid list": say("It has to be a list."),
    "Not a valid date": say("It has to be a date."),
    **dict.fromkeys(("Not a valid mapping", "Invalid input type"), say("It has to be a JSON object.")),
}

Path = tuple[str | int, ...]


def refusal_for(error: ValidationError) -> Malformed:
    found = [
        fault for faults in error.messages_dict.values() for fault in islice(_flat(faults, ()), _ERRORS_SHOWN)
    ]
    errors: dict[str, list[Message]] = {}
    for path, complaint in found:
        said = ByLanguage(complaint, partial(_sentence, path, complaint))
        errors.setdefault(".".join(map(str, path))[:_LONGEST_PATH] or "body", []).append(said)
    return Malformed("invalid_request", _sentence(*found[0]), errors=errors)


def _flat(faults: object, path: Path) -> Iterator[tuple[Path, str]]:
    if isinstance(faults, dict):
        for key, inner in faults.items():
            yield from _flat(inner, path if key == "_schema" else (*path, key))
    elif isinstance(faults, list):
        for inner in faults:
            yield from _flat(inner, path)
    else:
        yield path, str(faults)


def _subject(path: Path) -> tuple[Message, bool]:
    """What to call the field, and whether it is a whole list."""
    in_mapping = len(path) > 2 and path[-1] in ("key", "value")
    names = [step for step in (path[:-2] if in_mapping else path) if isinstance(step, str)]
    if not names:
        return say("The request"), False
    name = names[-1]
    if in_mapping or isinstance(path[-1], int):
        return _ITEMS.get(name) or say("An item of “{field}”", field=name), False
    return _SUBJECTS.get(name) or say("The field “{field}”", field=name), name.endswith(("s", "_track"))


def _sentence(path: Path, complaint: str) -> Message:
    """marshmallow gives a finished English sentence and no code, so the cause is read back from it."""
    if complaint == "Unknown field.":
        return say("There is no field called “{field}”.", field=str(path[-1])[:_LONGEST_PATH])
    if other := re.fullmatch(r"Not together with (\w+)\.", complaint):
        return say("Give either “{one}” or “{other}”, and not both.", one=other[1], other=path[-1])
    subject, is_list = _subject(path)
    numbers = [int(number) for number in re.findall(r"-?\d+", complaint)]
    if complaint.startswith(("Missing data", "Field may not be null")):
        # Translators: {subject} is such as "The name", of any gender. "{subject}: missing" needs none.
        return say("{subject} is missing.", subject=subject)
    if complaint.startswith("Must not be blank"):
        return say("{subject} cannot be blank.", subject=subject)
    if complaint.startswith("Must be one of: "):
        choices = complaint.removeprefix("Must be one of: ").removesuffix(".").split(", ")
        return say("{subject} has to be {choices}.", subject=subject, choices=either(choices))
    if complaint.startswith("Not a valid integer"):
        return say("{subject} has to be a whole number.", subject=subject)
    if complaint.startswith("Must be greater") and len(numbers) == 2:
        return say(
            "{subject} has to be from {least} to {most}.", subject=subject, least=numbers[0], most=numbers[1]
        )
    if complaint.startswith("At most"):
        return say("{subject} is too long. The most is {most}.", subject=subject, most=numbers[0])
    if complaint.startswith("Length must be between") and is_list:
        return say("{subject} is too short. The least is {least}.", subject=subject, least=numbers[0])
    if complaint.startswith(("Length must be between", "Longer than")):
        return say_count(
            "{subject} is too long. The most is {count} character.",
            "{subject} is too long. The most is {count} characters.",
            numbers[-1],
            subject=subject,
        )
    wrong = say("{subject} is not right.", subject=subject)
    return ByLanguage(sentences(wrong, complaint), lambda: sentences(wrong, _kind_needed(complaint)))


def _kind_needed(complaint: str) -> Message | None:
    return next((kind for start, kind in _KINDS.items() if complaint.startswith(start)), None)
