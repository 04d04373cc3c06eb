"""Writes the static site: the page, and the engine that answers it in place of a server."""

import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from tableside.site import downloads
from tableside.site.downloads import SiteError
from tableside.web import edition
from tableside.web.headers import PAGE_POLICY

_START = b'<script type="module" async src="v/{{ version }}/first.js"></script>'
# A plain file server sends no policy, so the page carries its own.
_START_ALONE = f"""<script type="module" async src="v/{{{{ version }}}}/alone/start.js"></script>
    <link rel="modulepreload" href="v/{{{{ version }}}}/first.js" />
    <meta http-equiv="Content-Security-Policy" content="{PAGE_POLICY}" />""".encode()
_WITH_NO_VERSION = ("icons/", "media/", "manifest.webmanifest", "sw.js", "index.html")


def write_site(folder: Path, tell: Callable[[str], object], *, bytecode: bool = True) -> None:
    if folder.exists() and any(folder.glob("[!.]*")) and not any(folder.glob("v/*/engine/packs.json")):
        raise SiteError(
            f"{folder} holds other files. Choose an empty folder, or one that this command wrote."
        )
    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        tell(f"1/4 Fetching Pyodide {downloads.PYODIDE} with npm")
        downloads.fetch_pyodide(work)
        tell("2/4 Fetching the libraries with pip")
        downloads.gather_packages(work)
        tell("3/4 Compiling them for the browser")
        packing = "from tableside.site.packing import Path, write_packs"
        code = f"{packing}; write_packs(Path('/work'), bytecode={bytecode})"
        downloads.run("node", downloads.HERE / "python.cjs", work, code)
        tell(f"4/4 Writing {folder}")
        files = edition.files_in(edition.BUILT)
        files |= {f"engine/{name}": content for name, content in edition.files_in(work / "engine").items()}
        files["index.html"] = files["index.html"].replace(_START, _START_ALONE)
        publish(edition.Edition(files), folder)
        shutil.rmtree(folder / "licences", ignore_errors=True)
        shutil.copytree(work / "licences", folder / "licences")


def publish(page: edition.Edition, folder: Path) -> None:
    """A version's own folder is whole before index.html names it, and only then do older ones go."""
    own = folder / "v" / page.version
    at_the_top = [name for name in page.names if name.startswith(_WITH_NO_VERSION)]
    for place, names in ((own, page.names), (folder, at_the_top)):
        for name in names:
            (place / name).parent.mkdir(parents=True, exist_ok=True)
            (place / name).write_bytes(page.content(name))
    for other in set(own.parent.iterdir()) - {own}:
        shutil.rmtree(other)
