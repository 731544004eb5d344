"""The stream that carries a gateway's sockets. Anyone may open one, so it is tried here without a gateway."""

from grpc import StatusCode
from pydantic import SecretStr

from hearts.internal.v1.gateway_service_pb2 import FromSocket, Opening, RelayRequest
from hearts.internal.v1.gateway_service_pb2_grpc import GatewayServiceStub
from hearts.v1 import errors_pb2 as reasons
from hearts.v1.table_service_pb2 import SessionRequest, SessionResponse
from hearts_runtime.auth.gateway import PROOF, GatewayKey
from hearts_runtime.rpc.streams import MAX_FRAMES, MAX_REFUSALS
from hearts_table.streams.relay import MAX_STRANGERS
from tests.integration.guest import refusal


async def opened(guest):
    relay = GatewayServiceStub(guest.channel).Relay()
    assert (await relay.read()).max_message_bytes == 1 << 20
    return relay


def first_frame(socket, **command):
    request = SessionRequest(commands=[command]).SerializeToString()
    return FromSocket(socket=socket, opening=Opening(), request=request)


async def next_frame(relay, kind):
    while True:
        for frame in (await relay.read()).frames:
            if frame.HasField(kind):
                return frame


async def test_a_socket_that_sends_nonsense_is_ended_alone(guest):
    game, relay = await guest.own_turn(await guest.new_game()), await opened(guest)
    await relay.write(RelayRequest(frames=[FromSocket(socket=1, opening=Opening(), request=b"\xff\xff")]))
    ended = await next_frame(relay, "ended")

    await relay.write(
        RelayRequest(frames=[first_frame(2, token=guest.token, watch={"game_id": game.game_id})])
    )

    answered = await next_frame(relay, "response")
    assert (ended.socket, ended.ended.reason) == (1, reasons.REASON_INVALID_COMMAND)
    assert (answered.socket, SessionResponse.FromString(answered.response).results[0].watch.snapshot) == (
        2,
        game,
    )


async def test_a_move_that_a_socket_sent_just_before_it_closed_is_made(guest):
    game, relay = await guest.own_turn(await guest.new_game(rules={"passing": False})), await opened(guest)
    card = {
        "game_id": game.game_id,
        "request_id": "r",
        "turn": game.turn.number,
        "card": game.hand.legal_cards[0],
    }
    watch = guest.Watch(game_id=game.game_id, after_update=game.update_number)
    await watch.read()

    await relay.write(RelayRequest(frames=[first_frame(1, token=guest.token, play_card=card)]))
    await relay.done_writing()

    while await relay.read():
        pass
    assert await relay.code() is StatusCode.OK
    while not (updates := (await watch.read()).updates):
        pass
    assert updates[0].card_played.card == card["card"]


async def test_too_many_sockets_without_a_token_end_the_oldest_and_never_a_player(guest):
    game, relay = await guest.new_game(), await opened(guest)
    await relay.write(
        RelayRequest(frames=[first_frame(1, token=guest.token, watch={"game_id": game.game_id})])
    )
    await next_frame(relay, "admitted")

    await relay.write(RelayRequest(frames=[first_frame(2, unwatch={})]))
    while (await next_frame(relay, "response")).socket != 2:
        pass

    other = await opened(guest)
    await other.write(RelayRequest(frames=[first_frame(n, unwatch={}) for n in range(MAX_STRANGERS)]))

    ended = await next_frame(relay, "ended")
    assert (ended.socket, ended.ended.reason) == (2, reasons.REASON_TOKEN_MISSING)


async def test_a_message_of_too_many_frames_ends_the_relay(guest):
    relay = await opened(guest)

    await relay.write(RelayRequest(frames=[FromSocket(socket=1)] * (MAX_FRAMES + 1)))

    assert (await refusal(relay.read())).reason == "BATCH_TOO_LARGE"


