"""What the server prints when it starts."""

import io
import sys

import click

from tableside.settings import Settings

# From the fixed part of the 256 colours, since a theme can change the first sixteen.
_WHITE, _BLACK = 231, 16


def greeting(here: str, reachable: list[str], owner_key: str, settings: Settings) -> str:
    lines = ["Tableside is ready. Ctrl-C stops it.", ""]
    if reachable:
        lines += [*_qr(reachable[0]), "", f"  On a phone:        {reachable[0]}"]
        lines += [f"  or, if that fails: {other}" for other in reachable[1:]]
    else:
        lines.append(
            "  Phones cannot reach this server: it is on no network, or --host keeps it to this computer."
        )
    return "\n".join(
        [
            *lines,
            f"  On this computer:  {here}",
            f"  Owner's page:      {reachable[0] if settings.public_url else here}/#/owner/{owner_key}",
            f"  Owner key:         {owner_key}",
            f"  Data folder:       {settings.data}",
        ]
    )


def _qr(address: str) -> list[str]:
    """segno draws the light squares, so in a light terminal's own colours the code would be inverted."""
    import segno  # Loaded when first needed, to save memory.

    text = io.StringIO()
    segno.make_qr(address).terminal(text, compact=True, border=2)
    try:
        text.getvalue().encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        return []
    return [click.style(line, fg=_WHITE, bg=_BLACK) for line in text.getvalue().splitlines()]
