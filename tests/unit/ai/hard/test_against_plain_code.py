"""The fast code, held to its plain versions."""

from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearts_ai.hard import features, policy, state
from hearts_ai.hard.compiler import kernel
from hearts_ai.hard.intrinsics import WIDTH
from hearts_ai.hard.playouts import regrets_after
from hearts_ai.hard.sampler import JACK_POLICY, POLICY
from hearts_engine.commands import PassCards, PlayCard, StartDeal
from hearts_engine.game.state import Phase
from hearts_engine.play.cards import Cards, parse_cards
from hearts_engine.play.rules import STANDARD, Moon, Rules
from hearts_engine.play.seats import SEATS, PassDirection
from tests.stories import MOON, ONE_SUIT_EACH, any_move_by, any_rules, board_after, moments, seeds
from tests.unit.engine.play.scorings import WITH_OTHER_SCORING


@kernel
def move(fast, card):
    state.move(fast, card)


@kernel
def facts(fast):
    costs = [state.cost(fast, seat) for seat in range(4)]
    return state.legal(fast), state.is_settled(fast), costs, state.shooter_of(fast)


@kernel
def features_and_favourite(weights, fast, card):
    seen = features.situation_of(fast)
    rows = features.position_rows(fast, seen) + features.card_rows(fast, seen, card // 13, card)
    return seen.task, rows, policy.favourite(weights, fast)


def in_seat_order(game, chance):
    return any_move_by(game.waiting_for[0], game, chance)


def side_by_side(seed, rules):
    """A seeded deal at each step, in the engine and as a fast state."""
    fast = state.blank(rules)
    for _, command, game in moments(seed, rules, move=in_seat_order):
        if isinstance(command, StartDeal):
            fast[state.HAND : state.HAND + 4] = [hand.mask for hand in command.hands]
            fast[state.PASS_STEP] = command.direction.receiver(0)
            fast[state.TO_PASS] = 12 * (command.direction is not PassDirection.NONE)
            fast[state.TO_PLAY] = game.waiting_for[0]
        elif isinstance(command, PassCards | PlayCard):
            for card in command.cards if isinstance(command, PassCards) else [command.card]:
                move(fast, card.index)
        yield game, fast


@given(seeds, any_rules | st.just(WITH_OTHER_SCORING))
def test_the_fast_rules_agree_with_the_engine_at_every_move(seed, rules):
    for game, fast in side_by_side(seed, rules):
        legal, is_settled, _, _ = facts(fast)
        board = game.deal.board
        assert tuple(fast[state.TAKEN : state.TAKEN + 4]) == (board.taken if board else (0, 0, 0, 0))
        assert is_settled == (board is not None and board.is_settled)
        if game.deal.waiting_for:
            assert fast[state.TO_PLAY] == game.waiting_for[0]
            assert Cards(legal) == game.deal.options(game.waiting_for[0]).legal


@pytest.mark.parametrize("rules", [STANDARD, Rules(jack_of_diamonds=True), Rules(moon=Moon.SUBTRACTS)])
def test_a_moon_costs_what_it_does_to_the_gaps_between_the_seats(rules):
    fast = state.blank(rules)
    fast[state.HAND : state.HAND + 4] = [hand.mask for hand in ONE_SUIT_EACH]

    for card in parse_cards(MOON):
        move(fast, card.index)

    *_, costs, shooter = facts(fast)
    assert shooter == 0
    assert np.diff(costs).tolist() == np.diff(board_after(MOON, rules).points).tolist()


@given(seeds, any_rules)
def test_the_vector_instructions_compute_the_network_that_numpy_does(seed, rules):
    for game, fast in side_by_side(seed, rules):
        if not game.deal.waiting_for:
            continue
        mask, regrets = regrets_after(POLICY, fast, 0, facts(fast)[0])
        cards, costs = list(Cards(mask)), []
        for card in cards:
            task, rows, favourite = features_and_favourite(POLICY, fast, card.index)
            assert len(set(rows)) == len(rows)
            assert min(rows) >= 4
            units = POLICY[list(rows)].sum(axis=0, dtype=np.int64)
            costs.append(np.clip(units, 0, 127) ** 2 // 64 @ POLICY[task] / policy.POINT)
        assert regrets == pytest.approx(np.array(costs) - min(costs))
        assert favourite == cards[np.argmin(costs)].index


@given(seeds, any_rules)
def test_the_policy_reads_no_other_seats_hand_or_pass(seed, rules):
    for game, fast in side_by_side(seed, rules):
        if game.phase in (Phase.PASSING, Phase.PLAYING):
            blind, legal = fast.copy(), facts(fast)[0]
            for seat in set(SEATS) - {game.waiting_for[0]}:
                blind[state.HAND + seat] = blind[state.GIVEN + seat] = Random(seed).getrandbits(52)
            seeing, not_seeing = (regrets_after(POLICY, each, 0, legal)[1] for each in (fast, blind))
            assert seeing.tolist() == not_seeing.tolist()


def test_the_weights_are_those_of_these_features():
    assert POLICY.shape == JACK_POLICY.shape == (features.LAYOUT.rows, WIDTH)
