"""The URLs of PostgreSQL and NATS, whose passwords people paste in with or without percent-encoding."""

import re
from urllib.parse import quote, unquote_to_bytes, urlsplit

from psycopg import ProgrammingError
from psycopg.conninfo import conninfo_to_dict

from hearts_locales import Message
from hearts_runtime.setting_errors import BadSettingError

# The login runs to the last @ before the parameters.
_LOGIN = re.compile(r"(?<=://)(?:(?!\?\w+=).)*(?=@)")


def database_url_from(text: str) -> str:
    """libpq's `key=value` form is left as it is."""
    url = _with_login_encoded(text) if text.startswith(("postgresql://", "postgres://")) else text
    try:
        parts = conninfo_to_dict(url)
    except (ProgrammingError, UnicodeError):
        parts = None
    # A password that has spilled into another part would be quoted in error messages.
    if parts is None or any("@" in str(parts.get(part)) for part in ("host", "port", "dbname")):
        raise BadSettingError(Message("must look like postgresql://USER:PASSWORD@HOST:PORT/DATABASE"))
    return url


def nats_urls_from(text: str) -> list[str]:
    urls = [_with_login_encoded(url) for url in re.split(r"\s*,\s*(?=\w+://)", text.strip())]
    if not all(map(_is_nats_url, urls)):
        raise BadSettingError(Message("must look like nats://HOST:PORT"))
    return urls


def _is_nats_url(url: str) -> bool:
    try:
        parts = urlsplit(url)
        has_an_address = bool(parts.hostname) and parts.port != 0 and "," not in parts.netloc
    except ValueError:
        return False
    return parts.scheme in ("nats", "tls") and has_an_address and "@" not in parts.query


def _with_login_encoded(url: str) -> str:
    """A % is an escape if two hexadecimal digits follow it, and otherwise stands for itself."""

    def encoded(login: re.Match[str]) -> str:
        typed = login[0].encode(errors="surrogateescape")
        return ":".join(quote(unquote_to_bytes(part), safe="") for part in typed.split(b":", 1))

    return _LOGIN.sub(encoded, url, count=1)
