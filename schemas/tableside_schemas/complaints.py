"""What a caller is told about a bad field. These are the schemas' `error_messages`."""

from typing import Any


class Complaint(str):
    """An English sentence that the server translates. It fills in {subject}, such as "The name"."""

    values: dict[str, Any]

    def __new__(cls, text: str, /, **values: Any) -> "Complaint":
        complaint = super().__new__(cls, text)
        complaint.values = values
        return complaint

    def format(self, *_: object, **values: Any) -> "Complaint":
        """marshmallow calls this with values such as `max`. They are kept until the language is known."""
        return type(self)(self, **self.values, **values)


# Translators: {subject} is such as "The name", of any gender. "{subject}: missing" needs none.
MISSING = Complaint("{subject} is missing.")
UNKNOWN = Complaint("There is no field called “{field}”.")
BOTH_GIVEN = Complaint("Give either “{one}” or “{other}”, and not both.")
BLANK = Complaint("{subject} cannot be blank.")
NOT_A_CHOICE = Complaint("{subject} has to be {choices}.")
NOT_TEXT = Complaint("{subject} has to be a text.")
NOT_WHOLE = Complaint("{subject} has to be a whole number.")
NOT_A_FLAG = Complaint("{subject} has to be true or false.")
NOT_A_LIST = Complaint("{subject} has to be a list.")
NOT_AN_OBJECT = Complaint("{subject} has to be a JSON object.")
NOT_A_DATE = Complaint("{subject} has to be a date.")
OUT_OF_RANGE = Complaint("{subject} has to be from {min} to {max}.")
TEXT_TOO_LONG = Complaint("{subject} is too long. The most is {max} characters.")
TOO_MANY = Complaint("{subject} is too long. The most is {max}.")
TOO_FEW = Complaint("{subject} is too short. The least is {min}.")


def error_messages(invalid: Complaint | None = None) -> dict[str, Any]:
    """For a field. `invalid` says what type it needs."""
    return {"required": MISSING, "null": MISSING} | ({"invalid": invalid} if invalid else {})
