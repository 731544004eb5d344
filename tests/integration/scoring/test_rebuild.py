"""Scoring from nothing, beside scorers, readers and other rebuilds; and scorers that die."""

import asyncio
from uuid import uuid4

import pytest

from hearts.v1.scoring_service_pb2 import SERIES_WEEKLY
from hearts_scoring.finished import BATCH
from hearts_scoring.rebuild import rebuild
from hearts_verify import verify
from tests.integration.guest import refusal, until
from tests.integration.scoring.archive import (
    DAY,
    TODAY,
    against_bots,
    attempt,
    between,
    deal_of,
    deals_taking,
    make_readable,
    opened,
    par_game,
    rated,
    store,
)
from tests.integration.scoring.scoreboard import scoreboard_of, scoring_at_noon


@pytest.fixture
async def board(new_cluster):
    async with scoreboard_of(new_cluster()) as board:
        yield board


def a_career(player_id):
    """Something for every table, in more than one batch."""
    rival = str(uuid4())
    return [
        par_game().played(),
        against_bots(player_id).played(),
        rated(player_id, rival).played(),
        *(attempt(each).played() for each in (player_id, rival)),
        *(between(player_id, rival).left_by(number % 2, 1 - number % 2) for number in range(BATCH)),
    ]


async def answers(player):
    calls = "GetStatistics", "ListResults", "GetDaily", "ListDailyRanks", "ListRatings"
    return await asyncio.gather(*(getattr(player, call)() for call in calls))


async def test_readers_get_the_same_whole_answers_throughout_rebuilds_that_overlap(board):
    scoring_at_noon(board.cluster)
    ada = board.player()
    await board.score(*a_career(ada.id))
    before, told = await answers(ada), []

    rebuilds = asyncio.gather(*(rebuild(board.url, lambda *news: told.append(news)) for _ in range(2)))
    while not rebuilds.done():
        assert await answers(ada) == before

    assert [rebuilt.games for rebuilt in await rebuilds] == [BATCH + 5] * 2
    assert await answers(ada) == before
    stages = {(stage.english, done, total) for stage, done, total in told}
    assert {("Scoring games", BATCH, BATCH + 5), ("Waiting for another rebuild", 0, 0)} <= stages


async def test_standings_rebuild_alike_after_voids_erasures_and_a_game_that_was_read_late(board):
    scoring_at_noon(board.cluster)
    tournaments = cup, week = opened(board.cluster), opened(board.cluster, weekly=True)
    ada, ben, erased, program = players = board.players("Ada Ben Era Pro")
    games = {
        (each, player): deals_taking(each, player.id, points, 4)
        for each in tournaments
        for player, points in zip(players, (4, 0, 0, 13), strict=True)
    }
    games[week, program][1] = unread = deal_of(week, program.id, 2).played(programs=[0])
    store(board.cluster, unread, listed=False)
    board.cluster.append_unknown_event(unread.id)
    board.cluster.sql("INSERT INTO hearts.unnumbered_games VALUES (%s)", unread.id)
    await board.score(*(game for own in games.values() for game in own if game is not unread))
    await board.score(deal_of(cup, None).played(), *(attempt(player.id).played() for player in players))
    await board.void(games[cup, ben][0])
    await board.erase(erased)
    await board.void(games[week, ben][1])

    async def tables():
        asked = [{"tournament_id": each.tournament_id} for each in tournaments]
        return await asyncio.gather(
            *(ada.ListStandings(**each) for each in asked),
            *(ada.ListDealResults(**each, deal=deal) for each in asked for deal in (1, 2)),
            ada.ListSeasonRanks(),
            ada.ListSeasonRanks(series=SERIES_WEEKLY),
        )

    async def has_found_the_program():
        return (await ada.ListStandings(tournament_id=week.tournament_id)).total_size == 2

    assert not await has_found_the_program()
    make_readable(board.cluster)
    await board.restart()
    await until(has_found_the_program)
    before = await tables()
    assert [(line.display_name, line.percent) for line in before[0].standings] == [
        ("Ada", 75),
        ("Pro", 50),
        ("Ben", 25),
    ]
    assert [line.percent for line in before[1].standings] == [50, 50]
    assert [fault for fault in (await verify(board.url)).faults if "hearts_scoring" in str(fault)] == []

    await rebuild(board.url)

    assert await tables() == before


