"""Past a limit a caller gets a quick refusal that names it, and everyone else plays on."""

import asyncio
from datetime import timedelta
from uuid import uuid4

import grpc
import pytest
from google.rpc import error_details_pb2, status_pb2

from hearts.v1 import errors_pb2
from hearts.v1.table_service_pb2 import SessionRequest
from tests.integration.cluster import Cluster
from tests.integration.guest import Guest, refusal, until

LIMITS = {
    "max_message_bytes": 100_000,
    "max_batch_commands": 1000,
    "max_name_length": 20,
    "max_page_size": 2,
    "max_open_games": 3,
    "max_streams": 3,
    "invite_guesses_per_minute": 5,
    "past_days_per_minute": 6,
    "sign_ins_per_minute": 3,
    "commands_per_minute": 30,
    "hints_per_minute": 2,
    "reviews_per_minute": 2,
    "trusted_proxies": "127.0.0.0/8",
}
UNKNOWN_CODE = "ABCD2345"


@pytest.fixture(scope="module")
def strict(servers, tmp_path_factory):
    with Cluster(servers, tmp_path_factory.mktemp("limits"), **LIMITS) as cluster:
        cluster.start("table", "scoring")
        yield cluster


class Proxied(Guest):
    def __init__(self, channel, forwarded_for):
        super().__init__(channel, "en")
        self.forwarded_for = forwarded_for

    @property
    def metadata(self):
        return [*super().metadata, ("x-forwarded-for", self.forwarded_for)]


@pytest.fixture
async def visitor(strict):
    """Makes a guest behind the trusted proxy, by default from an address of their own."""
    async with grpc.aio.insecure_channel(strict.address) as channel:

        async def make(address=None):
            guest = Proxied(channel, address or f"2001:db8:{uuid4().hex[:4]}:{uuid4().hex[:4]}::1")
            guest.token = (await guest.SignInAsGuest()).access_token.token
            return guest

        yield make


async def limit_met(call):
    """The reason, the limit's name, and how long the caller is told to wait."""
    with pytest.raises(grpc.aio.AioRpcError) as caught:
        await call
    status = status_pb2.Status.FromString(caught.value.trailing_metadata()["grpc-status-details-bin"])
    info, retry = error_details_pb2.ErrorInfo(), error_details_pb2.RetryInfo()
    for detail in status.details:
        _ = detail.Unpack(info) or detail.Unpack(retry)
    return info.reason, info.metadata.get("limit"), retry.retry_delay.ToTimedelta()


async def test_sign_ins_are_limited_by_the_address_that_the_proxy_saw(visitor):
    for _ in range(3):
        await visitor("192.0.2.1")

    reason, limit, wait = await limit_met(visitor("198.51.100.9, 192.0.2.1"))

    assert (reason, limit) == ("RATE_LIMITED", "sign_ins_per_minute")
    assert timedelta() < wait <= timedelta(seconds=21)
    await visitor("192.0.2.2")


async def test_without_a_trusted_proxy_a_forwarded_address_is_ignored(new_cluster):
    cluster = new_cluster("table", sign_ins_per_minute=1)
    async with grpc.aio.insecure_channel(cluster.address) as channel:
        await Proxied(channel, "192.0.2.1").SignInAsGuest()

        refused = await refusal(Proxied(channel, "192.0.2.2").SignInAsGuest())

    assert refused.message == "Too many sign-ins from your address: the limit is 1 a minute."


async def test_wrong_invite_codes_lock_out_the_guesser_and_not_their_neighbour(visitor):
    host, guesser, neighbour = await visitor(), await visitor("192.0.2.7"), await visitor("192.0.2.7")
    code = (await host.HostGame()).game.lobby.invite_code
    for _ in range(3):
        await guesser.JoinGame(invite_code=code)
    for _ in range(LIMITS["invite_guesses_per_minute"]):
        assert (await refusal(guesser.JoinGame(invite_code=UNKNOWN_CODE))).reason == "INVITE_NOT_FOUND"

    assert (await limit_met(guesser.JoinGame(invite_code=code)))[1] == "invite_guesses_per_minute"
    assert (await refusal(neighbour.JoinGame(invite_code=UNKNOWN_CODE))).reason == "INVITE_NOT_FOUND"
    await neighbour.JoinGame(invite_code=code)

    second_name = await visitor("192.0.2.7")
    guesses = [(await refusal(second_name.JoinGame(invite_code=UNKNOWN_CODE))).reason for _ in range(4)]
    assert guesses == ["INVITE_NOT_FOUND"] * 3 + ["RATE_LIMITED"]


