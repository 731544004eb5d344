"""Signing in, banning and seating at the same moment, on two replicas."""

import asyncio
import signal
from functools import partial
from types import SimpleNamespace
from uuid import uuid4

import grpc
import pytest

from hearts.v1 import act_pb2
from hearts.v1 import player_service_pb2 as api
from tests.integration.cluster import Cluster
from tests.integration.credentials import identity_provider
from tests.integration.guest import drained, refusal, refusal_in
from tests.integration.tables import people_at
from tests.servers import eventually

HEAD_STARTS = [step / 1000 for step in range(20)]


@pytest.fixture(scope="module")
def provider():
    with identity_provider() as provider:
        yield provider


@pytest.fixture(scope="module")
def system(servers, tmp_path_factory, provider):
    with Cluster(servers, tmp_path_factory.mktemp("races"), **provider.settings) as cluster:
        cluster.start("table", "table2")
        yield cluster


async def seated_after(seconds, operator, *player_ids):
    """The game, or None if it was refused for a ban. A backend repeats a call that is UNAVAILABLE."""
    await asyncio.sleep(seconds)
    while True:
        try:
            return (await operator.SeatPlayers(player_ids=[*player_ids, "", "", ""][:4])).game
        except grpc.aio.AioRpcError as error:
            if (reason := refusal_in(error).reason) == "BANNED":
                return None
            assert reason == "UNAVAILABLE"


@pytest.fixture
def about_to_sign_in(system, sign_in, provider):
    """A guest with a game, whose account has a player without one. The operator is on the other replica."""

    async def make():
        guest, elsewhere = await people_at(system, sign_in, 2)
        await guest.new_game()
        member = guest.bearing(provider.token(uuid4().hex))
        return SimpleNamespace(
            guest=guest,
            member=member,
            operator=elsewhere.as_operator(system),
            account_id=(await member.GetPlayer()).player.account_id,
            signs_in=partial(
                guest.FinishSignIn, provider_token=member.token, guest_credential=guest.account.credential
            ),
        )

    return make


async def held_up(system, call):
    """Starts a call, and gives it back once it waits for a lock."""
    earlier, task = len(system.waiting_for_locks()), asyncio.ensure_future(call)
    await asyncio.to_thread(eventually, lambda: len(system.waiting_for_locks()) > earlier)
    return task


async def test_a_seat_given_as_a_guest_signs_in_is_never_lost(about_to_sign_in):
    for head_start in HEAD_STARTS:
        ada = await about_to_sign_in()

        _, game = await asyncio.gather(ada.signs_in(), seated_after(head_start, ada.operator, ada.account_id))

        assert (await ada.member.view(game)).HasField("seat")


async def test_an_account_whose_player_changes_while_it_is_being_seated_is_not_unknown(
    system, about_to_sign_in
):
    ada = await about_to_sign_in()

    with system.connection() as holder, holder.transaction():
        holder.execute("LOCK TABLE hearts.receipts")  # which seating reads once it has found the player
        seating = await held_up(system, seated_after(0, ada.operator, ada.account_id))
        system.signal("table2", signal.SIGSTOP)
    try:
        await ada.signs_in()
    finally:
        system.signal("table2", signal.SIGCONT)

    assert (await ada.member.view(await seating)).HasField("seat")


@pytest.mark.parametrize(
    ("call", "fields", "kind"),
    [
        ("ErasePlayer", {}, act_pb2.ACT_KIND_ERASE),
        ("BanPlayer", {}, act_pb2.ACT_KIND_BAN),
        ("SetPlayerName", {"display_name": "Newt"}, act_pb2.ACT_KIND_RENAME),
    ],
)
async def test_an_act_on_an_account_reaches_the_guest_who_signs_in_just_ahead_of_it(
    system, about_to_sign_in, call, fields, kind
):
    ada = await about_to_sign_in()

    with system.connection() as holder, holder.transaction():
        holder.execute("SELECT pg_advisory_xact_lock(%s)", [int.from_bytes(b"acts")])  # they queue in order
        signing_in = await held_up(system, ada.signs_in())
        acting = await held_up(system, getattr(ada.operator, call)(player_id=ada.account_id, **fields))
    await asyncio.gather(signing_in, return_exceptions=True)  # the act may overtake its answer
    await acting

    acts = (await ada.operator.ListActs(player_id=ada.guest.id)).acts
    assert [act.kind for act in acts] == [kind, act_pb2.ACT_KIND_KEEP_GUEST]


async def test_nobody_waits_for_a_player_who_was_seated_as_they_were_banned(system, sign_in):
    for head_start in HEAD_STARTS:
        ada, bo = await people_at(system, sign_in, 2)

        _, game = await asyncio.gather(
            ada.as_operator(system).BanPlayer(player_id=bo.id),
            seated_after(head_start / 4, bo.as_operator(system), ada.id, bo.id),
        )

        assert game is None or (await ada.view(game)).occupants[1].bot_level


async def test_of_two_guests_who_sign_in_together_one_is_kept_and_the_other_set_aside(
    system, sign_in, provider
):
    for _ in HEAD_STARTS:
        guests, token = await people_at(system, sign_in, 2), provider.token(uuid4().hex)
        for guest in guests:
            await guest.new_game()

        answers = await asyncio.gather(
            *(
                guest.FinishSignIn(provider_token=token, guest_credential=guest.account.credential)
                for guest in guests
            )
        )

        assert {each.guest_outcome for each in answers} == {
            api.GUEST_OUTCOME_KEPT,
            api.GUEST_OUTCOME_SET_ASIDE,
        }
        assert answers[0].player == answers[1].player


async def test_a_guests_other_device_is_shut_out_as_soon_as_they_have_an_account(system, sign_in, provider):
    guest = await sign_in(system.address)
    tablet, game = await sign_in(system.addresses["table2"], guest), await guest.new_game()
    await (watch := tablet.Watch(game_id=game.game_id)).read()
    member = guest.bearing(provider.token(uuid4().hex))

    await guest.FinishSignIn(provider_token=member.token, guest_credential=guest.account.credential)

    assert (await refusal(drained(watch))).reason == "TOKEN_EXPIRED"
    for call in (tablet.view(game), tablet.EraseSelf()):
        assert (await refusal(call)).reason == "TOKEN_EXPIRED"
    assert (await member.view(game)).hand.cards == game.hand.cards
