"""Founding, joining and running a league, on two replicas."""

import asyncio
from datetime import UTC, datetime, timedelta
from uuid import uuid4

import grpc
import pytest

from hearts_table.leagues.league import MAX_LEAGUES, MAX_MEMBERS
from hearts_verify import verify
from tests.integration.cluster import Cluster
from tests.integration.guest import Guest, refusal, refusal_in
from tests.integration.table.accounts.test_erasing import tables_that_hold

NO_LEAGUE = "00000000-0000-4000-8000-000000000000"


@pytest.fixture(scope="module")
def system(servers, tmp_path_factory):
    """Whatever the tests do, each league's rows must be what its events come to."""
    settings = {"public_url": "https://hearts.example", "sign_ins_per_minute": 1000}
    with Cluster(servers, tmp_path_factory.mktemp("leagues"), **settings) as cluster:
        cluster.start("table", "table2")
        yield cluster
        assert asyncio.run(verify(cluster.settings["database_url"])).faults == []


@pytest.fixture
async def people(system, sign_in):
    """Ben is at the other replica."""
    tables = {"Ada": "table", "Ben": "table2", "Cem": "table"}
    return [await sign_in(system.addresses[table], name=name) for name, table in tables.items()]


async def league_of(owner, *others, name="Friday night"):
    league = (await owner.CreateLeague(name=name)).league
    for other in others:
        await other.JoinLeague(code=league.code)
    return await seen_by(owner, league)


async def seen_by(member, league):
    return (await member.GetLeague(league=league.league_id)).league


async def leagues_of(player):
    return list((await player.ListLeagues()).leagues)


def roll(league):
    """The owner has a star."""
    assert league.member_count == len(league.members)
    return [member.display_name + "*" * member.owner for member in league.members]


async def refusals_among(calls):
    outcomes = await asyncio.gather(*calls, return_exceptions=True)
    return [refusal_in(each)[1:] for each in outcomes if isinstance(each, grpc.aio.AioRpcError)]


async def test_a_friend_sees_only_the_name_and_size_until_they_join(people):
    ada, ben, _ = people
    league = await league_of(ada, name="  <b>Cuma'); DROP-- ")
    typed = f" {league.code[:4]}-{league.code[4:]} ".lower()

    outside = (await ben.GetLeague(league=typed)).league
    assert (outside.name, outside.member_count, outside.is_member) == ("<b>Cuma'); DROP--", 1, False)
    assert (outside.league_id, list(outside.members)) == ("", [])
    assert (await refusal(seen_by(ben, league))).reason == "LEAGUE_NOT_FOUND"

    joined = (await ben.JoinLeague(code=typed)).league
    assert (roll(joined), joined.is_member, joined.league_id) == (["Ada*", "Ben"], True, league.league_id)
    assert joined.link == f"https://hearts.example/#/league/{league.code}"
    assert (await ben.JoinLeague(code=league.code)).league == joined


async def test_a_players_leagues_are_listed_in_the_order_in_which_they_joined(people):
    ada, ben, _ = people
    older = await league_of(ben, name="Older")
    await league_of(ada, name="Newer")
    await ada.JoinLeague(code=older.code)

    assert [league.name for league in await leagues_of(ada)] == ["Newer", "Older"]


async def test_the_longest_member_inherits_the_league_and_it_ends_with_the_last(people):
    ada, ben, cem = people
    league = await league_of(ada, ben, cem)

    await ada.LeaveLeague(league_id=league.league_id)
    assert roll((await ada.JoinLeague(code=league.code)).league) == ["Ben*", "Cem", "Ada"]

    for member in people:
        await member.LeaveLeague(league_id=league.league_id)
    assert (await refusal(ada.JoinLeague(code=league.code))).reason == "LEAGUE_NOT_FOUND"
    assert await leagues_of(ada) == []


