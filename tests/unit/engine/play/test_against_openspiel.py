"""OpenSpiel's Hearts is a second referee, written by other people."""

from itertools import product
from random import Random

import pyspiel
import pytest

from hearts_engine.game.state import Phase
from hearts_engine.play.cards import CLUBS, DECK, HEARTS, QUEEN_OF_SPADES, Card, Cards
from hearts_engine.play.rules import HeartsLead, Rules
from hearts_engine.play.scoring import JACK_OF_DIAMONDS
from hearts_engine.play.seats import SEATS, PassDirection
from tests.stories import (
    after,
    any_move,
    dealt,
    fair_hands,
    moon_hands,
    move_towards_a_moon,
    penalty_heavy_hands,
)


def hearts_and_the_queen_to_lead(chance):
    """Seat 0 has the ace of clubs to take the first trick with, and then only penalty cards."""
    hand = Cards.parse("AC QS").adding(chance.sample(list(HEARTS), 11))
    rest = chance.sample(list(DECK - hand), 39)
    return (hand, *(Cards.of(rest[start::3]) for start in range(3)))


DEALS_FOR_EACH_MIX = 24
KINDS_OF_DEAL = [
    (fair_hands, any_move),
    (moon_hands, move_towards_a_moon),
    *[(penalty_heavy_hands, any_move)] * 3,
    (hearts_and_the_queen_to_lead, any_move),
]
DIRECTIONS = (PassDirection.NONE, PassDirection.LEFT, PassDirection.ACROSS, PassDirection.RIGHT)
"""In the order of OpenSpiel's actions."""


def action(card: Card) -> int:
    return 4 * (card.rank - 2) + "CDHS".index(card.code[1])


def their_deal(rules, direction, hands):
    parameters = {
        "qs_breaks_hearts": rules.queen_breaks_hearts,
        "no_pts_on_first_trick": not rules.points_on_first_trick,
        "pass_cards": rules.passing,
        "jd_bonus": rules.jack_of_diamonds,
        "can_lead_any_club": rules.any_club_opens,
        "must_break_hearts": rules.hearts_lead is not HeartsLead.ANY_TIME,
        "can_lead_hearts_instead_of_qs": rules.hearts_lead is HeartsLead.INSTEAD_OF_QUEEN,
    }
    state = pyspiel.load_game("hearts", parameters).new_initial_state()
    state.apply_action(DIRECTIONS.index(direction))
    for one_each in zip(*hands, strict=True):
        for card in one_each:
            state.apply_action(action(card))
    return state


def rare_case(board, hand):
    if not board.tricks and not board.trick.cards:
        return "several clubs to open with" if len(hand & CLUBS) > 1 else None
    if not board.tricks and hand <= board.rules.scoring.penalty_cards:
        return "only penalty cards on the first trick"
    if not board.tricks and JACK_OF_DIAMONDS in hand and not hand & CLUBS:
        return "the jack to throw on the first trick"
    if board.trick.cards or board.played & HEARTS or not hand & HEARTS:
        return None
    if not hand <= board.rules.scoring.penalty_cards:
        return "hearts and other cards to lead"
    return "hearts and the queen to lead" if QUEEN_OF_SPADES in hand else "only hearts to lead"


def compare(rules, hands, direction, choose, chance):
    """Plays one deal before both referees, and yields the rare cases that it had."""
    game, theirs = dealt(hands, direction, rules), their_deal(rules, direction, hands)
    while game.phase is Phase.PASSING:
        game = after(game, any_move(game, chance))
    for seat in SEATS:
        for card in game.deal.passes[seat]:
            theirs.apply_action(action(card))

    while game.phase is Phase.PLAYING:
        move = choose(game, chance)
        assert move.seat == theirs.current_player()
        assert sorted(map(action, game.deal.options(move.seat).legal)) == theirs.legal_actions()
        yield rare_case(game.deal.board, game.deal.hands[move.seat])
        game = after(game, move)
        theirs.apply_action(action(move.card))

    assert theirs.is_terminal()
    assert list(game.totals) == [26 - reward for reward in theirs.returns()]
    if (shooter := game.deal.board.shooter) is not None:
        yield f"a moon {'with' if JACK_OF_DIAMONDS in game.deal.board.won[shooter] else 'without'} the jack"


@pytest.mark.parametrize("hearts_lead", HeartsLead)
@pytest.mark.parametrize("jack_of_diamonds", [False, True], ids=["plain jack", "jack of diamonds"])
@pytest.mark.parametrize("any_club_opens", [False, True], ids=["two of clubs", "any club"])
def test_openspiel_agrees_on_the_legal_cards_at_every_play_and_on_the_points(
    hearts_lead, jack_of_diamonds, any_club_opens
):
    chance, seen = Random(52), set()
    for switches, number in product(product([False, True], repeat=3), range(DEALS_FOR_EACH_MIX)):
        rules = Rules(100, *switches, jack_of_diamonds, any_club_opens, hearts_lead)
        deal, choose = KINDS_OF_DEAL[number % len(KINDS_OF_DEAL)]
        # A random pass breaks up a heavy hand, so half of the deals have none.
        passes = rules.passing and chance.random() < 0.5
        direction = chance.choice(DIRECTIONS[1:]) if passes else PassDirection.NONE
        seen.update(compare(rules, deal(chance), direction, choose, chance))

    assert seen - {None} == {
        "several clubs to open with",
        "only penalty cards on the first trick",
        "the jack to throw on the first trick",
        "hearts and other cards to lead",
        "hearts and the queen to lead",
        "only hearts to lead",
        "a moon with the jack",
        "a moon without the jack",
    }
