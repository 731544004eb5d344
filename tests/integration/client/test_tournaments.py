"""The SDK's tournaments and leagues."""

import asyncio
from datetime import UTC, datetime, timedelta, timezone

import pytest

from hearts.v1.game_pb2 import LEVEL_EASY
from hearts_client import Client, Operator, RefusedError
from tests.integration.client.test_playing import play_out
from tests.integration.guest import until


async def reason_of(call):
    with pytest.raises(RefusedError) as refused:
        await call
    return refused.value.reason


async def test_a_program_enters_by_a_link_and_is_marked_and_every_deal_passes_the_check(
    shared_cluster, connect
):
    ada = await connect(shared_cluster.address, name="Ada")
    robot = await connect(shared_cluster.address, name="Robot", by_program=True)
    code = (await ada.create_tournament(deals=2, level=LEVEL_EASY)).code
    link = f"https://hearts.example/#/tournament/{code.lower()}"

    games = [await play_out(game) async for game in robot.tournament_deals(link)]

    assert [game.view.tournament.deal for game in games] == [1, 2]
    assert (await robot.tournament(link)).game_ids == [game.id for game in games]
    for game in games:
        [deal] = (await robot.replay(game.id)).deals
        assert (any(deal.shuffle.entropy), game.lacks_own_share(deal)) == (False, False)
    assert await reason_of(anext(robot.tournament_deals(link))) == "ALREADY_PLAYED"
    own = await robot.standings(link, wait=120)
    assert [each.points for each in own.own_results] == [game.view.totals[0] for game in games]
    assert (own.own_standing.by_program, len(own.pars)) == (True, 2)

    assert await reason_of(ada.deal_results(code, 1)) == "DEAL_NOT_PLAYED"
    first = await ada.start_tournament_deal(code)
    assert (await ada.tournament(code)).game_ids == [first.id]
    await play_out(first)
    results = (await ada.deal_results(code, 1, wait=120)).results
    assert {each.game_id: each.matchpoints for each in results} == {first.id: 0.5, games[0].id: 0.5}

    async with Operator(shared_cluster.address, key=shared_cluster.settings["operator_key"]) as operator:
        standings = (await operator.standings(code)).standings
    assert [(each.display_name, each.percent) for each in standings] == [("Robot", 75), ("Ada", 25)]


async def test_a_result_stays_pending_past_a_short_wait_and_comes_within_a_long_one(new_cluster):
    cluster = new_cluster("table", "scoring")
    async with Client(cluster.address) as client:
        code = (await client.create_tournament(deals=1, level=LEVEL_EASY)).code
        await (await client.start_tournament_deal(code)).leave()

        assert (await client.standings(code, wait=0.2)).pending, "no bot is there to set par"
        waiting = asyncio.gather(client.standings(code, wait=120), client.deal_results(code, 1, wait=120))
        await asyncio.to_thread(cluster.start, "bot")

        standings, results = await waiting
        assert (list(standings.pars), standings.pending, results.pending) == ([results.par], False, False)


@pytest.mark.parametrize("zone", [None, timezone(timedelta(hours=3))], ids=["local", "another zone"])
async def test_a_closing_time_is_read_in_its_own_time_zone(shared_cluster, connect, zone):
    client, closes = await connect(shared_cluster.address), datetime.now(zone) + timedelta(days=2)

    made = await client.create_tournament(name="Cup", close_time=closes)

    assert (made.close_time.ToDatetime(UTC), made.deal_count) == (closes.astimezone(UTC), 4)
    assert [each async for each in client.tournaments()] == [made]
    assert await reason_of(client.create_tournament(deals=0)) == "INVALID_DEAL_COUNT"


async def test_friends_keep_a_league_with_a_table_and_a_daily_board(friends):
    ada, bo, cem = friends
    league = await ada.create_league("Pond")
    link, league_id = f"https://hearts.example/#/league/{league.code}", league.league_id
    assert not (await bo.league(link)).is_member
    await bo.join_league(link)
    await cem.join_league(league.code)
    assert (await ada.remove_member(league_id, cem.player.player_id)).member_count == 2
    await ada.rename_league(league_id, "Lake")
    assert [each.name for each in await bo.leagues()] == ["Lake"]

    cup = await bo.create_tournament(deals=1, level=LEVEL_EASY, league_id=league_id)
    assert [each.code async for each in ada.tournaments(league_id=league_id)] == [cup.code]
    await play_out(await ada.start_tournament_deal(cup.code))
    await (await bo.start_tournament_deal(cup.code)).leave()

    async def table_with_scores():
        ranks = (await ada.season_ranks(league_id=league_id, season=cup.season)).ranks
        return [(line.display_name, line.total) for line in ranks]

    assert await until(table_with_scores) == [("Ada", 100), ("Bo", 0)]
    assert cup.season in [season.name for season in await ada.seasons()]
    assert (await ada.daily_ranks(league_id=league_id)).total_size == 0
    await bo.leave_league(league_id)
    assert await reason_of(bo.daily_ranks(league_id=league_id)) == "LEAGUE_NOT_FOUND"
