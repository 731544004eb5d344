"""Signing in at a real OpenID Connect provider, what becomes of a guest, and a second device."""

import asyncio
import base64
import hashlib
import secrets
from datetime import UTC, datetime, timedelta
from uuid import NAMESPACE_URL, uuid4, uuid5

import pytest

from hearts.v1 import act_pb2
from hearts.v1 import player_service_pb2 as api
from tests.integration.cluster import Cluster
from tests.integration.guest import drained, refusal
from tests.openid.provider import WITH_A_SECRET, openid_provider

PAGE = "http://127.0.0.1:8080/"


@pytest.fixture(scope="module")
def provider():
    with openid_provider(PAGE) as provider:
        yield provider


@pytest.fixture(scope="module")
def system(servers, tmp_path_factory, provider):
    """The second replica takes no guests, and its client has a secret."""
    with Cluster(servers, tmp_path_factory.mktemp("accounts"), **provider.settings) as cluster:
        cluster.set_clock(datetime.now(UTC))
        cluster.start("table", "scoring")
        cluster.start("table2", guests=False, **WITH_A_SECRET)
        yield cluster


@pytest.fixture
async def guest(system, sign_in):
    return await sign_in(system.address, name="Ada")


@pytest.fixture
async def members_only(system, sign_in, guest):
    return (await sign_in(system.addresses["table2"], guest)).bearing("")


async def browser_code(device, provider, name):
    verifier = secrets.token_urlsafe(32)
    challenge = base64.urlsafe_b64encode(hashlib.sha256(verifier.encode()).digest()).rstrip(b"=")
    begun = await device.BeginBrowserSignIn(redirect_uri=PAGE, code_challenge=challenge, state="a&b=c")
    back = await asyncio.to_thread(provider.sign_in, begun.authorization_url, name)
    assert back.params["state"] == "a&b=c"
    return {"code": back.params["code"], "code_verifier": verifier, "redirect_uri": PAGE}


async def signed_in(device, provider, name, guest=None):
    answer = await device.FinishSignIn(
        authorization_code=await browser_code(device, provider, name),
        guest_credential=guest.account.credential if guest else "",
    )
    member = device.bearing(answer.access_token.token)
    member.account, member.id = answer, answer.player.player_id
    return member


async def game_ids(player):
    return [game.game_id for game in (await player.ListGames()).games]


async def test_without_guests_a_browser_signs_in_plays_renews_and_signs_out(members_only, provider):
    options = await members_only.GetServerOptions()
    cem = await signed_in(members_only, provider, "Cem")

    account_id = str(uuid5(uuid5(NAMESPACE_URL, provider.issuer), "Cem"))
    assert (options.guests, options.accounts, options.provider_name) == (False, True, "127.0.0.1")
    assert cem.account.player == api.Player(player_id=account_id, display_name="Cem", account_id=account_id)
    assert (await cem.new_game()).occupants[0].display_name == "Cem"
    assert (await cem.RenewToken(credential=cem.account.credential)).player == cem.account.player
    await cem.SignOut(credential=cem.account.credential)
    assert (await refusal(cem.RenewToken(credential=cem.account.credential))).reason == "CREDENTIAL_INVALID"


async def test_a_code_needs_its_verifier_and_works_once(guest, provider):
    code = await browser_code(guest, provider, "Deniz")

    stolen = guest.FinishSignIn(authorization_code=code | {"code_verifier": secrets.token_urlsafe(32)})
    assert (await refusal(stolen)).reason == "SIGN_IN_FAILED"
    without = guest.FinishSignIn(authorization_code=code | {"code_verifier": ""})
    assert (await refusal(without)).message == "authorization_code.code_verifier is missing or malformed."
    await guest.FinishSignIn(authorization_code=code)
    assert (await refusal(guest.FinishSignIn(authorization_code=code))).reason == "SIGN_IN_FAILED"


async def test_a_device_waits_until_its_person_agrees_or_declines(members_only, provider):
    agreed, declined = await members_only.BeginDeviceSignIn(), await members_only.BeginDeviceSignIn()
    assert await members_only.FinishSignIn(device_code=agreed.device_code) == api.FinishSignInResponse(
        pending=True
    )

    await asyncio.to_thread(provider.sign_in, agreed.verification_uri_complete, "Ece")
    await asyncio.to_thread(provider.sign_in, declined.verification_uri_complete, "Ece", agree=False)

    assert (await members_only.FinishSignIn(device_code=agreed.device_code)).player.display_name == "Ece"
    refused = await refusal(members_only.FinishSignIn(device_code=declined.device_code))
    assert refused[1:] == ("SIGN_IN_FAILED", "The sign-in was declined.")


