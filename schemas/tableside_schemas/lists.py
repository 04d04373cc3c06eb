"""Lists and their cursors."""

from marshmallow import fields, validate

from tableside_schemas.complaints import Complaint
from tableside_schemas.fields import Lenient, query_integer, string

MOST_ITEMS = 1000


class Page(Lenient):
    next = string("Pass as `cursor` for the next page. Null on the last one.", null=True)


class PageQuery(Lenient):
    cursor = fields.String(
        validate=validate.Regexp(
            r"^[0-9]{1,9}$", error=Complaint("That is not a cursor that this server gave out.")
        ),
        metadata={"description": "The `next` of the page before."},
    )
    limit = query_integer("The most items wanted. A page may hold fewer.", (1, MOST_ITEMS), load_default=200)
