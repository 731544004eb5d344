from datetime import date, timedelta

import pytest

from hearts.v1.errors_pb2 import REASON_INVALID_SEASON
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.seasons import Season

TODAY = date(2026, 12, 31)


def test_every_day_is_in_one_season_and_seasons_leave_no_gap():
    for day in (date(2027, 1, 1) + timedelta(days=count) for count in range(731)):
        season, next_day = Season.of(day), day + timedelta(days=1)
        assert season.first_day <= day <= season.last_day
        assert (Season.of(next_day) != season) == (day == season.last_day)


def test_a_season_is_a_quarter_and_knows_whether_it_is_under_way():
    past, current = Season(2026, 1).message(TODAY), Season(2026, 4).message(TODAY)
    assert (past.name, past.first_date, past.last_date) == ("2026-Q1", "2026-01-01", "2026-03-31")
    assert (past.current, current.current) == (False, True)


def test_seasons_count_back_across_the_new_year():
    names = [season.name for season in Season(2027, 2).back_to(Season(2026, 4))]
    assert names == ["2027-Q2", "2027-Q1", "2026-Q4"]


@pytest.mark.parametrize("typed", ["", "current", " Current ", "2026-Q4", "2026-q4", "2026 Q4", "2026q4\n"])
def test_a_season_is_read_as_people_type_it(typed):
    assert Season.asked_for(typed, TODAY) == Season(2026, 4)


@pytest.mark.parametrize(
    "typed", ["2026", "Q4", "2026-Q0", "2026-Q5", "26-Q4", "2026-Q44", "0000-Q1", "2027-Q1"]
)
def test_what_is_no_season_or_has_not_begun_is_refused(typed):
    with pytest.raises(RefusedError) as refused:
        Season.asked_for(typed, TODAY)
    assert refused.value.reason == REASON_INVALID_SEASON