async def test_a_guest_becomes_the_accounts_player_on_every_device_even_once_guests_are_off(
    system, guest, members_only, provider
):
    game, name = await guest.new_game(), uuid4().hex
    laptop = await signed_in(guest, provider, name)
    news = laptop.WatchNotifications()
    pushed = guest.as_operator(system).WatchNotifications(player_id=laptop.id)
    await news.read()
    await pushed.read()

    phone = await signed_in(members_only, provider, name, guest)

    account_id = laptop.id
    assert (await refusal(drained(pushed))).reason == "SNAPSHOT_NEEDED"
    assert phone.account.guest_outcome == api.GUEST_OUTCOME_KEPT
    assert phone.account.player == api.Player(player_id=guest.id, display_name="Ada", account_id=account_id)
    assert (await phone.view(game)).hand.cards == game.hand.cards
    assert (
        (await refusal(drained(news))).reason == (await refusal(laptop.GetPlayer())).reason == "TOKEN_EXPIRED"
    )
    assert (await laptop.RenewToken(credential=laptop.account.credential)).player == phone.account.player
    assert (await refusal(guest.RenewToken(credential=guest.account.credential))).reason == "SIGN_IN_NEEDED"
    assert (await refusal(phone.CreateLinkCode())).reason == "HAS_ACCOUNT"
    seated = await guest.as_operator(system).SeatPlayers(player_ids=[account_id, "", "", ""])
    assert seated.game.occupants[0].player_id == guest.id


async def test_when_both_have_games_neither_loses_any_and_the_log_says_so(system, guest, provider):
    member = await signed_in(guest, provider, name := uuid4().hex)
    guests_game, members_game = await guest.new_game(), await member.new_game()

    again, _ = [await signed_in(guest, provider, name, guest) for _ in range(2)]

    assert (again.id, again.account.guest_outcome) == (member.id, api.GUEST_OUTCOME_SET_ASIDE)
    assert (await game_ids(again), await game_ids(guest)) == ([members_game.game_id], [guests_game.game_id])
    assert (await guest.RenewToken(credential=guest.account.credential)).player.player_id == guest.id
    [act] = (await guest.as_operator(system).ListActs(player_id=guest.id)).acts
    assert (act.kind, act.player_id) == (act_pb2.ACT_KIND_SET_GUEST_ASIDE, member.id)


async def test_only_a_guest_with_games_who_is_nobody_elses_is_brought_along(system, guest, sign_in, provider):
    async def outcome(name, brought):
        return (await signed_in(guest, provider, name, brought)).account.guest_outcome

    assert await outcome(first := uuid4().hex, guest) == api.GUEST_OUTCOME_NO_GAMES
    banned = await sign_in(system.address)
    for each in (guest, banned):
        await each.new_game()
    await guest.as_operator(system).BanPlayer(player_id=banned.id)

    assert await outcome(first, banned) == api.GUEST_OUTCOME_UNSPECIFIED
    assert [await outcome(first, guest), await outcome(first, guest)] == [api.GUEST_OUTCOME_KEPT] * 2
    assert await outcome(uuid4().hex, guest) == api.GUEST_OUTCOME_UNSPECIFIED


async def test_a_banned_account_stays_banned_through_an_erasure_until_it_is_unbanned(system, guest, provider):
    member, operator = await signed_in(guest, provider, name := uuid4().hex), guest.as_operator(system)
    await operator.BanPlayer(player_id=member.id)
    await operator.ErasePlayer(player_id=member.id)

    assert (await refusal(signed_in(guest, provider, name))).reason == "BANNED"
    await operator.UnbanPlayer(player_id=member.account.player.account_id)
    assert (await signed_in(guest, provider, name)).id != member.id


async def test_a_link_code_gives_one_more_device_a_credential_of_its_own(guest):
    replaced, code = [(await guest.CreateLinkCode()).code for _ in range(2)]
    tablet = guest.bearing("")

    linked = await tablet.SignInWithLinkCode(code=f" {code.lower().replace('-', ' ')}\n")

    await guest.SignOut(credential=guest.account.credential)
    for credential in (linked.credential, guest.account.credential):
        assert (await tablet.RenewToken(credential=credential)).player == guest.account.player
    refusals = [
        (await refusal(tablet.SignInWithLinkCode(code=each))).reason for each in (code, replaced, code[:9])
    ]
    assert refusals == ["LINK_CODE_NOT_FOUND", "LINK_CODE_NOT_FOUND", "INVALID_LINK_CODE"]


async def test_a_link_code_and_a_sign_in_run_out_but_a_guests_credential_does_not(system, guest, provider):
    code, member = (await guest.CreateLinkCode()).code, await signed_in(guest, provider, uuid4().hex)
    try:
        system.set_clock(datetime.now(UTC) + timedelta(minutes=11))
        assert (await refusal(guest.SignInWithLinkCode(code=code))).reason == "LINK_CODE_NOT_FOUND"
        system.set_clock(datetime.now(UTC) + timedelta(days=31))
        assert (
            await refusal(guest.RenewToken(credential=member.account.credential))
        ).reason == "SIGN_IN_NEEDED"
        await guest.RenewToken(credential=guest.account.credential)
    finally:
        system.set_clock(datetime.now(UTC))


async def test_a_wrong_secret_or_issuer_is_named_in_the_log(new_cluster, sign_in, provider):
    cluster = new_cluster(**provider.settings)
    cluster.start("table", **WITH_A_SECRET | {"oidc_client_secret": "wrong"})
    cluster.start("table2", jwt_issuer=f"{provider.issuer}/")
    one, two = [await sign_in(cluster.addresses[name]) for name in ("table", "table2")]

    assert "(invalid_client)" in (await refusal(one.BeginDeviceSignIn())).message
    assert (await refusal(two.BeginDeviceSignIn())).reason == "UNAVAILABLE"
    [line] = cluster.logged("table2", "cannot discover the identity provider")
    assert line["error"] == f"HEARTS_JWT_ISSUER must be written exactly as {provider.issuer}"
