"""Binding a TCP port, and how long a caller may keep one of its connections waiting."""

import os
import socket

from hearts_locales import Message
from hearts_runtime.settings import StartupError

HANDSHAKE_SECONDS = 10
REQUEST_SECONDS = 30
"""For the whole of a request, however steadily it drips in."""
IDLE_SECONDS = 50
"""Between requests."""
CLOSING_SECONDS = 3
"""A polite close waits for the client to read what is left, which it may never do."""


def bound_socket(address: str) -> socket.socket:
    host, _, port = address.rpartition(":")
    try:
        family, _, _, _, socket_address = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)[
            0
        ]
        return socket.create_server(socket_address, family=family, backlog=2048)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        raise StartupError(
            Message("Cannot listen on {address}: {cause}.").filled(address=address, cause=cause)
        ) from None
