"""Leagues through a sign-in, a restore and a check of the store."""

import json
from uuid import uuid4

import pytest

from hearts.v1 import player_service_pb2 as api
from hearts_table.leagues.league import MAX_LEAGUES
from hearts_verify import verify
from tests.integration.cluster import Cluster
from tests.integration.scoring.archive import tamper
from tests.integration.table.accounts.test_erasing import tables_that_hold
from tests.integration.table.accounts.test_sign_in import PAGE, signed_in
from tests.integration.table.leagues.test_leagues import league_of, leagues_of, roll, seen_by
from tests.integration.table.moderation.test_erasure_list import copy_of
from tests.openid.provider import openid_provider


@pytest.fixture(scope="module")
def provider():
    with openid_provider(PAGE) as provider:
        yield provider


@pytest.fixture(scope="module")
def system(servers, tmp_path_factory, provider):
    with Cluster(servers, tmp_path_factory.mktemp("leagues"), **provider.settings) as cluster:
        cluster.start("table")
        yield cluster


@pytest.fixture(scope="module")
def damaged(servers, tmp_path_factory):
    with Cluster(servers, tmp_path_factory.mktemp("damaged")) as cluster:
        cluster.start("table")
        yield cluster


@pytest.fixture
async def people(system, sign_in):
    return [await sign_in(system.address, name=name) for name in ("Ada", "Ben")]


async def faults(cluster):
    return [str(fault) for fault in (await verify(cluster.settings["database_url"])).faults]


async def test_a_guest_without_games_hands_their_leagues_and_tournaments_to_the_account(
    system, provider, people
):
    guest, ben = people
    league = await league_of(guest, ben, name=uuid4().hex)
    tournament = (await guest.CreateTournament(name=league.name)).tournament

    cem = await signed_in(guest, provider, "Cem", guest)

    assert cem.account.guest_outcome == api.GUEST_OUTCOME_NO_GAMES
    assert roll(await seen_by(cem, league)) == ["Cem*", "Ben"]
    [listed] = (await cem.ListTournaments()).tournaments
    assert (listed.code, listed.maker_name) == (tournament.code, "Cem")
    await cem.EraseSelf()
    assert (tables_that_hold(system, league.name), await faults(system)) == ([], [])


async def test_a_guest_who_becomes_the_accounts_player_gets_its_leagues_up_to_the_limit(
    system, provider, people
):
    guest, ben = people
    laptop = await signed_in(guest, provider, "Deniz")
    await guest.new_game()
    await league_of(laptop, ben, guest, name="Both")
    await league_of(laptop, ben, name="Kept")
    await league_of(laptop, ben, name="One too many")
    await league_of(laptop, name="Ends")
    for _ in range(MAX_LEAGUES - 2):
        await guest.CreateLeague(name="Own")

    phone = await signed_in(guest, provider, "Deniz", guest)

    assert (phone.id, len(await leagues_of(phone))) == (guest.id, MAX_LEAGUES)
    assert [roll(league) for league in await leagues_of(ben)] == [["Ada*", "Ben"], ["Ada*", "Ben"], ["Ben*"]]
    await phone.EraseSelf()
    assert ([league.name for league in await leagues_of(ben)], await faults(system)) == (["", "", ""], [])


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE hearts.leagues SET code = lower(code) || '0' WHERE league_id = '{id}'",
        "UPDATE hearts.leagues SET named_by = NULL WHERE league_id = '{id}'",
        "DELETE FROM hearts.leagues WHERE league_id = '{id}'",
        "DELETE FROM hearts.league_members WHERE player_id = '{ben}'",
        "UPDATE hearts.league_members SET joined_at = 'epoch' WHERE player_id = '{ben}'",
        "UPDATE hearts.events SET data = 'junk' WHERE stream_id = '{id}' AND version = 2",
        "UPDATE hearts.streams SET ended = true WHERE stream_id = '{id}'",
        "UPDATE hearts.streams SET kind = 'other' WHERE stream_id = '{id}'",
        "DELETE FROM hearts.players WHERE player_id = '{ben}'",
    ],
)
async def test_verify_names_a_league_whose_rows_are_not_what_its_events_come_to(damaged, sign_in, damage):
    ada, ben = [await sign_in(damaged.address) for _ in range(2)]
    league = await league_of(ada, ben)

    tamper(damaged, damage.format(id=league.league_id, ben=ben.id))

    assert (
        len([fault for fault in await faults(damaged) if fault.endswith(f"league {league.league_id}")]) == 1
    )


async def test_an_erasure_that_is_repeated_after_a_restore_reaches_the_leagues(
    new_cluster, sign_in, tmp_path
):
    cluster, kept = new_cluster("table"), tmp_path / "list.jsonl"
    ada, ben = [await sign_in(cluster.address, name=name) for name in ("Ada", "Ben")]
    league = await league_of(ada, ben, name=uuid4().hex)
    cluster.stop("table")
    backup = copy_of(cluster)
    cluster.start("table", erasure_list=kept)
    await ada.EraseSelf()
    cluster.kill("table")

    cluster.settings["database_url"] = backup
    cluster.start("table", erasure_list=kept)

    assert roll(await seen_by(ben, league)) == ["Ben*"]
    assert (tables_that_hold(cluster, league.name), await faults(cluster)) == ([], [])


async def test_a_players_download_lists_their_leagues(guest):
    league = await league_of(guest)

    data = json.loads("".join([part.text async for part in guest.DownloadData()]))

    assert [(each["name"], each["code"]) for each in data["leagues"]] == [(league.name, league.code)]