async def test_a_relay_that_serves_no_player_is_ended(new_cluster, sign_in):
    cluster = new_cluster()
    cluster.plant("import hearts_table.streams.relay as relay; relay.IDLE_SECONDS = 0.2")
    cluster.start("table")

    relay = await opened(await sign_in(cluster.address))

    assert (await refusal(relay.read())).reason == "TOKEN_MISSING"


async def test_relays_without_the_gateways_key_share_one_players_streams(new_cluster, sign_in):
    cluster = new_cluster("table", max_streams=2, gateway_key="k" * 32)
    guest = await sign_in(cluster.address)
    relays, stub = [await opened(guest) for _ in range(2)], GatewayServiceStub(guest.channel)
    proof = GatewayKey(SecretStr(cluster.settings["gateway_key"])).proof

    assert (await refusal(stub.Relay().read())).reason == "TOO_MANY_STREAMS"
    assert (await stub.Relay(metadata=[(PROOF, proof)]).read()).max_message_bytes
    assert not any(relay.done() for relay in relays)


async def test_a_sockets_backlog_does_not_hold_up_another_socket(guest):
    game, relay = await guest.own_turn(await guest.new_game(rules={"passing": False})), await opened(guest)
    await relay.write(RelayRequest(frames=[first_frame(n, token=guest.token, unwatch={}) for n in (1, 2)]))
    await next_frame(relay, "admitted")
    flood = SessionRequest(commands=[{"tag": 1}] * 1000).SerializeToString()
    move = first_frame(2, tag=2, token=guest.token, play_card={"game_id": game.game_id})

    await relay.write(RelayRequest(frames=[*[FromSocket(socket=1, request=flood)] * 5, move]))

    refused_first = 0
    while True:
        frames = {frame.socket: frame.response for frame in (await relay.read()).frames if frame.response}
        refused_first += len(SessionResponse.FromString(frames.get(1, b"")).results)
        if 2 in frames:
            break
    assert refused_first < 1000


async def test_sockets_do_not_keep_their_last_requests_even_in_cycles(new_cluster, sign_in):
    cluster = new_cluster()
    cluster.plant("import hearts_runtime.process.garbage as garbage; garbage.STEP_SECONDS = 3600")
    cluster.start("table")
    guest = await sign_in(cluster.address)
    relay, before = await opened(guest), cluster.resident_bytes("table")

    for number in range(30):  # each takes 17 MB once it is read
        token, cards = guest.token * (number % 2), {"cards": [""] * 500_000}
        await relay.write(RelayRequest(frames=[first_frame(number, token=token, pass_cards=cards)]))
        await next_frame(relay, "response")
    for number in range(30, 45):
        too_many = b"\n\x00" * 500_000
        await relay.write(
            RelayRequest(frames=[FromSocket(socket=number, opening=Opening(), request=too_many)])
        )
        assert (await next_frame(relay, "ended")).ended.reason == reasons.REASON_BATCH_TOO_LARGE

    assert cluster.resident_bytes("table") - before < 120e6


async def test_a_gateway_that_ignores_the_window_loses_that_socket(new_cluster, sign_in):
    cluster = new_cluster()
    cluster.plant("import hearts_table.streams.socket as socket; socket.MAX_WAITING_BYTES = 100")
    cluster.start("table")
    relay = await opened(await sign_in(cluster.address))
    empty = FromSocket(socket=1)

    await relay.write(RelayRequest(frames=[first_frame(1, unwatch={}), empty, empty]))
    assert (await next_frame(relay, "ended")).ended.reason == reasons.REASON_OVERLOADED


async def test_a_socket_that_sends_only_empty_requests_is_ended(guest):
    relay = await opened(guest)

    await relay.write(RelayRequest(frames=[FromSocket(socket=1, opening=Opening())] * MAX_REFUSALS))

    assert (await next_frame(relay, "ended")).ended.reason == reasons.REASON_TOKEN_MISSING
