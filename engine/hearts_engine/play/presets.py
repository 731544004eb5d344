"""Sets of house rules that have a name. A game stores its rules and never the name."""

from hearts_engine.play.rules import STANDARD, HeartsLead, Moon, Rules

PRESETS = {
    "standard": STANDARD,
    "omnibus": Rules(jack_of_diamonds=True),
    "short": Rules(deals=4),
    "shooters_choice": Rules(moon=Moon.SHOOTER_CHOOSES),
    "relaxed": Rules(points_on_first_trick=True, any_club_opens=True, hearts_lead=HeartsLead.ANY_TIME),
    "no_passing": Rules(passing=False),
}
"""By id, in the order in which they are offered."""


def preset_of(rules: Rules) -> str | None:
    """The id of the preset that has exactly these rules."""
    return next((name for name, preset in PRESETS.items() if preset == rules), None)
