"""The last release, taken from git and run beside today's server."""

import io
import subprocess
import tarfile
import tempfile
from pathlib import Path

from tests.support.contract import ROOT
from tests.support.server import Server, clean_environment

COMMIT = "c63ce8c"


def released_server(stack, *arguments):
    """Started, and stopped with the stack. It uses today's libraries."""
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    packed = subprocess.check_output(["git", "archive", COMMIT, "api", "schemas", "spa"], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(packed)) as archive:
        archive.extractall(folder, filter="data")
    environment = clean_environment(PYTHONPATH=f"{folder / 'api'}:{folder / 'schemas'}")
    return stack.enter_context(Server(folder / "data", *arguments, env=environment))
