"""The separate player that `--as` names, such as a program of the user's."""

import hashlib
import unicodedata
from contextvars import ContextVar
from pathlib import Path

from hearts_cli.account.home import home

ALIAS = ContextVar("alias", default="")
"""It holds for the whole command, and is empty if the user is themselves."""


def credentials_folder() -> Path:
    """A name can be any text, so its folder is named by a hash."""
    if not (alias := ALIAS.get()):
        return home() / "credentials"
    plainest = " ".join(unicodedata.normalize("NFKC", alias).casefold().split())
    return home() / "credentials" / "as" / hashlib.sha256(plainest.encode()).hexdigest()[:32]
