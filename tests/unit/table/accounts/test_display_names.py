import pytest

from hearts_locales import Language
from hearts_runtime.rpc.refusals import RefusedError
from hearts_table.accounts.display_names import NameRules

RULES = NameRules(32, ("Hops", "Zıpzıp", "Shelly"))


@pytest.mark.parametrize(
    ("name", "taken_for"),
    [
        ("Hops", "Hops"),
        (" h o p s.", "Hops"),
        ("H0PS", "Hops"),
        ("\uff28\uff4f\uff50\uff53", "Hops"),
        ("\u041d\u043e\u0440s", "Hops"),
        ("Ho\u200dps\u3164", "Hops"),
        ("Hops (par)", "Hops (par)"),
        ("ZIPZIP", "Zıpzıp"),
        ("SheIIy", "Shelly"),
        ("you", "You"),
        ("Sen", "Sen"),
        ("Anonymous", "(anonymous)"),
    ],
)
def test_nobody_can_pass_for_a_bot_or_for_the_reader(name, taken_for):
    with pytest.raises(RefusedError) as refused:
        RULES.checked(name)

    assert f"“{taken_for}”" in refused.value.sentence(Language.ENGLISH)


@pytest.mark.parametrize("name", ["Hopscotch", "Yousef", "Şen", "Pip", "Su\u00a0Ada", "???", "🐸"])
def test_other_names_are_kept_as_they_were_typed(name):
    assert RULES.checked(name) == name
