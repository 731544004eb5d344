"""The shooter's choice is a move like any other, made after the last trick."""

from dataclasses import replace
from datetime import timedelta
from itertools import product

import pytest

from hearts_engine.commands import (
    BotMove,
    BotRun,
    CheckTime,
    ChooseMoon,
    GiveHint,
    Join,
    Leave,
    StartDeal,
    StartGame,
)
from hearts_engine.events import (
    CardPlayed,
    ClockExtended,
    DealEnded,
    DealStarted,
    Ending,
    GameCreated,
    MoonChosen,
    PlayerLeft,
    ProgramTookOver,
    SeedCommitted,
)
from hearts_engine.game.audit import Breach, BrokenStreamError, audited
from hearts_engine.game.clock import due_at
from hearts_engine.game.decide import against_a_hint, decide
from hearts_engine.game.evolve import fold
from hearts_engine.game.players import Author, Level, Occupant
from hearts_engine.game.state import MoonOption, Phase
from hearts_engine.play.cards import parse_cards
from hearts_engine.play.refusal import Refusal
from hearts_engine.play.rules import STANDARD, Moon, Rules
from hearts_engine.play.seats import PassDirection, added
from tests.stories import MOON, ONE_SUIT_EACH, after, after_plays, dealt, passing, playing
from tests.unit.engine.game.shared_tables import BOT, NOW, creation

CHOOSES = Rules(moon=Moon.SHOOTER_CHOOSES)
ADDED, SUBTRACTED = (0, 26, 26, 26), (-26, 0, 0, 0)
DEADLINE = NOW + timedelta(seconds=30)
NO_OUTAGE = CheckTime(last_outage=NOW - timedelta(seconds=1))


def choosing(totals=(0, 0, 0, 0), rules=CHOOSES):
    return after_plays(dealt(rules=rules)._replace(totals=totals), MOON)


def choosing_at_a_shared_table():
    game = fold([replace(creation(), rules=CHOOSES)])
    seating = Join("bo"), Join("cem"), Join("deniz"), StartGame(0)
    game = after(game, *seating, StartDeal(PassDirection.NONE, ONE_SUIT_EACH), at=NOW)
    for card in MOON.split():
        game = after(game, playing(game, card), at=NOW)
    return game


def test_the_deal_waits_for_the_shooter_and_shows_what_each_choice_would_bring():
    game = choosing(totals=(50, 80, 10, 10))

    assert (game.phase, game.waiting_for, game.turn, game.scored) == (Phase.CHOOSING, (0,), 52, ())
    assert game.moon_options == [
        MoonOption(Moon.ADDS, ADDED, (50, 106, 36, 36), ends_game=False),  # the lowest total is shared
        MoonOption(Moon.SUBTRACTS, SUBTRACTED, (24, 80, 10, 10), ends_game=False),
    ]
    assert [option.ends_game for option in choosing(totals=(50, 80, 10, 11)).moon_options] == [True, False]


@pytest.mark.parametrize(("moon", "points"), [(Moon.ADDS, ADDED), (Moon.SUBTRACTS, SUBTRACTED)])
def test_the_choice_scores_the_deal_and_takes_a_turn(moon, points):
    game = choosing()
    events = decide(game, ChooseMoon(0, 52, moon))
    game = fold(events, game)

    assert events == [MoonChosen(0, moon), DealEnded(points, shooter=0)]
    assert (game.phase, game.turn, game.totals, game.moon_options) == (Phase.DEALING, 53, points, [])
    assert (game.scored[0].moon, game.scored[0].points) == (moon, points)


def test_the_choice_can_end_the_game():
    game = after(choosing(totals=(20, 80, 10, 10)), ChooseMoon(0, 52, Moon.ADDS))

    assert (game.ending, game.winner) == (Ending.FINISHED, 0)


def test_nothing_but_the_shooters_choice_is_accepted():
    game = choosing()._replace(hints_allowed=True)

    assert decide(game, ChooseMoon(1, 52, Moon.ADDS)) is Refusal.NOT_YOUR_TURN
    assert decide(game, ChooseMoon(0, 51, Moon.ADDS)) is Refusal.TURN_OVER
    assert decide(game, ChooseMoon(0, 52, Moon.SHOOTER_CHOOSES)) is Refusal.INVALID_MOON
    assert decide(game, playing(game, "2C")) is Refusal.STILL_CHOOSING
    assert decide(game, passing(game, 0, "2C 3C 4C")) is Refusal.STILL_CHOOSING
    assert against_a_hint(game, 1, 52) is Refusal.STILL_CHOOSING


def test_the_shooter_may_take_a_hint_which_makes_the_game_assisted():
    game = choosing(totals=(50, 80, 10, 11))._replace(hints_allowed=True)
    advice = game.moon_advice

    hinted = after(game, GiveHint(0, 52, advice, BOT))

    assert (advice.moon, advice.reason.seat, hinted.is_assisted(0)) == (Moon.SUBTRACTS, 2, True)
    assert decide(hinted, GiveHint(0, 52, advice, BOT)) == []
    assert decide(dealt()._replace(hints_allowed=True), GiveHint(0, 0, advice, BOT)) is Refusal.NOT_CHOOSING


