"""The streams of notifications that are open at this replica."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC

from hearts.v1.notification_pb2 import NOTIFICATION_KIND_YOUR_TURN, Notification
from hearts.v1.player_service_pb2 import WatchNotificationsResponse
from hearts_locales import Language
from hearts_runtime.messaging.bus import Bus
from hearts_table.notifications.inbox import Cursor, Inboxes, Stored
from hearts_table.store.listing import Listing
from hearts_table.views.notifications import shown


@dataclass(eq=False)
class _Follower:
    cursor: Cursor
    has_news: asyncio.Event = field(default_factory=asyncio.Event)


class Followers:
    def __init__(self, inboxes: Inboxes, listing: Listing, bus: Bus) -> None:
        self._bus = bus
        self._inboxes = inboxes
        self._listing = listing
        self._of: defaultdict[str, set[_Follower]] = defaultdict(set)

    async def follow(
        self, player_id: str, cursor: Cursor | None, language: Language, send: Callable[[bytes], None]
    ) -> None:
        """For ever. `send` is given each WatchNotificationsResponse, encoded."""
        follower = _Follower(cursor or await self._inboxes.end(player_id))

        def tell(news: list[Notification]) -> None:
            send(
                WatchNotificationsResponse(
                    notifications=news, cursor=str(follower.cursor)
                ).SerializeToString()
            )

        async def next_news() -> list[Notification]:
            follower.has_news.clear()
            if page := await self._inboxes.after(player_id, follower.cursor):
                follower.cursor = page[-1].cursor
                follower.has_news.set()  # there may be more
            return await self._shown(player_id, page, language)

        self._of[player_id].add(follower)
        stop_listening = self._bus.listen(
            f"{self._bus.players}.{player_id}", lambda _: follower.has_news.set()
        )
        try:
            follower.has_news.set()
            tell(
                await (
                    next_news() if cursor else self._how_things_stand(player_id, follower.cursor, language)
                )
            )
            while await follower.has_news.wait():
                if news := await next_news():
                    tell(news)
        finally:
            stop_listening()
            self._of[player_id].remove(follower)
            if not self._of[player_id]:
                del self._of[player_id]

    def wake(self, player_id: str) -> None:
        for follower in self._of.get(player_id, ()):
            follower.has_news.set()

    async def check_inboxes(self) -> None:
        """Finds what a lost notice would have said."""
        last = await self._inboxes.last_numbers(list(self._of)) if self._of else {}
        for player_id, followers in self._of.items():
            for follower in followers:
                if follower.cursor.number != last.get(player_id, 0):
                    follower.has_news.set()

    async def _how_things_stand(self, player_id: str, now: Cursor, language: Language) -> list[Notification]:
        """Only the last has a cursor, so a client that stops before it starts afresh."""
        turns = [
            Stored(
                0,
                game.update_time.ToDatetime(UTC),
                NOTIFICATION_KIND_YOUR_TURN,
                game.game_id,
                game.turn.number,
                "",
            )
            async for game in self._listing.all(player_id, unfinished_only=True)
        ]
        all_news = await self._shown(
            player_id, [*await self._inboxes.offers(player_id, now), *turns], language
        )
        news = [each for each in all_news if not each.outdated]
        for each in news:
            each.cursor = str(now) if each is news[-1] else ""
        return news

    async def _shown(self, player_id: str, page: list[Stored], language: Language) -> list[Notification]:
        games = await self._listing.with_ids({each.game_id for each in page}, player_id) if page else {}
        return [shown(each, games[each.game_id], language) for each in page]
