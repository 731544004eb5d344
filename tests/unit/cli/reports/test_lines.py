"""Two lines through a deal, and naming the player whose line is wanted."""

import pytest

from hearts.v1 import game_pb2
from hearts.v1.scoring_service_pb2 import DealResult
from hearts_cli.errors import CommandError
from hearts_cli.reports.lines.comparison import Comparison, Line
from hearts_cli.reports.lines.comparison_page import comparison_page, steps
from hearts_cli.reports.lines.rivals import game_of
from hearts_locales import Language
from tests.unit.cli.drawing import HAND, drawn, in_words, scene

ENGLISH = Language.ENGLISH
SECOND_DEAL = {"deal": 2, "deal_count": 4}


def line(passed="QS KS AH", third_card="4D", player="", **fields):
    """Seat 2 leads each trick, so the third card is the seat's. Without a player it is the reader's line."""
    played = ["2C", "TC", third_card, *(card for card in HAND[2:] if card != third_card)]
    deal = game_pb2.OpenDeal(
        direction="PASS_DIRECTION_LEFT" if passed else "PASS_DIRECTION_NONE",
        hands=[{"cards": HAND}],
        hands_after_pass=[{"cards": HAND}],
        passes=[{"cards": passed.split()}] if passed else [],
        tricks=[{"leader": 2, "winner": 1, "cards": ["3C", "4C", card, "5C"]} for card in played],
        score={"points": [0, 26, 0, 0]},
    )
    view = scene(names=(player or "Ada", "Hops", "Pip", "Shelly"), tournament=SECOND_DEAL, **fields).view
    if player:
        view.ClearField("seat")
    return Line(view, deal)


def par(*choices):
    return line(*choices, player="Hops", mode="MODE_PAR")


@pytest.mark.parametrize(
    ("passed", "third_card", "marked"),
    [("QS KS AH", "4D", []), ("QS KS QH", "JD", ["Pass"]), ("QS KS AH", "JD", ["3"])],
)
def test_only_the_first_difference_is_where_the_lines_part(passed, third_card, marked):
    rows = drawn(comparison_page(Comparison(line(passed, third_card), par()), ENGLISH)).splitlines()
    assert [row.split()[0] for row in rows if "the lines part" in row] == marked


@pytest.mark.parametrize(
    ("in_attempt", "other", "in_other", "told"),
    [
        (0, par(), 2, "You shot the moon. In the game that set par, Pip shot the moon."),
        (3, par(), 0, "In this attempt, Shelly shot the moon. In this seat, Hops shot the moon"),
        (0, line(player="Bo"), 0, "You shot the moon. In the other line, Bo shot the moon."),
    ],
)
def test_a_comparison_says_who_shot_the_moon(in_attempt, other, in_other, told):
    attempt = line(third_card="JD")
    attempt.deal.score.moon_seat, other.deal.score.moon_seat = in_attempt, in_other
    assert told in in_words(comparison_page(Comparison(attempt, other), ENGLISH))


def test_another_players_line_has_their_name_as_text_and_is_not_called_par():
    comparison = Comparison(line(), line(third_card="JD", player="[red]\x1b[2JBo"))
    shown = in_words(comparison_page(comparison, ENGLISH))
    assert all(each in shown for each in ("Deal 2 of 4", "You [red][2JBo"))
    assert "at par" not in shown
    assert comparison.as_json().keys() == {"deal", "seat", "parts_at", "attempt", "other"}


def test_a_deal_without_a_pass_has_no_row_for_one():
    comparison = Comparison(line("", "JD"), par("", "4D"))
    labels = [
        row.split()[0] for row in drawn(comparison_page(comparison, ENGLISH)).splitlines() if row.strip()
    ]
    assert not {"Pass", "Got"} & set(labels)
    assert comparison.parts_at == 3


def test_stepping_begins_where_the_lines_part_and_shows_what_each_still_holds():
    first, second, *rest = map(in_words, steps(Comparison(line(third_card="JD"), par()), ENGLISH))
    assert all(each in first for each in ("Trick 3/13", "Hand 4♦ 10♦ J♦ 4♦ 10♦ J♦ ", "the lines part"))
    assert all(each in second for each in ("Trick 4/13", "Hand 4♦ 10♦ 10♦ J♦ "))
    assert len(rest) == 9
    assert "0 points: at par." in rest[-1]


RESULTS = [
    DealResult(rank=rank, display_name=name, player_id=f"p{number}", game_id=f"g{number}")
    for number, (rank, name) in enumerate([(1, "Işıl"), (2, "Bo"), (2, "Bob"), (4, "Cy"), (5, "Cy")])
]


@pytest.mark.parametrize(("typed", "game_id"), [("ISI", "g0"), ("bo", "g1"), ("4", "g3"), ("P4", "g4")])
def test_a_player_is_named_by_their_name_its_beginning_their_rank_or_their_id(typed, game_id):
    assert game_of(typed, RESULTS, ENGLISH) == game_id


@pytest.mark.parametrize(("typed", "said"), [("Cy", "p3  Cy\n  p4  Cy"), ("2", "p2  Bob"), ("Di", "Nobody")])
def test_a_name_that_fits_several_players_or_none_is_refused(typed, said):
    with pytest.raises(CommandError, match=said):
        game_of(typed, RESULTS, ENGLISH)
