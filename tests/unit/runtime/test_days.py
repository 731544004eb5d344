from datetime import UTC, date, datetime, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest

from hearts_runtime.days import Calendar
from hearts_runtime.settings import ScoringSettings, StartupError, from_environment

INSTANT = timedelta(microseconds=1)


@pytest.mark.parametrize(
    ("zone", "day", "hours"),
    [
        ("UTC", "2026-12-25", 24),
        ("Europe/Berlin", "2026-03-29", 23),
        ("Europe/Berlin", "2026-10-25", 25),
        ("America/Havana", "2024-03-10", 23),  # it has no midnight
        ("America/Havana", "2024-11-03", 25),  # it has two
        ("America/Santiago", "2024-04-06", 25),  # its last hour comes twice
        ("Australia/Lord_Howe", "2024-10-06", 23.5),
    ],
)
def test_a_day_runs_from_midnight_to_midnight_whatever_the_clocks_do(zone, day, hours):
    calendar, day = Calendar(ZoneInfo(zone)), date.fromisoformat(day)
    opens, closes = calendar.close(day - timedelta(days=1)), calendar.close(day)

    assert closes - opens == timedelta(hours=hours)
    assert [calendar.today(at) - day for at in (opens - INSTANT, opens, closes - INSTANT, closes)] == [
        timedelta(days=days) for days in (-1, 0, 0, 1)
    ]
    assert calendar.cutoff(day) - closes == timedelta(hours=1)


def test_a_day_does_not_reopen_when_the_clocks_go_back_across_midnight():
    calendar = Calendar(ZoneInfo("America/St_Johns"))  # at 00:01 that night, back to 23:01
    minutes = [datetime(2010, 11, 7, 2, tzinfo=UTC) + timedelta(minutes=minute) for minute in range(120)]

    assert all(before <= after for before, after in pairwise(map(calendar.today, minutes)))


@pytest.mark.parametrize("zone", ["Mars/Olympus", "../etc/passwd", "Europe", "+03:00"])
def test_an_unknown_time_zone_is_named_at_the_start(monkeypatch, zone):
    monkeypatch.setenv("HEARTS_TIME_ZONE", zone)

    with pytest.raises(StartupError, match="HEARTS_TIME_ZONE must be a time zone's name"):
        from_environment(ScoringSettings)
