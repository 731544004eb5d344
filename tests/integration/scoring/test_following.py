"""A studio's server following results from a cursor."""

import asyncio
from uuid import uuid4

import pytest

from hearts_scoring.rebuild import rebuild
from hearts_verify import verify
from tests.integration.guest import refusal
from tests.integration.scoring.archive import (
    TODAY,
    against_bots,
    attempt,
    lobby,
    make_readable,
    par_game,
    store,
    tamper,
)
from tests.integration.scoring.scoreboard import scoreboard_of, scoring_at_noon

LONG = {"seconds": 10**6}


@pytest.fixture
async def board(new_cluster):
    async with scoreboard_of(new_cluster()) as board:
        yield board


def any_game():
    return against_bots(str(uuid4())).aborted()


def ids(response):
    return [result.game_id for result in response.results]


async def test_a_cursor_outlasts_a_rebuild_but_not_the_loss_of_its_game(board):
    board.cluster.start("scoring")
    operator, games = board.operator(), [any_game(), lobby(str(uuid4())).aborted(), any_game()]
    start = await operator.FollowResults(wait={"nanos": 1000})
    await board.score(*games)
    first = await operator.FollowResults(cursor=start.cursor, page_size=2)

    await rebuild(board.url)

    second = await operator.FollowResults(cursor=first.cursor)
    end = await operator.FollowResults(cursor=second.cursor)
    assert (ids(start), ids(first) + ids(second), ids(end)) == ([], [game.id for game in games], [])
    assert end.cursor == second.cursor

    tamper(board.cluster, "UPDATE hearts.finished_games SET stamp = gen_random_uuid() WHERE number = 3")
    for fields, reason in [
        ({"cursor": end.cursor}, "INVALID_CURSOR"),
        ({"cursor": "2"}, "INVALID_CURSOR"),
        ({"cursor": "imleç"}, "INVALID_CURSOR"),
        ({"page_size": -1}, "INVALID_PAGE"),
        ({"wait": {"seconds": -1}}, "INVALID_DURATION"),
        ({"wait": {"nanos": -1}}, "INVALID_DURATION"),
    ]:
        assert (await refusal(operator.FollowResults(**fields))).reason == reason
    assert (await refusal(board.player().FollowResults())).reason == "NOT_OPERATOR"


async def test_a_wait_at_either_replica_ends_with_the_next_result_or_with_the_replica(board):
    board.cluster.start("scoring", "scoring2")
    operators, game = [board.operator(), board.operator("scoring2")], any_game()
    waits = [operator.FollowResults(wait=LONG) for operator in operators]
    await asyncio.gather(*(operator.FollowResults() for operator in operators))

    store(board.cluster, game)  # and no word of it on NATS

    answers = await asyncio.gather(*waits)
    assert [ids(answer) for answer in answers] == [[game.id]] * 2

    waiting = operators[0].FollowResults(cursor=answers[0].cursor, wait=LONG)
    await operators[0].FollowResults(cursor=answers[0].cursor, wait={"nanos": 10**8})
    assert await asyncio.to_thread(board.cluster.stop, "scoring") == [0]
    assert (ids(await waiting), (await waiting).cursor) == ([], answers[0].cursor)


async def test_a_game_that_is_read_late_still_comes_once_and_is_still_the_first_attempt(board):
    ada, operator = board.player(), board.operator()
    first, again = attempt(ada.id).played(), attempt(ada.id, seed=1, practice=True).played()
    store(board.cluster, par := par_game().played(), first, again)
    board.cluster.append_unknown_event(first.id)
    scoring_at_noon(board.cluster)
    await board.score()
    early = await operator.FollowResults()
    assert board.cluster.logged("scoring", "cannot score a game")[0]["game_id"] == first.id

    make_readable(board.cluster)
    await board.restart()

    late = await operator.FollowResults(cursor=early.cursor, wait=LONG)
    assert (ids(early), ids(late)) == ([par.id, again.id], [first.id])
    assert ids(await operator.FollowResults(cursor=late.cursor)) == []
    result = (await ada.GetDaily(date=str(TODAY))).result
    assert (result.game_id, result.rank) == (first.id, 1)
    assert (await verify(board.url)).faults == []
