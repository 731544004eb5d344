"""A game's rules: how they differ from the standard ones in words, and all of them for `--json`."""

from dataclasses import asdict

from hearts.v1 import game_pb2
from hearts_engine.play.rules import STANDARD, HeartsLead, Moon, Rules
from hearts_locales import Language, Message, Plural

_HOUSE_RULES = Message("House rules: {rules}.")
_TARGET = Message("the target score is {target}")
_DEALS = Plural("the game is {count} deal", "the game is {count} deals")
_JACK = Message("the J♦ is worth -10, and is not needed for a moon")
_MOON_SUBTRACTS = Message("a moon takes 26 off the shooter's total")
_SHOOTER_CHOOSES = Message("a shooter chooses to give the others 26 or to take 26 off")
_ANY_TIME = Message("hearts may be led at any time")
_INSTEAD_OF_QUEEN = Message("a hand of hearts and the Q♠ may lead a heart")
_QUEEN_BREAKS = Message("the Q♠ breaks hearts")
_ANY_CLUB = Message("whoever has the 2♣ may open with any club")
_EARLY_POINTS = Message("points may fall on the first trick")
_NO_PASSING = Message("no cards are passed")


def house_rules(rules: Rules | game_pb2.Rules, language: Language) -> str:
    """Empty for the standard game."""
    has_own_target = not rules.deals and rules.target_score != STANDARD.target_score
    applies = {
        _TARGET.filled(target=rules.target_score): has_own_target,
        _DEALS.filled(count=rules.deals or 0): bool(rules.deals),
        _JACK: rules.jack_of_diamonds,
        _MOON_SUBTRACTS: rules.moon == Moon.SUBTRACTS,
        _SHOOTER_CHOOSES: rules.moon == Moon.SHOOTER_CHOOSES,
        _ANY_TIME: rules.hearts_lead == HeartsLead.ANY_TIME,
        _INSTEAD_OF_QUEEN: rules.hearts_lead == HeartsLead.INSTEAD_OF_QUEEN,
        _QUEEN_BREAKS: rules.queen_breaks_hearts and rules.hearts_lead != HeartsLead.ANY_TIME,
        _ANY_CLUB: rules.any_club_opens,
        _EARLY_POINTS: rules.points_on_first_trick,
        _NO_PASSING: not rules.passing,
    }
    said = "; ".join(words.say(language) for words in applies if applies[words])
    return said and _HOUSE_RULES.say(language, rules=said)


def rules_as_json(rules: game_pb2.Rules) -> dict[str, object]:
    """Every rule has its key, also at its default."""
    return asdict(STANDARD) | {field.name: value for field, value in rules.ListFields()}
