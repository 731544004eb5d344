"""Ratings, and the statistics of games between people."""

from uuid import uuid4

import pytest

from hearts.v1 import game_pb2
from hearts_engine.play.rules import Rules
from hearts_scoring.rating_model import NEWCOMER, after_game
from hearts_scoring.rebuild import rebuild
from hearts_scoring.tables.ratings import MEETINGS_A_WEEK
from hearts_verify import verify
from tests.integration.guest import until
from tests.integration.scoring.archive import (
    DAY,
    NOON,
    lobby,
    make_readable,
    rated,
    rated_by_release_1,
    store,
)
from tests.integration.scoring.scoreboard import every_page, scoreboard_of
from tests.integration.table.accounts.test_erasing import tables_that_hold
from tests.integration.tables import started

WHOLE_GAME = rated(str(uuid4()), str(uuid4())).played().game.turn


@pytest.fixture
async def board(new_cluster):
    async with scoreboard_of(new_cluster("scoring")) as board:
        yield board


def near_the_end(game):
    """Of a game between two that is played from the usual seed."""
    return game.turn > WHOLE_GAME - 8


async def rating_of(player):
    return (await player.GetStatistics()).rating


async def test_only_rated_games_move_ratings_and_only_finished_ones_are_tallied(board):
    ada, ben = board.player(), board.player()
    unrated = rated(ada.id, ben.id, hints_allowed=True).played()
    await board.score(unrated, rated(ada.id, ben.id).aborted(), lobby(ada.id).aborted())

    statistics = await ada.GetStatistics()
    assert (statistics.HasField("rating"), (await ada.ListRatings()).total_size) == (False, 0)
    assert (statistics.online.games, statistics.online.points, statistics.levels) == (1, unrated.points, [])
    assert [each.ending for each in (await ada.ListResults()).results] == [
        game_pb2.ENDING_ABORTED,
        game_pb2.ENDING_FINISHED,
    ]

    await board.score(rated(ada.id, ben.id).played(near_the_end).left_by(0, 1))
    assert (await ada.GetStatistics()) == statistics

    await board.score(rated(ada.id, ben.id).played(near_the_end).left_by(0).played())
    assert (await rating_of(ada)).mu < NEWCOMER.mu < (await rating_of(ben)).mu


async def test_the_leaderboard_follows_the_games_in_order_and_equal_ratings_share_a_rank(board):
    players = [board.player(f"P{number}") for number in range(8)]
    ids, skills = [player.id for player in players], {}
    games = [rated(ids[0], ids[1]).played(), rated(ids[2], ids[3]).played()]
    games += [rated(*ids[4:], seed=seed).played() for seed in range(3)]
    for story in games:
        await board.score(story)
    for result in (await board.operator().FollowResults()).results:
        ranks = {seat.player_id: seat.rank for seat in result.seats if seat.player_id}
        new = after_game([skills.get(each, NEWCOMER) for each in ranks], list(ranks.values()))
        skills.update(zip(ranks, new, strict=True))

    lines = await every_page(players[0].ListRatings, page_size=1)

    values = [line.rating.value for line in lines]
    assert {
        line.player_id: (line.rating.mu, line.rating.sigma, line.rating.games) for line in lines
    } == skills
    assert values == sorted(values, reverse=True)
    assert (len(values), values[-1] < 0, len(set(values)) < 8) == (8, True, True)
    assert [line.rank for line in lines] == [1 + values.index(value) for value in values]
    assert sorted(line.display_name for line in lines) == [f"P{number}" for number in range(8)]
    own = (await players[0].ListRatings(page_size=1)).own_rank
    assert (own in lines, own.player_id, own.rating) == (True, ids[0], await rating_of(players[0]))


