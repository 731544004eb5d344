"""Par, results, streaks and the day's leaderboard. Each test has days or players of its own."""

from collections import Counter
from datetime import timedelta
from uuid import uuid4

import pytest

from hearts.v1 import game_pb2
from hearts_engine.events import Ending, GameEnded
from hearts_runtime.days import Calendar
from tests.integration.guest import refusal
from tests.integration.scoring.archive import DAY, NOON, TODAY, against_bots, attempt, par_game
from tests.integration.scoring.scoreboard import every_page

MIDNIGHT = Calendar().close(TODAY)
MINUTE = timedelta(minutes=1)


def days_ago(count):
    return TODAY - count * DAY


async def test_par_is_pending_and_asked_for_until_its_game_ends_even_after_an_attempt(board):
    day, ada, ben = days_ago(100), board.player(), board.player()
    board.cluster.set_clock(NOON - 100 * DAY)
    asked = await board.bus.subscribe(board.subject("days"))
    await board.bus.flush()
    own, par = attempt(ada.id, day, seed=1).played(), par_game(day, seed=2).played()
    await board.score(own)

    pending = await ada.GetDaily()

    assert (await asked.next_msg(timeout=30)).data.decode() == pending.day.date == day.isoformat()
    assert not pending.HasField("par")
    assert (pending.result.points, pending.result.rank) == (own.points, 1)
    assert not pending.result.HasField("to_par")

    await board.score(par)

    known = await ada.GetDaily()
    assert (known.par, known.result.to_par, known.par_game_id) == (
        par.points,
        own.points - par.points,
        par.id,
    )
    assert ((await ben.GetDaily()).par, (await ben.GetDaily()).par_game_id) == (par.points, "")
    board.cluster.set_clock(Calendar().cutoff(day) - MINUTE)
    assert (await ben.GetDaily(date=day.isoformat())).par_game_id == ""
    board.cluster.set_clock(Calendar().cutoff(day))
    assert (await ben.GetDaily(date=day.isoformat())).par_game_id == par.id


async def test_a_result_says_why_it_does_not_count(board):
    day, cutoff = days_ago(101), Calendar().cutoff(days_ago(101))
    hinted, practising, late, prompt, quitter, aborted = players = [board.player() for _ in range(6)]
    await board.score(attempt(late.id, day).played(), at=cutoff + timedelta(microseconds=1))
    await board.score(attempt(prompt.id, day).played(), at=cutoff)
    await board.score(
        attempt(hinted.id, day).hinted().played(),
        attempt(practising.id, day, practice=True).played(),
        attempt(quitter.id, day).left_by(0),
        attempt(aborted.id, day).aborted(),
        *(attempt(player.id, day, seed=5).played() for player in players),  # which the table never allows
    )

    replies = [await player.GetDaily(date=day.isoformat()) for player in players]

    assert [[field.name for field, _ in reply.result.ListFields()] for reply in replies] == [
        ["game_id", "points", "assisted", "share_text", "ending"],
        ["game_id", "points", "share_text", "practice", "ending"],
        ["game_id", "points", "share_text", "ending", "late"],
        ["game_id", "points", "rank", "share_text", "counted", "ending"],
        ["game_id", "ending"],
        ["game_id", "ending"],
    ]
    assert [reply.result.ending for reply in replies[4:]] == [
        game_pb2.ENDING_ABANDONED,
        game_pb2.ENDING_ABORTED,
    ]
    assert [line.attempts for line in replies[0].spread] == [1]
    assert [reply.streak.longest_days for reply in replies] == [0, 0, 0, 1, 0, 0]


async def test_a_daily_is_in_the_history_but_in_no_tally(board):
    ada = board.player()
    await board.score(against_bots(ada.id).played(), attempt(ada.id, days_ago(102)).played())

    history, statistics = await ada.ListResults(), await ada.GetStatistics()

    assert [(each.date, each.counted) for each in history.results] == [
        (str(days_ago(102)), True),
        ("", False),
    ]
    assert (statistics.overall.games, len(statistics.levels)) == (1, 1)


async def test_the_leaderboard_pages_through_ties_and_drops_the_erased(board):
    day, players = days_ago(103), [board.player(f"P{number}") for number in range(12)]
    attempts = [attempt(player.id, day, seed=number % 5).played() for number, player in enumerate(players)]
    await board.score(*attempts)
    await board.erase(players[3])
    scores, last = {n: each.points for n, each in enumerate(attempts) if n != 3}, players[-1]

    lines = await every_page(last.ListDailyRanks, date=day.isoformat(), page_size=5)

    assert [(line.rank, line.player_id, line.display_name, line.points) for line in lines] == [
        (1 + sum(other < scores[n] for other in scores.values()), players[n].id, f"P{n}", scores[n])
        for n in sorted(scores, key=scores.__getitem__)
    ]
    own = (await last.ListDailyRanks(date=day.isoformat(), page_size=1)).own_rank
    assert [own] == [line for line in lines if line.player_id == last.id]
    figures = await last.GetDaily(date=day.isoformat())
    assert [(line.points, line.attempts) for line in figures.spread] == sorted(
        Counter(scores.values()).items()
    )
    assert figures.result.rank == own.rank
    assert not (await board.player().ListDailyRanks(date=day.isoformat())).HasField("own_rank")


