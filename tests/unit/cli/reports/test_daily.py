from datetime import UTC, datetime

import pytest

from hearts.v1 import game_pb2
from hearts.v1.scoring_service_pb2 import GetDailyResponse, ScoreCount
from hearts_cli.play.display import daily_terms, goodbye
from hearts_cli.reports.daily import standing_page
from hearts_cli.reports.daily.attempts import Attempt, Standing
from hearts_cli.reports.daily.histogram import histogram
from hearts_locales import Language
from tests.unit.cli.drawing import TURKISH, drawn, scene

FIRST = Attempt("first", points=3, assisted=False, practice=False)
COUNTED = {"game_id": "first", "points": 3, "counted": True, "rank": 2, "share_text": "Share me"}
SPREAD = [{"points": 0, "attempts": 1}, {"points": 3, "attempts": 4}]
NOW = datetime(2026, 12, 25, tzinfo=UTC)
LONG_AGO, FAR_AHEAD = {"seconds": 1}, {"seconds": 2**33}


def said(*parts):
    return " ".join(drawn(*parts).replace("│", "").split())


def page(attempt, language=Language.ENGLISH, **figures):
    return said(
        standing_page.result_page(Standing(GetDailyResponse(**figures), attempt), "Hops", NOW, language)
    )


@pytest.mark.parametrize(
    ("par", "english", "turkish"),
    [(5, "2 under par", "parın 2 altında"), (3, "at par", "tam par"), (0, "3 over par", "parın 3 üstünde")],
)
def test_a_result_is_under_at_or_over_par(par, english, turkish):
    figures = {"par": par, "result": COUNTED, "spread": SPREAD}
    assert all(each in page(FIRST, **figures) for each in (f"3 points: {english}", "Rank 2 of 5", "Share me"))
    assert f"3 puan: {turkish}" in page(FIRST, TURKISH, **figures)


def test_the_line_to_share_ends_with_the_link_if_the_server_has_one():
    link = "https://hearts.example/#/daily/2026-12-25"
    assert f"Share me {link}" in page(FIRST, result=COUNTED | {"share_link": link})


def test_practice_has_its_own_points_and_leaves_the_first_attempt_its_rank():
    again = Attempt("again", points=1, assisted=False, practice=True)
    shown = page(again, par=5, result=COUNTED, spread=SPREAD)
    assert all(each in shown for each in ("1 point: 4 under par", "stands, with 3 points. Rank 2 of 5"))
    assert "Share me" not in shown


def test_while_scoring_is_away_an_attempt_is_neither_counted_nor_written_off():
    assert "3 points. Par is still pending. Your rank is still being worked out." in page(FIRST)
    assert Standing(GetDailyResponse(), FIRST).as_json()["counted"] is None


def test_a_late_attempt_is_told_why_it_does_not_count():
    assert "Its time ran out" in page(FIRST, par=5, result={"game_id": "first", "late": True})


@pytest.mark.parametrize(
    ("cutoff", "practice", "terms"),
    [
        (FAR_AHEAD, False, "This attempt counts"),
        (LONG_AGO, False, "ran out"),
        (FAR_AHEAD, True, "is practice"),
    ],
)
def test_an_attempt_begins_by_saying_whether_it_counts(cutoff, practice, terms):
    attempt = scene(mode=game_pb2.MODE_DAILY, daily={"day": {"cutoff_time": cutoff}, "practice": practice})
    assert terms in said(*daily_terms.terms(attempt, par=None, takes_hints=False))


def test_a_crowded_day_is_drawn_in_bands_and_no_score_vanishes():
    spread = [ScoreCount(points=points, attempts=1 if points else 9998) for points in range(27)]
    rows = [row.plain.split() for row in histogram(spread, 26, 1, Language.ENGLISH)]
    assert len(rows) == 9
    assert (rows[0], rows[-1]) == (["0-2", "█" * 20, "10000", "←", "par"], ["24-26", "█", "3", "←", "you"])


@pytest.mark.parametrize("practice", [False, True])
def test_only_leaving_an_attempt_that_counts_costs_the_day(practice):
    attempt = scene(mode=game_pb2.MODE_DAILY, daily={"day": {"cutoff_time": FAR_AHEAD}, "practice": practice})
    assert ("adds nothing to your streak" in said(goodbye.leave_warning(attempt))) is not practice