async def test_seniority_holds_when_a_replicas_clock_is_behind(new_cluster, sign_in):
    (cluster := new_cluster()).set_clock(now := datetime.now(UTC))
    cluster.start("table")
    ada, ben = [await sign_in(cluster.address, name=name) for name in ("Ada", "Ben")]
    league = await league_of(ada)
    cluster.set_clock(now - timedelta(minutes=5))

    assert roll((await ben.JoinLeague(code=league.code)).league) == ["Ada*", "Ben"]


async def test_only_the_owner_renames_and_removes(people):
    ada, ben, cem = people
    named = {"league_id": (await league_of(ada, ben)).league_id}

    for player, reason in (ben, "NOT_LEAGUE_OWNER"), (cem, "LEAGUE_NOT_FOUND"):
        assert (await refusal(player.RenameLeague(**named, name="Mine"))).reason == reason
        assert (await refusal(player.RemoveMember(**named, player_id=ada.id))).reason == reason
    for player in ada, cem:
        assert (await refusal(ada.RemoveMember(**named, player_id=player.id))).reason == "NOT_A_MEMBER"
    assert (await ada.RenameLeague(**named, name="Saturday")).league.name == "Saturday"


async def test_whoever_is_removed_cannot_come_back_or_learn_the_new_code(people):
    ada, ben, _ = people
    league = await league_of(ada)
    joining = {"request_id": "join", "code": league.code}
    await ben.JoinLeague(**joining)

    after = (await ada.RemoveMember(league_id=league.league_id, player_id=ben.id)).league

    assert (roll(after), after.code == league.code) == (["Ada*"], False)
    for attempt in ben.JoinLeague(code=league.code), ben.JoinLeague(**joining), seen_by(ben, league):
        assert (await refusal(attempt)).reason == "LEAGUE_NOT_FOUND"


async def test_a_repeated_request_is_carried_out_once(system, sign_in, people):
    ada, ben, cem = people
    elsewhere = await sign_in(system.addresses["table2"], ada)
    first, second = await asyncio.gather(
        *(device.CreateLeague(request_id="found", name="Once") for device in (ada, elsewhere))
    )
    assert await leagues_of(ada) == [first.league] == [second.league]
    named = {"league_id": first.league.league_id}

    for member in ben, cem:
        await member.JoinLeague(code=first.league.code)
    for _ in range(2):
        await ben.LeaveLeague(request_id="leave", **named)
        await ben.JoinLeague(request_id="back", code=first.league.code)
    removals = [await ada.RemoveMember(request_id="remove", player_id=cem.id, **named) for _ in range(2)]

    assert (roll(removals[0].league), removals[1]) == (["Ada*", "Ben"], removals[0])
    assert (await refusal(ada.CreateLeague(request_id="found", name="Twice"))).reason == "REQUEST_ID_REUSED"


async def test_of_those_who_race_for_the_last_place_one_gets_it(people):
    ada, ben, _ = people
    crowd = [await Guest.at(people[number % 2].channel) for number in range(MAX_MEMBERS + 2)]
    league = await league_of(ada, *crowd[4:])

    refused = await refusals_among(each.JoinLeague(code=league.code) for each in crowd[:4])

    assert refused == [("LEAGUE_FULL", "That league is full: a league has at most 100 members.")] * 3
    assert (await ben.GetLeague(league=league.code)).league.member_count == MAX_MEMBERS


async def test_a_player_gets_no_more_leagues_by_asking_two_replicas_at_once(system, sign_in, people):
    ada, ben, _ = people
    elsewhere, theirs = await sign_in(system.addresses["table2"], ada), await league_of(ben)
    for _ in range(MAX_LEAGUES - 1):
        await ada.CreateLeague(name="Another")

    refused = await refusals_among(
        [ada.CreateLeague(name="A"), elsewhere.CreateLeague(name="B"), elsewhere.JoinLeague(code=theirs.code)]
    )

    said = "You are in 20 leagues, which is the most allowed. Leave one first."
    assert (refused, len(await leagues_of(ada))) == ([("TOO_MANY_LEAGUES", said)] * 2, MAX_LEAGUES)


