"""Two games that differ only in what a viewer may not know must look the same to them, on every route."""

from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from random import Random
from uuid import uuid4

import grpc
import pytest
from google.protobuf.json_format import ParseDict

from hearts.v1.table_service_pb2 import SessionRequest, SessionResult
from hearts_engine.advice import Advice, Reason
from hearts_engine.commands import AddEntropy, GiveHint
from hearts_engine.events import CardsPassed, DealStarted, EntropyAdded, HintGiven, SeedCommitted
from hearts_engine.game.decide import decide
from hearts_engine.game.evolve import fold
from hearts_engine.game.players import Author, Level
from hearts_engine.game.setup import Lobby
from hearts_engine.play.cards import DECK, Cards
from hearts_engine.play.rules import STANDARD
from hearts_engine.play.seats import SEATS
from hearts_engine.play.shuffle import Shuffle
from hearts_runtime.process.tasks import in_background
from hearts_runtime.store.database import connect
from hearts_table.games.history import BEFORE_CREATION, moments_after
from hearts_table.lobby.lobbies import TableOptions
from hearts_table.store.game_append import game_append
from hearts_table.store.writer import Writer
from tests.integration.cluster import Cluster
from tests.integration.guest import RPCS
from tests.integration.web_socket import web_socket
from tests.stories import any_move

THEN = datetime(2020, 1, 1, tzinfo=UTC)
MOVES = (0, 2, 3, 4, 5, 17, 30, 47, 56, 59, 70)
"""The games stop after this many: in the pass, early and late in a deal, and in the second deal."""


@pytest.fixture(scope="module")
def cluster(servers, tmp_path_factory):
    """Of its own, since no audit would pass the altered games."""
    with Cluster(servers, tmp_path_factory.mktemp("leaks")) as cluster:
        cluster.start("table", "bot", "gateway")
        yield cluster


@pytest.fixture
def chance(moves):
    return Random(moves)


def stream_of(people, moves, viewers_seat, chance):
    """The other seats take hints and add randomness as they go."""
    events = []

    def do(command):
        events.extend(decide(fold(events), command, seed=chance.randbytes(32)))

    create = TableOptions(STANDARD, Level.EASY, True, None).creation(people, Lobby())
    do(replace(create, first_seed=chance.randbytes(32), skips_lobby=True))
    for _ in range(moves):
        game = fold(events)
        move = any_move(game, chance)
        if move.seat != viewers_seat:
            advice = Advice(getattr(move, "cards", None) or (move.card,), Reason("DUCK"))
            do(GiveHint(move.seat, move.turn, advice, Author(Level.HARD, "1")))
            if not game.next_shuffle.entropy[move.seat]:
                do(AddEntropy(move.seat, game.next_shuffle.seed_hash, b"share"))
        do(move)
    return events


def with_other_secrets(events, seat, chance):
    """The deal under way has other hidden cards, passes and seed; all hints differ, as does the next seed."""
    deal = fold(events).deal
    known = Cards.of([*deal.dealt[seat], *deal.received(seat)] if seat is not None else [])
    public = deal.board.played | Cards.parse("2C") if deal.board else Cards.of([])  # its holder is on lead
    hidden = list(DECK - known - public)
    swap = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))
    dealt, passes = (
        [Cards.of(swap.get(card, card) for card in cards) for cards in by_seat]
        for by_seat in (deal.dealt, deal.passes)
    )
    for giver in SEATS:
        receiver = deal.direction.receiver(giver)
        if deal.board and seat not in (
            giver,
            receiver,
        ):  # even a card that was played hides where it came from
            held = (dealt[receiver] - passes[receiver]) | passes[giver]
            other = Cards.of(chance.sample(list(held), 3))
            dealt[giver], dealt[receiver] = (
                (dealt[giver] - passes[giver]) | other,
                (held - other) | passes[receiver],
            )
            passes[giver] = other

    seeds = [place for place, event in enumerate(events) if isinstance(event, SeedCommitted)]
    seed, altered = chance.randbytes(32), []
    for place, event in enumerate(events):
        match event:
            case HintGiven():
                event = replace(event, advice=Advice((chance.choice(list(DECK)),), Reason("ONLY_CARD")))
            case _ if place < seeds[-2]:
                pass
            case SeedCommitted():
                event = SeedCommitted(seed if place == seeds[-2] else chance.randbytes(32))
            case EntropyAdded():
                event = EntropyAdded(event.seat, chance.randbytes(8))
            case DealStarted():
                event = DealStarted(event.direction, tuple(dealt), Shuffle(seed, (b"other",) * 4))
            case CardsPassed() if place > seeds[-1]:
                event = replace(event, cards=passes[event.seat])
        altered.append(event)
    return altered


async def stored(cluster, events):
    game_id, writer = str(uuid4()), Writer(partial(connect, cluster.settings["database_url"]))
    moments = moments_after(BEFORE_CREATION, events, THEN)
    async with in_background(writer.run()):
        await writer.append(game_append(game_id, BEFORE_CREATION, moments, None))
    return game_id


