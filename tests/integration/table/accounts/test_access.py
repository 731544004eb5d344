"""An operator's own sign-in, a change of signing key, and no guests."""

import base64
import secrets
import time
from uuid import NAMESPACE_URL, uuid4, uuid5

import grpc
import jwt
import pytest

from tests.integration.cluster import Cluster
from tests.integration.credentials import IdentityProvider, identity_provider
from tests.integration.guest import Guest, refusal, refusal_in, until


@pytest.fixture(scope="module")
def provider():
    with identity_provider() as provider:
        yield provider


@pytest.fixture(scope="module")
def members_only(servers, tmp_path_factory, provider):
    with Cluster(servers, tmp_path_factory.mktemp("members"), guests=False, **provider.settings) as cluster:
        cluster.start("table", "scoring")
        yield cluster


@pytest.fixture
async def bearing(members_only):
    async with grpc.aio.insecure_channel(members_only.address) as channel:

        def bearer(token):
            caller = Guest(channel, "en")
            caller.token = token
            return caller

        yield bearer


async def test_a_member_is_the_same_player_with_every_token_and_keeps_a_name_they_chose(bearing, provider):
    phone = bearing(provider.token("ada", name="Ada Lovelace"))
    statistics = await phone.GetStatistics()
    player = (await phone.GetPlayer()).player
    game = await phone.new_game()
    await phone.RenamePlayer(display_name="Countess")

    laptop = bearing(provider.token("ada", name="Ada Lovelace"))

    documented_id = str(uuid5(uuid5(NAMESPACE_URL, provider.ISSUER), "ada"))
    assert (player.player_id, statistics.player_id, player.display_name) == (
        documented_id,
        documented_id,
        "Ada Lovelace",
    )
    view = await laptop.view(game)
    assert (view.HasField("seat"), view.occupants[0].display_name) == (True, "Countess")
    assert not (await bearing(provider.token("bo")).view(game)).HasField("seat")


@pytest.mark.parametrize(
    ("claims", "name"),
    [
        ({"nickname": "Ada", "name": "Ada Lovelace"}, "Ada"),
        ({"preferred_username": "ada@example.org", "name": "Ada"}, "Ada"),
        ({"name": "A" * 99}, "A" * 32),
        ({"name": "\x1b[2J", "nickname": 7}, "Player "),
    ],
)
async def test_a_members_first_name_is_the_best_plain_one_in_their_token(bearing, provider, claims, name):
    player = (await bearing(provider.token(uuid4().hex, **claims)).GetPlayer()).player

    assert player.display_name.removesuffix(player.player_id[:4]) == name


async def test_a_members_token_buys_no_sign_in_that_outlasts_it(bearing, provider):
    expires = time.time() + 60
    nobody = bearing("")

    signed_in = await nobody.FinishSignIn(provider_token=provider.token("deniz", exp=expires))

    for answer in (signed_in, await nobody.RenewToken(credential=signed_in.credential)):
        assert answer.access_token.expire_time.seconds == pytest.approx(expires, abs=2)


async def test_an_erased_member_who_signs_in_again_is_a_new_player_with_no_second_go_at_the_daily(
    bearing, provider
):
    before = bearing(provider.token("cem", name="Cem", iat=time.time() - 60))
    old = (await before.GetPlayer()).player
    await before.EraseSelf()

    after = bearing(provider.token("cem", name="Cem", iat=time.time() + 5))

    new = (await after.GetPlayer()).player
    assert (new.player_id != old.player_id, new.display_name) == (True, f"Player {new.player_id[:4]}")
    assert (await after.GetStatistics()).player_id == new.player_id
    assert (await after.StartDaily()).game.daily.practice
    for stale in (before, bearing(provider.token("cem", iat=time.time() - 30))):
        assert (await refusal(stale.GetPlayer())).reason == "TOKEN_INVALID"


async def test_an_erased_id_leads_only_a_key_to_who_came_back(members_only, bearing, provider):
    operator, stranger = bearing(members_only.settings["operator_key"]), bearing(provider.token("bo"))
    before = bearing(provider.token("ece", iat=time.time() - 60))
    old_game = await before.new_game()
    erasure = {"request_id": "ticket-1", "player_id": (old_id := old_game.occupants[0].player_id)}
    await operator.ErasePlayer(**erasure)
    after = bearing(provider.token("ece", iat=time.time() + 5))
    new_game = await after.new_game()

    await operator.ErasePlayer(**erasure)

    assert (await after.view(new_game)).occupants[0].display_name
    assert (await refusal(stranger.GetStatistics(player_id=old_id))).reason == "PLAYER_NOT_FOUND"
    games = (await operator.FindGames(player_id=old_id)).games
    assert [(game.game_id, game.HasField("seat")) for game in games] == [
        (new_game.game_id, True),
        (old_game.game_id, True),
    ]
    assert [act.player_id for act in (await operator.ListActs(player_id=old_id)).acts] == [old_id]


