"""What a `Client` or an `Operator` was made with."""

import os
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


def bearer(secret: str, what: str) -> str:
    """Checks that a secret can be sent in a header."""
    secret = secret.strip()  # as read from a file, it may end in a newline
    if not (secret and secret.isascii() and secret.isprintable()):
        raise ValueError(f"{what} is one line of printable ASCII")
    return secret
