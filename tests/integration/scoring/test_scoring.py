import asyncio

from grpc import StatusCode

from hearts.v1 import game_pb2
from tests.integration.guest import ONE_DEAL, refusal, until


async def statistics_with(guest, games):
    async def scored():
        statistics = await guest.GetStatistics()
        return statistics if statistics.overall.games >= games else None

    return await until(scored)


async def finish(guest, **fields):
    return await guest.play_until(await guest.new_game(**{"rules": ONE_DEAL} | fields))


async def test_a_new_player_has_empty_statistics(guest):
    statistics = await guest.GetStatistics()

    assert (statistics.player_id, statistics.overall.games, statistics.levels) == (guest.id, 0, [])


async def test_statistics_sum_up_the_replays_of_finished_games_by_level(guest):
    await guest.new_game()
    levels = ["LEVEL_MEDIUM", *["LEVEL_EASY"] * 7]
    games = await asyncio.gather(*(finish(guest, level=level) for level in levels))
    deals = [deal for game in games for deal in (await guest.ReplayGame(game_id=game.game_id)).deals]

    statistics = await statistics_with(guest, 8)

    points = sum(game.totals[0] for game in games)
    wins = sum(game.outcome.winner == 0 for game in games)
    assert statistics.overall == type(statistics.overall)(
        games=8,
        wins=wins,
        win_rate=wins / 8,
        deals=len(deals),
        points=points,
        mean_points_per_deal=points / len(deals),
        moons=sum(deal.score.points == [0, 26, 26, 26] for deal in deals),
        queens_taken=sum(
            trick.winner == 0 and "QS" in trick.cards for deal in deals for trick in deal.tricks
        ),
    )
    assert [(line.level, line.tally.games) for line in statistics.levels] == [
        (game_pb2.LEVEL_EASY, 7),
        (game_pb2.LEVEL_MEDIUM, 1),
    ]


async def test_results_are_listed_newest_first_page_by_page(guest):
    games = [await finish(guest) for _ in range(3)]
    await statistics_with(guest, 3)

    first = await guest.ListResults(page_size=2)
    second = await guest.ListResults(page_size=2, page_token=first.next_page_token)

    assert second.next_page_token == ""
    for result, game in zip([*first.results, *second.results], reversed(games), strict=True):
        assert (result.game_id, [seat.total for seat in result.seats]) == (game.game_id, game.totals)
        assert [seat.rank == 1 for seat in result.seats] == [seat == game.outcome.winner for seat in range(4)]


async def test_games_that_end_while_scoring_is_away_are_scored_once_by_two_replicas(new_cluster, sign_in):
    cluster = new_cluster("table", "table2", "bot")
    guest = await sign_in(cluster.address)
    elsewhere = await sign_in(cluster.addresses["table2"], guest)
    broken = await finish(guest)
    await asyncio.gather(*(finish(each) for each in [guest, elsewhere] * 4))
    cluster.append_unknown_event(broken.game_id)
    assert (await refusal(guest.GetStatistics()))[:2] == (StatusCode.UNAVAILABLE, "UNAVAILABLE")

    cluster.start("scoring", "scoring2")

    assert (await statistics_with(guest, 8)).overall.games == 8
    assert cluster.sql("SELECT number FROM hearts.finished_games ORDER BY 1") == [(n,) for n in range(1, 10)]
    assert cluster.sql("SELECT game_id::text FROM hearts_scoring.unreadable") == [(broken.game_id,)]

    cluster.stop("scoring", "scoring2")
    cluster.sql(r"SET session_replication_role = replica; DELETE FROM hearts.events WHERE data = '\xfa3f00'")
    cluster.start("scoring", "scoring2")  # as versions that can read the game

    assert (await statistics_with(guest, 9)).overall.games == 9