async def test_at_midnight_the_day_changes_but_not_under_someone_who_is_paging(board):
    ada = board.player()
    await board.score(attempt(ada.id).played(), attempt(str(uuid4())).played())
    board.cluster.set_clock(MIDNIGHT - MINUTE)
    before = await ada.ListDailyRanks(page_size=1)
    assert (await refusal(ada.GetDaily(date=str(TODAY + DAY)))).reason == "DAY_NOT_REACHED"

    board.cluster.set_clock(MIDNIGHT)

    fresh, rest = await ada.GetDaily(), await ada.ListDailyRanks(page_token=before.next_page_token)
    assert before.day.next_reset_time.ToSeconds() == MIDNIGHT.timestamp()
    assert (fresh.day.date, fresh.HasField("result"), fresh.streak.current_days) == (
        str(TODAY + DAY),
        False,
        1,
    )
    assert fresh.day.next_reset_time.ToSeconds() == (MIDNIGHT + DAY).timestamp()
    assert (rest.day.date, len(rest.ranks)) == (str(TODAY), 1)
    another_day = ada.ListDailyRanks(date=str(TODAY + DAY), page_token=before.next_page_token)
    assert (await refusal(another_day)).reason == "INVALID_PAGE"

    board.cluster.set_clock(MIDNIGHT + DAY + 59 * MINUTE)
    assert (await ada.GetStatistics()).streak.current_days == 1
    board.cluster.set_clock(MIDNIGHT + DAY + 60 * MINUTE)
    streak = (await ada.GetStatistics()).streak
    assert (streak.current_days, streak.longest_days) == (0, 1)


async def test_yesterdays_attempt_joins_up_a_streak_although_it_ends_after_todays(board):
    ada = board.player()
    board.cluster.set_clock(MIDNIGHT - 10 * DAY + 30 * MINUTE)
    await board.score(*(attempt(ada.id, days_ago(count)).played() for count in (15, 14, 13, 11)))
    await board.score(attempt(ada.id, days_ago(9)).played(), at=MIDNIGHT - 10 * DAY + 10 * MINUTE)
    assert (await ada.GetDaily()).streak.current_days == 1

    await board.score(attempt(ada.id, days_ago(10)).played(), at=MIDNIGHT - 10 * DAY + 20 * MINUTE)

    streak = (await ada.GetStatistics()).streak
    assert (streak.current_days, streak.longest_days) == (3, 3)


async def test_an_opened_day_keeps_its_cutoff_and_an_aborted_game_sets_no_par(board):
    day, ada = days_ago(104), board.player()
    await board.score(par_game(day).then(GameEnded(None, Ending.ABORTED)))
    board.cluster.sql("UPDATE hearts.tournaments SET cutoff = cutoff - interval '3 h' WHERE date = %s", day)

    figures, ranks = await ada.GetDaily(date=str(day)), await ada.ListDailyRanks(date=str(day))

    assert figures.day.cutoff_time.ToSeconds() == Calendar().cutoff(day).timestamp() - 3 * 3600
    assert (ranks.day, figures.HasField("par")) == (figures.day, False)


async def test_the_line_to_share_is_in_the_language_of_the_call(board):
    day, ayse = days_ago(105), board.player(language="tr")
    await board.score(par := par_game(day).played(), attempt(ayse.id, day).hinted().played())

    result = (await ayse.GetDaily(date=str(day))).result

    assert result.share_text == f"Hearts Günlük {day}: {par.points} puan, tam par (yardımlı)"


@pytest.mark.parametrize(
    ("call", "fields", "reason"),
    [
        ("GetDaily", {"date": "10 March"}, "INVALID_DATE"),
        ("ListDailyRanks", {"date": "2031-02-30"}, "INVALID_DATE"),
        ("ListDailyRanks", {"date": "2999-01-01"}, "DAY_NOT_REACHED"),
        ("ListDailyRanks", {"page_size": -1}, "INVALID_PAGE"),
        ("ListDailyRanks", {"page_token": "A" * 22 + "=="}, "INVALID_PAGE"),
        ("ListRatings", {"page_token": "sayfa ğ"}, "INVALID_PAGE"),
    ],
)
async def test_bad_input_is_refused(board, call, fields, reason):
    assert (await refusal(getattr(board.player(), call)(**fields))).reason == reason