def test_there_is_no_choice_before_the_last_card_nor_a_second_one():
    nearly = after_plays(dealt(rules=CHOOSES), MOON.removesuffix("AH"))
    chosen = after(choosing(), ChooseMoon(0, 52, Moon.ADDS))

    assert decide(nearly, ChooseMoon(0, 51, Moon.ADDS)) is Refusal.NOT_CHOOSING
    assert decide(chosen, ChooseMoon(0, 52, Moon.SUBTRACTS)) is Refusal.TURN_OVER


@pytest.mark.parametrize("rules", [STANDARD, Rules(moon=Moon.SUBTRACTS)])
def test_under_other_rules_a_moon_is_scored_at_once(rules):
    assert choosing(rules=rules).scored[0].moon is rules.moon


def test_a_program_that_chooses_is_noted():
    assert decide(choosing(), ChooseMoon(0, 52, Moon.ADDS, by_program=True))[0] == ProgramTookOver(0)


def test_a_bot_chooses_with_the_last_card_of_a_run_and_the_next_deal_follows():
    game = after_plays(
        dealt(rules=CHOOSES)._replace(totals=(60, 80, 10, 11)), MOON.removesuffix("AC AD AS AH")
    )
    game = fold([SeedCommitted(b"next")], game._replace(occupants=(Occupant(bot=Level.EASY),) * 4))
    run = [BotMove(seat, 48 + seat, (card,), BOT) for seat, card in enumerate(parse_cards("AC AD AS AH"))]

    events = decide(game, BotRun(tuple(run)), seed=b"later")

    assert list(map(type, events[3:])) == [CardPlayed, MoonChosen, DealEnded, DealStarted, SeedCommitted]
    assert events[4] == MoonChosen(0, Moon.SUBTRACTS, Author(Level.EASY))


def test_the_best_choice_wins_whenever_one_does_and_loses_only_when_both_do():
    def worth(totals):
        return {None: 0, 0: 1}.get(CHOOSES.winner(totals, 9), -1)

    for totals in product((-10, 0, 25, 26, 27, 73, 74, 100), repeat=4):
        outcomes = {Moon.ADDS: added(totals, ADDED), Moon.SUBTRACTS: added(totals, SUBTRACTED)}
        best = CHOOSES.best_moon(0, outcomes[Moon.ADDS])
        assert worth(outcomes[best]) == max(map(worth, outcomes.values()))


def test_a_seat_can_tell_its_best_choice_from_its_own_view():
    assert choosing(totals=(35, 80, 10, 11)).view_of(0).best_moon is Moon.ADDS
    assert choosing(totals=(37, 80, 10, 11)).view_of(0).best_moon is Moon.SUBTRACTS


def test_the_choice_is_made_for_a_shooter_whose_time_runs_out_and_counts_as_a_missed_turn():
    game = choosing_at_a_shared_table()

    assert due_at(game) == DEADLINE
    assert decide(game, NO_OUTAGE, DEADLINE - timedelta(seconds=1)) == []
    events = decide(game, NO_OUTAGE, DEADLINE)
    assert events == [MoonChosen(0, Moon.ADDS, Author(Level.MEDIUM, timed_out=True)), DealEnded(ADDED, 0)]
    assert fold(events, game).table.misses == (1, 0, 0, 0)


def test_an_outage_gives_the_shooter_a_new_clock():
    assert decide(choosing_at_a_shared_table(), CheckTime(last_outage=DEADLINE), DEADLINE) == [
        ClockExtended()
    ]


def test_a_late_shooter_may_still_choose_until_the_clock_is_checked():
    events = decide(choosing_at_a_shared_table(), ChooseMoon(0, 52, Moon.SUBTRACTS), DEADLINE)

    assert events[0] == MoonChosen(0, Moon.SUBTRACTS)


def test_the_stand_in_chooses_for_a_shooter_who_leaves():
    events = decide(choosing_at_a_shared_table(), Leave(0), NOW)

    assert list(map(type, events)) == [PlayerLeft, MoonChosen, DealEnded]


def test_a_game_that_is_given_up_during_the_choice_leaves_the_deal_unscored():
    game = after(choosing()._replace(occupants=(Occupant("ada"), *[Occupant(bot=Level.EASY)] * 3)), Leave(0))

    assert (game.ending, game.scored, game.waiting_for, game.moon_options) == (Ending.ABANDONED, (), (), [])


@pytest.mark.parametrize(
    ("rules", "ending", "breach"),
    [
        (CHOOSES, [DealEnded(ADDED, 0)], Breach.UNEXPECTED),
        (CHOOSES, [MoonChosen(0, Moon.SUBTRACTS), DealEnded(ADDED, 0)], Breach.DIFFERENT),
        (CHOOSES, [MoonChosen(0, Moon.ADDS)], Breach.MISSING),
        (CHOOSES, [MoonChosen(1, Moon.ADDS), DealEnded(ADDED, 0)], Refusal.NOT_YOUR_TURN),
        (STANDARD, [MoonChosen(0, Moon.SUBTRACTS), DealEnded(SUBTRACTED, 0)], Breach.DIFFERENT),
    ],
)
def test_the_audit_holds_a_moon_to_the_choice_that_was_made(rules, ending, breach):
    plays = [CardPlayed(number % 4, card) for number, card in enumerate(parse_cards(MOON))]

    with pytest.raises(BrokenStreamError) as broken:
        audited([GameCreated(rules), DealStarted(PassDirection.NONE, ONE_SUIT_EACH), *plays, *ending])
    assert broken.value.breach is breach
