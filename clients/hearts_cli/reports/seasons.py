"""Seasons, as the terminal and JSON show them."""

from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.text import Text

from hearts.v1.scoring_service_pb2 import Season
from hearts_cli.display.layout import Heading
from hearts_locales import Language, Message

_SEASONS = Message("Seasons")
_DATES = Message("{first} to {last}", context="a season's first and last days")
_CURRENT = Message("under way", context="a season")
_HOW_TO_SEE = Message(
    "`hearts leaderboard --season {season}` ranks one. Add --daily or --weekly for its tables."
)


def season_as_json(season: Season) -> dict[str, object]:
    return {field.name: getattr(season, field.name) for field in Season.DESCRIPTOR.fields}


def seasons_page(seasons: Sequence[Season], language: Language) -> RenderableType:
    lines = [
        Text.assemble(
            (season.name, "bold"),
            f"  {_DATES.say(language, first=season.first_date, last=season.last_date)}",
            (f"  {_CURRENT.say(language)}" if season.current else "", "green"),
        )
        for season in seasons
    ]
    hint = Text(_HOW_TO_SEE.say(language, season=seasons[0].name), "dim")
    return Group(Heading(_SEASONS.say(language)), *lines, hint)
