"""What a NATS client needs to be let in."""

import re
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

import nkeys
from nats.aio.client import RawCredentials

from hearts_locales import Message
from hearts_runtime.rpc.tls import nats_context
from hearts_runtime.settings import NatsAccessSettings, StartupError

_CREDENTIALS = re.compile(r"BEGIN NATS USER JWT-+\s+[\w.-]+\s.*BEGIN USER NKEY SEED-+\s+(SU\w+)", re.DOTALL)


def login_options(urls: list[str], settings: NatsAccessSettings) -> dict[str, Any]:
    """For `Client.connect`."""
    options: dict[str, Any] = {"servers": urls, "tls": nats_context(settings)}
    first = urlsplit(urls[0])
    if settings.nats_creds:
        options["user_credentials"] = _credentials_in(settings.nats_creds)
    elif "%" in first.netloc:  # the client would send the escapes as they stand
        name = unquote(first.username or "")
        options |= {"user": name, "password": unquote(first.password)} if first.password else {"token": name}
    return options


def _credentials_in(path: Path) -> RawCredentials:
    """Checked here, since the client reads a file without a JWT for ever, and takes a CR as part of a key."""
    try:
        text = "".join(f"{line}\n" for line in map(str.strip, path.read_text("utf-8").splitlines()) if line)
        [seed] = _CREDENTIALS.findall(text)
        nkeys.from_seed(bytearray(seed.encode()))
    except (OSError, ValueError, nkeys.NkeysError):
        message = Message("HEARTS_NATS_CREDS must be a readable file with one user's JWT and seed.")
        raise StartupError(message) from None
    return RawCredentials(text)
