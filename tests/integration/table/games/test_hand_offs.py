"""Nothing that a move hands on can hold it up, even if that work never ends."""

import asyncio

from hearts_table.games.recent import RECENT
from tests.integration.guest import ONE_DEAL
from tests.integration.tables import play_out, started
from tests.servers import eventually

HANG = """
    import asyncio, structlog
    async def hang(*_, **__):
        structlog.get_logger().info("hanging")
        await asyncio.Event().wait()
"""


async def test_people_finish_a_game_while_nats_takes_nothing(new_cluster, sign_in):
    cluster = new_cluster()
    cluster.plant(f"""{HANG}
    from hearts_runtime.messaging import bus, jobs
    bus.Bus.publish = jobs.JobQueue.put = hang
    """)
    cluster.start("table2")
    cluster.start("table")  # alone, it would send no notices
    people = [await sign_in(cluster.address) for _ in range(4)]
    against_bots = await people[0].new_game()

    await people[0].move(against_bots)
    ended = await play_out(await started(*people, rules=ONE_DEAL), *people)

    assert ended.outcome.ranks
    assert len(cluster.logged("table", "hanging")) == 2  # the first notice, and the first job


async def test_a_game_goes_on_while_a_spectator_reads_its_history(new_cluster, sign_in):
    cluster = new_cluster("bot")
    cluster.plant(f"""{HANG}
    from hearts_table.games.live_game import LiveGame
    LiveGame._stored_after = hang
    """)
    cluster.start("table")
    player, spectator = [await sign_in(cluster.address) for _ in range(2)]
    game = await player.new_game(rules=ONE_DEAL)
    await player.play_until(game, lambda view: view.update_number > 2 * RECENT + 5)

    watch = spectator.Watch(game_id=game.game_id, after_update=0)
    await asyncio.to_thread(eventually, lambda: cluster.logged("table", "hanging"))

    assert (await player.play_until(game)).outcome.ranks
    assert not watch.done()
