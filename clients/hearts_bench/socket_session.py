"""A session on a WebSocket, with the JSON that the web page sends."""

from contextlib import suppress
from typing import Any

import orjson
from picows import WSCloseCode, WSError, WSFrame, WSListener, WSMsgType, WSTransport

from hearts.v1.game_pb2 import Phase
from hearts_bench.gateway import Gateway
from hearts_bench.session import Listener, Session, ended, refused

_PHASES = dict(Phase.items())


class SocketSession(Session):
    def __init__(self, gateway: Gateway) -> None:
        super().__init__()
        self._gateway = gateway
        self._socket: WSTransport | None = None
        self._waiting: list[bytes] = []
        """The frames that were sent before the socket opened."""

    def watch(self, tag: int, token: str, game_id: str) -> None:
        self._send({"tag": tag, "token": token, "watch": {"gameId": game_id, "awayWhenClosed": True}})

    def unwatch(self, tag: int, token: str) -> None:
        self._send({"tag": tag, "token": token, "unwatch": {}})

    def move(self, tag: int, token: str, request_id: str, game_id: str, turn: int, cards: list[str]) -> None:
        if len(cards) == 1:
            play = {"gameId": game_id, "turn": turn, "card": cards[0], "requestId": request_id}
            self._send({"tag": tag, "token": token, "playCard": play})
        else:
            passed = {"gameId": game_id, "turn": turn, "cards": cards, "requestId": request_id}
            self._send({"tag": tag, "token": token, "passCards": passed})

    async def run(self) -> None:
        reader = _Reader(self._listeners)
        self._socket = socket = await self._gateway.connect(reader)
        try:
            for frame in self._waiting:
                socket.send(WSMsgType.TEXT, frame)
            with suppress(WSError):
                await socket.wait_disconnected()  # raises whatever the reader raised
            raise ended()
        finally:
            socket.send_close(WSCloseCode.OK)
            socket.disconnect()

    def _send(self, command: dict[str, Any]) -> None:
        frame = orjson.dumps({"commands": [command]})
        if self._socket:
            self._socket.send(WSMsgType.TEXT, frame)
        else:
            self._waiting.append(frame)


class _Reader(WSListener):
    def __init__(self, seats: list[Listener]) -> None:
        self._seats = seats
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
            if (tag := int(result["tag"])) < 0:
                self._seats[-tag - 1].on_answer()
            else:
                _tell(self._seats[tag - 1], result["watch"])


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
