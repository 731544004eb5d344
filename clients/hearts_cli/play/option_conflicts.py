"""The options of `hearts play` that do not go together, by their parameters' names."""

from collections.abc import Iterator, Set
from itertools import combinations, product

import typer

from hearts_cli.rule_options import RuleOptions, as_typed
from hearts_cli.usage_errors import CHOOSE_ONE
from hearts_locales import Language, Message

_DAILY = ("daily", "date")
_MADE_ELSEWHERE = ("resume", "game", "join", "quick", "rematch", "watch")
_HOUSE_RULES = RuleOptions._fields
_HOSTS_CHOICES = ("players", "turn_time", "no_clock", "hints", "late_seats")

_ALWAYS_HARD = Message("the daily deal is the same for everyone, and its bots are always Hard.")
_STANDARD_RULES = Message("the daily deal is the same for everyone, and has the standard rules.")
_SAME_LESSON = Message("the lesson is the same for everyone.")
_NOT_YOUR_CHOICE = Message("it is for a table that you make, so it cannot go with {other}.")
_NEEDS_HOST = Message("it needs --host.")
_NEEDS_AUTO = Message("it needs --auto.")
_NO_SEAT = Message("a spectator makes no moves.")
_NO_HINTS = Message("a quick match is rated, and has no hints.")


def refuse_conflicts(given: Set[str], follows_hints: bool, language: Language) -> None:
    for option, other, why in _conflicts(follows_hints):
        if option in given and other in given:
            raise typer.BadParameter(why.say(language, other=_flag(other)), param_hint=_flag(option))
    for option in _HOSTS_CHOICES:
        if option in given and "host" not in given:
            raise typer.BadParameter(_NEEDS_HOST.say(language), param_hint=_flag(option))
    if "stay" in given and "auto" not in given:
        raise typer.BadParameter(_NEEDS_AUTO.say(language), param_hint=_flag("stay"))


def _conflicts(follows_hints: bool) -> Iterator[tuple[str, str, Message]]:
    ways = ("host", *_MADE_ELSEWHERE)
    for pairs, why in (
        ([pair for pair in combinations(ways, 2) if pair != ("resume", "game")], CHOOSE_ONE),
        (product(["lesson"], [*_DAILY, *(way for way in ways if way != "resume")]), CHOOSE_ONE),
        (product(("level", *_HOUSE_RULES), ["lesson"]), _SAME_LESSON),
        (product(_DAILY, [way for way in ways if way != "resume"]), CHOOSE_ONE),
        ([("turn_time", "no_clock")], CHOOSE_ONE),
        (product(["level"], _DAILY), _ALWAYS_HARD),
        (product(_HOUSE_RULES, _DAILY), _STANDARD_RULES),
        (product(("level", *_HOUSE_RULES, *_HOSTS_CHOICES), _MADE_ELSEWHERE), _NOT_YOUR_CHOICE),
        (product(("auto", "teach"), ["watch"]), _NO_SEAT),
        (product(("teach", "auto") if follows_hints else ("teach",), ["quick"]), _NO_HINTS),
    ):
        for option, other in pairs:
            yield option, other, why


def _flag(parameter: str) -> str:
    return f"--{as_typed(parameter)}"
