"""A worker whose Hard goes wrong."""

import asyncio
import signal

import grpc
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc

from hearts_engine.events import HintGiven
from hearts_engine.game.players import Level
from hearts_launcher.supervision.process import Process
from tests.integration.bot.faults import HARD_FAILS, RAISES, held_while, passers
from tests.integration.guest import refusal
from tests.integration.table.bots.test_advise import some_position
from tests.integration.table.bots.test_reviews import RECORD
from tests.servers import eventually


@pytest.mark.parametrize(
    ("fault", "description"),
    [
        (RAISES, "ValueError at planted_fault.py:4"),
        ("os.kill(os.getpid(), signal.SIGKILL)", "its process died"),
        ("time.sleep(600)", "it thought for too long"),
    ],
)
async def test_medium_makes_a_move_that_hard_keeps_failing_at(new_cluster, sign_in, fault, description):
    cluster = new_cluster("table")
    cluster.plant(HARD_FAILS.format(fault=fault, seat=2))
    cluster.start("bot")
    guest = await sign_in(cluster.address)

    game = await guest.own_turn(await guest.new_game(level="LEVEL_HARD"))

    assert passers(cluster, game) == {1: Level.HARD, 2: Level.MEDIUM, 3: Level.HARD}
    failures = cluster.logged("bot", "a bot failed")
    assert [(line["count"], line["fault"]) for line in failures] == [(1, description), (2, description)]
    [line] = cluster.logged("bot", "Medium stood in for Hard")
    assert (line["count"], line["game_id"], line["seat"], line["turn"]) == (1, game.game_id, 2, 0)


async def test_medium_makes_a_move_that_keeps_killing_its_worker(new_cluster, sign_in):
    cluster = new_cluster()
    cluster.plant(HARD_FAILS.format(fault="os.kill(os.getppid(), signal.SIGKILL); time.sleep(600)", seat=2))
    cluster.start("table", "bot", "bot2", "bot3")
    guest = await sign_in(cluster.address)

    game = await guest.own_turn(await guest.new_game(level="LEVEL_HARD"))

    assert passers(cluster, game)[2] is Level.MEDIUM
    assert sum(len(cluster.logged(name, "Medium stood in for Hard")) for name in ("bot", "bot2", "bot3")) == 1


async def test_when_hard_fails_a_hint_is_mediums_and_advice_and_reviews_are_refused(new_cluster, sign_in):
    cluster = new_cluster()
    cluster.plant(HARD_FAILS.format(fault=RAISES, seat=0))
    cluster.start("table", "bot")
    guest = await sign_in(cluster.address)
    game = await guest.new_game()

    await guest.hint(game)

    assert [event.author.bot for event in cluster.events(game) if isinstance(event, HintGiven)] == [
        Level.MEDIUM
    ]
    assert (await refusal(guest.ReviewGame(record=RECORD))).reason == "INTERNAL"
    guest.token = cluster.settings["operator_key"]
    position = next(position for position in map(some_position, range(99)) if position.seat == 0)
    assert (await refusal(guest.Advise(position=position))).reason == "INTERNAL"


async def test_moves_hints_and_health_go_on_beside_a_review_that_never_ends(new_cluster, sign_in, tmp_path):
    cluster, begun = new_cluster(), tmp_path / "begun"
    cluster.plant(HARD_FAILS.format(fault=f"open({str(begun)!r}, 'w').close(); time.sleep(600)", seat=None))
    cluster.start("table", "bot")
    guest = await sign_in(cluster.address)
    review = guest.ReviewGame(record=RECORD)
    await guest.GetPlayer()  # lets the call above leave
    eventually(begun.exists)

    game = await guest.own_turn(await guest.new_game(level="LEVEL_HARD"))

    assert set(passers(cluster, game).values()) == {Level.HARD}
    assert (await guest.hint(game)).advice.cards
    async with grpc.aio.insecure_channel(cluster.addresses["bot"]) as channel:
        health = await health_pb2_grpc.HealthStub(channel).Check(health_pb2.HealthCheckRequest())
    assert (health.status, review.done()) == (health_pb2.HealthCheckResponse.SERVING, False)

    assert len(cluster.children("bot")) == 2
    children = cluster.descendants("bot")
    cluster.kill("bot")
    eventually(lambda: not any(child.alive for child in children))
    assert (await refusal(review)).reason == "UNAVAILABLE"


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL])
async def test_while_hard_compiles_a_worker_plays_and_advises_as_medium_and_can_be_stopped(
    new_cluster, sign_in, number, tmp_path
):
    cluster, compiling = new_cluster("table"), tmp_path / "compiling"
    guest = await sign_in(cluster.address)
    game, against_hard = await guest.new_game(), await guest.new_game(level="LEVEL_HARD")
    cluster.plant(f"""
        import time
        from pathlib import Path
        from hearts_ai import bots
        from hearts_ai.hard import cache

        cache.is_filled = lambda: True  # as in an image that was built on another kind of processor

        def compile_for_ever(level):
            Path({str(compiling)!r}).touch()
            time.sleep(600)

        bots.warm_up = compile_for_ever
    """)
    cluster.launch("bot")
    eventually(compiling.exists)
    [child] = cluster.children("bot")
    child = Process.of(child.pid)

    await guest.hint(game)
    [hint] = [event for event in cluster.events(game) if isinstance(event, HintGiven)]
    assert hint.author.bot is Level.MEDIUM
    await guest.play_until(game, lambda view: view.update_number > 20)

    assert cluster.end(["bot"], number) == [0 if number == signal.SIGTERM else -number]
    eventually(lambda: not child.alive)
    assert (cluster.logged("bot", "serving"), passers(cluster, against_hard)) == ([], {})


