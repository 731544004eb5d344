"""The page of `hearts stats`."""

from datetime import UTC

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from hearts.v1.game_pb2 import Level
from hearts.v1.scoring_service_pb2 import GameResult
from hearts_cli.career import Career, level_in
from hearts_cli.display.layout import Flow, Heading
from hearts_cli.display.scores import LEVELS
from hearts_cli.text import plain
from hearts_engine.language import Language, Words

_NO_GAMES = Words(
    "No finished games yet; `hearts play` starts one.", "Henüz biten oyunun yok; `hearts play` ile başla."
)
_ALL = Words("All", "Tümü")
_RECENT = Words("Latest games", "Son oyunlar")
_COUNTS = {
    "games": Words("Games", "Oyun"),
    "wins": Words("Wins", "Galibiyet"),
    "deals": Words("Deals", "Dağıtım"),
    "mean_points_per_deal": Words("Points a deal", "Dağıtım başına puan"),
    "moons": Words("Moons shot", "Ayı vurma"),
    "queens_taken": Words("Q♠ taken", "Alınan maça kızı"),
}
_PLACES = (Words("1st", "1."), Words("2nd", "2."), Words("3rd", "3."), Words("4th", "4."))
_PRACTICE = Words("practice {total:3}", "alıştırma {total:3}")
_RESULT = Words("{place} with {total:3}", "{place} {total:3} puan")


def career_page(career: Career, language: Language) -> RenderableType:
    heading = Heading(plain(career.player.display_name))
    if not career.recent:
        return Group(heading, _NO_GAMES.say(language))
    results = [_result(career, result, language) for result in career.recent]
    return Group(heading, _tallies(career, language), "", Heading(_RECENT.say(language)), *results)


def _tallies(career: Career, language: Language) -> Table:
    tallies = {_level(each.level, language): each.tally for each in career.statistics.levels}
    tallies[_ALL.say(language)] = career.statistics.overall
    table = Table("", box=box.SIMPLE, show_edge=False, pad_edge=False)
    for title in tallies:
        table.add_column(title, justify="right")
    for field, words in _COUNTS.items():
        counts = (getattr(tally, field) for tally in tallies.values())
        table.add_row(words.say(language), *(str(round(count, 1)) for count in counts))
    return table


def _result(career: Career, result: GameResult, language: Language) -> Flow:
    own = result.seats[career.seat_in(result)]
    ended = result.end_time.ToDatetime(UTC).astimezone()
    placed = (_PRACTICE if own.assisted else _RESULT).say(
        language, place=_PLACES[own.rank - 1].say(language), total=own.total
    )
    return Flow(
        [
            Text(f"{ended:%Y-%m-%d %H:%M}"),
            Text(f"{_level(level_in(result), language):6}"),
            Text.assemble((f"{placed:13}", "bold green" if own.won else "yellow" if own.assisted else "")),
            Text.assemble((result.game_id, "dim")),
        ],
        indent=2,
    )


def _level(level: Level.ValueType, language: Language) -> str:
    return LEVELS[level].say(language) if level in LEVELS else ""
