"""The Node programs in load/: one load generator for every benchmark, and the rival's server."""

import json
import select
import subprocess
from pathlib import Path

from tests.support.server import clean_environment

LOAD = Path(__file__).parent / "load"
_SPARE_SECONDS = 300


class NodeProgram:
    def __init__(self, script, *arguments, flags=()):
        self._script = script
        self.process = subprocess.Popen(
            ["node", *flags, script, *arguments],
            cwd=LOAD,
            env=clean_environment(NODE_ENV="production"),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def read_line(self, seconds=0):
        ready, _, _ = select.select([self.process.stdout], [], [], seconds + _SPARE_SECONDS)
        if not (ready and (line := self.process.stdout.readline())):
            raise SystemExit(f"{self._script} {'failed' if ready else 'did not answer'}.")
        return line.strip()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()


class Generator(NodeProgram):
    def __init__(self):
        # V8 would pause to shrink its heap after a minute or two, and that would count as the server's delay.
        super().__init__("generator.js", flags=["--no-memory-reducer"])

    def do(self, command, **options):
        """generator.js describes the commands."""
        print(json.dumps({"command": command, **options}), file=self.process.stdin, flush=True)
        return json.loads(self.read_line(options.get("seconds", 0)))
