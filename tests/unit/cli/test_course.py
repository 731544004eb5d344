"""The chart of a game's course."""

import re
from itertools import accumulate

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

from hearts_cli.display.course import MOST_ROWS, course_chart
from hearts_cli.display.text import spell_what_cannot_be_encoded
from hearts_engine.play.seats import added
from hearts_locales import Language
from tests.unit.cli.drawing import drawn

NAMES = ("You", "Hops", "Pip", "Shelly")


def chart(course, names=NAMES, target=None, width=80):
    return drawn(course_chart(names, course, target, Language.ENGLISH), width=width)


def rows_of(shown):
    return {int(total): line for total, line in re.findall(r"(?m)^ *(-?\d+) ┤(.*)$", shown)}


def test_each_seats_letter_stands_at_its_total_over_the_deals_number():
    shown = chart([(0, 20, 5, 0), (-10, 20, 30, 0)], target=25)
    assert shown.strip().splitlines()[1:] == [
        " 30 ┤                P",
        " 25 ┤--------------··----",
        " 20 ┤       ·H·······H",
        " 15 ┤     ··    ·",
        " 10 ┤   ··    ··",
        "  5 ┤ ·· ····P",
        "  0 ┤········YS······S",
        " -5 ┤           ····",
        "-10 ┤               ·Y",
        "    └─────────────────",
        "             1       2",
        "Y = You (-10)  H = Hops (20)  P = Pip (30)  S = Shelly (0)  -- = the target, 25",
    ]


@settings(max_examples=40, derandomize=True)
@given(st.lists(st.tuples(*[st.integers(-36, 26)] * 4), min_size=2, max_size=100), st.integers(20, 120))
def test_any_game_fits_any_terminal_and_ends_with_every_seat_at_its_total(deals, width):
    course = list(accumulate(deals, added))
    shown = chart(course, width=width)
    rows = rows_of(shown)

    assert max(map(cell_len, shown.splitlines())) <= width
    assert 0 < len(rows) <= MOST_ROWS + 1
    axis, numbers = re.search(r"└(─+)\n(.*)\n", shown).groups()
    assert numbers.split()[-1] == str(len(course))
    for name, total in zip(NAMES, course[-1], strict=True):
        [row] = [row for row, line in rows.items() if name[0] in line[len(axis) - 1 :]]
        assert abs(row - total) == min(abs(other - total) for other in rows)


def test_a_long_game_marks_where_seats_meet_and_says_so():
    shown = chart([(deal, deal, 2 * deal, -deal) for deal in range(1, 101)])
    assert "*" in rows_of(shown)[100]
    assert "* = two or more" in shown


@pytest.mark.parametrize(
    "names", [("Sen", "Hops", "Pip", "Shelly"), ("名", "A", "B", "C"), ("Şu", "Su", "A", "B")]
)
def test_seats_go_by_their_numbers_if_their_initials_will_not_do(names):
    assert f"0 = {names[0]} (3)" in chart([(1, 9, 9, 7), (3, 20, 20, 9)], names)


def test_one_deal_has_no_chart():
    assert course_chart(NAMES, [(0, 13, 13, 0)], 100, Language.ENGLISH) is None


def test_in_ascii_every_character_has_a_stand_in():
    spell_what_cannot_be_encoded()
    assert b"?" not in chart([(0, 20, 6, 0), (0, 20, 32, 0)], target=25).encode("ascii", "hearts-spell")
