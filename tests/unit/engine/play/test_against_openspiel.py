"""OpenSpiel's Hearts is a second referee, written by other people."""

from collections import Counter
from random import Random

import pyspiel
import pytest

from hearts_engine.game.state import Phase
from hearts_engine.play.cards import HEARTS, QUEEN_OF_SPADES, Card
from hearts_engine.play.rules import STANDARD, Rules
from hearts_engine.play.seats import SEATS, PassDirection
from tests.stories import after, any_move, dealt, fair_hands, penalty_heavy_hands

DEALS = 400
DIRECTIONS = (PassDirection.NONE, PassDirection.LEFT, PassDirection.ACROSS, PassDirection.RIGHT)
"""In the order of OpenSpiel's actions."""


def action(card: Card) -> int:
    return 4 * (card.rank - 2) + "CDHS".index(card.code[1])


def their_deal(rules, direction, hands):
    parameters = {
        "qs_breaks_hearts": rules.queen_breaks_hearts,
        "no_pts_on_first_trick": not rules.points_on_first_trick,
        "pass_cards": rules.passing,
    }
    state = pyspiel.load_game("hearts", parameters).new_initial_state()
    state.apply_action(DIRECTIONS.index(direction))
    for one_each in zip(*hands, strict=True):
        for card in one_each:
            state.apply_action(action(card))
    return state


def rare_case(board, hand):
    if not board.tricks and hand <= board.rules.scoring.penalty_cards:
        return "only penalty cards on the first trick"
    if (
        board.trick.cards
        or board.hearts_broken
        or not hand & HEARTS
        or not hand <= board.rules.scoring.penalty_cards
    ):
        return None
    return "hearts and the queen to lead" if QUEEN_OF_SPADES in hand else "only hearts to lead"


@pytest.mark.parametrize(
    "rules",
    [STANDARD, Rules(queen_breaks_hearts=True), Rules(points_on_first_trick=True), Rules(passing=False)],
    ids=["standard", "queen breaks hearts", "points on the first trick", "no passing"],
)
def test_openspiel_agrees_on_the_legal_cards_at_every_play_and_on_the_points(rules):
    chance, seen = Random(52), Counter()
    for number in range(DEALS):
        hands = penalty_heavy_hands(chance) if number % 4 else fair_hands(chance)
        # A random pass breaks up a heavy hand, so half of the deals have none.
        direction = (
            chance.choice(DIRECTIONS[1:]) if rules.passing and chance.random() < 0.5 else DIRECTIONS[0]
        )
        game, theirs = dealt(hands, direction, rules), their_deal(rules, direction, hands)
        while game.phase is Phase.PASSING:
            game = after(game, any_move(game, chance))
        for seat in SEATS:
            for card in game.deal.passes[seat]:
                theirs.apply_action(action(card))

        while game.phase is Phase.PLAYING:
            move = any_move(game, chance)
            assert move.seat == theirs.current_player()
            assert sorted(map(action, game.deal.options(move.seat).legal)) == theirs.legal_actions()
            seen[rare_case(game.deal.board, game.deal.hands[move.seat])] += 1
            game = after(game, move)
            theirs.apply_action(action(move.card))

        assert theirs.is_terminal()
        assert list(game.totals) == [26 - reward for reward in theirs.returns()]
        seen["a moon"] += game.deal.board.shooter is not None

    assert seen["only penalty cards on the first trick"]
    assert seen["only hearts to lead"]
    assert seen["hearts and the queen to lead"]
    assert seen["a moon"]
