"""Several bots' moves in one command."""

from dataclasses import replace
from datetime import timedelta
from random import Random

from hearts_engine.commands import BotMove, BotRun, Join, Leave, move_of
from hearts_engine.game.clock import deadline
from hearts_engine.game.decide import decide
from hearts_engine.play.cards import parse_cards
from hearts_engine.play.refusal import Refusal
from tests.stories import after, any_move_by
from tests.unit.engine.game.shared_tables import BOT, NOW, under_way

# Everyone passes the top of their one suit to the left, so Ada in seat 0 leads, and seat 1 takes her club.
PASSES = ("QC KC AC", "QD KD AD", "QS KS AS", "QH KH AH")


def run(*moves):
    return BotRun(tuple(BotMove(seat, turn, parse_cards(cards), BOT) for seat, turn, cards in moves))


def after_the_lead(game):
    for seat, cards in enumerate(PASSES):
        author = (BOT,) if game.occupants[seat].bot else ()
        game = after(game, move_of(seat, 0, parse_cards(cards), *author), at=NOW)
    return after(game, move_of(0, 4, parse_cards("2C")), at=NOW)


def movers(events):
    return [event.seat for event in events]


ROUND_TO_ADA = run((1, 5, "AC"), (2, 6, "AD"), (3, 7, "AS"), (1, 8, "2D"), (2, 9, "KD"), (3, 10, "KS"))


def test_a_run_goes_over_the_end_of_a_trick_as_its_moves_would_singly():
    game = after_the_lead(under_way())

    assert after(game, ROUND_TO_ADA, at=NOW) == after(game, *ROUND_TO_ADA.moves, at=NOW)
    assert after(game, ROUND_TO_ADA).waiting_for == (0,)


def test_a_bad_card_ends_the_run_and_the_cards_before_it_stand():
    game = after_the_lead(under_way())

    assert movers(decide(game, run((1, 5, "AC"), (2, 6, "3C"), (3, 7, "AS")))) == [1]
    assert decide(game, run((1, 5, "3C"), (2, 6, "AD"))) is Refusal.CARD_NOT_HELD


def test_a_run_stops_at_a_seat_that_its_person_has_taken_back():
    game = after_the_lead(after(under_way("bo", "cem"), Leave(1), Leave(2), at=NOW))

    assert movers(decide(after(game, Join("cem"), at=NOW), ROUND_TO_ADA, NOW)) == [1]


def test_nothing_is_left_of_a_run_whose_first_turn_another_card_has_taken():
    game = after(after_the_lead(under_way()), *run((1, 5, "QC")).moves)

    assert decide(game, ROUND_TO_ADA) is Refusal.NOT_YOUR_TURN


def test_a_pass_that_is_refused_costs_the_other_bots_nothing():
    game = under_way()

    assert movers(decide(game, run((1, 0, PASSES[0]), (2, 0, PASSES[2]), (3, 0, PASSES[3])))) == [2, 3]


def test_the_last_of_the_bots_passes_brings_the_exchange():
    game = under_way()
    game = after(game, any_move_by(0, game, Random(1)))

    assert after(game, run(*[(seat, 0, PASSES[seat]) for seat in (1, 2, 3)])).deal.board


def test_the_person_after_a_run_has_a_whole_clock():
    game, later = after_the_lead(under_way("bo")), NOW + timedelta(hours=1)
    game = after(game, move_of(1, 5, parse_cards("AC")), at=NOW)

    game = after(game, replace(ROUND_TO_ADA, moves=ROUND_TO_ADA.moves[1:]), at=later)

    assert (game.waiting_for, deadline(game)) == ((1,), later + game.table.turn_time)
