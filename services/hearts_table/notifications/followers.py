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
from hearts_table.notifications.inbox import Cursor, Inboxes, Place, Stored
from hearts_table.store.listing import Listing
from hearts_table.views.notifications import shown

CHECKED_AT_ONCE = 500
"""So that no move waits long for the check."""


@dataclass(eq=False)
class _Follower:
    cursor: Cursor
    skipped_game: str
    """Its turns are not wanted. Reading and sending one costs several times as much as the move."""
    checked_to: int = 0
    """The inbox is known to hold nothing else up to this number."""
    has_news: asyncio.Event = field(default_factory=asyncio.Event)

    def wake(self, turn_of: str) -> None:
        if not (turn_of and turn_of == self.skipped_game):
            self.has_news.set()

    def wants(self, news: Stored) -> bool:
        return (news.kind, news.game_id) != (NOTIFICATION_KIND_YOUR_TURN, self.skipped_game)


class Followers:
    def __init__(self, inboxes: Inboxes, listing: Listing, bus: Bus) -> None:
        self._bus = bus
        self._inboxes = inboxes
        self._listing = listing
        self._of: defaultdict[str, set[_Follower]] = defaultdict(set)

    async def follow(
        self,
        player_id: str,
        cursor: Cursor | None,
        skipped_game: str,
        language: Language,
        send: Callable[[bytes], None],
    ) -> None:
        """For ever. `send` is given each WatchNotificationsResponse, encoded."""
        follower = _Follower(cursor or await self._inboxes.end(player_id), skipped_game)

        def tell(news: list[Notification]) -> None:
            send(
                WatchNotificationsResponse(
                    notifications=news, cursor=str(follower.cursor)
                ).SerializeToString()
            )

        async def next_news() -> list[Notification]:
            follower.has_news.clear()
            follower.checked_to = 0
            if page := await self._inboxes.after(player_id, follower.cursor):
                follower.cursor = page[-1].cursor
                follower.has_news.set()  # there may be more
            return await self._shown(player_id, [*filter(follower.wants, page)], language)

        self._of[player_id].add(follower)
        stop_listening = self._bus.listen(
            f"{self._bus.players}.{player_id}",
            lambda turn_of: follower.wake(turn_of.decode(errors="replace")),
        )
        try:
            follower.has_news.set()
            tell(await (next_news() if cursor else self._how_things_stand(player_id, follower, language)))
            while await follower.has_news.wait():
                if news := await next_news():
                    tell(news)
        finally:
            stop_listening()
            self._of[player_id].remove(follower)
            if not self._of[player_id]:
                del self._of[player_id]

    def wake(self, player_id: str, turn_of: str) -> None:
        """`turn_of` is a game's id if the news is a turn in it, and otherwise empty."""
        for follower in self._of.get(player_id, ()):
            follower.wake(turn_of)

    async def check_inboxes(self) -> None:
        """Finds what a lost notice would have said."""
        everyone = [
            (player_id, follower) for player_id, followers in self._of.items() for follower in followers
        ]
        for start in range(0, len(everyone), CHECKED_AT_ONCE):
            some = everyone[start : start + CHECKED_AT_ONCE]
            places = [
                Place(player_id, max(each.cursor.number, each.checked_to), each.skipped_game)
                for player_id, each in some
            ]
            for index, last, has_news in await self._inboxes.moved_from(places):
                if has_news:
                    some[index][1].has_news.set()
                else:
                    some[index][1].checked_to = last

    async def _how_things_stand(
        self, player_id: str, follower: _Follower, language: Language
    ) -> list[Notification]:
        """Only the last has a cursor, so a client that stops before it starts afresh."""
        now = follower.cursor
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
            player_id, [*await self._inboxes.offers(player_id, now), *filter(follower.wants, turns)], language
        )
        news = [each for each in all_news if not each.outdated]
        for each in news:
            each.cursor = str(now) if each is news[-1] else ""
        return news

    async def _shown(self, player_id: str, page: list[Stored], language: Language) -> list[Notification]:
        games = await self._listing.with_ids({each.game_id for each in page}, player_id) if page else {}
        return [shown(each, games[each.game_id], language) for each in page]
