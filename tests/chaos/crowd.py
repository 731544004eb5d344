"""Tables of people, who start another game whenever one ends."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from google.protobuf.duration_pb2 import Duration

from hearts.v1.game_pb2 import LEVEL_EASY, LEVEL_MEDIUM, Rules, TableOptions
from hearts_client import Client, Game, Operator, UnavailableError
from hearts_runtime.process.tasks import Tasks, end
from tests.chaos.journal import Journal
from tests.chaos.plan import TURN_SECONDS, Plan
from tests.chaos.players import THINKING_SECONDS, Person
from tests.chaos.proxy import Proxy

DAILY = 0
SIZES = (2, 1, 4, DAILY, 3, 1, 2, 1, 4, 3, 1, 2, 4, 1, 3, 2, 1)
"""People at each table, in turn. Dailies are few, since their bots are Hard."""
TARGET_SCORES = (1, 25, 50)
HOSTED = 0.5
"""Of shared games, those that gather in a waiting room. The operator seats the others."""
WATCHED, REVIEWED = 0.5, 0.2


class Table(NamedTuple):
    people: list[Person]
    spectator: Person
    plays_dailies: bool
    random: Random


class Crowd:
    def __init__(self, plan: Plan, replicas: Sequence[str]) -> None:
        self.journal = Journal()
        self.people: list[Person] = []
        self._plan = plan
        self._replicas = replicas
        self._random = Random(plan.seed)
        self._playing: list[asyncio.Task[None]] = []
        self._reviews = Tasks()
        self._last_games = False

    @asynccontextmanager
    async def playing(self, operator_key: str) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            start = stack.enter_async_context

            async def person() -> Person:
                # A port for each person tells the proxy whose connection it carries.
                proxy = await start(Proxy(self._replicas, self._new_random()).listening())
                return Person(await start(Client(proxy.address)), proxy, self.journal, self._new_random())

            proxy = await start(Proxy(self._replicas, self._new_random()).listening())
            operator = await start(Operator(proxy.address, key=operator_key))
            for size in islice(cycle(SIZES), self._plan.tables):
                people = [await person() for _ in range(size or 1)]
                table = Table(people, await person(), size == DAILY, self._new_random())
                self.people += table.people
                self._playing.append(asyncio.create_task(self._keep_busy(table, operator)))
                stack.push_async_callback(end, self._playing[-1])
            yield

    def spread(self) -> None:
        """Puts neighbours on different replicas, since a replica's death leaves everyone on the other."""
        for person, replica in zip(self.people, cycle(self._replicas)):
            person.proxy.move_to(replica)

    async def finish(self) -> None:
        """Plays the games under way to their ends, unless none of them moves any more."""
        self._last_games = True
        for person in self.people:
            person.in_a_hurry = True
        before = None
        while before != (seen := sum(len(person.glimpses) for person in self.people)):
            before = seen
            _, unfinished = await asyncio.wait(self._playing, timeout=self._plan.patience)
            if not unfinished:
                break
        await self._reviews.finish(self._plan.patience)
        self.journal.errors += ["nothing, but a review never came"] * len(self._reviews)

    async def _keep_busy(self, table: Table, operator: Operator) -> None:
        while not self._last_games:
            try:
                games = await self._new_game(table, operator)
                async with asyncio.TaskGroup() as seats:
                    for person, game in zip(table.people, games, strict=True):
                        seats.create_task(person.play(game))
                    if not table.plays_dailies and table.random.random() < WATCHED:
                        seats.create_task(table.spectator.watch(games[0].id))
                if not table.plays_dailies and table.random.random() < REVIEWED:
                    self._reviews.start(self._review(table.people[0].client, games[0].id))
            except Exception as error:
                self.journal.errors += map(repr, _causes(error))
                await asyncio.sleep(1)

    async def _review(self, client: Client, game_id: str) -> None:
        """A review is refused while no worker is there, and its reader then asks again."""
        while True:
            try:
                await client.review(game_id, deal=1)
            except UnavailableError:
                await asyncio.sleep(1)
            except Exception as error:
                self.journal.errors.append(repr(error))
                return
            else:
                self.journal.reviews += 1
                return

    async def _new_game(self, table: Table, operator: Operator) -> Sequence[Game]:
        clients, random = [person.client for person in table.people], table.random
        level = random.choice((LEVEL_EASY, LEVEL_MEDIUM))
        rules = Rules(target_score=random.choice(TARGET_SCORES))
        if len(clients) == 1:
            [client] = clients
            return [
                await (
                    client.start_daily() if table.plays_dailies else client.create_game(level, rules=rules)
                )
            ]
        options = TableOptions(rules=rules, level=level, turn_time=Duration(seconds=TURN_SECONDS))
        if random.random() < HOSTED:
            host = await clients[0].host_game(options)
            guests = [await client.join_game(host.view.lobby.invite_code) for client in clients[1:]]
            await asyncio.sleep(random.uniform(*THINKING_SECONDS))
            await host.start()
            return [host, *guests]
        seats = [client.player.player_id for client in clients] + [""] * (4 - len(clients))
        random.shuffle(seats)
        game_id = (await operator.seat_players(seats, options)).game_id
        return await asyncio.gather(*(client.open_game(game_id) for client in clients))

    def _new_random(self) -> Random:
        return Random(self._random.getrandbits(64))


def _causes(error: Exception) -> list[Exception]:
    if isinstance(error, ExceptionGroup):
        return [cause for inner in error.exceptions for cause in _causes(inner)]
    return [error]
