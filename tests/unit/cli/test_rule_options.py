"""The house rules, as they are typed."""

import shlex

import pytest
import typer

from hearts_cli.rule_options import RuleOptions, with_rule_options
from hearts_engine.play.presets import PRESETS
from hearts_engine.play.rules import RULE_NAMES, HeartsLead, Moon, Rules
from hearts_locales import Language


def rules_of(line):
    app, chosen = typer.Typer(), []

    @app.command()
    @with_rule_options
    def command(*, house_rules: RuleOptions):
        chosen.append(house_rules.chosen(Language.ENGLISH))

    app(shlex.split(line), standalone_mode=False)
    return chosen[0]


@pytest.mark.parametrize(
    ("line", "rules"),
    [
        ("", Rules()),
        ("--jack-of-diamonds --any-club-opens", Rules(jack_of_diamonds=True, any_club_opens=True)),
        ("--no-passing --target-score 50", Rules(passing=False, target_score=50)),
        ("--hearts-lead any-time", Rules(hearts_lead=HeartsLead.ANY_TIME)),
        ("--hearts-lead any_time", Rules(hearts_lead=HeartsLead.ANY_TIME)),
        ("--moon 'Shooter chooses'", Rules(moon=Moon.SHOOTER_CHOOSES)),
        ("--rules shooters-choice", PRESETS["shooters_choice"]),
        ("--deals 2 --rules omnibus", Rules(jack_of_diamonds=True, deals=2)),
        ("--rules shooters_choice --moon adds", Rules()),
        ("--rules short --target-score 50", Rules(target_score=50)),
    ],
)
def test_single_options_adjust_a_preset(line, rules):
    assert rules_of(line) == rules


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("--rules spot", "'--rules': 'spot' is not one of 'standard', 'omnibus'"),
        ("--rules ''", "'--rules': '' is not one of"),
        ("--moon new", "'--moon': 'new' is not one of 'adds', 'subtracts', 'shooter-chooses'."),
        ("--hearts-lead never", "'--hearts-lead': 'never' is not one of"),
        ("--deals 0", "'--deals'"),
        ("--deals 101", "'--deals'"),
        ("--deals 4 --target-score 100", "--deals: it cannot go with --target-score"),
    ],
)
def test_what_is_no_rule_is_refused_by_name(line, said):
    with pytest.raises(typer.BadParameter) as raised:
        rules_of(line)
    assert said in raised.value.format_message()


def test_every_rule_has_an_option():
    assert {option.removeprefix("no_") for option in RuleOptions._fields} == {"rules", *RULE_NAMES}