async def test_a_review_that_is_asked_for_while_hard_compiles_waits_for_it(new_cluster, sign_in, tmp_path):
    cluster, compiling = new_cluster("table"), tmp_path / "compiling"
    guest = await sign_in(cluster.address)
    cluster.plant(f"""
        import time
        from pathlib import Path
        from hearts_ai import bots

        def compile_until_told(level, warm_up=bots.warm_up, mark=Path({str(compiling)!r})):
            if not mark.with_suffix(".done").exists():
                mark.touch()
            while mark.exists():
                time.sleep(0.05)
            warm_up(level)

        bots.warm_up = compile_until_told
    """)
    cluster.launch("bot")
    eventually(compiling.exists)

    review = asyncio.ensure_future(guest.ReviewGame(record=RECORD))
    refused_at_once, _ = await asyncio.wait([review], timeout=1)
    compiling.rename(compiling.with_suffix(".done"))

    assert not refused_at_once
    assert (await review).decisions


async def test_a_child_that_dies_while_idle_is_replaced_at_no_cost_to_the_next_move(new_cluster, sign_in):
    cluster = new_cluster()
    cluster.plant(HARD_FAILS.format(fault=RAISES, seat=None))
    cluster.start("table", "bot")
    [child] = cluster.children("bot")
    child.kill()
    eventually(lambda: not cluster.children("bot"))
    guest = await sign_in(cluster.address)

    game = await guest.own_turn(await guest.new_game(level="LEVEL_HARD"))

    assert set(passers(cluster, game).values()) == {Level.HARD}
    assert cluster.logged("bot", "a bot failed") == []


async def test_a_slow_job_holds_up_no_other_and_is_finished_by_a_worker_that_is_leaving(
    new_cluster, sign_in, tmp_path
):
    cluster, slow = new_cluster(), tmp_path / "slow"
    # With no limit on a job, only the test decides when this one ends.
    patient = """
    from hearts_bot import hard_process
    from hearts_runtime.messaging import jobs
    start = hard_process.HardProcess.__init__
    hard_process.HardProcess.__init__ = lambda self, seconds, niceness=0: start(self, 600, niceness)
    jobs.HARD_MOVES = jobs.HARD_MOVES._replace(patience=600)
    """
    cluster.plant(HARD_FAILS.format(fault=held_while(slow), seat=1) + patient.lstrip(" "))
    cluster.start("table", "bot")
    guest = await sign_in(cluster.address)
    hard = await guest.new_game(level="LEVEL_HARD")
    eventually(slow.exists)

    await guest.own_turn(await guest.new_game(level="LEVEL_MEDIUM"))
    cluster.start("bot2")
    eventually(lambda: set(passers(cluster, hard)) == {2, 3})

    cluster.signal("bot", signal.SIGTERM)
    eventually(lambda: cluster.logged("bot", "stopping"))
    slow.unlink()
    assert cluster.stop("bot") == [0]
    eventually(lambda: passers(cluster, hard) == dict.fromkeys((1, 2, 3), Level.HARD))
    assert [line["seat"] for line in cluster.logged("bot2", "chose") if line["game_id"] == hard.game_id] == [
        2,
        3,
    ]
