"""The SDK against services that stay up."""

import asyncio
import subprocess
import sys
from pathlib import Path

import grpc
import pytest

from hearts.v1.game_pb2 import LEVEL_EASY, PHASE_ENDED, Rules
from hearts_client import Client, RefusedError
from hearts_engine.record import read_records

EXAMPLE = Path(__file__).parents[3] / "examples" / "simple_bot.py"
SHORT = Rules(target_score=1)


@pytest.fixture
async def client(shared_cluster):
    async with Client(shared_cluster.address, name="Ada") as client:
        yield client


async def answer(turn):
    return await (turn.pass_cards(turn.legal[:3]) if turn.passing else turn.play(turn.legal[0]))


async def play_out(game):
    async for turn in game.turns():
        await answer(turn)
    return game


def test_the_example_bot_plays_a_whole_game(shared_cluster):
    said = subprocess.run([sys.executable, EXAMPLE, shared_cluster.address], capture_output=True, text=True)
    assert (said.returncode, said.stderr) == (0, "")
    assert " wins game " in said.stdout


async def test_the_view_kept_from_updates_is_the_servers_at_every_turn_and_at_the_end(client):
    game = await client.create_game()
    async for turn in game.turns():
        served = await client.get_view(game.id)
        if served.update_number == game.view.update_number:
            assert game.view == served
        else:
            assert turn.passing, "only in a pass can a bot move while the player is on turn"
        await answer(turn)
    assert game.view == await client.get_view(game.id)
    assert max(game.view.totals) >= 100


async def test_updates_come_once_each_and_say_when_it_is_the_players_turn(client):
    game = await client.create_game(LEVEL_EASY, rules=SHORT)
    first, numbers = game.view.update_number + 1, []
    await answer(game.turn)
    async for update in game.updates():
        numbers.append(update.number)
        assert game.view.update_number == update.number
        if game.turn:
            await answer(game.turn)
    assert numbers == list(range(first, game.view.update_number + 1))
    assert update.WhichOneof("event") == "game_ended"


async def test_many_games_are_played_at_once(client):
    games = [await client.create_game(rules=SHORT) for _ in range(25)]
    await asyncio.gather(*map(play_out, games))
    assert {game.view.phase for game in games} == {PHASE_ENDED}
    assert [game.game_id async for game in client.games()] == [game.id for game in reversed(games)]


async def test_a_refused_move_says_why_and_leaves_the_turn_open(shared_cluster):
    async with Client(shared_cluster.address, language="tr") as client:
        turns = (await client.create_game()).turns()
        turn = await anext(turns)
        with pytest.raises(RefusedError, match="Tam üç kart") as refused:
            await turn.pass_cards(turn.legal[:2])
        assert refused.value.reason == "PASS_NEEDS_THREE_CARDS"
        assert refused.value.code is grpc.StatusCode.INVALID_ARGUMENT

        again = await anext(turns)
        assert again.number == turn.number
        assert await answer(again)


async def test_a_turn_answered_from_another_device_is_no_error(client, shared_cluster):
    game = await client.create_game(rules=SHORT)
    turn = game.turn
    async with Client(shared_cluster.addresses["table2"], credential=client.credential) as phone:
        await answer(await anext((await phone.open_game(game.id)).turns()))

    await turn.wait_closed()
    assert await answer(turn) is None
    assert (await play_out(game)).view.phase == PHASE_ENDED


async def test_a_spectator_has_no_turns_and_sees_the_end(client, shared_cluster):
    game = await client.create_game(rules=SHORT)
    async with Client(shared_cluster.address) as stranger:
        watched = await stranger.open_game(game.id)
        await play_out(game)
        assert [turn async for turn in watched.turns()] == []
        assert watched.view == await stranger.get_view(game.id)


async def test_a_closed_game_ends_its_loop_and_can_be_opened_again(client):
    game = await client.create_game(rules=SHORT)
    game.close()
    await play_out(game)
    assert [each.game_id async for each in client.games(unfinished_only=True)] == [game.id]
    assert (await play_out(await client.open_game(game.id))).view.phase == PHASE_ENDED


async def test_a_finished_game_can_be_replayed_exported_and_counted(client):
    game = await play_out(await client.create_game(rules=SHORT))
    (recorded,) = read_records((await client.export(game.id)).encode())
    assert list(recorded.totals) == game.view.totals == (await client.replay(game.id)).deals[-1].score.totals

    while not (await client.statistics()).overall.games:  # noqa: ASYNC110
        await asyncio.sleep(0.05)
    assert [result.game_id async for result in client.results()] == [game.id]


async def test_a_credential_brings_back_the_same_player_under_their_new_name(client, shared_cluster):
    await client.rename("Grace")
    async with Client(shared_cluster.address, credential=client.credential) as later:
        assert later.player == client.player
        assert later.player.display_name == "Grace"


async def test_a_unary_refusal_has_its_reason_too(client, shared_cluster):
    with pytest.raises(RefusedError) as no_game:
        await client.open_game("nonsense")
    with pytest.raises(RefusedError) as no_player:
        await Client(shared_cluster.address, credential="nonsense").__aenter__()
    assert (no_game.value.reason, no_player.value.reason) == ("INVALID_GAME_ID", "CREDENTIAL_INVALID")


async def test_a_hint_leaves_the_turn_open_and_the_view_learns_that_the_game_is_assisted(client):
    game = await client.create_game(rules=SHORT)
    turn = await anext(game.turns())
    advice = await turn.hint()
    assert (bool(advice.reason), bool(advice.message)) == (True, True)
    assert await turn.pass_cards(advice.cards)
    assert await turn.hint() is None

    await play_out(game)
    assert [occupant.assisted for occupant in game.view.occupants] == [True, False, False, False]
    assert game.view == await client.get_view(game.id)


async def test_a_game_is_reviewed_by_its_id_or_from_its_record(client):
    game = await play_out(await client.create_game(rules=SHORT))
    by_id = await client.review(game.id, deal=1)
    by_record = await client.review(record=await client.export(game.id), seat=0, deal=1)
    assert by_id.decisions[0].cards == by_record.decisions[0].cards
    assert len(by_id.decisions) == len(by_record.decisions) > 1
    with pytest.raises(ValueError, match="either"):
        await client.review()
