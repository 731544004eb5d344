"""Ratings by season, and the list of seasons."""

from datetime import UTC, datetime, timedelta

import pytest

from hearts_scoring.rating_model import NEWCOMER, after_game
from hearts_scoring.rebuild import rebuild
from hearts_verify import verify
from tests.integration.guest import refusal, until
from tests.integration.scoring.archive import DAY, NOON, rated
from tests.integration.scoring.scoreboard import every_page, scoreboard_of, scoring_at_noon
from tests.integration.scoring.test_ratings import near_the_end

NEW_YEAR = datetime(NOON.year, 1, 1, tzinfo=UTC)
OLD_YEAR = NEW_YEAR - timedelta(microseconds=1)
PAST, CURRENT = "2030-Q4", "2031-Q1"
WINNER, LOSER = after_game([NEWCOMER] * 2, [1, 2])


@pytest.fixture
async def board(new_cluster):
    async with scoreboard_of(scoring_at_noon(new_cluster())) as board:
        yield board


def win(winner, loser):
    return rated(winner.id, loser.id).played(near_the_end).left_by(1).played()


async def skills(player):
    found = (await player.GetStatistics()).season_ratings
    return [(each.season, (each.rating.mu, each.rating.sigma, each.rating.games)) for each in found]


async def names(player, season):
    return [line.display_name for line in await every_page(player.ListRatings, season=season, page_size=1)]


async def test_a_season_starts_afresh_at_midnight_while_all_time_goes_on_and_the_past_is_kept(board):
    ada, ben = board.player("Ada"), board.player("Ben")
    await board.score(win(ada, ben), at=OLD_YEAR)
    young = await ada.ListRatings(season="current")
    assert (young.season.name, young.total_size, young.HasField("own_rank")) == (CURRENT, 0, False)

    await board.score(win(ben, ada), at=NEW_YEAR)

    assert (await skills(ben))[0] == (CURRENT, WINNER)
    assert (await skills(ada))[1] == (PAST, WINNER)
    assert (await names(ada, PAST), await names(ada, "current")) == (["Ada", "Ben"], ["Ben", "Ada"])
    assert [(await ada.ListRatings(season=each)).own_rank.rank for each in (PAST, CURRENT)] == [1, 2]
    all_time = await ben.ListRatings()
    assert (all_time.total_size, all_time.HasField("season")) == (2, False)
    assert all_time.own_rank.rating.mu == after_game([LOSER, WINNER], [1, 2])[0].mu
    latest = (await ben.ListResults()).results[0]
    assert latest.seats[0].rating_change.after == all_time.own_rank.rating.value


async def test_a_game_is_in_the_season_of_its_end_even_if_it_is_scored_after_one_of_the_next(board):
    ada, ben = board.player(), board.player()
    await board.score(win(ada, ben), at=NEW_YEAR)
    await board.score(win(ada, ben), at=OLD_YEAR)

    assert await skills(ada) == [(CURRENT, WINNER), (PAST, WINNER)]


async def test_a_new_season_makes_nobody_a_newcomer_again(board):
    ada, ben, cem, guest = (board.player() for _ in range(4))
    await board.score(win(ada, ben), win(cem, ben), at=OLD_YEAR - 30 * DAY)

    await board.score(win(ada, guest))
    assert [season for season, _ in await skills(ada)] == [PAST]

    await board.score(win(ada, ben), win(ada, cem))
    assert (await skills(ada))[0] == (CURRENT, after_game([WINNER, NEWCOMER], [1, 2])[0])


async def test_voids_erasures_and_bans_reach_past_seasons_and_a_rebuild_agrees(board):
    ada, ben, cem, dan = (board.player(name) for name in ("Ada", "Ben", "Cem", "Dan"))
    await board.score(cheated := win(ben, ada), win(cem, dan), at=OLD_YEAR)
    await board.score(win(ada, ben), win(dan, cem))

    await board.void(cheated)
    assert (await skills(ada), await names(ada, PAST)) == ([(CURRENT, WINNER)], ["Cem", "Dan"])

    board.cluster.sql("INSERT INTO hearts.bans VALUES (%s)", cem.id)
    assert (await names(ada, PAST), (await dan.ListRatings(season=PAST)).own_rank.rank) == (["Dan"], 1)
    board.cluster.sql("DELETE FROM hearts.bans")

    await board.erase(dan)
    assert await names(ada, PAST) == ["Cem"]
    assert sorted(await names(ada, CURRENT)) == ["Ada", "Ben", "Cem"]

    boards = [await ada.ListRatings(season=season) for season in ("", PAST, CURRENT)]
    assert (await verify(board.url)).faults == []
    await rebuild(board.url)
    assert [await ada.ListRatings(season=season) for season in ("", PAST, CURRENT)] == boards


async def test_games_from_before_there_were_seasons_get_theirs_after_the_upgrade(board):
    ada, ben = board.player(), board.player()
    await board.score(win(ada, ben), at=OLD_YEAR)
    for table in ("rated_seats", "ratings", "rating_spread"):
        board.cluster.sql(f"DELETE FROM hearts_scoring.{table} WHERE period <> ''")
    board.cluster.sql("UPDATE hearts_scoring.checkpoint SET outdated = true")

    await board.restart()

    assert await until(lambda: skills(ada)) == [(PAST, WINNER)]


async def test_the_seasons_go_back_to_the_first_game_and_no_other_can_be_misread(board):
    ada, ben = board.player(), board.player()
    assert [(each.name, each.current) for each in (await ada.ListSeasons()).seasons] == [(CURRENT, True)]

    await board.score(win(ada, ben), at=OLD_YEAR - 100 * DAY)

    assert [each.name for each in (await ada.ListSeasons()).seasons] == [CURRENT, PAST, "2030-Q3"]
    for season in ("2031-Q2", "spring"):
        assert (await refusal(ada.ListRatings(season=season))).reason == "INVALID_SEASON"
    token = (await ada.ListRatings(season="2030-Q3", page_size=1)).next_page_token
    assert (await refusal(ada.ListRatings(page_token=token))).reason == "INVALID_PAGE"
