"""Makes a store with today's code: `python -m tests.release.make_store tests/release/store-2`.

It writes the dump to .sql, and to .json the made-up secrets and the answers that must never change.
"""

import asyncio
import json
import re
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import grpc
from google.protobuf.json_format import MessageToDict

from hearts_engine.events import ClockExtended
from tests import servers
from tests.integration.cluster import Cluster
from tests.integration.guest import ONE_DEAL, Guest, until
from tests.integration.tables import hosted, play_out

NOON = datetime(2025, 3, 1, 12, tzinfo=UTC)
DATE = NOON.date().isoformat()
GAME_KEY = "a made-up key, for this store alone"
FREE_TO_CHANGE = {"next_reset_time", "current_days", "share_text", "message"}
"""What depends on the day of asking, and sentences."""


def as_json(message):
    def lasting(fields):
        return {key: value for key, value in fields.items() if key not in FREE_TO_CHANGE}

    fields = MessageToDict(
        message, always_print_fields_with_no_presence=True, preserving_proto_field_name=True
    )
    return json.loads(json.dumps(fields), object_hook=lasting)


async def with_a_hint(ada, repeats):
    create = {"request_id": "first-game", "level": "LEVEL_EASY", "rules": ONE_DEAL}
    game = (await repeats("CreateGame", **create)).game
    view = await ada.play_until(game, lambda view: len(view.deal.tricks) == 2)
    turn = {"game_id": game.game_id, "turn": view.turn.number}
    [card] = (await repeats("Hint", request_id="first-hint", **turn)).advice.cards
    await repeats("PlayCard", request_id="first-card", card=card, **turn)
    return await ada.play_until(game)


async def shared_and_eventful(cluster, ada, bo):
    game = await hosted(ada, bo, rules=ONE_DEAL | {"passing": False}, turn_time={"seconds": 45})
    await bo.AddEntropy(game_id=game.game_id, seed_hash=game.next_seed_hash, entropy=b"from Bo")
    await ada.StartGame(game_id=game.game_id)
    view = await play_out(game, ada, bo, stop=lambda view: view.deal.tricks and view.turn.seats == [0])
    await bo.LeaveGame(game_id=game.game_id)
    for _ in range(2):  # the second time, it is already so
        await bo.JoinGame(game_id=game.game_id)

    async def is_extended():
        return ClockExtended() in cluster.events(game)

    async def has_timed_out():
        return (await ada.view(game)).turn.number > view.turn.number

    cluster.set_clock(NOON + timedelta(minutes=10))
    await until(is_extended)
    cluster.set_clock((await ada.view(game)).turn.deadline_time.ToDatetime(UTC))
    await until(has_timed_out)
    return await play_out(game, ada, bo)


async def fill(cluster):
    async with grpc.aio.insecure_channel(cluster.address) as channel:
        ada, bo, cem = [await Guest.at(channel, name=name) for name in ("Ada", "Bo", "Çağla")]
        commands, questions = [], []

        def noting(calls):
            async def call(rpc, **request):
                answer = await getattr(ada, rpc)(**request)
                calls.append({"rpc": rpc, "request": request, "answer": as_json(answer)})
                return answer

            return call

        finished = [await with_a_hint(ada, noting(commands)), await shared_and_eventful(cluster, ada, bo)]
        for player in (ada, bo):
            await player.play_until((await player.StartDaily()).game)
        live = await cem.new_game(level="LEVEL_EASY", rules=ONE_DEAL)
        await cem.play_until(live, lambda view: len(view.deal.tricks) > 3 and view.deal.current_trick.cards)
        lobby = await hosted(cem)

        async def all_is_scored():
            return cluster.sql("SELECT number FROM hearts_scoring.checkpoint") == [(5,)]

        await until(all_is_scored)
        ask = noting(questions)
        day = await ask("GetDaily", date=DATE)
        await ask("ListDailyRanks", date=DATE)
        for rpc in ("ListResults", "GetStatistics", "ListRatings"):
            await ask(rpc)
        for game_id in (*(game.game_id for game in finished), day.result.game_id, day.par_game_id):
            await ask("ExportGame", game_id=game_id)
        return {
            "game_key": GAME_KEY,
            "credentials": {"ada": ada.account.credential, "cem": cem.account.credential},
            "lobby": lobby.game_id,
            "live_game": as_json(await cem.view(live)),
            "commands": commands,
            "questions": questions,
        }


def portable(dump):
    """Without comments, psql's own commands, and the settings that one version has and another lacks."""
    return re.sub(r"(?m)^(--.*|\\.*|SET .*|SELECT pg_catalog\.set_config.*|)\n", "", dump)


def main(stem):
    with TemporaryDirectory() as scratch, servers.local(Path(scratch, "servers")) as running:
        with Cluster(running, Path(scratch), game_key=GAME_KEY, token_seconds=1e9) as cluster:
            cluster.set_clock(NOON)
            cluster.start("table", "bot", "scoring")
            answers = asyncio.run(fill(cluster))
            cluster.stop("table", "scoring")
        dump = Path(scratch, "dump.sql")
        options = "--no-owner", "--no-privileges", "--rows-per-insert=1000", f"--file={dump}"
        running.run_client("pg_dump", cluster.settings["database_url"], *options)
        stem.with_suffix(".sql").write_text(portable(dump.read_text("utf-8")), "utf-8")
    stem.with_suffix(".json").write_text(json.dumps(answers, indent=1, ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