async def all_that_is_told(cluster, viewer, events):
    """By route, with the game's id and the seeds' hashes blanked."""
    game_id, game = await stored(cluster, events), fold(events)
    seat = game.seat_of(viewer.id)
    legal = game.options(seat).legal if seat is not None else Cards.of([])
    at, on_turn = {"game_id": game_id}, {"game_id": game_id, "turn": game.turn}

    async def in_a_session():
        session = viewer.Session()
        await session.write(SessionRequest(commands=[{"watch": at | {"after_update": 0}}]))
        while not (batch := await session.read()).results:
            pass
        session.cancel()
        return batch

    async def on_a_socket():
        async with web_socket(cluster.addresses["gateway"], viewer.token) as socket:
            return ParseDict(await socket.ask({"watch": at | {"after_update": 0}}), SessionResult())

    async def own_line():
        page = await viewer.ListGames()
        return type(page)(games=[line for line in page.games if line.game_id == game_id])

    routes = {
        "GetGame": lambda: viewer.GetGame(**at),
        "ListGames": own_line,
        "Watch": lambda: viewer.Watch(**at).read(),
        "Watch again": lambda: viewer.Watch(**at, after_update=0).read(),
        "Session": in_a_session,
        "WebSocket": on_a_socket,
        "ReplayGame": lambda: viewer.ReplayGame(**at),
        "ExportGame": lambda: viewer.ExportGame(**at),
        "ReviewGame": lambda: viewer.ReviewGame(**at),
        "ReviewGame, the deal under way": lambda: viewer.ReviewGame(**at, deal=len(game.deals)),
        "TryAgain in the deal under way": lambda: viewer.TryAgain(**at, deal=len(game.deals), trick=1),
        "ChooseMoon": lambda: viewer.ChooseMoon(**on_turn, moon="adds"),
        "JoinGame": lambda: viewer.JoinGame(**at),
        "StartGame": lambda: viewer.StartGame(**at),
        "MovePlayer": lambda: viewer.MovePlayer(**at, player_id=viewer.id),
        "RemovePlayer": lambda: viewer.RemovePlayer(**at, player_id=viewer.id),
        "GiveSeatToBot": lambda: viewer.GiveSeatToBot(**at, player_id=viewer.id),
        "Say": lambda: viewer.Say(**at, phrase="PHRASE_HELLO"),
        "Rematch": lambda: viewer.Rematch(**at),
        "AddEntropy": lambda: viewer.AddEntropy(**at, seed_hash=b"?", entropy=b"?"),
        "PassCards": lambda: viewer.PassCards(**on_turn, cards=(DECK - legal).codes[:3]),
        **{
            f"PlayCard {code}": lambda code=code: viewer.PlayCard(**on_turn, card=code)
            for code in (DECK - legal).codes[::3]
        },
        "Hint": lambda: viewer.Hint(**on_turn),
        "LeaveGame": lambda: viewer.LeaveGame(**at),
    }
    about_a_game = {
        name
        for name, rpc in RPCS.items()
        if rpc.containing_service.name == "TableService" and "game_id" in rpc.input_type.fields_by_name
    }
    assert about_a_game <= {route.split()[0] for route in routes}

    told = {}
    for route, call in routes.items():
        try:
            answer = await call()
            if hasattr(answer, "server_time"):
                answer.ClearField("server_time")
            told[route] = answer.SerializeToString(deterministic=True)
        except grpc.aio.AioRpcError as error:
            told[route] = error.details().encode() + error.trailing_metadata()["grpc-status-details-bin"]
        for blank in (game_id.encode(), game.deal.shuffle.seed_hash, game.next_shuffle.seed_hash):
            told[route] = told[route].replace(blank, b"")
    return told


@pytest.mark.parametrize("moves", MOVES)
async def test_no_route_depends_on_what_its_viewer_may_not_know(cluster, sign_in, moves, chance):
    player, spectator = await sign_in(cluster.address), await sign_in(cluster.address)
    seat = chance.choice(SEATS)
    people = [player if each == seat else await sign_in(cluster.address) for each in SEATS]
    events = stream_of([person.id for person in people], moves, seat, chance)

    for viewer, own_seat in ((player, seat), (spectator, None)):
        altered = with_other_secrets(events, own_seat, chance)
        assert fold(altered).deal.hands != fold(events).deal.hands
        assert await all_that_is_told(cluster, viewer, altered) == await all_that_is_told(
            cluster, viewer, events
        )


@pytest.mark.parametrize("moves", [17])
async def test_the_comparison_notices_a_card_that_does_differ(cluster, sign_in, moves, chance):
    player = await sign_in(cluster.address)
    events = stream_of(
        [player.id, *[(await sign_in(cluster.address)).id for _ in range(3)]], moves, 0, chance
    )

    told = await all_that_is_told(cluster, player, events)
    told_of_the_other = await all_that_is_told(cluster, player, with_other_secrets(events, None, chance))

    assert all(
        told[route] != told_of_the_other[route]
        for route in ("GetGame", "Watch", "Session", "WebSocket", "ReplayGame")
    )
