"""Secrets that are given as files, as Docker and Kubernetes mount them."""

import os
import sys
from pathlib import Path

from hearts_locales import Message, language_of_the_locale

SECRETS = (
    "DATABASE_URL",
    "NATS_URL",
    "TOKEN_KEY",
    "OTHER_TOKEN_KEYS",
    "GAME_KEY",
    "OPERATOR_KEY",
    "BACKEND_KEY",
    "SUPPORT_KEY",
    "OIDC_CLIENT_SECRET",
    "OIDC_DEVICE_CLIENT_SECRET",
    "GATEWAY_KEY",
)

_BOTH_SET = Message("Set {variable} or {variable}_FILE, not both.")
_UNREADABLE = Message("Cannot read {variable}_FILE, {path}: {cause}.")


def read_secret_files() -> None:
    """Turns each HEARTS_SECRET_FILE into HEARTS_SECRET, or exits with a sentence."""
    for variable in (f"HEARTS_{name}" for name in SECRETS):
        if path := os.environ.pop(f"{variable}_FILE", ""):
            if os.environ.get(variable):
                sys.exit(_BOTH_SET.say(language_of_the_locale(), variable=variable))
            try:
                os.environ[variable] = Path(path).read_text("utf-8-sig").strip()
            except (OSError, ValueError) as error:
                cause = error.strerror if isinstance(error, OSError) else Message("it is not text")
                sys.exit(_UNREADABLE.say(language_of_the_locale(), variable=variable, path=path, cause=cause))
