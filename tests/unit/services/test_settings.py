import re
from pathlib import Path

from hearts_runtime.settings import BotSettings, ScoringSettings, TableSettings


def test_the_settings_page_lists_exactly_the_settings_of_each_service():
    page = (Path(__file__).parents[3] / "docs/settings.md").read_text()
    rows = re.findall(r"^\| `HEARTS_(\w+)` \| ([^|]+) \|", page, re.MULTILINE)

    for service, settings in {"table": TableSettings, "scoring": ScoringSettings, "bot": BotSettings}.items():
        documented = {name.lower() for name, readers in rows if readers == "all" or service in readers}
        assert documented == set(settings.model_fields)