async def test_a_flood_of_new_guests_keeps_no_neighbour_from_renewing_a_token(visitor):
    neighbour = await visitor("192.0.2.8")
    credential = (await neighbour.SignInAsGuest()).credential
    await visitor("192.0.2.8")
    assert (await limit_met(visitor("192.0.2.8")))[1] == "sign_ins_per_minute"

    assert (await limit_met(neighbour.RenewToken(credential="unknown")))[1] == "sign_ins_per_minute"
    assert (await neighbour.RenewToken(credential=credential)).access_token.token


async def test_one_player_cannot_use_up_everyones_past_days(visitor):
    greedy, other = await visitor(), await visitor()
    await greedy.StartDaily(date="2020-01-01")

    assert (await limit_met(greedy.StartDaily(date="2020-01-02")))[1] == "past_days_per_minute"
    await other.StartDaily(date="2020-01-03")


async def test_only_the_operators_key_lifts_the_rates(visitor, strict):
    guest = await visitor()
    operator = guest.as_operator(strict)
    assert (await refusal(guest.SignInAsGuest(no_rate_limits=True))).reason == "NOT_OPERATOR"

    *_, guest.token = [
        (await operator.SignInAsGuest(no_rate_limits=True)).access_token.token for _ in range(9)
    ]
    await asyncio.gather(*(guest.GetPlayer() for _ in range(99)))

    guest.token = (await operator.SignInAsGuest()).access_token.token
    assert (await limit_met(asyncio.gather(*(guest.GetPlayer() for _ in range(99)))))[0] == "RATE_LIMITED"


@pytest.mark.parametrize(
    ("call", "limit"), [("Hint", "hints_per_minute"), ("ReviewGame", "reviews_per_minute")]
)
async def test_hints_and_reviews_have_rates_of_their_own(visitor, call, limit):
    guest = await visitor()

    limits = [(await limit_met(getattr(guest, call)()))[1] for _ in range(3)]

    assert limits == [None, None, limit]
    await guest.GetPlayer()


async def test_the_rate_of_commands_covers_sessions_and_forwarded_calls(visitor):
    guest = await visitor()
    session = guest.Session()

    await session.write(SessionRequest(commands=[{"tag": tag, "play_card": {}} for tag in range(99)]))
    await session.done_writing()

    refusals = [result.refusal async for batch in session for result in batch.results]
    assert [each.reason for each in refusals].count(errors_pb2.REASON_RATE_LIMITED) > 60
    assert (refusals[-1].metadata["limit"], refusals[-1].HasField("retry_delay")) == (
        "commands_per_minute",
        True,
    )
    answers = await asyncio.gather(*(guest.GetStatistics() for _ in range(20)), return_exceptions=True)
    assert {error.code() for error in answers if isinstance(error, Exception)} == {
        grpc.StatusCode.RESOURCE_EXHAUSTED
    }
    await (await visitor()).GetPlayer()


async def test_a_player_has_only_so_many_unfinished_games(visitor):
    guest = await visitor()
    games = [await guest.new_game(request_id=str(number)) for number in range(3)]

    for call in (guest.CreateGame, guest.HostGame, guest.QuickMatch):
        assert await limit_met(call()) == ("TOO_MANY_GAMES", "max_open_games", timedelta())
    assert await guest.new_game(request_id="2") == games[2]
    assert len((await guest.ListGames(page_size=99)).games) == 2

    await guest.LeaveGame(game_id=games[0].game_id)
    await guest.new_game()


async def test_games_that_were_set_aside_long_ago_lock_nobody_out(visitor, strict):
    guest = await visitor()
    first, *_ = [await guest.new_game() for _ in range(3)]

    strict.sql(
        "UPDATE hearts.streams SET updated_at = now() - interval '25 h', due_at = NULL WHERE stream_id = %s",
        first.game_id,
    )

    await guest.new_game()
    assert (await refusal(guest.CreateGame())).message.startswith("You have 3 unfinished games.")


