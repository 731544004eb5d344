"""Tells the replicas that serve a game what was added to it. They would read it anyway, but later."""

import hmac
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from hearts.internal.v1.bus_pb2 import Notice
from hearts.v1.notification_pb2 import NOTIFICATION_KIND_YOUR_TURN
from hearts_runtime.messaging.bus import Bus
from hearts_table.peers import Peers
from hearts_table.store.writer import Append
from hearts_wire.times import set_time

_NONCE_BYTES = 12


@dataclass(frozen=True)
class Notices:
    """They are sealed, so that whoever else is on NATS can neither see a hand nor make up a move."""

    bus: Bus
    peers: Peers
    game_key: bytes

    async def announce(self, wake: Callable[[str, str], None], appends: list[Append]) -> None:
        """`wake` is told of each notification as other replicas are, since a replica does not hear itself."""
        bus, is_alone = self.bus, self.peers.is_alone
        for append in appends:
            if not is_alone:
                await bus.publish(f"{bus.games}.{append.stream_id}", self._sealed(append))
            for news in append.notifications:
                turn_of = append.stream_id if news.kind == NOTIFICATION_KIND_YOUR_TURN else ""
                wake(news.player_id, turn_of)
                if not is_alone:
                    await bus.publish(f"{bus.players}.{news.player_id}", turn_of.encode())
        if any(append.ended for append in appends):
            await bus.publish(bus.endings)

    def follow(self, game_id: str, hear: Callable[[Notice], None]) -> Callable[[], None]:
        """Until the function that it gives is called."""

        def unseal(sealed: bytes) -> None:
            with suppress(InvalidTag, ValueError):
                nonce, rest = sealed[:_NONCE_BYTES], sealed[_NONCE_BYTES:]
                hear(Notice.FromString(self._cipher(game_id).decrypt(nonce, rest, None)))

        return self.bus.listen(f"{self.bus.games}.{game_id}", unseal)

    def _sealed(self, append: Append) -> bytes:
        notice, nonce = Notice(old_version=append.old_version, events=append.events), os.urandom(_NONCE_BYTES)
        set_time(notice.old_time, append.old_at)
        set_time(notice.time, append.at)
        return nonce + self._cipher(append.stream_id).encrypt(nonce, notice.SerializeToString(), None)

    def _cipher(self, game_id: str) -> AESGCM:
        return AESGCM(hmac.digest(self.game_key, f"notice {game_id}".encode(), "sha256"))
