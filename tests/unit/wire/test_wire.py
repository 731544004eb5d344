"""The engine's values, to the API's messages and back."""

import pytest
from hypothesis import given, settings

from hearts.v1 import advice_pb2, game_pb2
from hearts_engine.events import Ending
from hearts_engine.game.players import Level, Mode
from hearts_engine.game.state import Phase
from hearts_engine.play.refusal import Refusal
from hearts_engine.play.rules import STANDARD, BadRuleError, UnknownRuleError
from hearts_engine.play.seat_view import view_of
from hearts_engine.play.seats import PassDirection
from hearts_wire.enums import DIRECTIONS, ENDINGS, LEVELS, MODES, PHASES, REFUSALS
from hearts_wire.positions import position_of, view_from, view_in
from hearts_wire.rules import rules_from, rules_message
from tests.stories import any_rules, moments_with_moons, seeds

ONLY_THE_DEALER_MEETS = {
    Refusal.DEAL_UNFINISHED,
    Refusal.WRONG_PASS_DIRECTION,
    Refusal.INVALID_HANDS,
    Refusal.WRONG_SHUFFLE,
}


def waiting_seats(seed, rules):
    return [(game, seat) for _, _, game in moments_with_moons(seed, rules) for seat in game.waiting_for]


def as_a_client_sees(game, seat):
    deal = game_pb2.DealView(
        number=len(game.deals),
        direction=DIRECTIONS.numbers[game.deal.direction],
        given_cards=game.deal.passes[seat].codes,
        received_cards=game.deal.received(seat).codes,
    )
    if board := game.deal.board:
        *finished, current = (
            game_pb2.Trick(leader=trick.leader, cards=[card.code for card in trick.cards])
            for trick in (*board.tricks, board.trick)
        )
        deal.tricks.extend(finished)
        deal.current_trick.CopyFrom(current)
    hand = game_pb2.Hand(cards=game.deal.hands[seat].codes)
    return game_pb2.GameView(
        rules=rules_message(game.rules), seat=seat, hand=hand, deal=deal, totals=game.totals
    )


@settings(max_examples=20)
@given(seeds, any_rules)
def test_a_view_survives_the_wire(seed, rules):
    for game, seat in waiting_seats(seed, rules):
        view = view_of(game.deal, seat, (0, 13, 40, 99) if game.turn % 2 else None, game.turn % 3)
        assert view_from(advice_pb2.Position.FromString(position_of(view).SerializeToString())) == view


@settings(max_examples=20)
@given(seeds, any_rules)
def test_a_client_can_rebuild_the_view_that_a_bot_in_its_seat_would_get(seed, rules):
    for game, seat in waiting_seats(seed, rules):
        assert view_in(as_a_client_sees(game, seat)) == view_of(
            game.deal, seat, game.totals, len(game.scored)
        )


@given(any_rules)
def test_house_rules_survive_the_wire(rules):
    assert rules_from(game_pb2.Rules.FromString(rules_message(rules).SerializeToString())) == rules


def test_rules_that_a_client_leaves_unset_are_the_standard_ones():
    assert rules_from(game_pb2.Rules()) == STANDARD


@pytest.mark.parametrize("written", [{"deals": 0}, {"moon": ""}, {"hearts_lead": "never"}])
def test_a_value_that_a_rule_cannot_have_is_refused_by_the_rules_name(written):
    with pytest.raises(BadRuleError) as caught:
        rules_from(game_pb2.Rules(**written))
    assert [caught.value.rule] == list(written)


def test_a_rule_of_a_later_release_is_refused_by_its_number():
    with pytest.raises(UnknownRuleError, match="field 1023"):
        rules_from(game_pb2.Rules.FromString(b"\xf8\x3f\x01"))


def test_a_target_of_zero_is_refused_rather_than_taken_for_unset():
    with pytest.raises(ValueError, match="target_score"):
        rules_from(game_pb2.Rules(target_score=0))


@pytest.mark.parametrize(
    ("mapping", "members"),
    [
        (DIRECTIONS, PassDirection),
        (ENDINGS, Ending),
        (LEVELS, Level),
        (MODES, Mode),
        (PHASES, Phase),
        (REFUSALS, set(Refusal) - ONLY_THE_DEALER_MEETS),
    ],
)
def test_every_value_that_a_client_can_meet_has_a_number_in_the_api(mapping, members):
    assert all(mapping.members[mapping.numbers[member]] is member for member in members)
    assert 0 not in mapping.members
