"""A program written for release 1's SDK. It takes the server's address and the operator's key."""

import asyncio
import json
import sys

import hearts_client
from hearts.v1.game_pb2 import ENDING_FINISHED, LEVEL_EASY, Rules, TableOptions
from hearts_client import Client, Operator, RefusedError

ONE_DEAL = Rules(target_score=1)


async def play_to_the_end(game):
    """The SDK follows the updates and checks each deal's shuffle on the way."""
    async for turn in game.turns():
        await (turn.pass_cards(turn.legal[:3]) if turn.passing else turn.play(turn.legal[0]))
    assert game.view.outcome.ending == ENDING_FINISHED


async def against_bots(client):
    game = await client.create_game(LEVEL_EASY, rules=ONE_DEAL)
    turn = await anext(game.turns())
    [refused] = await asyncio.gather(turn.pass_cards(turn.legal[:2]), return_exceptions=True)
    assert (type(refused), refused.reason) == (RefusedError, "PASS_NEEDS_THREE_CARDS")
    await turn.pass_cards((await turn.hint()).cards)
    await play_to_the_end(game)

    stored = await client.get_view(game.id)
    assert (game.view.totals, len(game.view.scores)) == (stored.totals, len(stored.scores))
    assert len((await client.replay(game.id)).deals) == len(json.loads(await client.export(game.id))["deals"])
    return game.id


async def between_friends(host, friend):
    table = await host.host_game(TableOptions(rules=ONE_DEAL))
    seat = await friend.join_game(table.view.lobby.invite_code)
    await table.start()
    await asyncio.gather(play_to_the_end(table), play_to_the_end(seat))
    assert table.view.totals == seat.view.totals
    return table.id


async def main(address, operator_key):
    async with Client(address, name="Host") as host, Client(address, name="Friend") as friend:
        played = {await against_bots(host), await between_friends(host, friend)}
        assert {game.game_id async for game in host.games()} == played

        async with Operator(address, key=operator_key) as operator:
            awaited = set(played)
            async for result, _ in operator.follow_results():
                awaited.discard(result.game_id)
                if not awaited:
                    break
        assert {result.game_id async for result in host.results()} == played
    print(hearts_client.__file__)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
