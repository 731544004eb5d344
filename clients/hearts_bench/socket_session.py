"""A session on a WebSocket, with the JSON that the web page sends."""

from contextlib import suppress
from itertools import count
from typing import Any

import orjson
from picows import WSCloseCode, WSError, WSFrame, WSListener, WSMsgType, WSTransport

from hearts.v1.game_pb2 import Phase
from hearts_bench.gateway import Gateway
from hearts_bench.session import Listener, Session, ended, refused

_PHASES = dict(Phase.items())


class SocketSession(Session):
    """As on the page, every command has a new tag, which is text."""

    def __init__(self, gateway: Gateway) -> None:
        self._gateway = gateway
        self._socket: WSTransport | None = None
        self._waiting: list[bytes] = []
        """The frames that were sent before the socket opened."""
        self._reader = _Reader()
        self._tags = map(str, count(1))
        self._watch_tags: dict[Listener, str] = {}

    def watch(self, seat: Listener, token: str, game_id: str) -> None:
        self._watch_tags[seat] = self._send(seat, token, "watch", {"gameId": game_id, "awayWhenClosed": True})

    def unwatch(self, seat: Listener, token: str) -> None:
        self._send(seat, token, "unwatch", {}, self._watch_tags.pop(seat))

    def move(
        self, seat: Listener, token: str, request_id: str, game_id: str, turn: int, cards: list[str]
    ) -> None:
        kind, field, chosen = (
            ("playCard", "card", cards[0]) if len(cards) == 1 else ("passCards", "cards", cards)
        )
        self._send(
            seat, token, kind, {"gameId": game_id, "turn": turn, field: chosen, "requestId": request_id}
        )

    async def run(self) -> None:
        self._socket = socket = await self._gateway.connect(self._reader)
        try:
            for frame in self._waiting:
                socket.send(WSMsgType.TEXT, frame)
            with suppress(WSError):
                await socket.wait_disconnected()  # raises whatever the reader raised
            raise ended()
        finally:
            socket.send_close(WSCloseCode.OK)
            socket.disconnect()

    def _send(self, seat: Listener, token: str, kind: str, request: dict[str, Any], tag: str = "") -> str:
        self._reader.seats[tag := tag or next(self._tags)] = seat
        frame = orjson.dumps({"commands": [{"tag": tag, "token": token, kind: request}]})
        if self._socket:
            self._socket.send(WSMsgType.TEXT, frame)
        else:
            self._waiting.append(frame)
        return tag


class _Reader(WSListener):
    def __init__(self) -> None:
        self.seats: dict[str, Listener] = {}
        """By the tag of a watch, or of a move that has no answer yet."""
        self._fragments = b""

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        if frame.msg_type == WSMsgType.CLOSE:
            transport.disconnect()
        elif frame.msg_type != WSMsgType.PONG:
            self._fragments += frame.get_payload_as_bytes()  # a proxy may split a message
            if frame.fin:
                response, self._fragments = orjson.loads(self._fragments), b""
                self._on_results(response["results"])

    def _on_results(self, results: list[dict[str, Any]]) -> None:
        for result in results:
            if "refusal" in result:
                raise refused(result["refusal"]["message"])
            if "watch" in result:
                _tell(self.seats[result["tag"]], result["watch"])
            else:
                self.seats.pop(result["tag"]).on_answer()


def _tell(seat: Listener, news: dict[str, Any]) -> None:
    if updates := news["updates"]:
        for now in updates:
            if played := now.get("cardPlayed"):
                seat.on_update(now["number"], played["seat"], played["card"])
            elif passed := now.get("cardsPassed"):
                seat.on_update(now["number"], passed["seat"])
            else:
                seat.on_update(now["number"])
    elif now := news.get("snapshot"):
        seat.on_snapshot(now["updateNumber"], len(now["turn"]["seats"]))
    else:
        return
    turn, hand = now.get("turn"), now.get("hand")
    seat.on_turn(_PHASES[now["phase"]], turn["number"] if turn else 0, hand["legalCards"] if hand else ())
