"""Which league or member a player means."""

import pytest

from hearts.v1.league_service_pb2 import League, Member
from hearts_cli.errors import CommandError
from hearts_cli.reports.leagues.league import title
from hearts_cli.reports.leagues.lookup import league_among, other_member
from hearts_locales import Language

ENGLISH = Language.ENGLISH
FRIDAY = League(league_id="00000000-0000-4f", code="K7M2QX9P", name="Cuma  Akşamı")
WORK = League(code="WWWW2222", name="Work")
MEMBERS = League(
    members=[
        Member(player_id=player_id, display_name=name)
        for player_id, name in {"a1": "Ada", "a2": "Ada", "b1": "Ben", "b2": "ben"}.items()
    ]
)


def failure(lookup, *arguments):
    with pytest.raises(CommandError) as caught:
        lookup(*arguments, ENGLISH)
    return caught.value.code, str(caught.value).splitlines()[1:]


@pytest.mark.parametrize(
    "typed", ["k7m2-qx9p", "https://hearts.example/#/league/K7M2QX9P?x", "00000000-0000-4F", "CUMA AKSAMI"]
)
def test_a_league_is_named_by_its_code_link_id_or_name(typed):
    assert league_among([WORK, FRIDAY], typed, ENGLISH) is FRIDAY


def test_a_name_cannot_pass_for_another_leagues_code():
    assert league_among([League(code="WWWW3333", name=FRIDAY.code), FRIDAY], FRIDAY.code, ENGLISH) is FRIDAY


def test_only_a_players_one_league_goes_without_saying():
    assert league_among([WORK], "", ENGLISH) is WORK
    assert league_among([WORK], "Home", ENGLISH) is None
    assert failure(league_among, [], "") == ("LEAGUE_NOT_FOUND", [])
    assert failure(league_among, [WORK, FRIDAY], "") == (
        "AMBIGUOUS",
        ["  WWWW2222  Work", "  K7M2QX9P  Cuma  Akşamı"],
    )


def test_a_member_is_another_with_that_name_or_id():
    assert [other_member(MEMBERS, typed, "a1", ENGLISH).player_id for typed in ("ada", "B2")] == ["a2", "b2"]
    assert failure(other_member, MEMBERS, "a1", "a1") == ("NOT_A_MEMBER", [])
    code, choices = failure(other_member, MEMBERS, "Ben", "a1")
    assert (code, [line.split()[0] for line in choices]) == ("AMBIGUOUS", ["b1", "b2"])


def test_a_league_whose_name_was_erased_goes_by_its_code():
    assert title(League(code="WWWW2222"), ENGLISH) == "League WWWW2222"
