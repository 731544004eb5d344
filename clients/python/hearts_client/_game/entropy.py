"""The player's own randomness, sent in answer to each seed's hash."""

import asyncio
import secrets
from contextlib import suppress
from uuid import uuid4

from hearts.v1.game_pb2 import PHASE_ENDED, GameView, OpenDeal
from hearts.v1.table_service_pb2 import AddEntropyRequest, SessionCommand
from hearts_client._game.shuffle import MAX_ENTROPY_BYTES
from hearts_client._game.views import has_fixed_cards, leaves_without_a_seat
from hearts_client._game.watcher import Received
from hearts_client._transport.session import Session


class EntropySender:
    def __init__(self, session: Session, view: GameView) -> None:
        self.acknowledged: dict[bytes, bytes] = {}
        """The randomness that the server has accepted, by the seed hash that it answers."""
        self.offered: set[bytes] = set()
        """The hashes that were answered, whatever came of it."""
        self._session, self._game_id = session, view.game_id
        self._is_enabled = session.connection.settings.fair_deals and not has_fixed_cards(view)
        self._next_hash = b""
        self._sending: asyncio.Task[None] | None = None
        self.on_received(view)

    def on_received(self, received: Received) -> None:
        if isinstance(received, GameView):  # a restored database may have lost it
            self._withdraw()
            self._next_hash = received.next_seed_hash
        elif leaves_without_a_seat(received):  # the server then discards it
            self._withdraw()
        elif received.HasField("seed_committed"):
            self._next_hash, self._sending = received.seed_committed.seed_hash, None
        elif received.HasField("deal_started"):
            self._next_hash = b""
        can_send = self._is_enabled and received.HasField("hand") and received.phase != PHASE_ENDED
        if can_send and self._next_hash and not self._sending:
            self.offered.add(self._next_hash)
            self._sending = self._session.connection.spawn(self._send(self._next_hash))

    def was_left_out_of(self, deal: OpenDeal) -> bool:
        return deal.shuffle.seed_hash in self.offered and deal.shuffle.seed_hash not in self.acknowledged

    async def wait_until_sent(self) -> None:
        """Waits for the server to answer, but no longer than the timeout of any other call."""
        if self._sending:
            await asyncio.wait([self._sending], timeout=self._session.connection.settings.timeout)

    def _withdraw(self) -> None:
        if self._sending:
            self._sending.cancel()
            self._sending = None
        self.acknowledged.pop(self._next_hash, None)
        self.offered.discard(self._next_hash)

    async def _send(self, seed_hash: bytes) -> None:
        entropy = secrets.token_bytes(MAX_ENTROPY_BYTES)
        request = AddEntropyRequest(
            request_id=uuid4().hex, game_id=self._game_id, seed_hash=seed_hash, entropy=entropy
        )
        # The cards may be dealt by now, or another device was first. The next move reports anything worse.
        with suppress(Exception):
            await self._session.command(SessionCommand(add_entropy=request))
            self.acknowledged[seed_hash] = entropy
