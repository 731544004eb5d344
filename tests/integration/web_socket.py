"""A client of the gateway's WebSocket, made with another library than the gateway's own."""

import json
from contextlib import asynccontextmanager, suppress
from itertools import count
from typing import NamedTuple
from uuid import uuid4

from google.protobuf.json_format import MessageToDict, ParseDict
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from hearts.v1.table_service_pb2 import SessionRequest, SessionResponse

PATH = "/hearts.v1.TableService/Session"


class Ending(NamedTuple):
    code: int
    reason: str
    refusal: str | None
    """The reason in the frame before the close."""


def as_json(message):
    return MessageToDict(message, always_print_fields_with_no_presence=True)


def reason_of(result):
    return result["refusal"]["reason"].removeprefix("REASON_") if "refusal" in result else None


def watching(game, **fields):
    return {"watch": {"gameId": game.game_id} | fields}


def passing(view, **fields):
    """The first three cards, with a new request id."""
    request = {"requestId": str(uuid4()), "gameId": view.game_id, "turn": 0, "cards": view.hand.cards[:3]}
    return {"passCards": request | fields}


class WebSocket:
    """Commands and results are dictionaries in the form of JSON, whichever form the frames have."""

    def __init__(self, connection, token, binary):
        self.connection, self.token, self.binary = connection, token, binary
        self.forms = []
        """The type of each frame that has come."""
        self._by_tag, self._tags = {}, count(1)

    def frame(self, *commands):
        request = {"commands": [{"token": self.token} | command for command in commands]}
        return (
            ParseDict(request, SessionRequest()).SerializeToString() if self.binary else json.dumps(request)
        )

    async def send(self, command):
        """Gives the command's tag."""
        command = {"tag": next(self._tags)} | command
        await self.connection.send(self.frame(command))
        return command["tag"]

    async def ask(self, command):
        """Gives the command's first result."""
        return await self.next(await self.send(command))

    async def next(self, tag):
        while not self.waiting(tag):
            await self.read()
        return self.waiting(tag).pop(0)

    def waiting(self, tag):
        return self._by_tag.setdefault(int(tag), [])

    async def read(self):
        frame = await self.connection.recv()
        self.forms.append(type(frame))
        response = json.loads(frame) if isinstance(frame, str) else as_json(SessionResponse.FromString(frame))
        for result in response["results"]:
            self.waiting(result["tag"]).append(result)
        return response

    async def ending(self):
        with suppress(ConnectionClosed):
            while True:
                await self.read()
        refusal = reason_of(self.waiting(0)[-1]) if self.waiting(0) else None
        return Ending(self.connection.close_code, self.connection.close_reason, refusal)


@asynccontextmanager
async def web_socket(address, token="", *, binary=False, query="", **options):
    """The token goes in each command that has none. Other options are the library's."""
    url = f"{'wss' if 'ssl' in options else 'ws'}://{address}{PATH}{query}"
    usual = {"proxy": None, "ping_interval": None, "open_timeout": 60, "max_size": None, "max_queue": None}
    async with connect(url, **usual | options) as connection:
        yield WebSocket(connection, token, binary)
