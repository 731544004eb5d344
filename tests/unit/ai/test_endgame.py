"""The game comes before the deal: what is certain binds Medium and Hard, and Medium judges the rest."""

from collections import Counter
from itertools import combinations, product
from random import Random

import pytest

from hearts_ai.blunders import sound_cards
from hearts_ai.bots import choose
from hearts_ai.endgame import Fate, best_for_the_game, fates
from hearts_ai.reading import Reading
from hearts_engine.game.players import Level, Style
from hearts_engine.play.cards import Cards
from hearts_engine.play.deal import Deal
from hearts_engine.play.rules import STANDARD, Moon, Rules
from hearts_engine.play.seat_view import view_of
from hearts_engine.play.seats import SEATS, PassDirection, added, replacing
from tests.stories import fair_hands, position

OPENING = "2C AC 3C 4C"
QUEEN_GONE = f"{OPENING}  AS QS 2S 3S  2D AD 3D 2H"
"""Seat 1 has the queen. Seat 2 has a heart and the lead, and seat 0 has no diamonds."""
QUEEN_OUT = f"{OPENING}  KC 2H 5C 6C  2D AD 3D 3H"
"""Seats 1 and 2 have a heart each, and seat 2 leads."""
NO_DIAMONDS = "7C 8C 9C QC 4S 5S 6S 7S 9H KH"
SURE_MOON = (f"{OPENING}  QS 2S 3S", "4S 9S TS JS KS AS JH QH KH AH KC AD")
"""Seat 0 is last to play, and can take this trick and all the rest."""
MOON_UNDER_WAY = (f"{OPENING}  AS QS 2S 3S  KC 2H 5C 6C  AH 3H 4H 5H", "JC QC AD KS 6H TH JH QH KH")
"""Seat 1 has every point, and leads. Its hand runs, but the 6♥ would lose if it were led now."""
ALL_RULES = (
    STANDARD,
    Rules(jack_of_diamonds=True),
    Rules(deals=1),
    Rules(moon=Moon.SUBTRACTS),
    Rules(moon=Moon.SHOOTER_CHOOSES, jack_of_diamonds=True),
)


def sound(plays, hand, totals, rules=STANDARD):
    return str(sound_cards(position(plays, hand, totals, rules)))


def medium(plays, hand, totals, rules=STANDARD):
    """What it plays, in any style."""
    view = position(plays, hand, totals, rules)
    return str(Cards.of(choose(view, Level.MEDIUM, 0, style).cards[0] for style in Style))


def test_a_seat_takes_a_trick_sooner_than_duck_into_a_lost_game():
    plays, hand = f"{QUEEN_GONE}  9H 3H 4H", "7C 8C 9C 5D 6D 4S 5S 6S 5H KH"
    assert sound(plays, hand, totals=(60, 50, 98, 20)) == "KH"
    assert sound(plays, hand, totals=(60, 50, 80, 20)) == "5H KH"


@pytest.mark.parametrize("trick", ["KD", "KD 4D"])
def test_no_heart_is_thrown_on_a_trick_that_then_loses_the_game_whoever_is_still_to_play(trick):
    assert sound(f"{QUEEN_GONE}  {trick}", NO_DIAMONDS, (60, 10, 98, 60)) == "7C 8C 9C QC 4S 5S 6S 7S"


def test_a_loss_that_a_later_seat_could_prevent_is_left_to_judgement():
    plays, totals = f"{QUEEN_GONE}  QD 4D", (60, 10, 98, 60)
    assert sound(plays, NO_DIAMONDS, totals) == NO_DIAMONDS
    assert "H" not in medium(plays, NO_DIAMONDS, totals)


def test_the_seat_that_is_sure_to_be_lowest_ends_the_game():
    assert sound(f"{QUEEN_GONE}  KD 4D", NO_DIAMONDS, totals=(20, 50, 98, 60)) == "9H KH"


def test_the_queen_is_not_dropped_on_a_seat_whose_100_loses_the_game():
    plays, hand = f"{QUEEN_OUT}  AS", "7C 8C 9C 5D 6D 7D 4S QS 9H KH"
    assert sound(plays, hand, totals=(20, 50, 90, 60)) == "4S"
    assert sound(plays, hand, totals=(60, 50, 90, 20)) == "QS"


def test_the_queen_may_be_kept_from_a_seat_that_she_would_bring_within_a_heart_of_100():
    plays, hand, totals = f"{QUEEN_OUT}  AS", "7C 8C 9C 5D 6D 7D 4S QS 9H KH", (20, 50, 85, 60)
    assert sound(plays, hand, totals) == "4S QS"
    assert medium(plays, hand, totals) == "4S"


def test_the_last_deal_of_a_short_game_is_played_to_catch_the_leader():
    plays, hand, totals = f"{QUEEN_OUT}  AS", "7C 8C 9C 5D 6D 7D 4S QS 9H KH", (10, 30, 40, 25)
    assert sound(plays, hand, totals, Rules(deals=1)) == "4S"
    assert sound(plays, hand, totals, Rules(deals=2)) == "QS"


def test_a_moon_that_wins_the_game_is_shot():
    assert sound(*SURE_MOON, totals=(30, 20, 80, 50)) == "KS AS"


def test_the_queen_may_be_overtaken_for_a_moon_that_would_save_the_game():
    plays, hand = f"{OPENING}  KC 2H 5C 6C  2D 3D 4D AD  QS", "QC JC KD QD 4S AS 9H QH KH AH"
    assert sound(plays, hand, totals=(50, 40, 20, 90)) == "4S AS"
    assert sound(plays, hand, totals=(50, 40, 20, 60)) == "4S"


