"""Telling the web page's port from a dead one, which gRPC cannot do for a name with several addresses."""

import asyncio
import ssl
from urllib.parse import urlsplit

from hearts_client._settings import TLS, Settings


async def answers_as_a_web_server(settings: Settings, seconds: float) -> bool:
    tls = ssl.create_default_context(cafile=settings.ca_file) if settings.tls else None
    try:
        address = urlsplit(f"//{settings.address.removeprefix(TLS)}")
        async with asyncio.timeout(seconds):
            reader, writer = await asyncio.open_connection(address.hostname, address.port or 443, ssl=tls)
            try:
                writer.write(b"HEAD / HTTP/1.0\r\n\r\n")
                return await reader.readexactly(5) == b"HTTP/"
            finally:
                writer.transport.abort()
    except (OSError, EOFError, ValueError):  # a timeout is an OSError too
        return False
