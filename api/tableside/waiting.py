"""Keeps slow steps off the server's event loop, where most moves are judged.

Code that is about to use the database, wait for a lock or call the referee says so first. On the loop that
abandons the request, and the server starts it again on a thread. Anywhere else it does nothing.
"""

from contextvars import ContextVar

MAY_WAIT: ContextVar[bool] = ContextVar("may_wait", default=True)


class NeedsThread(BaseException):
    """Not an Exception, so that no error handler turns it into an answer."""


def about_to_wait() -> None:
    if not MAY_WAIT.get():
        raise NeedsThread