async def test_a_game_that_could_not_be_read_at_first_is_rated_in_its_place(board):
    ada, ben = board.player(), board.player()
    board.cluster.kill("scoring")
    first, second = (rated(ada.id, ben.id).played(near_the_end).left_by(seat).played() for seat in (0, 1))
    store(board.cluster, first, second)
    board.cluster.append_unknown_event(first.id)
    board.cluster.start("scoring")
    await board.score()
    assert (await rating_of(ada)).games == 1

    make_readable(board.cluster)
    await board.restart()

    async def rated_twice():
        return (await rating_of(ada)).games == 2

    await until(rated_twice)
    assert (await rating_of(ada)).mu == after_game(after_game([NEWCOMER] * 2, [2, 1]), [1, 2])[0].mu
    assert (await verify(board.url)).faults == []


async def test_the_same_two_people_move_each_others_ratings_only_a_few_times_a_week(board):
    ada, ben = board.player(), board.player()

    await board.score(*(rated(ada.id, ben.id).played() for _ in range(MEETINGS_A_WEEK + 2)))
    assert (await rating_of(ada)).games == MEETINGS_A_WEEK

    await board.score(rated(ada.id, ben.id).played(), at=NOON + 7 * DAY)
    assert (await rating_of(ada)).games == MEETINGS_A_WEEK + 1


async def test_beating_one_new_guest_after_another_carries_nobody_up(board):
    ada = board.player()

    await board.score(
        *(rated(ada.id, str(uuid4())).played(near_the_end).left_by(1).played() for _ in range(3))
    )

    assert (await rating_of(ada)).mu == after_game([NEWCOMER] * 2, [1, 2])[0].mu


async def test_an_upgrade_takes_away_what_was_farmed_under_release_1(board):
    ada = board.player()
    farmed = [rated_by_release_1(ada.id, str(uuid4())).left_by(1, 0) for _ in range(3)]
    farmed += [rated_by_release_1(ada.id, str(uuid4()), rules=Rules(50), turn_time=None).played()]
    farmed += [rated_by_release_1(ada.id, str(uuid4())).played() for _ in range(3)]
    farmed += [rated_by_release_1(ada.id, str(uuid4()), rules=Rules(50), invite_code="A").played()]
    await board.score(*farmed)
    board.cluster.sql(
        "UPDATE hearts_scoring.ratings SET hundredths = 2043, games = 8;"
        " UPDATE hearts_scoring.checkpoint SET outdated = true"
    )

    await board.restart()

    async def only_the_first_real_game_counts():
        return (await rating_of(ada)).games == 1

    await until(only_the_first_real_game_counts)
    assert (await verify(board.url)).faults == []


async def test_an_erased_player_leaves_every_table_and_a_rebuild_gives_the_others_the_same_ratings(board):
    ada, ben, cem = board.player(), board.player(), board.player()
    await board.score(rated(ada.id, ben.id).played(), rated(ben.id, cem.id, seed=1).played())
    earned = await rating_of(ada)

    await board.erase(ben)
    assert await rating_of(ada) == earned
    await board.score(rated(ada.id, ben.id, cem.id, seed=2).played())

    lines = await every_page(ada.ListRatings)
    assert ({line.player_id for line in lines}, [line.rank for line in lines]) == ({ada.id, cem.id}, [1, 2])
    assert [name for name in tables_that_hold(board.cluster, ben.id) if "scoring" in name] == []
    assert (await verify(board.url)).faults == []
    await rebuild(board.url)
    assert await every_page(ada.ListRatings) == lines


async def test_a_real_table_that_was_walked_out_of_moves_no_rating(shared_cluster, sign_in):
    ada, ben = await sign_in(shared_cluster.address), await sign_in(shared_cluster.address)
    operator = ada.as_operator(shared_cluster)
    hosted = await started(ada, ben)
    seated = (await operator.SeatPlayers(player_ids=[ada.id, "", ben.id, ""])).game
    assert (hosted.rated, seated.rated) == (False, True)

    for game in (hosted, seated):
        for player in (ben, ada):
            await player.LeaveGame(game_id=game.game_id)

    async def both_results():
        results = (await ada.ListResults()).results
        return len(results) == 2 and results

    assert [result.rated for result in await until(both_results)] == [False, False]
    assert not (await ada.ListRatings()).HasField("own_rank")
