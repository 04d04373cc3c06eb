"""The reply of the health check."""

from tableside_schemas.fields import Lenient, flag, one_of, string


class Health(Lenient):
    status = one_of(("ok",))
    version = string()
    private = flag("Creating sessions and decks needs the owner key.")
