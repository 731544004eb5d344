"""Games in which seat 0, which holds every club, shoots the moon."""

from dataclasses import replace

from hearts_engine.commands import StartDeal, StartGame
from hearts_engine.game.players import Author
from hearts_engine.play.rules import Moon, Rules
from hearts_engine.play.seats import PassDirection
from hearts_engine.record import write_record
from tests.integration.scoring.archive import Story, lobby
from tests.stories import MOON, ONE_SUIT_EACH, after_plays, dealt, playing

CHOOSES = Rules(passing=False, jack_of_diamonds=True, moon=Moon.SHOOTER_CHOOSES)


def moon_record(rules: Rules = CHOOSES) -> str:
    deal = after_plays(dealt(rules=rules), MOON).deal
    return write_record(rules, [deal.after_moon(Moon.ADDS) if rules.moon is Moon.SHOOTER_CHOOSES else deal])


def shared_moon(*player_ids: str, turn_time=None, **rules) -> Story:
    """A shared table at which the last trick has just been taken."""
    story = lobby(*player_ids, rules=replace(CHOOSES, **rules), turn_time=turn_time).do(StartGame(0))
    story.do(StartDeal(PassDirection.NONE, ONE_SUIT_EACH))
    for card in MOON.split():
        move = playing(story.game, card)
        story.do(replace(move, author=Author(story.game.occupants[move.seat].bot)))
    return story
