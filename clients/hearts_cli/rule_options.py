"""The house rules as options, for every command that starts games."""

import inspect
import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import wraps
from typing import Annotated, Any, NamedTuple

import typer

from hearts_cli.help import translatable
from hearts_cli.options import not_a_choice
from hearts_cli.usage_errors import CHOOSE_ONE
from hearts_engine.play.presets import PRESETS
from hearts_engine.play.rules import DEAL_COUNTS, STANDARD, TARGET_SCORES, HeartsLead, Moon, Rules
from hearts_locales import Language, Message, Text

HOUSE_RULES = translatable(Message("House rules", context="in --help"))


def as_typed(code: str) -> str:
    return code.replace("_", "-")


def _option(words: Text, *flags: str, **settings: Any) -> Any:
    return typer.Option(*flags, help=translatable(words), rich_help_panel=HOUSE_RULES, **settings)


def _choice(words: Message, metavar: str, codes: Iterable[str]) -> Any:
    """The first code is the default. Its words may be joined by hyphens, underscores or spaces."""
    spellings = [as_typed(code) for code in codes]

    def code_of(typed: str | None) -> str | None:
        if typed is None:
            return None
        if (spelled := re.sub("[_ ]", "-", typed.strip().lower())) not in spellings:
            raise not_a_choice(typed, spellings)
        return spelled.replace("-", "_")

    described = words.filled(choices=", ".join(spellings))
    return _option(described, callback=code_of, metavar=metavar, show_default=spellings[0])


class RuleOptions(NamedTuple):
    """Each field is an option, and those after the first adjust the preset that it names."""

    rules: Annotated[
        str | None,
        _choice(Message("One of {choices}. `hearts rules` describes them."), "PRESET", PRESETS),
    ] = None
    target_score: Annotated[
        int | None,
        _option(
            Message("Play to this total."),
            min=TARGET_SCORES[0],
            max=TARGET_SCORES[-1],
            metavar="N",
            show_default=str(STANDARD.target_score),
        ),
    ] = None
    deals: Annotated[
        int | None,
        _option(
            Message("Play this many deals instead, whatever the totals."),
            min=DEAL_COUNTS[0],
            max=DEAL_COUNTS[-1],
            metavar="N",
        ),
    ] = None
    jack_of_diamonds: Annotated[bool, _option(Message("The J♦ is worth -10."), "--jack-of-diamonds")] = False
    moon: Annotated[str | None, _choice(Message("What a moon scores: {choices}."), "HOW", Moon)] = None
    hearts_lead: Annotated[
        str | None, _choice(Message("When a heart may be led: {choices}."), "WHEN", HeartsLead)
    ] = None
    queen_breaks_hearts: Annotated[
        bool, _option(Message("The Q♠ breaks hearts."), "--queen-breaks-hearts")
    ] = False
    any_club_opens: Annotated[
        bool, _option(Message("Whoever has the 2♣ may open with any club."), "--any-club-opens")
    ] = False
    points_on_first_trick: Annotated[
        bool, _option(Message("Allow points on the first trick."), "--points-on-first-trick")
    ] = False
    no_passing: Annotated[bool, _option(Message("Pass no cards."), "--no-passing")] = False

    @property
    def given(self) -> dict[str, Any]:
        return {option: value for option, value in self._asdict().items() if value}

    def chosen(self, language: Language) -> Rules:
        if self.deals and self.target_score:
            raise typer.BadParameter(CHOOSE_ONE.say(language, other="--target-score"), param_hint="--deals")
        changes = self.given
        preset = PRESETS.get(changes.pop("rules", ""), STANDARD)
        if changes.pop("no_passing", False):
            changes["passing"] = False
        if self.target_score:
            changes["deals"] = None
        return replace(preset, **changes)


def with_rule_options(command: Callable[..., None]) -> Callable[..., None]:
    """Typer has no groups of options, so it is shown these in place of the parameter `house_rules`.

    A command that gives one of them another meaning declares it itself, and gets it apart from the rules.
    """
    signature = inspect.signature(command)
    every_option = inspect.signature(RuleOptions).parameters.values()
    options = [option for option in every_option if option.name not in signature.parameters]
    parameters = [
        each.replace(kind=parameter.kind)
        for parameter in signature.parameters.values()
        for each in (options if parameter.name == "house_rules" else [parameter])
    ]

    @wraps(command)
    def run(**values: Any) -> None:
        house_rules = RuleOptions(**{option.name: values.pop(option.name) for option in options})
        command(**values, house_rules=house_rules)

    run.__signature__ = signature.replace(parameters=parameters)  # type: ignore[attr-defined]
    return run
