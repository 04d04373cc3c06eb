"""A real Tableside server, as a child process on loopback."""

import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def eventually(check, seconds=30):
    """Wait until `check` gives something true. The limit only stops a hang; it measures nothing."""
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, f"never happened: {check}"
        time.sleep(0.02)
    return result


def clean_environment(**variables):
    return {**{k: v for k, v in os.environ.items() if not k.startswith("TABLESIDE_")}, **variables}


class Server:
    def __init__(self, data_dir, *extra_args, command=(sys.executable, "-m", "tableside"), **popen):
        self.data_dir = Path(data_dir)
        self.port = 0
        self.process = None
        self._command = [*command, "--host", "127.0.0.1", "--data", str(data_dir), *extra_args]
        self._popen = {"env": clean_environment(), **popen}
        self._log = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        self._log = tempfile.NamedTemporaryFile()  # noqa: SIM115  It lives until the next start.
        command = [*self._command, "--port", str(self.port)]
        with Path(self._log.name).open("ab") as log:
            self.process = subprocess.Popen(
                command, stdout=log, stderr=log, stdin=subprocess.DEVNULL, **self._popen
            )
        eventually(lambda: "Data folder" in self.output() or self.process.poll() is not None, 60)
        assert self.process.poll() is None, self.output()
        self.port = int(re.search(r"this computer: +http://127.0.0.1:(\d+)", self.output())[1])
        self.owner_key = re.search(r"Owner key: +(\S+)", self.output())[1]
        return self

    def output(self):
        return Path(self._log.name).read_text(errors="replace")

    def stop(self):
        """As Ctrl-C does. Returns the exit code."""
        self.process.send_signal(signal.SIGINT)
        try:
            return self.process.wait(20)
        finally:
            self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
