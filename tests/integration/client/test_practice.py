"""The SDK's way from a game to its mistakes and another try, and the shooter's choice."""

import pytest

from hearts.v1.game_pb2 import Rules
from hearts_client import RefusedError
from tests.integration.client.test_playing import play_out
from tests.integration.moons import moon_record


async def test_a_mistake_is_found_and_tried_again_and_again(shared_cluster, connect):
    client = await connect(shared_cluster.address)
    game = await play_out(await client.create_game(rules=Rules(deals=3)))

    example = (await client.mistakes()).kinds[0].examples[0]
    practice = await client.try_again(
        example.game_id, deal=example.decision.deal, trick=example.decision.trick
    )

    legal = practice.turn.legal
    assert {*example.decision.cards, *example.decision.advice.cards} <= {*legal}
    assert (await play_out(practice)).view == await client.get_view(practice.id)
    assert practice.view.origin.points == game.view.scores[example.decision.deal - 1].points
    assert (await practice.rematch()).turn.legal == legal


async def test_a_shooters_turn_has_options_in_place_of_cards(shared_cluster, connect):
    client = await connect(shared_cluster.address)
    game = await client.try_again(record=moon_record(), deal=1, trick=13)
    assert game.turn.moon_options == ()
    await game.turn.play("AC")

    turn = await anext(game.turns())

    assert (turn.passing, turn.legal, game.view) == (False, (), await client.get_view(game.id))
    with pytest.raises(RefusedError) as refused:
        await turn.choose_moon("both")
    assert refused.value.reason == "INVALID_MOON"
    assert await turn.choose_moon("subtracts")
    assert [each async for each in game.turns()] == []
    assert game.view == await client.get_view(game.id)
    assert game.view.totals == turn.moon_options[1].totals == [-36, 0, 0, 0]