async def test_a_player_has_only_so_many_streams_in_a_session_or_out(visitor):
    guest = await visitor()
    at = {"game_id": (await guest.new_game()).game_id}
    watch, session = guest.Watch(**at), guest.Session()
    await watch.read()
    await session.write(SessionRequest(commands=[{"tag": tag, "watch": at} for tag in (1, 2)]))
    results = {}
    while len(results) < 2:
        results |= {result.tag: result for result in (await session.read()).results}

    assert (results[1].HasField("watch"), results[2].refusal.metadata["limit"]) == (True, "max_streams")
    assert (await limit_met(guest.Watch(**at).read()))[:2] == ("TOO_MANY_STREAMS", "max_streams")


async def test_messages_batches_and_names_have_a_size(visitor):
    guest = await visitor()
    game, session, answers = await guest.new_game(), guest.Session(), []
    passed = {"request_id": "before", "game_id": game.game_id, "turn": 0, "cards": game.hand.cards[:3]}
    await session.write(SessionRequest(commands=[{"pass_cards": passed}]))
    await session.write(SessionRequest(commands=[{"unwatch": {}}] * 1001))

    async def drained():
        async for batch in session:
            answers.extend(result.WhichOneof("result") for result in batch.results)

    assert (await limit_met(drained()))[:2] == ("BATCH_TOO_LARGE", "max_batch_commands")
    assert answers == ["pass_cards"]
    assert (await guest.RenamePlayer(display_name="名" * 20)).player.display_name == "名" * 20
    assert (await limit_met(guest.RenamePlayer(display_name="名" * 21)))[:2] == (
        "INVALID_NAME",
        "max_name_length",
    )
    with pytest.raises(grpc.aio.AioRpcError, match=r"larger than max \(\d+ vs. 100000\)"):
        await guest.ReviewGame(record="x" * 100_000)


async def test_a_watcher_that_stops_reading_is_dropped_and_can_resume(new_cluster, sign_in):
    cluster = new_cluster("table", "bot", stall_seconds=1, max_streams=202, idle_seconds=0.1)
    guest = await sign_in(cluster.address)
    game = await guest.play_until(await guest.new_game(), lambda view: len(view.deal.tricks) == 9)
    window = [("grpc.http2.bdp_probe", 0), ("grpc.use_local_subchannel_pool", 1)]
    async with grpc.aio.insecure_channel(cluster.address, window) as channel:
        stalled = (await Guest.at(channel, guest)).Session()
        watch = {"game_id": game.game_id, "after_update": 0}
        await stalled.write(SessionRequest(commands=[{"tag": tag, "watch": watch} for tag in range(200)]))

        async def let_go():
            return cluster.logged("table", "dropped a stream that was not read")

        await until(let_go)
        cluster_forgets = len(cluster.logged("table", "an idle game left memory"))

        async def forgotten():
            return len(cluster.logged("table", "an idle game left memory")) > cluster_forgets

        await until(forgotten)
        assert await guest.updates(game)

        async def drained():
            return [batch async for batch in stalled]

        assert (await refusal(drained()))[:2] == (grpc.StatusCode.UNAVAILABLE, "WATCHER_TOO_SLOW")


async def test_a_replica_with_too_much_to_do_sheds_the_rest_even_of_callers_who_gave_up(new_cluster, sign_in):
    cluster = new_cluster("table", max_pending_calls=3)
    guest = await sign_in(cluster.address)
    games = [await guest.new_game() for _ in range(4)]

    with cluster.connection() as connection, connection.transaction():
        connection.execute("LOCK hearts.streams")
        for game in games[:3]:
            with pytest.raises(grpc.aio.AioRpcError, match="DEADLINE_EXCEEDED"):
                await guest.move(game, timeout=0.5)

        assert await limit_met(guest.move(games[3])) == (
            "OVERLOADED",
            "max_pending_calls",
            timedelta(seconds=1),
        )

    await until(lambda: guest.move(games[3]))
