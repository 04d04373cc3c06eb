"""How one server is set up, and its data folder."""

import errno
import os
import secrets
import tempfile
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

import platformdirs

SHORTEST_OWNER_KEY = 16
_DISK_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class SettingsError(Exception):
    """The message is one line for whoever started the server."""


@dataclass(frozen=True)
class Settings:
    data: Path
    database: str | None = None
    public_url: str | None = None
    owner_key: str | None = None
    private: bool = False
    rate_limit: int | None = None
    daily_storage: int | None = None
    phone_urls: tuple[str, ...] = ()
    """Where phones may reach this server on the local network, the likeliest first."""

    def __post_init__(self) -> None:
        key = self.owner_key
        if key is not None and (len(key) < SHORTEST_OWNER_KEY or not key.isascii() or " " in key):
            raise SettingsError(
                f"The owner key needs at least {SHORTEST_OWNER_KEY} ASCII characters, and no space."
            )
        if self.public_url is not None and not _is_origin(self.public_url):
            raise SettingsError("The public URL has to look like https://games.example.org, with no path.")

    def make_data_folder(self) -> None:
        try:
            self.data.mkdir(0o700, parents=True, exist_ok=True)
            with tempfile.TemporaryFile(dir=self.data):
                pass
        except OSError as error:
            if not (error.errno in _DISK_FULL and self.data.is_dir()):  # What is there can still be read.
                raise self._unwritable(error) from None

    def stored_owner_key(self) -> str:
        """Kept in the data folder, so that a bookmark of the owner's page outlives a restart."""
        file = self.data / "owner.key"
        try:
            if not file.exists() or not file.stat().st_size:
                with open(file, "w", opener=lambda path, flags: os.open(path, flags, 0o600)) as new:
                    new.write(secrets.token_hex(16))
            return file.read_text().strip()
        except OSError as error:
            raise self._unwritable(error) from None

    def _unwritable(self, error: OSError) -> SettingsError:
        advice = (
            "Free some space on its disk." if error.errno in _DISK_FULL else "Choose another with --data."
        )
        return SettingsError(f"Cannot write to the data folder {self.data}: {error.strerror}. {advice}")


def _is_origin(url: str) -> bool:
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    return (
        parts.scheme in ("http", "https") and bool(parts.hostname) and url.rstrip("/").endswith(parts.netloc)
    )


def settings_from(
    data: str | os.PathLike[str] | None = None,
    database: str | None = None,
    public_url: str | None = None,
    owner_key: str | None = None,
    private: bool | None = None,
    rate_limit: int | None = None,
    daily_storage: int | None = None,
) -> Settings:
    """What is not given comes from its TABLESIDE_* variable, and then from its default."""

    def variable(name: str) -> str | None:
        return os.environ.get(f"TABLESIDE_{name}") or None

    def number(name: str) -> int | None:
        if (text := variable(name)) and not (text.isdecimal() and int(text)):
            raise SettingsError(f"TABLESIDE_{name} has to be a whole number above 0.")
        return int(text) if text else None

    if private is None:
        # Anything but a clear no counts as yes, so that a slip cannot leave a server open.
        private = (variable("PRIVATE") or "no").lower() not in ("0", "false", "no", "off")
    data = data or variable("DATA") or platformdirs.user_data_path("tableside", appauthor=False)
    return Settings(
        Path(data).expanduser(),
        database or variable("DATABASE"),
        public_url or variable("PUBLIC_URL"),
        owner_key or variable("OWNER_KEY"),
        private,
        rate_limit or number("RATE_LIMIT"),
        daily_storage or number("DAILY_STORAGE"),
    )
