"""However many games one player starts, another's bots are next in line."""

import asyncio

from hearts_table.bots.shares import GAMES_AT_ONCE
from tests.integration.guest import until


async def test_one_players_many_hard_games_do_not_hold_up_anothers(new_cluster, sign_in, nats_client):
    cluster = new_cluster("table", max_open_games=100)
    greedy, other = await sign_in(cluster.address), await sign_in(cluster.address)
    many = await asyncio.gather(*(greedy.new_game(level="LEVEL_HARD") for _ in range(40)))
    own = await other.new_game(level="LEVEL_HARD")

    async def queued_games():
        stream = f"{cluster.settings['nats_prefix']}-hard"
        subjects = (await nats_client.jetstream().stream_info(stream, ">")).state.subjects or {}
        games = {subject.split(".")[2] for subject in subjects}
        return own.game_id in games and games

    assert len(await until(queued_games)) == GAMES_AT_ONCE + 1

    await asyncio.to_thread(cluster.start, "bot")
    await other.own_turn(own)
    for game in many:
        await greedy.own_turn(game)
