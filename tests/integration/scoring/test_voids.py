"""Voided games and banned players, on the boards and in the tallies."""

from random import Random

import pytest

from hearts_scoring.rebuild import rebuild
from hearts_scoring.tables.ratings import MEETINGS_A_WEEK
from hearts_verify import verify
from tests.integration.guest import until
from tests.integration.scoring.archive import SHORT, attempt, make_readable, par_game, rated, store
from tests.integration.scoring.scoreboard import every_page, scoreboard_of, scoring_at_noon


@pytest.fixture
async def board(new_cluster):
    async with scoreboard_of(new_cluster()) as board:
        scoring_at_noon(board.cluster)
        yield board


def match(*people, seed=0):
    return rated(*(each.id for each in people), seed=seed, rules=SHORT, declared_rated=True).played()


async def figures(player):
    statistics = await player.GetStatistics()
    changes = [
        [seat.rating_change for seat in result.seats]
        for result in (await player.ListResults(page_size=100)).results
        if not result.voided
    ]
    return statistics.rating, statistics.overall, changes


async def assert_a_rebuild_agrees(board):
    assert (await verify(board.url)).faults == []
    before = await board.operator().FollowResults(page_size=100), await board.operator().ListRatings()
    await rebuild(board.url)
    assert (
        await board.operator().FollowResults(page_size=100),
        await board.operator().ListRatings(),
    ) == before


async def test_after_a_void_everyone_stands_as_if_the_game_had_never_been_played(board):
    """One of them has been erased meanwhile. A second group plays the same games but for the voided ones."""
    chance, voided = Random(13), {0, 5}
    group, control = [[board.player() for _ in range(5)] for _ in range(2)]
    tables = [chance.sample(range(5), chance.choice([2, 3])) for _ in range(12)]
    games = [match(*(group[each] for each in table), seed=seed) for seed, table in enumerate(tables)]
    for seed, table in enumerate(tables):
        store(board.cluster, games[seed])
        if seed not in voided:
            store(board.cluster, match(*(control[each] for each in table), seed=seed))
    await board.score()
    for people in (group, control):
        await board.erase(people.pop())
    expected = [await figures(each) for each in control]
    assert [await figures(each) for each in group] != expected

    for seed in sorted(voided, reverse=True):
        await board.void(games[seed])

    assert [await figures(each) for each in group] == expected
    assert len(await every_page(group[0].ListRatings)) == 8
    await assert_a_rebuild_agrees(board)


async def test_verify_notices_a_void_that_only_its_event_remembers(board):
    await board.score(game := match(board.player(), board.player()))
    await board.void(game)

    board.cluster.sql("DELETE FROM hearts.acts")

    assert "hearts.acts: does not agree with the events of the log about act 1" in map(
        str, (await verify(board.url)).faults
    )


async def test_a_studios_rated_games_count_however_often_the_same_people_meet(board):
    ada, ben = board.player(), board.player()
    await board.score(*(match(ada, ben, seed=seed) for seed in range(MEETINGS_A_WEEK + 2)))

    assert (await ada.GetStatistics()).rating.games == MEETINGS_A_WEEK + 2


async def test_a_voided_daily_leaves_the_board_and_the_streak_and_gives_no_second_attempt(board):
    ada, ben = board.player(), board.player()
    cheated = attempt(ada.id).played()
    await board.score(par_game().played(), cheated, attempt(ben.id).played())

    await board.void(cheated)
    await board.score(attempt(ada.id, practice=True).played())

    daily = await ada.GetDaily()
    assert (daily.result.game_id, daily.result.voided, daily.result.counted) == (cheated.id, True, False)
    assert (daily.streak.current_days, daily.result.share_text.endswith("(voided)")) == (0, True)
    assert [(line.rank, line.player_id) for line in await every_page(ada.ListDailyRanks)] == [(1, ben.id)]
    await assert_a_rebuild_agrees(board)


async def test_a_game_that_was_voided_while_it_could_not_be_read_never_counts(board):
    ada, ben = board.player(), board.player()
    board.cluster.stop("scoring")
    store(board.cluster, late := match(ada, ben))
    board.cluster.append_unknown_event(late.id)
    board.cluster.start("scoring")
    await board.void(late)

    make_readable(board.cluster)
    await board.restart()

    async def is_scored():
        return (await ada.ListResults()).results

    assert [(result.voided, result.rated) for result in await until(is_scored)] == [(True, False)]
    assert (await ada.ListRatings()).total_size == 0


async def test_a_banned_player_is_off_the_boards_until_the_ban_is_lifted(board):
    people = [board.player() for _ in range(3)]
    await board.score(
        match(*people), *(attempt(each.id, seed=seed).played() for seed, each in enumerate(people))
    )
    operator = board.operator()

    for call in (operator.ListRatings, operator.ListDailyRanks):
        best, *others = lines = await every_page(call, page_size=1)
        board.cluster.sql("INSERT INTO hearts.bans VALUES (%s)", best.player_id)
        assert [(line.player_id, line.rank) for line in await every_page(call, page_size=1)] == [
            (line.player_id, max(line.rank - 1, 1)) for line in others
        ]
        board.cluster.sql("DELETE FROM hearts.bans")
        assert await every_page(call) == lines
