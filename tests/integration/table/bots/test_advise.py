from random import Random

import pytest
from grpc import StatusCode

from hearts.v1.advice_pb2 import Position
from hearts_ai import bots
from hearts_engine.game.players import Level
from hearts_engine.play.seat_view import PassView, view_of
from hearts_engine.position import ImpossiblePositionError
from hearts_locales import Language
from hearts_text.positions import position_error_text
from hearts_wire.positions import cards_from, checked_view_from, position_of, view_from
from tests.integration.guest import refusal
from tests.stories import position as position_after
from tests.stories import some_moment
from tests.unit.wire.mutations import mutated


def some_position(seed):
    game = some_moment(seed)
    return position_of(view_of(game.deal, game.waiting_for[0], game.totals))


@pytest.fixture
async def operator(shared_cluster, sign_in):
    operator = await sign_in(shared_cluster.address)
    operator.token = shared_cluster.settings["operator_key"]
    return operator


@pytest.mark.parametrize(("named", "level"), [(None, Level.HARD), ("LEVEL_EASY", Level.EASY)])
async def test_an_operator_gets_the_move_of_that_level_and_seed(operator, named, level):
    position = some_position(3)

    answer = await operator.Advise(position=position, level=named, seed=2**64 - 1)

    expected = bots.choose(view_from(position), level, 2**64 - 1)
    assert answer.advice.cards == [card.code for card in expected.cards]
    assert answer.bot_version == bots.VERSION
    assert answer.advice.message


async def test_advice_warns_of_a_moon_even_when_one_card_is_legal(operator):
    view = position_after("2C AC 3C 4C  AD 3D 2H QS  KD 4D 3H 4H  QD", "2D 5H 6H 7H 8H 9H TH 2S 3S 4S")

    advice = (await operator.Advise(position=position_of(view))).advice

    assert (advice.reason, advice.warning[:5]) == ("ONLY_CARD_OF_SUIT", "MOON_")
    assert all(words in advice.message for words in ("Seat 1", "costs you 26", "your only diamond"))


async def test_only_the_operators_key_opens_it(guest):
    denied = (StatusCode.PERMISSION_DENIED, "NOT_OPERATOR")
    assert (await refusal(guest.Advise(position=some_position(3))))[:2] == denied
    guest.token = ""
    assert (await refusal(guest.Advise(position=some_position(3)))).reason == "TOKEN_MISSING"


async def test_without_a_key_set_nobody_is_the_operator(new_cluster, sign_in):
    guest = await sign_in(new_cluster("table", operator_key="").address)

    assert (await refusal(guest.Advise(position=some_position(3)))).reason == "NOT_OPERATOR"


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({}, "IMPOSSIBLE_POSITION"),
        ({"position": {"dealt_cards": ["1X"]}}, "INVALID_CARD"),
        ({"position": {"rules": {"target_score": 0}}}, "INVALID_RULES"),
        ({"position": some_position(3), "level": 9}, "INVALID_LEVEL"),
    ],
)
async def test_each_kind_of_bad_request_has_its_reason(operator, fields, reason):
    assert (await refusal(operator.Advise(**fields)))[:2] == (StatusCode.INVALID_ARGUMENT, reason)


async def test_an_impossible_position_is_explained_in_the_callers_language(operator):
    operator.language = "tr"
    position = Position(direction="PASS_DIRECTION_LEFT", dealt_cards=["2C"])

    assert (await refusal(operator.Advise(position=position))).message == (
        "dealt_cards içinde 1 değil, 13 kart olmalı."
    )


async def test_a_mutated_position_is_refused_or_gets_a_legal_move_from_hard(shared_cluster, operator):
    chance, advised = Random(0), 0
    for seed in range(150):
        position = mutated(some_position(seed), chance)
        try:
            view = checked_view_from(position)
        except ImpossiblePositionError as error:
            sentence = position_error_text(error).say(Language.ENGLISH)
            assert (await refusal(operator.Advise(position=position))).message == sentence
        else:
            cards = cards_from((await operator.Advise(position=position, seed=seed)).advice.cards)
            assert cards <= (view.hand if isinstance(view, PassView) else view.legal)
            advised += 1

    assert advised > 10
    assert shared_cluster.logged("bot", "a bot failed") == []
