"""Every call, made by every kind of caller."""

from datetime import UTC, datetime, timedelta
from uuid import uuid4

import grpc
import pytest

from hearts.internal.v1.gateway_service_pb2 import HeartbeatRequest
from hearts.internal.v1.gateway_service_pb2_grpc import GatewayServiceStub
from hearts_runtime.auth.gateway import PROOF
from hearts_runtime.auth.tokens import own_token
from tests.integration.cluster import Cluster
from tests.integration.credentials import identity_provider
from tests.integration.guest import RPCS, refusal, refusal_in

# anyone, player, backend, support. The operator may make every call that a key may.
TABLE = """
    GetServerOptions    A . . .     GetInstallation     . P . .     GetGame             . P B S
    SignInAsGuest       A . . .     GetPlayer           . P . .     Watch               . P B S
    BeginBrowserSignIn  A . . .     RenamePlayer        . P . .     ReplayGame          . P B S
    BeginDeviceSignIn   A . . .     CreateLinkCode      . P . .     ExportGame          . P B S
    FinishSignIn        A . . .     Report              . P . .     DownloadData        . P B S
    SignInWithLinkCode  A . . .     EraseSelf           . P . .     GetStatistics       . P B S
    SignOut             A . . .     CreateGame          . P . .     ListResults         . P B S
    RenewToken          A . . .     HostGame            . P . .     GetDaily            . P B S
    ProveIssuer         A . . .     JoinGame            . P . .     ListDailyRanks      . P B S
    DescribeKey         . . B S     QuickMatch          . P . .     ListRatings         . P B S
    FindGames           . . B S     StartGame           . P . .     WatchNotifications  . P B .
    FindPlayers         . . B S     LeaveGame           . P . .     SeatPlayers         . . B .
    ListActs            . . B S     Rematch             . P . .     FollowResults       . . B .
    AbortGame           . . B S     StartDaily          . P . .     ErasePlayer         . . B .
    SetPlayerName       . . . S     PassCards           . P . .     InspectGame         . . . .
    BanPlayer           . . . S     PlayCard            . P . .     Advise              . . . .
    UnbanPlayer         . . . S     Hint                . P . .     ListGames           . P . .
    VoidGame            . . . S     AddEntropy          . P . .     ReviewGame          . P . .
    CheckInvite         A . . .     Say                 . P . .     Session             . P . .
    MovePlayer          . P . .     RemovePlayer        . P . .     GiveSeatToBot       . P . .
    ChooseMoon          . P . .     TryAgain            . P . .     ListMistakes        . P . .
    CreateTournament    . P . .     ListTournaments     . P . .     GetTournament       . P B S
    StartTournamentDeal . P . .     CreateLeague        . P . .     ListStandings       . P B S
    GetLeague           . P . .     ListLeagues         . P . .     ListDealResults     . P B S
    JoinLeague          . P . .     LeaveLeague         . P . .     ListSeasonRanks     . P B S
    RenameLeague        . P . .     RemoveMember        . P . .     ListSeasons         . P B S
""".split()  # noqa: SIM905
MARKS = {
    TABLE[start]: "".join(TABLE[start + 1 : start + 5]).replace(".", "") for start in range(0, len(TABLE), 5)
}
TURNED_AWAY = {"TOKEN_MISSING", "TOKEN_INVALID", "TOKEN_EXPIRED", "NOT_OPERATOR", "BANNED"}
OF_SCORING = [
    "FollowResults",
    *(name for name, rpc in RPCS.items() if rpc.containing_service.name == "ScoringService"),
]


@pytest.fixture(scope="module")
def provider():
    with identity_provider() as provider:
        yield provider


@pytest.fixture(scope="module")
def system(servers, tmp_path_factory, provider):
    with Cluster(servers, tmp_path_factory.mktemp("callers"), **provider.settings) as cluster:
        cluster.start("table", "scoring")
        yield cluster


async def token_of(kind, guest, system, provider):
    operator, key = guest.as_operator(system), system.settings["token_key"]
    member = provider.token(uuid4().hex)
    match kind:
        case "operator" | "backend" | "support":
            return system.settings[f"{kind}_key"]
        case "guest":
            return guest.token
        case "provider's token" | "signed in":
            signed_in = await guest.FinishSignIn(provider_token=member)
            return signed_in.access_token.token if kind == "signed in" else member
        case "banned guest":
            await operator.BanPlayer(player_id=guest.id)
            return guest.token
        case "banned member":
            await operator.BanPlayer(player_id=(await guest.bearing(member).GetPlayer()).player.player_id)
            return member
        case "a guest who has signed in since":
            await guest.new_game()
            await guest.FinishSignIn(provider_token=member, guest_credential=guest.account.credential)
            return guest.token
        case "erased":
            await guest.EraseSelf()
            return guest.token
    return {
        "nobody": "",
        "expired": own_token(key, guest.id, datetime.now(UTC) - timedelta(seconds=1)),
        "forged": own_token("x" * 64, guest.id, datetime.now(UTC) + timedelta(hours=1)),
        "another app's": provider.token("ada", aud="another-app"),
        "a credential": guest.account.credential,
        "the signing key": key,
    }[kind]


