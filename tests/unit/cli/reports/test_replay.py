import pytest
from hypothesis import given, settings

from hearts_cli.reports.games.notes import Notes
from hearts_cli.reports.games.replay import Replay
from hearts_cli.reports.games.replay_page import ReplayPage
from hearts_engine.commands import ChooseMoon, PlayCard, StartDeal
from hearts_engine.game.setup import Start
from hearts_engine.game.state import Game
from hearts_engine.play.cards import Cards
from hearts_engine.play.rules import Moon, Rules
from hearts_engine.play.seats import SEATS, PassDirection
from hearts_locales import Language
from tests.stories import MOON, ONE_SUIT_EACH, after, after_plays, dealt, moments, seeds
from tests.unit.cli.drawing import in_words

MOON_BEFORE_THE_JACK = (
    "2C 2D 2S 3S  3C 2H 3H 4H  4C 5H 6H 7H  5C 8H 9H TH  6C JH QH KH  7C AH QS 3D  8C 4D 5D 6D  "
    "9C 7D 8D 9D  TC TD QD KD  JC AD 4S 5S  QC 6S 7S 8S  KC JD 9S TS  AC JS KS AS"
)


@settings(max_examples=5)
@given(seeds)
def test_a_game_wound_back_is_the_game_as_it_was(seed):
    steps = list(moments(seed, Rules(target_score=20), deals=3))
    after_each_card = [game for _, command, game in steps if isinstance(command, PlayCard)]
    for cards, was in enumerate(after_each_card, 1):
        assert Replay.of_a_record(after_each_card[-1]).after(cards) == Replay.of_a_record(was)


@pytest.mark.parametrize("plays", [MOON, MOON_BEFORE_THE_JACK], ids=["last trick", "early"])
def test_wound_back_a_moon_is_not_yet_scored_as_its_shooter_later_chose(plays):
    hands = tuple(Cards.parse(" ".join(plays.split()[seat::4])) for seat in SEATS)
    begun = dealt(hands, rules=Rules(jack_of_diamonds=True, moon=Moon.SHOOTER_CHOOSES))
    played = after_plays(begun, plays)
    ended = Replay.of_a_record(after(played, ChooseMoon(0, played.turn, Moon.SUBTRACTS)))

    assert ended.totals == (-36, 0, 0, 0)
    for cards in range(52):
        was = after_plays(begun, " ".join(plays.split()[:cards]))
        assert ended.after(cards) == Replay.of_a_record(was)


def page_of(game):
    return in_words(ReplayPage(Replay.of_a_record(game), 1, Language.ENGLISH, legal=False, position=False))


def test_a_replay_shows_the_rules_and_the_shooters_choice():
    played = after_plays(dealt(rules=Rules(moon=Moon.SHOOTER_CHOOSES, deals=1)), MOON)
    chosen = page_of(after(played, ChooseMoon(0, played.turn, Moon.SUBTRACTS)))

    assert "Seat 0 has yet to choose" in page_of(played)
    assert chosen.startswith("House rules: the game is 1 deal; a shooter chooses")
    assert all(each in chosen for each in ("Deal 1 of 1", "chose to subtract", "Seat 0 wins with -26."))


def test_a_choice_that_the_clock_made_is_marked_and_the_last_card_is_not():
    played = after_plays(dealt(rules=Rules(moon=Moon.SHOOTER_CHOOSES)), MOON)
    moved = {"seat": 0, "play": 52, "moon_choice": "adds", "by": "clock"}
    game = Replay.of_a_record(after(played, ChooseMoon(0, played.turn, Moon.ADDS)))
    game = game._replace(notes=Notes.in_record({"deals": [{"moved_for": [moved]}]}))

    shown = in_words(ReplayPage(game, 1, Language.ENGLISH, legal=False, position=False))

    assert ("to the others. (clock)" in shown, shown.count("(clock)")) == (True, 1)


def test_a_record_that_starts_from_a_score_adds_to_it_and_may_end_in_a_tie():
    start = Start((30, 4, 9, 9), deals_played=1)
    game = Game(Rules(deals=2), start=start, totals=start.totals)
    shown = page_of(after_plays(after(game, StartDeal(PassDirection.NONE, ONE_SUIT_EACH)), MOON))

    assert "Before 30 4 9 9 1 ★ 0 26 26 26" in shown
    assert "The game ends in a tie, at 30. First place is shared by Seat 0, Seat 1." in shown
