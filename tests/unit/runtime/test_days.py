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


@pytest.mark.parametrize("new_zone", ["Pacific/Pago_Pago", "America/New_York", "UTC", "Pacific/Kiritimati"])
@pytest.mark.parametrize("old_zone", ["Pacific/Pago_Pago", "Europe/Istanbul", "Pacific/Kiritimati"])
def test_after_a_change_of_zone_today_ends_as_promised_and_no_day_outlasts_its_cutoff(old_zone, new_zone):
    day, old = date(2031, 3, 1), Calendar(ZoneInfo(old_zone))
    calendar = Calendar(ZoneInfo(new_zone), {day: old.cutoff(day)})
    hours = [old.close(day) + timedelta(hours=hour) for hour in range(-24, 72)]

    days = list(map(calendar.today, hours))

    assert (days[:24], days[24] > day, days) == ([day] * 24, True, sorted(days))
    assert all(now < calendar.close(today) for now, today in zip(hours, days, strict=True))


def test_a_day_that_a_wrong_clock_opened_does_not_become_today():
    far_off = date(2040, 1, 1)
    calendar = Calendar(UTC, {far_off: Calendar().cutoff(far_off)})

    assert calendar.today(datetime(2031, 3, 1, 12, tzinfo=UTC)) == date(2031, 3, 1)
