"""The player's own randomness, sent in answer to each seed's hash."""

import asyncio
import secrets
from contextlib import suppress
from uuid import uuid4

from hearts.v1.game_pb2 import PHASE_ENDED, GameView, OpenDeal
from hearts.v1.table_service_pb2 import AddEntropyRequest, SessionCommand
from hearts_client._feed import News
from hearts_client._session import Session
from hearts_engine.play.shuffle import MAX_ENTROPY_BYTES


class Shares:
    def __init__(self, session: Session, view: GameView) -> None:
        self.taken: dict[bytes, bytes] = {}
        """The shares that the server has acknowledged, by the hash that they answer."""
        self.offered: set[bytes] = set()
        """The hashes that were answered, whatever came of it."""
        self._session, self._game_id = session, view.game_id
        self._is_wanted = session.connection.settings.fair_deals and not view.HasField("daily")
        self._next_hash = b""
        self._sending: asyncio.Task[None] | None = None
        self.notice(view)

    def notice(self, news: News) -> None:
        if isinstance(news, GameView):  # a store that was restored may have lost the share
            self._withdraw()
            self._next_hash = news.next_seed_hash
        elif news.HasField("seed_committed"):
            self._next_hash, self._sending = news.seed_committed.seed_hash, None
        elif news.HasField("deal_started"):
            self._next_hash = b""
        if not news.HasField("hand"):  # a share does not outlast its seat
            self._withdraw()
        elif self._is_wanted and self._next_hash and not self._sending and news.phase != PHASE_ENDED:
            self.offered.add(self._next_hash)
            self._sending = self._session.connection.spawn(self._send(self._next_hash))

    def was_left_out_of(self, deal: OpenDeal) -> bool:
        return deal.shuffle.seed_hash in self.offered and deal.shuffle.seed_hash not in self.taken

    async def settle(self) -> None:
        """Waits for the answer to the latest share, but no longer than for any one answer."""
        if self._sending:
            await asyncio.wait([self._sending], timeout=self._session.connection.settings.timeout)

    def _withdraw(self) -> None:
        if self._sending:
            self._sending.cancel()
            self._sending = None
        self.taken.pop(self._next_hash, None)
        self.offered.discard(self._next_hash)

    async def _send(self, seed_hash: bytes) -> None:
        share = secrets.token_bytes(MAX_ENTROPY_BYTES)
        request = AddEntropyRequest(
            request_id=uuid4().hex, game_id=self._game_id, seed_hash=seed_hash, entropy=share
        )
        # The cards may be dealt by now, or another device was first. Anything worse, the next move meets too.
        with suppress(Exception):
            await self._session.command(SessionCommand(add_entropy=request))
            self.taken[seed_hash] = share
