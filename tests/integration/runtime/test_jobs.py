"""A queue whose own reports cannot be trusted."""

import asyncio

from hearts.internal.v1.bus_pb2 import Ticket
from hearts.v1.game_pb2 import LEVEL_EASY, LEVEL_HARD, PHASE_PLAYING
from hearts_runtime.messaging.bus import connected_bus
from hearts_runtime.messaging.jobs import HARD_MOVES, JobQueue
from hearts_runtime.settings import ServiceSettings
from tests.integration.guest import until


async def test_bots_move_though_their_queues_swallow_jobs_and_look_well(new_cluster, sign_in, nats_client):
    cluster = new_cluster("table", "bot")
    guest, jetstream = await sign_in(cluster.address), nats_client.jetstream()
    for queue in ("quick", "hard"):
        config = (await jetstream.stream_info(f"{cluster.settings['nats_prefix']}-{queue}")).config
        await jetstream.update_stream(config, subjects=[f"{config.name}.unused"])

    games = [await guest.new_game(level=level) for level in (LEVEL_EASY, LEVEL_HARD)]
    for game in games:
        await guest.move(game)

    async def all_have_passed():
        return all([(await guest.view(game)).phase == PHASE_PLAYING for game in games])

    assert await until(all_have_passed)


async def test_an_overdue_job_does_not_jump_a_queue_that_is_being_worked_off(new_cluster):
    given, done, may_finish = new_cluster().settings, [], asyncio.Event()
    settings = ServiceSettings(
        listen="127.0.0.1:1", nats_url=given["nats_url"], nats_prefix=given["nats_prefix"]
    )

    async def do(job):
        done.append(Ticket.FromString(job.message.data).turn)
        await may_finish.wait()
        await job.finish()

    async def has_done(count):
        async def enough():
            return len(done) >= count

        return await until(enough)

    async with connected_bus(settings) as tables_bus, connected_bus(settings) as workers_bus:
        asked, taken = [await JobQueue.opened(bus, HARD_MOVES) for bus in (tables_bus, workers_bus)]
        for turn in (1, 2, 3):
            await asked.put(str(turn), Ticket(turn=turn))
        async with taken.taken_by(do):
            await has_done(1)
            await asked.put("3", Ticket(turn=3), waited=60)
            for bus in (tables_bus, workers_bus):
                await bus.ping()
            may_finish.set()
            await has_done(3)

    assert done == [1, 2, 3]