def test_a_moon_that_loses_the_game_is_not_begun():
    assert Cards.parse(medium(*SURE_MOON, totals=(55, 20, 80, 50))) <= Cards.parse("4S 9S TS JS")


def test_a_moon_that_loses_the_game_is_given_up_while_a_card_can_still_lose():
    assert medium(*MOON_UNDER_WAY, totals=(50, 55, 20, 80)) == "6H"
    assert medium(*MOON_UNDER_WAY, totals=(50, 55, 20, 60)) != "6H"


@pytest.mark.parametrize("moon", [Moon.SUBTRACTS, Moon.SHOOTER_CHOOSES])
def test_a_moon_that_can_subtract_does_not_end_the_game_and_is_shot(moon):
    assert medium(*SURE_MOON, (55, 20, 80, 50), Rules(moon=moon)) == "KS"


def test_a_heart_goes_to_the_leader_and_another_high_card_to_the_seat_that_is_last():
    plays, hand = f"{QUEEN_GONE}  KD 4D", "9C KC 4S 5S 6S 7S 8S 3H 4H QH"
    assert medium(plays, hand, totals=(30, 40, 5, 45)) == "QH"
    assert medium(plays, hand, totals=(30, 40, 60, 5)) == "KC"


def test_a_well_guarded_queen_waits_for_the_leader():
    plays, hand = f"{QUEEN_OUT}  KD 4D", "9C QC 2S 3S 4S 5S 6S QS 4H 5H"
    assert medium(plays, hand, totals=(30, 40, 5, 45)) == "QS"
    assert medium(plays, hand, totals=(30, 40, 60, 5)) == "QC"


def late_totals(chance):
    lowest = chance.randint(30, 80)
    totals = [chance.randint(80, 99), lowest, lowest + chance.randint(0, 8), lowest + chance.randint(0, 19)]
    return tuple(chance.sample(totals, 4))


def fate_at_the_end(view, board):
    """Of a shooter's two choices, it takes the better itself, and another's is certain only if they agree."""
    found = set()
    for moon in view.rules.moons:
        totals = added(view.totals, view.rules.scoring_with(moon).points(board.won))
        is_lost = view.rules.is_over(totals, 1) and totals[view.seat] > min(totals)
        found.add(
            Fate.LOST if is_lost else Fate.WON if view.rules.winner(totals, 1) == view.seat else Fate.OPEN
        )
    return max(found) if board.shooter == view.seat or len(found) == 1 else Fate.OPEN


def test_what_was_called_certain_comes_true_however_the_others_play():
    seen = Counter()
    for seed in range(120):
        chance = Random(seed)
        deal = Deal.start(chance.choice(ALL_RULES), PassDirection.NONE, fair_hands(chance))
        totals, claims = late_totals(chance), []
        while not deal.board.is_finished:
            view = view_of(deal, deal.board.trick.to_play, totals)
            known = fates(Reading(view))
            best = Cards.of(card for card in known if known[card] is max(known.values()))
            assert best_for_the_game(Reading(view)) == best
            card = chance.choice([card for card in known if known[card] is Fate.WON] or list(known))
            if known[card] is not Fate.OPEN:
                claims.append((view, known[card]))
            deal = deal.after_play(view.seat, card)
        for view, fate in claims:
            seen[fate] += 1
            assert fate_at_the_end(view, deal.board) is fate
    assert min(seen[Fate.WON], seen[Fate.LOST]) > 50


def deals_that_fit(view):
    may_hold, have_played = Reading(view).may_hold, dict(view.board.trick.plays())
    holdings = [
        [view.hand]
        if seat == view.seat
        else map(Cards.of, combinations(may_hold[seat], 2 - (seat in have_played)))
        for seat in SEATS
    ]
    return (
        hands for hands in product(*holdings) if view.outstanding <= hands[0] | hands[1] | hands[2] | hands[3]
    )


def every_end(view, board, hands):
    if board.is_finished:
        return {fate_at_the_end(view, board)}
    seat = board.trick.to_play
    return {
        fate
        for card in board.options(hands[seat]).legal
        for fate in every_end(view, board.after(card), replacing(hands, seat, hands[seat].without(card)))
    }


def test_with_two_cards_left_nothing_that_is_certain_is_missed():
    choices = 0
    for seed in range(250):
        chance = Random(seed)
        deal = Deal.start(chance.choice(ALL_RULES), PassDirection.NONE, fair_hands(chance))
        for _ in range(44 + chance.randrange(1, 4)):
            seat = deal.board.trick.to_play
            deal = deal.after_play(seat, chance.choice(list(deal.options(seat).legal)))
        # The totals are set by what has been taken, so that the last points matter.
        seat, near = deal.board.trick.to_play, chance.sample([chance.randint(97, 99), 60, 61, 63], 4)
        view = view_of(deal, seat, tuple(near[each] - deal.board.taken[each] for each in SEATS))
        if deal.board.is_settled:
            continue
        expected = {}
        for card in view.legal:
            ends = set()
            for hands in deals_that_fit(view):
                ends |= every_end(
                    view, view.board.after(card), replacing(hands, seat, view.hand.without(card))
                )
            expected[card] = ends.pop() if len(ends) == 1 else Fate.OPEN
        assert fates(Reading(view)) == expected
        assert all(expected[card] is max(expected.values()) for card in sound_cards(view))
        choices += len(set(expected.values())) > 1
    assert choices >= 5