async def test_erasing_yourself_first_does_not_dodge_a_ban(members_only, bearing, provider):
    before = bearing(provider.token("fikret", iat=time.time() - 60))
    account_id = (await before.GetPlayer()).player.account_id
    await before.EraseSelf()

    await bearing(members_only.settings["support_key"]).BanPlayer(player_id=account_id)

    assert (
        await refusal(bearing(provider.token("fikret", iat=time.time() + 5)).GetPlayer())
    ).reason == "BANNED"


@pytest.mark.parametrize(
    ("claims", "reason"),
    [
        ({"iss": "https://elsewhere.example"}, "TOKEN_INVALID"),
        ({"aud": "another-app"}, "TOKEN_INVALID"),
        ({"aud": None}, "TOKEN_INVALID"),
        ({"sub": None}, "TOKEN_INVALID"),
        ({"exp": None}, "TOKEN_INVALID"),
        ({"exp": "never"}, "TOKEN_INVALID"),
        ({"nbf": 2**40}, "TOKEN_INVALID"),
        ({"exp": 1}, "TOKEN_EXPIRED"),
    ],
)
async def test_a_token_that_is_not_meant_for_here_and_now_is_refused(bearing, provider, claims, reason):
    assert (await refusal(bearing(provider.token("ada", **claims)).GetPlayer())).reason == reason


async def test_only_the_providers_private_key_signs(bearing, provider):
    impostor, secret = IdentityProvider(), secrets.token_bytes(64)
    impostor.key_id = provider.key_id
    provider.published.append(
        {"kty": "oct", "kid": "shared", "alg": "HS512", "k": base64.urlsafe_b64encode(secret).decode()}
    )
    claims = jwt.decode(provider.token("ada"), options={"verify_signature": False})
    provider.rotate()
    await until(lambda: is_let_in(bearing(provider.token("ada"))))  # the new keys have been fetched

    for token in (
        impostor.token("ada"),
        jwt.encode(claims, None, "none", {"kid": provider.key_id}),
        jwt.encode(claims, secret, "HS512", {"kid": "shared"}),
        jwt.encode(claims, secret, "HS512", {"kid": provider.key_id}),
        "not.a.token",
    ):
        assert (await refusal(bearing(token).GetPlayer())).reason == "TOKEN_INVALID"


async def is_let_in(caller):
    try:
        return await caller.GetPlayer()
    except grpc.aio.AioRpcError:
        return None


async def test_known_keys_outlast_the_providers_outage_and_unknown_ones_do_not_hammer_it(bearing, provider):
    await until(lambda: is_let_in(bearing(provider.token("ada"))))
    provider.is_up, before, began = False, provider.fetches, time.monotonic()

    async def told_to_come_back():
        with pytest.raises(grpc.aio.AioRpcError) as caught:
            await bearing(IdentityProvider().token("ada")).GetPlayer()
        return refusal_in(caught.value).reason == "UNAVAILABLE"

    await until(told_to_come_back)
    assert [await told_to_come_back() for _ in range(20)] == [True] * 20

    assert await is_let_in(bearing(provider.token("bo")))
    assert provider.fetches - before <= 1 + (time.monotonic() - began) / 2
    provider.is_up = True


async def test_with_guests_off_no_guest_is_made_renewed_or_served(new_cluster, sign_in, provider):
    cluster = new_cluster("table", **provider.settings)
    guest = await sign_in(cluster.address)
    await guest.GetPlayer()
    cluster.stop("table")
    cluster.start("table", guests=False)

    calls = (guest.SignInAsGuest(), guest.RenewToken(credential=guest.account.credential), guest.GetPlayer())

    assert [(await refusal(call)).reason for call in calls] == ["GUESTS_OFF"] * 3


async def test_the_signing_key_is_changed_without_turning_anyone_away(new_cluster, sign_in):
    cluster = new_cluster()
    old, new = cluster.settings["token_key"], secrets.token_hex(32)
    cluster.start("table", other_token_keys=new)
    cluster.start("table2", token_key=new, other_token_keys=old)
    cluster.start("table3", token_key=new)
    early, late = await sign_in(cluster.address), await sign_in(cluster.addresses["table2"])

    async def is_known(guest, replica):
        return bool(await is_let_in(await sign_in(cluster.addresses[replica], guest)))

    replicas = ("table", "table2", "table3")
    assert [await is_known(early, replica) for replica in replicas] == [True, True, False]
    assert [await is_known(late, replica) for replica in replicas] == [True, True, True]
    early = await sign_in(cluster.addresses["table3"], early)
    early.token = (await early.RenewToken(credential=early.account.credential)).access_token.token
    assert (await early.GetPlayer()).player.player_id == early.id
