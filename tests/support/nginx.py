"""nginx on loopback, with the sample configuration of docs/hosting.md."""

import re
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.support.postgres import free_port
from tests.support.server import eventually

MANUAL = Path(__file__).parents[2] / "docs" / "hosting.md"
_TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@contextmanager
def nginx_before(server, folder, *, tls):
    """Without `tls` a browser needs no certificate, and still takes loopback for a secure origin."""
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not program or not shutil.which("openssl"):
        pytest.skip("The sample proxy needs nginx and openssl.")
    port = free_port()
    certificate = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    files = "-keyout games.example.org.key -out games.example.org.pem"
    subprocess.run(
        ["openssl", *certificate.split(), *files.split()], cwd=folder, check=True, capture_output=True
    )
    sample = re.search(r"```nginx\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]
    sample = sample.replace("/etc/ssl", str(folder)).replace("http://127.0.0.1:8000", server.url)
    sample = re.sub(r"listen 443(.*);", rf"listen 127.0.0.1:{port}" + (r"\1;" if tls else ";"), sample)
    paths = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in _TEMPORARY)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; error_log {folder}/error.log; events {{}}\n"
        f"http {{ access_log {folder}/access.log; {paths}\n{sample}}}"
    )
    with subprocess.Popen([program, "-c", folder / "nginx.conf", "-e", folder / "error.log"]) as process:
        try:
            eventually(lambda: process.poll() is not None or _listens(port))
            assert process.poll() is None, (folder / "error.log").read_text()
            yield SimpleNamespace(port=port, url=f"http{'s' * tls}://127.0.0.1:{port}")
        finally:
            process.kill()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
