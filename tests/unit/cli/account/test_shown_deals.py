from datetime import date

import pytest

from hearts_cli.account.shown_deals import ShownDeals

TODAY = date(2026, 3, 10)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HEARTS_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


def test_a_deal_counts_as_seen_only_for_other_players_of_that_installation():
    ShownDeals("club", "ada").add(TODAY, TODAY)
    seen = [ShownDeals(*who).to_others() for who in (("club", "bo"), ("club", "ada"), ("school", "bo"))]
    assert seen == [{"2026-03-10"}, set(), set()]


def test_old_days_are_dropped_and_playing_one_drops_no_recent_day():
    for day, today in ((1, 1), (9, 9), (10, 10), (2, 10)):
        ShownDeals("club", "ada").add(TODAY.replace(day=day), TODAY.replace(day=today))
    assert ShownDeals("club", "bo").to_others() == {"2026-03-09", "2026-03-10"}


def test_a_home_that_cannot_be_written_stops_no_game(home):
    home.touch()
    ShownDeals("club", "ada").add(TODAY, TODAY)
    assert ShownDeals("club", "bo").to_others() == set()
