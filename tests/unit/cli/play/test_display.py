import pytest
from rich.cells import cell_len

from hearts.v1 import game_pb2
from hearts_cli.display.text import plain
from hearts_cli.play.display import daily_terms, narration, prompts
from hearts_locales import Language
from hearts_table.accounts.display_names import NameRules
from tests.unit.cli.drawing import TURKISH, drawn, scene


def test_without_colour_only_the_legal_cards_have_edges():
    hand, numbers = drawn(scene().table()).splitlines()[-2:]
    assert hand.split()[:4] == ["[2♣]", "[10♣]", "4♦", "10♦"]
    assert numbers.split() == [str(number) for number in range(1, 14)]


@pytest.mark.parametrize("width", [24, 32, 40, 60])
def test_in_a_narrow_terminal_each_card_keeps_its_number_under_it(width):
    lines = drawn(scene().table(), width=width).split("\n\n")[-1].splitlines()
    rows = [(faces.split(), numbers.split()) for faces, numbers in zip(lines[::2], lines[1::2], strict=True)]
    assert all(len(faces) == len(numbers) for faces, numbers in rows)
    assert [int(number) for _, numbers in rows for number in numbers] == list(range(1, 14))


def test_a_name_is_neither_markup_nor_a_control_code():
    table = scene(names=("Ada", "[red]x", "\x1b[2J\u202ey", ":smile:"))
    text = drawn(table.table(), table.score_sheet())
    assert (text.count("[red]x"), text.count("[2Jy"), text.count(":smile:")) == (2, 2, 2)
    assert "\x1b" not in text


def test_long_names_do_not_break_the_table():
    lines = drawn(scene(names=["名" * 32] * 4).table(), width=40).splitlines()
    assert "".join(lines).count("名") == 3 * 32
    assert max(map(cell_len, lines)) <= 40


@pytest.mark.parametrize(
    "name",
    [
        "Su\u00a0Ada",
        "山\u3000田",
        "می\u200cخواهم",
        "👩\u200d🚀",
        "Ada \U0001fae9",
        "Ada \uf8ff",
        "Maximiliana von Hohenzollern",
    ],
    ids=ascii,
)
def test_a_name_that_the_server_accepts_is_shown_unchanged(name):
    assert NameRules(32, ["Hops"]).checked(name) == name
    table = scene(names=("Ada", name, "Pip", "Shelly"))
    assert drawn(table.table(), table.score_sheet()).count(name) == 2


def test_nothing_that_steers_a_terminal_or_turns_a_line_is_shown():
    assert plain("a\0\a\b\t\n\r\x1b\x7f\x85\x9b\u2028\u2029\u200f\u202e\u2066\ud800b") == "ab"


def test_names_that_look_alike_are_told_apart():
    table = scene(names=("Ada", "Su Ada", "Su\u00a0Ada", "Y\u200dou"))
    assert table.names == ["You", "Su Ada#1", "Su\u00a0Ada#2", "Y\u200dou#3"]


@pytest.mark.parametrize(
    ("shooter", "language", "news"),
    [
        (0, Language.ENGLISH, "You shot the moon!"),
        (2, Language.ENGLISH, "Pip shot the moon!"),
        (0, TURKISH, "Ayı vurdun!"),
        (2, TURKISH, "Pip ayı vurdu!"),
    ],
)
def test_a_moon_is_an_occasion(shooter, language, news):
    points = [0 if seat == shooter else 26 for seat in range(4)]
    moon = scene(language, scores=[{"points": points, "moon_seat": shooter}], totals=points)
    assert news in drawn(*narration.deal_closes(moon))


def test_a_tie_at_the_target_says_why_the_game_goes_on():
    tied = scene(scores=[{"points": [0, 0, 13, 13]}], totals=[20, 20, 60, 108])
    assert "another deal" in drawn(*narration.deal_closes(tied))


def last_words(**outcome):
    ended = scene(outcome={"ending": game_pb2.ENDING_FINISHED, **outcome})
    return " ".join(drawn(*narration.ending(ended)).replace("│", "").split())


def test_a_leaver_with_the_lowest_total_is_listed_last():
    words = last_words(winner=1, totals=[8, 50, 100, 60], ranks=[4, 1, 3, 2], leaver_seats=[0])
    assert "Hops wins with 50. 1. Hops 50 2. Shelly 60 3. Pip 100 4. You 8" in words


def test_equal_totals_share_a_place_at_the_end():
    words = last_words(winner=0, totals=[8, 50, 100, 50], ranks=[1, 2, 4, 2])
    assert "You win with 8. Well played! 1. You 8 2. Hops 50 2. Shelly 50 4. Pip 100" in words


def test_a_practice_game_is_not_won():
    ended = scene(
        outcome={"ending": "ENDING_FINISHED", "winner": 0, "totals": [8] * 4, "ranks": [1, 2, 3, 4]}
    )
    ended.view.occupants[0].assisted = True
    shown = drawn(*narration.ending(ended))
    assert ("You have the lowest total, 8." in shown, "You win" in shown) == (True, False)


def test_what_cards_and_the_moon_cost_is_what_the_server_says():
    values = {"2H": 2, "3H": 2, "QS": 10}
    scoring = {
        "card_values": [{"card": card, "points": points} for card, points in values.items()],
        "moon_cards": list(values),
        "moon_points": 40,
    }
    table = scene(
        scoring=scoring, scores=[{"points": [40, 0, 40, 40], "moon_seat": 1}], totals=[40, 0, 40, 40]
    )

    assert "costs 2 and the Q♠ 10." in drawn(*narration.welcome(table, teaching=False, par=None))
    assert "costs 2 and the Q♠ 10." in drawn(*daily_terms.terms(table, par=None, takes_hints=False))
    assert "Take all 14 points" in drawn(prompts.help_page(table), width=500)
    assert "40 points to everyone else." in drawn(*narration.deal_closes(table))


def test_only_a_deal_that_the_server_calls_a_moon_has_a_star():
    scores = [{"points": [0, 20, 20, 0]}, {"points": [5, 5, 0, 5], "moon_seat": 2}]
    rows = [" ".join(row.split()) for row in drawn(scene(scores=scores).score_sheet()).splitlines()]
    assert [row for row in rows if row[:1].isdigit()] == ["1 0 20 20 0", "2 5 5 ★ 0 5"]


def test_between_the_last_trick_and_the_score_there_is_no_fourteenth_trick_to_show():
    table = scene()
    table.view.ClearField("hand")
    for tricks in range(1, 14):
        table.view.deal.tricks.add()
        assert table.has_cards_to_show == (tricks < 13)
