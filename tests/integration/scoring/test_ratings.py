"""Ratings, and the statistics of games between people."""

import pytest

from hearts.v1 import game_pb2
from hearts_scoring.rating_model import NEWCOMER, after_game
from hearts_scoring.verify import verify
from tests.integration.guest import ONE_DEAL, until
from tests.integration.scoring.archive import between, lobby, make_readable, store
from tests.integration.scoring.scoreboard import every_page, scoreboard_of


@pytest.fixture
async def board(new_cluster):
    async with scoreboard_of(new_cluster("scoring")) as board:
        yield board


async def rating_of(player):
    return (await player.GetStatistics()).rating


async def test_only_rated_games_that_were_not_aborted_move_ratings_and_only_finished_ones_are_tallied(board):
    ada, ben = board.player(), board.player()
    unrated = between(ada.id, ben.id, hints_allowed=True).played()
    await board.score(unrated, between(ada.id, ben.id).aborted(), lobby(ada.id).aborted())

    statistics = await ada.GetStatistics()
    assert (statistics.HasField("rating"), (await ada.ListRatings()).total_size) == (False, 0)
    assert (statistics.online.games, statistics.online.points, statistics.levels) == (1, unrated.points, [])
    assert [each.ending for each in (await ada.ListResults()).results] == [
        game_pb2.ENDING_ABORTED,
        game_pb2.ENDING_FINISHED,
    ]

    await board.score(between(ada.id, ben.id).left_by(0, 1))

    assert (await rating_of(ada)).mu < NEWCOMER.mu < (await rating_of(ben)).mu
    assert (await ada.GetStatistics()).overall == statistics.online


async def test_the_leaderboard_follows_the_games_in_order_and_equal_ratings_share_a_rank(board):
    players = [board.player(f"P{number}") for number in range(9)]
    ids, skills = [player.id for player in players], {}
    games = [between(ids[0], ids[1]).left_by(0, 1), between(ids[2], ids[3]).left_by(0, 1)]
    games += [between(*ids[4 + seed % 3 :][:4], seed=seed).played() for seed in range(6)]
    for story in games:
        await board.score(story)
    for result in (await board.operator().FollowResults()).results:
        ranks = {seat.player_id: seat.rank for seat in result.seats if seat.player_id}
        new = after_game([skills.get(each, NEWCOMER) for each in ranks], list(ranks.values()))
        skills.update(zip(ranks, new, strict=True))
    board.cluster.sql("DELETE FROM hearts.players WHERE player_id = %s", ids[8])

    lines = await every_page(players[0].ListRatings, page_size=1)

    values = [line.rating.value for line in lines]
    assert {
        line.player_id: (line.rating.mu, line.rating.sigma, line.rating.games) for line in lines
    } == skills
    assert values == sorted(values, reverse=True)
    assert (len(values), values[-1] < 0, len(set(values)) < 9) == (9, True, True)
    assert [line.rank for line in lines] == [1 + values.index(value) for value in values]
    assert sorted(line.display_name for line in lines) == ["", *(f"P{number}" for number in range(8))]
    own = (await players[0].ListRatings(page_size=1)).own_rank
    assert (own in lines, own.player_id, own.rating) == (True, ids[0], await rating_of(players[0]))


async def test_a_game_that_could_not_be_read_at_first_is_rated_in_its_place(board):
    ada, ben = board.player(), board.player()
    board.cluster.kill("scoring")
    store(
        board.cluster, first := between(ada.id, ben.id).left_by(0, 1), between(ada.id, ben.id).left_by(1, 0)
    )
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


async def test_one_who_leaves_a_real_table_ranks_last_and_loses_rating(shared_cluster, sign_in):
    ada, ben = await sign_in(shared_cluster.address), await sign_in(shared_cluster.address)
    operator = ada.as_operator(shared_cluster)
    game = (await operator.SeatPlayers(player_ids=[ada.id, "", ben.id, ""], options={"rules": ONE_DEAL})).game

    await ben.LeaveGame(game_id=game.game_id)
    await ada.play_until(game)

    async def results():
        return (await ben.ListResults()).results

    [result] = await until(results)
    leaver = result.seats[2]
    assert (result.rated, leaver.left, leaver.rank, leaver.won) == (True, True, 4, False)
    outcome = (await ada.view(game)).outcome
    assert (outcome.ranks, outcome.leaver_seats) == ([seat.rank for seat in result.seats], [2])
    assert (await ada.ListRatings()).own_rank.rank < (await ben.ListRatings()).own_rank.rank
