"""What a `Client` or an `Operator` was made with."""

import os
import re
import ssl
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TypeAlias

import grpc

from hearts_locales import Language, Message, find_language

TLS = "tls://"

File: TypeAlias = str | os.PathLike[str]


@dataclass(frozen=True)
class Settings:
    """As `Client` describes them."""

    address: str
    ca_file: File | None
    language: str
    patience: float
    timeout: float
    on_outage: Callable[[bool], None] | None
    fair_deals: bool = True
    by_program: bool = False
    silence: float = 25.0
    away_when_closed: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "address", _clean_address(self.address))
        if not (isinstance(self.language, str) and self.language.isascii() and self.language.isprintable()):
            raise ValueError(f'a language is a tag such as "en" or "tr", not {self.language!r}')
        _check_seconds("patience", self.patience, may_be_zero=True)
        _check_seconds("timeout", self.timeout)
        _check_seconds("silence", self.silence)
        if self.ca_file is None:
            return
        if not self.address.startswith(TLS):
            raise ValueError(f"a CA file needs an address that begins with {TLS}")
        try:
            ssl.create_default_context(cafile=self.ca_file)  # gRPC would only fail to connect
        except OSError as error:
            raise ValueError(f"{self.ca_file} is not a readable file of PEM certificates") from error

    @cached_property
    def tls(self) -> grpc.ChannelCredentials | None:
        if not self.address.startswith(TLS):
            return None
        # Left to itself gRPC trusts a list of its own, and not what this machine's owner has added.
        roots = self.ca_file or ssl.get_default_verify_paths().cafile
        return grpc.ssl_channel_credentials(Path(roots).read_bytes() if roots else None)

    @property
    def message_language(self) -> Language:
        """For the SDK's own messages. The server may have languages that this SDK lacks."""
        return find_language(self.language) or Language.ENGLISH

    def say(self, message: Message) -> str:
        return message.say(self.message_language, address=self.address)


def _clean_address(address: object) -> str:
    if not isinstance(address, str) or not address.strip():
        raise ValueError(f"an address is HOST:PORT or {TLS}HOST:PORT, not {address!r}")
    if re.match(r"\s*(http|ws)s?://", address, re.IGNORECASE):
        raise ValueError(
            f"{address.strip()} is a web address. Give the server's gRPC address, as HOST:PORT or "
            f"{TLS}HOST:PORT. Its port is usually 50051."
        )
    return re.sub(f"(?i)^{TLS}", TLS, address.strip())


def _check_seconds(name: str, seconds: object, may_be_zero: bool = False) -> None:
    if not isinstance(seconds, int | float):
        raise TypeError(f"`{name}` is a number of seconds, not {type(seconds).__name__}")
    if not (seconds > 0 or (may_be_zero and seconds == 0)):
        raise ValueError(f"`{name}` cannot be {seconds} seconds")


def bearer(secret: str, what: str) -> str:
    """Checks that a secret can be sent in a header."""
    if not isinstance(secret, str):
        raise TypeError(f"{what} is a string, not {type(secret).__name__}")
    secret = secret.strip()  # as read from a file, it may end in a newline
    if not (secret and secret.isascii() and secret.isprintable()):
        raise ValueError(f"{what} is one line of printable ASCII")
    return secret
