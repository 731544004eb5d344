import pytest
import typer

from hearts_cli.play.option_conflicts import refuse_conflicts
from hearts_locales import Language


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ("host join", "cannot go with --join"),
        ("daily quick", "cannot go with --quick"),
        ("host turn_time no_clock", "cannot go with --no-clock"),
        ("date level", "always Hard"),
        ("daily no_passing", "standard rules"),
        ("join target_score", "a table that you make"),
        ("daily rules", "standard rules"),
        ("lesson jack_of_diamonds", "same for everyone"),
        ("quick moon", "cannot go with --quick"),
        ("resume deals", "cannot go with --resume"),
        ("players", "needs --host"),
        ("late_seats", "needs --host"),
        ("lesson level", "same for everyone"),
        ("game join", "cannot go with --join"),
        ("watch auto", "spectator"),
        ("quick teach", "no hints"),
    ],
)
def test_options_that_contradict_each_other_are_refused_with_the_reason(given, said):
    with pytest.raises(typer.BadParameter, match=said):
        refuse_conflicts(set(given.split()), follows_hints=False, language=Language.ENGLISH)
