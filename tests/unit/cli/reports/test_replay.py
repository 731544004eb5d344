from hypothesis import given, settings

from hearts_cli.reports.games.replay import Replay
from hearts_engine.commands import PlayCard
from hearts_engine.play.rules import Rules
from tests.stories import moments, seeds


@settings(max_examples=5)
@given(seeds)
def test_a_game_wound_back_is_the_game_as_it_was(seed):
    steps = list(moments(seed, Rules(target_score=20), deals=3))
    after_each_card = [game for _, command, game in steps if isinstance(command, PlayCard)]
    for cards, was in enumerate(after_each_card, 1):
        assert Replay.of_a_record(after_each_card[-1]).after(cards) == Replay.of_a_record(was)
