"""Season tables, and a league's daily board. Each test has a season or a league of its own."""

from datetime import date

import pytest

from hearts.v1.scoring_service_pb2 import SERIES_LEAGUE, SERIES_WEEKLY
from hearts_engine.game.setup import ENTRANT_SEAT
from tests.integration.guest import refusal
from tests.integration.scoring.archive import (
    DAY,
    NOON,
    TODAY,
    attempt,
    deal_of,
    deals_taking,
    league_of,
    opened,
    taking,
)
from tests.integration.scoring.scoreboard import every_page


def on(day, points):
    return [taking(taken, attempt, player.id, day, deal_seed=1) for player, taken in points.items()]


async def table(player, **fields):
    lines = await every_page(player.ListSeasonRanks, page_size=2, **fields)
    return [(line.rank, line.display_name, line.total, line.tournaments) for line in lines]


async def test_a_season_sums_its_days_percentages_and_a_past_one_is_kept(board):
    ada, ben, cem = board.players("Ada Ben Cem")
    await board.score(
        *on(date(2030, 7, 1), {ada: 0, ben: 4, cem: 4}),
        *on(date(2030, 8, 1), {cem: 0}),
        *on(date(2030, 9, 30), {ada: 4, ben: 0}),
        *on(date(2030, 10, 1), {ada: 4, cem: 0}),
    )

    assert await table(ada, season="2030-Q3") == [(1, "Ben", 125, 2), (2, "Ada", 100, 2), (3, "Cem", 25, 1)]
    assert await table(ada, season="2030-Q4") == [(1, "Cem", 100, 1), (2, "Ada", 0, 1)]
    page = await ada.ListSeasonRanks(season="2030-q3", page_size=1)
    assert (page.season.name, page.season.current) == ("2030-Q3", False)
    assert (page.own_rank.rank, page.own_rank.mean_percent) == (2, 50)
    assert await table(ada, season="2001-Q1") == []


async def test_a_day_ranks_only_those_who_played_it_unaided_and_in_time(board):
    day = date(2030, 1, 10)
    ada, quitter, hinted, program, practising, late, banned, erased = board.players("A Q H P R L B E")
    await board.score(
        *on(day, {ada: 13, banned: 0, erased: 0}),
        attempt(quitter.id, day).left_by(ENTRANT_SEAT),
        attempt(hinted.id, day).hinted().played(),
        attempt(program.id, day).played(programs=[ENTRANT_SEAT]),
        attempt(practising.id, day, practice=True).played(),
    )
    await board.score(*on(day, {late: 0}), at=NOON)
    board.ban(banned)
    await board.erase(erased)

    assert await table(ada, season="2030-Q1") == [(1, "A", 100, 1), (2, "Q", 0, 1)]


async def test_a_week_belongs_to_the_season_of_its_monday_and_a_program_loses_only_that_week(board):
    first, last = (opened(board.cluster, day=date(2029, *day), weekly=True) for day in [(10, 1), (12, 31)])
    ada, ben = board.players("Ada Ben")
    await board.score(
        *deals_taking(first, ada.id, 0, 4),
        *deals_taking(first, ben.id, 4, 4),
        *deals_taking(last, ada.id, 0),
        *deals_taking(last, ben.id, 4),
    )
    season = {"series": SERIES_WEEKLY, "season": "2029-Q4"}
    assert await table(ada, **season) == [(1, "Ada", 125, 2), (2, "Ben", 25, 2)]

    await board.score(deal_of(last, ada.id, 2).played(programs=[ENTRANT_SEAT]))

    assert await table(ada, **season) == [(1, "Ada", 75, 1), (2, "Ben", 25, 1)]
    assert await table(ada, season="2029-Q4") == []


async def test_paging_runs_on_past_the_end_of_a_season(board):
    ada, ben = board.players("Ada Ben")
    await board.score(*on(date(2031, 6, 30), {ada: 0, ben: 4}))
    board.cluster.set_clock(NOON.replace(month=6, day=30))
    token = (await ada.ListSeasonRanks(page_size=1)).next_page_token

    board.cluster.set_clock(NOON.replace(month=7, day=1))

    rest, fresh = await ada.ListSeasonRanks(page_token=token), await ada.ListSeasonRanks()
    assert (rest.season.name, [line.display_name for line in rest.ranks]) == ("2031-Q2", ["Ben"])
    assert (fresh.season.name, fresh.total_size) == ("2031-Q3", 0)
    assert (await refusal(ada.ListSeasonRanks(season="2031-Q3", page_token=token))).reason == "INVALID_PAGE"


