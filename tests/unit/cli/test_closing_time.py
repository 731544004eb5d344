"""`hearts tournament create --closes`, as it is typed."""

from datetime import UTC, datetime, timedelta

import pytest
import typer

from hearts_cli.commands.tournament.closing_time import closing_time
from hearts_locales import Language


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("3d", timedelta(days=3)),
        (" 36 Hours ", timedelta(hours=36)),
        ("90m", timedelta(minutes=90)),
        ("2 GÜN", timedelta(days=2)),
        ("1w", timedelta(days=7)),
        ("2027-01-05", datetime(2027, 1, 5, 23, 59, 59).astimezone()),
        ("2027-01-05  18:00", datetime(2027, 1, 5, 18).astimezone()),
        ("2027-01-05 9:00", datetime(2027, 1, 5, 9).astimezone()),
        ("2027-1-5 9:30", datetime(2027, 1, 5, 9, 30).astimezone()),
        ("2027-01-05t18:00z", datetime(2027, 1, 5, 18, tzinfo=UTC)),
    ],
)
def test_a_span_a_day_or_a_time_is_understood(typed, meant):
    assert closing_time(typed, Language.ENGLISH) == meant


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "3",
        "-3d",
        "1.5h",
        "1month",
        "99999999999w",
        "18:00",
        "05/01/2027",
        "2027-02-30",
        "2027-01-05 9:5",
        "2027-01-05 9:00 pm",
        "2027-01-05+03:00",
    ],
)
def test_anything_else_is_refused_with_examples(typed):
    with pytest.raises(typer.BadParameter, match="3d, 36h"):
        closing_time(typed, Language.ENGLISH)
