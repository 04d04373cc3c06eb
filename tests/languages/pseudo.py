"""A pseudo-language that has no letter from a to z, so that a word which was not translated shows.

`python -m tests.languages.pseudo` takes the options of `tableside`, and serves it beside the real ones.
"""

import re
import shutil
import sys
import tempfile
from pathlib import Path
from string import ascii_letters

from tableside import cli, translation
from tests.languages.catalogues import forms, messages_of, new_catalogue, template, updated
from tests.support.contract import ROOT
from tests.support.server import Server

CODE = "el"
"""Greek's, since its lists and dates, which come from CLDR, have no such letters either."""
_LETTERS = str.maketrans(ascii_letters, "áƀçďéƒğĥíĵķľɱñóƥɋŕšťúṽŵẋýžÁƁÇĎÉƑĞĤÍĴĶĽṀÑÓƤɊŔŠŤÚṼŴẊÝŽ")


def disguised(text):
    pieces = re.split(r"(\{\w+\})", text.replace("{english_", "{"))
    return "".join(piece if place % 2 else piece.translate(_LETTERS) for place, piece in enumerate(pieces))


def english_in(text, but=()):
    """The words of two letters or more that were not translated. `but` has people's own, such as names."""
    own = {word for words in but for word in re.findall(r"[^\W\d_]+", words)}
    words = re.findall(r"[^\W\d_]{2,}", text)
    return [word for word in words if word.isascii() and word not in own]


def write_catalogues(folder):
    shutil.copytree(translation.CATALOGUES, folder, dirs_exist_ok=True)
    catalogue = new_catalogue(CODE)
    for message in messages_of(template()):
        strings = tuple(map(disguised, forms(message)))
        catalogue.add(message.id, strings if message.pluralizable else strings[0], context=message.context)
    (folder / f"{CODE}.po").write_bytes(updated(catalogue))


def server(data_dir, *options):
    return Server(data_dir, *options, command=(sys.executable, "-m", "tests.languages.pseudo"), cwd=ROOT)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        write_catalogues(Path(temporary))
        for name, module in list(sys.modules.items()):
            if name.startswith("tableside.") and hasattr(module, "CATALOGUES"):
                module.CATALOGUES = Path(temporary)
        cli.main()