async def test_a_leagues_table_has_every_member_and_they_score_against_outsiders_too(board):
    ada, bot, idle, banned, outsider = board.players("Ada Bot Idle Ban Out")
    league_id = league_of(board.cluster, ada.id, bot.id, idle.id, banned.id)
    one, two, past = (
        opened(board.cluster, deals, day, league_id=league_id)
        for deals, day in [(1, TODAY), (2, TODAY), (1, TODAY - 100 * DAY)]
    )
    elsewhere = opened(board.cluster, 1)
    await board.score(
        *deals_taking(one, ada.id, 4),
        *deals_taking(one, outsider.id, 0),
        *deals_taking(one, banned.id, 0),
        deal_of(one, bot.id).left_by(ENTRANT_SEAT),
        *deals_taking(two, ada.id, 0),
        *deals_taking(two, bot.id, 4),
        deal_of(two, bot.id, 2).played(programs=[ENTRANT_SEAT]),
        *(game for cup in (past, elsewhere) for game in deals_taking(cup, idle.id, 0)),
        *(game for cup in (past, elsewhere) for game in deals_taking(cup, outsider.id, 4)),
    )
    board.ban(banned)
    league = {"series": SERIES_LEAGUE, "league_id": league_id}

    assert await table(idle, **league) == [(1, "Ada", 100, 2), (2, "Bot", 50, 2), (3, "Idle", 0, 0)]
    assert [line.by_program for line in (await ada.ListSeasonRanks(**league)).ranks] == [False, True, False]
    assert (await table(ada, **league, season="2030-Q4"))[0] == (1, "Idle", 100, 1)
    assert await table(ada, **league, season="2001-Q1") == []
    assert (await refusal(outsider.ListSeasonRanks(**league))).reason == "LEAGUE_NOT_FOUND"


async def test_a_leagues_daily_board_ranks_its_members_among_themselves(board):
    ada, ben, cem, banned, outsider = board.players("Ada Ben Cem Ban Out")
    league_id, day = league_of(board.cluster, ada.id, ben.id, cem.id, banned.id), date(2028, 1, 1)
    await board.score(
        *on(day, {ada: 13, ben: 4, banned: 0, outsider: 0}), attempt(cem.id, day).hinted().played()
    )
    board.ban(banned)
    asked = {"date": str(day), "league_id": league_id}

    lines = await every_page(cem.ListDailyRanks, page_size=1, **asked)

    assert [(line.rank, line.display_name) for line in lines] == [(1, "Ben"), (2, "Ada")]
    assert (await ada.ListDailyRanks(**asked)).own_rank == lines[1]
    assert (await ada.ListDailyRanks(date=str(day))).own_rank.rank == 3
    assert (await refusal(outsider.ListDailyRanks(**asked))).reason == "LEAGUE_NOT_FOUND"


async def test_a_days_board_names_its_games_once_the_caller_has_played_or_the_day_has_closed(board):
    ada, ben = board.players("Ada Ben")
    await board.score(game := attempt(ada.id).played())

    async def named_to(caller):
        return [line.game_id for line in (await caller.ListDailyRanks(date=str(TODAY))).ranks]

    assert [await named_to(caller) for caller in (ada, ben, board.operator())] == [[game.id], [""], [game.id]]
    board.cluster.set_clock(NOON + DAY)
    assert await named_to(ben) == [game.id]


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"season": "spring"}, "INVALID_SEASON"),
        ({"season": "2031-Q2"}, "INVALID_SEASON"),
        ({"series": 9}, "INVALID_COMMAND"),
        ({"league_id": "a league"}, "INVALID_COMMAND"),
        ({"series": SERIES_LEAGUE}, "LEAGUE_NOT_FOUND"),
        ({"page_token": "A" * 11 + "="}, "INVALID_PAGE"),
    ],
)
async def test_bad_input_is_refused(board, fields, reason):
    assert (await refusal(board.player().ListSeasonRanks(**fields))).reason == reason