@pytest.mark.parametrize(
    ("rpc", "fields", "reason"),
    [
        ("CreateLeague", {"name": " "}, "INVALID_NAME"),
        ("CreateLeague", {"name": "x" * 61}, "INVALID_NAME"),
        ("CreateLeague", {"name": "\x1b[2J"}, "INVALID_NAME"),
        ("CreateLeague", {"name": "A", "request_id": ""}, "INVALID_REQUEST_ID"),
        ("GetLeague", {"league": ""}, "INVALID_INVITE_CODE"),
        ("GetLeague", {"league": "00000000-0000-\0"}, "LEAGUE_NOT_FOUND"),
        ("JoinLeague", {"code": "TOO-SHORT-0"}, "INVALID_INVITE_CODE"),
        ("LeaveLeague", {"league_id": "mine"}, "LEAGUE_NOT_FOUND"),
        ("RenameLeague", {"league_id": NO_LEAGUE}, "INVALID_NAME"),
        ("RemoveMember", {"league_id": NO_LEAGUE, "player_id": "Ben"}, "INVALID_PLAYER_ID"),
    ],
)
async def test_bad_input_is_refused_by_name(people, rpc, fields, reason):
    assert (await refusal(getattr(people[0], rpc)(**fields))).reason == reason


async def test_wrong_codes_count_as_guesses(new_cluster, sign_in):
    ada = await sign_in(new_cluster("table", invite_guesses_per_minute=1).address)

    assert (await refusal(ada.GetLeague(league="AAAAAAAA"))).reason == "LEAGUE_NOT_FOUND"
    assert (await refusal(ada.JoinLeague(code="AAAAAAAA"))).reason == "RATE_LIMITED"


async def test_an_erased_owner_leaves_no_place_and_no_name_that_they_typed(system, people):
    ada, ben, cem = people
    owned, left, alone = [
        await league_of(ada, *others, name=uuid4().hex) for others in ([ben, cem], [ben], [])
    ]
    await ada.LeaveLeague(league_id=left.league_id)
    await league_of(ben, ada, name="Ben's")

    await ada.EraseSelf()

    assert [(league.name, roll(league)) for league in await leagues_of(ben)] == [
        ("", ["Ben*", "Cem"]),
        ("", ["Ben*"]),
        ("Ben's", ["Ben*"]),
    ]
    assert [tables_that_hold(system, league.name) for league in (owned, left, alone)] == [[]] * 3
    assert (await refusal(ben.GetLeague(league=alone.code))).reason == "LEAGUE_NOT_FOUND"


async def test_while_its_owner_is_banned_the_next_member_runs_the_league(system, people):
    ada, ben, cem = people
    league, operator = await league_of(ada, ben, cem), ada.as_operator(system)

    await operator.BanPlayer(player_id=ada.id)
    assert roll((await ben.RenameLeague(league_id=league.league_id, name="Ours")).league) == ["Ben*", "Cem"]

    await operator.UnbanPlayer(player_id=ada.id)
    assert roll(await seen_by(ben, league)) == ["Ada*", "Ben", "Cem"]


async def test_any_member_opens_a_tournament_for_the_league_and_all_members_find_it(people):
    ada, ben, cem = people
    named = {"league_id": (await league_of(ada, ben)).league_id}
    await ben.CreateTournament(name="For nobody")

    opened = (await ben.CreateTournament(name="Cup", **named)).tournament

    assert opened.league_id == named["league_id"]
    for listed in await ada.ListTournaments(**named), await ada.ListTournaments():
        assert list(listed.tournaments) == [opened]
    assert (await cem.GetTournament(tournament=opened.code)).tournament.league_id == ""
    for outsider in cem.CreateTournament(**named), cem.ListTournaments(**named):
        assert (await refusal(outsider)).reason == "LEAGUE_NOT_FOUND"

    await ada.LeaveLeague(**named)
    assert list((await ada.ListTournaments()).tournaments) == []
