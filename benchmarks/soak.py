"""Games start, end and are dropped for ten minutes. Each minute it prints what the services hold."""

import argparse
import asyncio
import random
import time
from collections import Counter
from contextlib import AsyncExitStack
from urllib.request import ProxyHandler, build_opener

import psutil
import uvloop
from google.protobuf.duration_pb2 import Duration
from prometheus_client.parser import text_string_to_metric_families

from benchmarks.system import System, system
from hearts.v1.game_pb2 import LEVEL_HARD, LEVEL_MEDIUM, Rules, TableOptions
from hearts_client import Client, Game

PARTIES = 40
THINKING_SECONDS = 0.4
SHORT = Rules(target_score=15)
GAUGES = ("hearts_tasks", "hearts_nats_subscriptions", "hearts_games_in_memory", "hearts_streams")


async def play(game: Game, fate: str) -> None:
    moves_left = random.randrange(1, 13)
    async for turn in game.turns():
        await asyncio.sleep(THINKING_SECONDS)
        await (turn.pass_cards(turn.legal[:3]) if turn.passing else turn.play(random.choice(turn.legal)))
        moves_left -= 1
        if fate != "finished" and not moves_left:
            break
    if fate == "left":
        await game.leave()


async def party(address: str, fates: Counter[str]) -> None:
    """One game after another, each on new connections, alone or with a friend."""
    credentials: list[str | None] = [None, None]
    while True:
        fate = random.choice(("finished", "left", "dropped"))
        async with AsyncExitStack() as connections:
            ada, bo = [
                await connections.enter_async_context(Client(address, credential=each))
                for each in credentials
            ]
            credentials = [ada.credential, bo.credential]
            if random.random() < 0.5:
                level = LEVEL_HARD if random.random() < 0.1 else LEVEL_MEDIUM
                games = [await ada.create_game(level, rules=SHORT)]
            else:
                hosted = await ada.host_game(TableOptions(rules=SHORT, turn_time=Duration(seconds=5)))
                games = [hosted, await bo.join_game(hosted.view.lobby.invite_code)]
                await hosted.start()
            await asyncio.gather(*(play(game, fate) for game in games))
        fates[fate] += 1


def holdings(running: System) -> str:
    parts = []
    for entry in running.roster.entries:
        if entry.name in ("nats", "table", "bot", "scoring"):
            figures = [f"{psutil.Process(entry.process.pid).memory_info().rss / 1e6:.0f} MB"]
            if entry.monitor:
                with build_opener(ProxyHandler({})).open(f"http://{entry.monitor}/metrics") as page:
                    families = text_string_to_metric_families(page.read().decode())
                figures += [
                    f"{each.samples[0].value:.0f} {each.name.removeprefix('hearts_')}"
                    for each in families
                    if each.name in GAUGES
                ]
            parts.append(f"{entry.name}: {', '.join(figures)}")
    return "; ".join(parts)


async def soak(running: System, minutes: int) -> None:
    fates: Counter[str] = Counter()
    print(f"before; {holdings(running)}", flush=True)
    async with asyncio.TaskGroup() as tasks:
        parties = [tasks.create_task(party(running.address, fates)) for _ in range(PARTIES)]
        began = time.monotonic()
        for minute in range(1, minutes + 1):
            await asyncio.sleep(began + 60 * minute - time.monotonic())
            print(f"minute {minute}; {dict(fates)}; {holdings(running)}", flush=True)
        for each in parties:
            each.cancel()
    await asyncio.sleep(180)  # for clocks to run out, and idle games to leave memory
    print(f"3 minutes after; {holdings(running)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("minutes", type=int, nargs="?", default=10)
    minutes = parser.parse_args().minutes
    with system() as running:
        uvloop.run(soak(running, minutes))


if __name__ == "__main__":
    main()