async def test_games_that_end_during_rebuilds_count_once_and_are_never_taken_back(board):
    scoring_at_noon(board.cluster, "scoring2")
    ada, played = board.player(), 0

    async def again_and_again():
        for _ in range(4):
            await rebuild(board.url)
            assert (await verify(board.url)).faults == []

    rebuilds = asyncio.create_task(again_and_again())
    while not rebuilds.done():
        await board.score(rated(ada.id, str(uuid4())).played())
        played += 1
        assert (await ada.GetStatistics()).online.games == played

    await rebuilds
    assert (await verify(board.url)).faults == []


async def test_a_rebuild_mends_any_damage_and_one_that_is_cut_short_does_none(board):
    scoring_at_noon(board.cluster)
    ada = board.player()
    await board.score(*a_career(ada.id))
    before = await answers(ada)

    doomed = asyncio.create_task(rebuild(board.url, lambda *_: doomed.cancel()))
    await asyncio.wait([doomed])
    assert (doomed.cancelled(), await answers(ada)) == (True, before)

    for damage in (
        "UPDATE hearts_scoring.checkpoint SET number = 1000; UPDATE hearts_scoring.ratings SET mu = 0",
        "UPDATE hearts_scoring.checkpoint SET number = 0",
        "DELETE FROM hearts_scoring.checkpoint",
        "DROP TABLE hearts_scoring.attempts",
        "DROP SCHEMA hearts_scoring CASCADE",
    ):
        board.cluster.sql(damage)
        if damage.startswith("DROP"):
            assert (await refusal(ada.GetDaily())).reason == "UNAVAILABLE"
        await rebuild(board.url)
        assert await answers(ada) == before, damage

    await board.score(attempt(ada.id, TODAY - DAY).played())
    assert (await ada.GetStatistics()).streak.current_days == 2
    schemas = board.cluster.sql("SELECT nspname FROM pg_namespace WHERE nspname ~ 'hearts_'")
    assert schemas == [("hearts_scoring",)]


async def test_a_rebuild_waits_for_a_dump_while_reading_and_scoring_go_on(board):
    scoring_at_noon(board.cluster)
    ada, waiting = board.player(), asyncio.Event()

    with board.cluster.connection() as dump, dump.transaction():
        dump.execute("LOCK TABLE hearts_scoring.checkpoint IN ACCESS SHARE MODE")
        rebuilding = asyncio.create_task(rebuild(board.url, lambda *_: waiting.set()))
        await waiting.wait()
        await board.score(against_bots(ada.id).played())
        assert ((await ada.GetStatistics()).overall.games, rebuilding.done()) == (1, False)

    assert (await rebuilding).games == 1


async def test_a_scorer_killed_in_the_middle_of_a_batch_leaves_none_of_it(board):
    ada = board.player()
    store(board.cluster, *a_career(ada.id))

    async def is_stuck():
        return board.cluster.waiting_for_locks()

    with board.cluster.connection() as holder, holder.transaction():
        holder.execute("LOCK TABLE hearts_scoring.rating_spread")  # the last that a batch writes to
        scoring_at_noon(board.cluster)
        await until(is_stuck)
        board.cluster.kill("scoring")
    assert board.cluster.sql("SELECT count(*) FROM hearts_scoring.results") == [(0,)]

    board.cluster.start("scoring")
    await board.score()

    assert (await ada.GetStatistics()).rating.games == 1
    assert (await verify(board.url)).faults == []


async def test_games_that_could_not_be_stored_are_named_and_hold_up_no_others(board):
    ada = board.player()
    strange = [against_bots("not an id").aborted(), between(ada.id, ada.id).left_by(0, 1)]
    store(board.cluster, *strange, against_bots(ada.id).played(), seats=False)

    rebuilt = await rebuild(board.url)

    assert [game.game_id for game in rebuilt.unreadable] == [game.id for game in strange]
    assert board.cluster.sql("SELECT number FROM hearts_scoring.player_results") == [(3,)]
