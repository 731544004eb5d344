"""What the terminal says of the other people at a table."""

from datetime import timedelta

import pytest

from hearts.v1.update_pb2 import PhraseSaid, SeatChanged
from hearts_cli.play.display import goodbye, lobby_page, presence, shared_table
from hearts_cli.play.phrases import EVERYONE, Phrases
from hearts_cli.play.typed_words import meant_by
from tests.unit.cli.drawing import drawn, scene


def shared(**fields):
    """The player, Bo, Cem whose seat a bot keeps, and a bot."""
    table = scene(names=("Ada", "Bo", "Cem", "Hops"), mode="MODE_ONLINE", hosting={"host_seat": 1}, **fields)
    for occupant in table.view.occupants[:3]:
        occupant.player_id = occupant.display_name.lower()
    table.view.occupants[1].ClearField("bot_level")
    return table


def test_each_seat_is_present_away_or_played_by_a_bot():
    table = shared()
    table.view.occupants[1].away = True
    assert [line.plain.strip() for line in presence.seats(table)] == [
        "0  You",
        "1  Bo (host, away)",
        "2  Cem (bot)",
        "3  Hops (a bot)",
    ]
    assert all(each in drawn(table.table()) for each in ("Bo (away)", "Cem (bot)"))


def test_the_player_is_told_of_becoming_the_host():
    table = shared()
    news = presence.SeatNews(table)
    table.view.hosting.host_seat = 0
    changed = SeatChanged(seat=0, occupant=table.view.occupants[0], change="SEAT_CHANGE_HOST")
    assert [line.plain for line in news.of(changed)] == ["You are the host now."]


def test_a_guest_is_told_how_to_get_past_a_host_only_once_that_is_allowed():
    table = shared()
    table.view.turn.seats[:] = [1]
    table.has_keyboard, table.view.lobby.host_seat = True, 1
    table.view.update_time.FromDatetime(table.now)
    table.view.lobby.anyone_start_time.FromDatetime(table.now + timedelta(minutes=2))
    for is_allowed in (False, True):
        assert ("press Enter" in lobby_page.how_it_starts(table, 4, can_type=True).plain) == is_allowed
        assert ("type: bot 1" in drawn(shared_table.HowToPlayOn(table))) == is_allowed
        table.skew += timedelta(minutes=2)


@pytest.mark.parametrize(("is_last", "told"), [(False, "if your time runs out"), (True, "with no clock")])
def test_only_someone_with_company_is_told_that_their_clock_runs_on(is_last, told):
    table = shared(turn_time={"seconds": 30})
    table.view.occupants[1].bot_level = int(is_last)
    (words,) = goodbye.steps_to_offer(table, None, teaching=False)
    assert told in words.say(table.language)


@pytest.mark.parametrize(("muted", "speakers"), [("cem", ["You", "Bo"]), (EVERYONE, ["You"])])
def test_muting_is_remembered_and_spares_the_players_own_phrases(muted, speakers, monkeypatch, tmp_path):
    monkeypatch.setenv("HEARTS_HOME", str(tmp_path))
    Phrases(client=None).muted.add(muted)
    later = Phrases(client=None)
    said = [PhraseSaid(seat=seat, phrase={"text": "Hi\x1b"}) for seat in range(3)]
    heard = [line.plain for each in said for line in later.heard(shared(), each)]
    assert heard == [f"{name}: Hi" for name in speakers]


@pytest.mark.parametrize(
    ("typed", "seat"),
    [("2", 2), ("BO", 0), ("bor", 1), ("cag", 2), ("b", None), ("Dan", None), ("", None), ("7", None)],
)
def test_a_person_is_named_by_seat_or_name_and_never_by_a_guess(typed, seat):
    assert meant_by(typed, {0: "Bo", 1: "Bora", 2: "Çağla", 3: "2"}) == seat
