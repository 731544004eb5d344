"""Each half of a comparison is true of one move and not of the other, and speaks of nothing else."""

from collections import defaultdict
from functools import cache
from string import Formatter

import pytest

from hearts_engine.advice import MistakeKind
from hearts_engine.play.cards import QUEEN_OF_SPADES
from hearts_text.comparisons import SENTENCES, figures, no_mistake
from tests.unit.ai.comparisons.claims import PASSES, PLAYS, THE_JACK
from tests.unit.ai.comparisons.pairs import pairs
from tests.unit.ai.reasons.terms import winners_after_moon

IN_POINTS = {"SAVES_A_POINT", "SAVES_POINTS"}
"""These stand in for a figure."""


@cache
def said_by_code():
    """Each pair, with the part that has the code, and whether that part is about the played move."""
    said = defaultdict(list)
    for pair in pairs():
        for place, part in enumerate(pair.comparison.parts):
            said[part.reason.code].append((pair, part, place == 0))
    return said


def with_a_figure():
    return [pair for pair in pairs() if pair.comparison.figure]


def holds(pair, part, of_the_played_move):
    pair.played.outlook, pair.better.outlook = pair.outlooks
    sides = (pair.played, pair.better) if of_the_played_move else (pair.better, pair.played)
    if part.reason.code in PASSES:
        return bool(PASSES[part.reason.code](*sides, part.reason, part.cards))
    return bool(PLAYS[part.reason.code](*sides, part.reason))


def test_thousands_of_positions_bring_up_every_sentence_figure_and_kind_of_mistake():
    assert len({id(pair.played.deal) for pair in pairs()}) > 4000
    excuses = set(no_mistake.SENTENCES)
    assert set(said_by_code()) - excuses == set(SENTENCES) - excuses == {*PLAYS, *PASSES, *IN_POINTS}
    assert {pair.comparison.figure.code for pair in with_a_figure()} == set(figures.SENTENCES)
    assert {pair.comparison.kind for pair in pairs()} == {*MistakeKind, None}


@pytest.mark.parametrize("code", [*PLAYS, *PASSES])
def test_a_claim_is_true_of_one_move_and_false_of_the_other(code):
    for pair, part, is_risk in said_by_code()[code]:
        assert holds(pair, part, is_risk), pair
        assert not holds(pair, part, not is_risk), pair
        assert code not in THE_JACK or pair.played.rules.jack_of_diamonds


def test_a_comparison_names_no_suit_or_card_that_is_beside_the_point():
    for played, better, _, comparison in pairs():
        differing = set(played.cards) ^ set(better.cards)
        suits = {card.suit for card in differing}
        for cards, reason, *_ in comparison.parts:
            assert set(cards) <= differing
            assert reason.suit is None or reason.suit in suits
            assert reason.card is None or reason.card.suit in suits


def test_the_queen_is_never_spoken_of_once_she_has_been_taken():
    for pair in pairs():
        if pair.played.deal.board and QUEEN_OF_SPADES in pair.played.deal.board.in_tricks:
            assert not any("queen" in SENTENCES[part.reason.code].english for part in pair.comparison.parts)


def test_a_figure_about_the_queen_follows_words_about_her_if_the_seat_is_left_holding_her():
    for played, better, _, (_, parts, figure) in with_a_figure():
        if played.deal.board and better.card is QUEEN_OF_SPADES and better.must_win:
            continue  # the made-up figure is impossible
        if played.deal.board and figure.code == "QUEEN_CHANCE" and QUEEN_OF_SPADES in played.kept:
            assert any(
                "queen" in SENTENCES[part.reason.code].english or part.reason.card is QUEEN_OF_SPADES
                for part in parts
            ), played


def test_no_move_is_faulted_for_missing_a_moon_that_would_lose_the_game():
    for played, _, _, (kind, _, figure) in pairs():
        if kind is MistakeKind.MISSED_MOON or (figure and figure.code == "OWN_MOON_CHANCE"):
            winners = winners_after_moon(played, played.me) if played.deal.board else {None}
            assert len(winners) > 1 or winners <= {None, played.me}, played


def test_a_mistake_ends_with_a_figure_or_with_its_points():
    for _, _, _, (kind, parts, figure) in pairs():
        assert kind is None or (figure is None) is (parts[-1].reason.code in IN_POINTS)


def test_the_figure_favours_the_better_move():
    for pair in with_a_figure():
        code, played, better = pair.comparison.figure
        assert better > played if "raises" in figures.SENTENCES[code].english else better < played


def test_a_part_carries_every_fact_that_its_sentence_uses():
    fact_behind = {"name": "seat", "suit.one": "suit"}
    for code, said in said_by_code().items():
        blanks = {
            fact_behind.get(blank, blank) for _, blank, _, _ in Formatter().parse(SENTENCES[code].english)
        }
        for _, part, _ in said:
            facts = {name for name, fact in part.reason._asdict().items() if fact is not None}
            assert blanks - {None, "played", "better", "cards"} <= facts, code
            assert part.cards or "cards" not in blanks