BAD_TOKENS = {
    "nobody": "TOKEN_MISSING",
    "expired": "TOKEN_EXPIRED",
    "a guest who has signed in since": "TOKEN_EXPIRED",
    "forged": "TOKEN_INVALID",
    "another app's": "TOKEN_INVALID",
    "a credential": "TOKEN_INVALID",
    "the signing key": "TOKEN_INVALID",
    "erased": "TOKEN_INVALID",
    "banned guest": "BANNED",
    "banned member": "BANNED",
}
KEYS = {"backend": "B", "support": "S", "operator": ""}


def expected(kind, call):
    """The reason for which the caller is turned away, if they are."""
    marks = MARKS[call]
    if marks == "A" or (kind, call) == ("erased", "EraseSelf"):
        return None
    if kind in KEYS:
        return "TOKEN_INVALID" if marks == "P" else None if KEYS[kind] in marks else "NOT_OPERATOR"
    if "P" not in marks:
        return "TOKEN_MISSING" if kind == "nobody" else "NOT_OPERATOR"
    return BAD_TOKENS.get(kind)


async def turned_away(caller, name):
    call = getattr(caller, name)()
    try:
        await (call.read() if RPCS[name].server_streaming else call)
    except grpc.aio.AioRpcError as error:
        reason = refusal_in(error).reason
        return reason if reason in TURNED_AWAY else None
    finally:
        call.cancel()
    return None


def test_the_table_has_every_call():
    assert sorted(MARKS) == sorted(RPCS)


@pytest.mark.parametrize("kind", ["guest", "provider's token", "signed in", *KEYS, *BAD_TOKENS])
async def test_nobody_gets_in_where_they_do_not_belong(system, provider, sign_in, kind):
    guest = await sign_in(system.address)
    caller = guest.bearing(await token_of(kind, guest, system, provider))
    at_scoring = (await sign_in(system.addresses["scoring"], guest)).bearing(caller.token)
    calls = sorted(RPCS, key=lambda name: name == "EraseSelf")

    assert {call: await turned_away(at_scoring, call) for call in OF_SCORING} == {
        call: expected(kind, call) for call in OF_SCORING
    }
    assert {call: await turned_away(caller, call) for call in calls} == {
        call: expected(kind, call) for call in calls
    }


@pytest.mark.parametrize("call", ["ListResults", "DownloadData", "WatchNotifications"])
async def test_a_player_cannot_name_another_where_the_data_is_private(system, sign_in, call):
    ada, bo = await sign_in(system.address), await sign_in(system.address)
    asking = getattr(ada, call)(player_id=bo.id)

    assert (await refusal(asking.read() if RPCS[call].server_streaming else asking)).reason == "NOT_OPERATOR"


@pytest.mark.parametrize("kind", ["backend", "support"])
async def test_a_narrow_key_sees_no_card_in_play_no_open_daily_and_lifts_no_limit(system, sign_in, kind):
    ada = await sign_in(system.address)
    key = ada.bearing(system.settings[f"{kind}_key"])
    game, daily = await ada.new_game(), (await ada.StartDaily()).game
    await ada.LeaveGame(game_id=daily.game_id)

    seen = [
        await key.GetGame(game_id=game.game_id),
        await key.ReplayGame(game_id=game.game_id),
        await key.updates(game),
        await key.FindGames(player_id=ada.id),
        "".join([part.text async for part in key.DownloadData(player_id=ada.id)]),
    ]

    hidden = {*game.hand.cards, *daily.hand.cards} - {*game.scoring.moon_cards}  # which every view lists
    assert [card for card in hidden if f'"{card}' in str(seen)] == []
    assert (await refusal(key.ExportGame(game_id=game.game_id))).reason == "NO_FINISHED_DEAL"
    for call in ("GetGame", "ReplayGame", "ExportGame"):
        assert (await refusal(getattr(key, call)(game_id=daily.game_id))).reason == "DAILY_CLOSED"
        await getattr(ada.as_operator(system), call)(game_id=daily.game_id)
    assert (await refusal(key.SignInAsGuest(no_rate_limits=True))).reason == "NOT_OPERATOR"
    assert set((await key.DescribeKey()).calls) == {
        call for call, marks in MARKS.items() if KEYS[kind] in marks
    }


async def test_only_a_gateway_can_send_a_gateways_heartbeat(system, sign_in):
    guest = await sign_in(system.address)
    heartbeat = GatewayServiceStub(guest.channel).Heartbeat
    callers = [guest.metadata, guest.as_operator(system).metadata, [*guest.metadata, (PROOF, "0" * 64)]]

    for metadata in callers:
        assert (
            await refusal(heartbeat(HeartbeatRequest(name="x"), metadata=metadata))
        ).reason == "NOT_OPERATOR"
