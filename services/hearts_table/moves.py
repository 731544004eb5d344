"""The commands that come both as calls and in sessions, as what they ask of a table."""

from collections.abc import Callable
from typing import Any, NamedTuple

from hearts.v1 import table_service_pb2 as api
from hearts_engine.commands import AddEntropy, Command, PassCards, PlayCard
from hearts_engine.play.seats import Seat
from hearts_runtime.rpc.service import Caller
from hearts_table import requests
from hearts_table.actions import Action, person_does
from hearts_table.appends import Request


class Order(NamedTuple):
    game_id: str
    action: Action
    request: Request


def pass_cards(request: api.PassCardsRequest, caller: Caller) -> Order:
    turn, cards = requests.turn(request), tuple(map(requests.card, request.cards))
    return _order(request, caller, lambda seat: PassCards(seat, turn, cards), requests.seat(request))


def play_card(request: api.PlayCardRequest, caller: Caller) -> Order:
    turn, card = requests.turn(request), requests.card(request.card)
    return _order(request, caller, lambda seat: PlayCard(seat, turn, card), requests.seat(request))


def add_entropy(request: api.AddEntropyRequest, caller: Caller) -> Order:
    seed_hash, entropy = request.seed_hash, requests.entropy(request)
    return _order(request, caller, lambda seat: AddEntropy(seat, seed_hash, entropy))


BY_SESSION_FIELD: dict[str, Callable[[Any, Caller], Order]] = {
    "pass_cards": pass_cards,
    "play_card": play_card,
    "add_entropy": add_entropy,
}


def _order(
    request: requests.MoveRequest | api.AddEntropyRequest,
    caller: Caller,
    command_from: Callable[[Seat], Command],
    claimed_seat: Seat | None = None,
) -> Order:
    action = person_does(caller.player_id, command_from, claimed_seat)
    return Order(requests.game_id(request), action, requests.identity(request, caller))
