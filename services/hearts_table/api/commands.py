"""The requests that come both as calls and in sessions, as the engine's commands."""

from collections.abc import Callable
from typing import Any

from hearts.v1 import table_service_pb2 as api
from hearts_engine.commands import AddEntropy, ChooseMoon, Command, PassCards, PlayCard, SeatOf
from hearts_runtime.rpc.service import Caller
from hearts_table.api import parsing


def pass_cards(request: api.PassCardsRequest, caller: Caller) -> PassCards:
    turn, cards = parsing.turn(request), tuple(map(parsing.card, request.cards))
    return PassCards(
        SeatOf(caller.player_id, parsing.seat(request)), turn, cards, by_program=request.by_program
    )


def play_card(request: api.PlayCardRequest, caller: Caller) -> PlayCard:
    turn, card = parsing.turn(request), parsing.card(request.card)
    return PlayCard(
        SeatOf(caller.player_id, parsing.seat(request)), turn, card, by_program=request.by_program
    )


def choose_moon(request: api.ChooseMoonRequest, caller: Caller) -> ChooseMoon:
    turn, moon = parsing.turn(request), parsing.moon(request.moon)
    return ChooseMoon(
        SeatOf(caller.player_id, parsing.seat(request)), turn, moon, by_program=request.by_program
    )


def add_entropy(request: api.AddEntropyRequest, caller: Caller) -> AddEntropy:
    return AddEntropy(SeatOf(caller.player_id), request.seed_hash, parsing.entropy(request))


BY_SESSION_FIELD: dict[str, Callable[[Any, Caller], Command]] = {
    "pass_cards": pass_cards,
    "play_card": play_card,
    "choose_moon": choose_moon,
    "add_entropy": add_entropy,
}
