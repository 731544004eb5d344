"""The page of `hearts leaderboard`."""

from collections.abc import Iterator

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from hearts.v1.scoring_service_pb2 import DailyRank
from hearts_cli.display import daily
from hearts_cli.display.layout import Heading
from hearts_cli.rankings import Rank, Ranking
from hearts_cli.text import plain
from hearts_locales import Language, Words

_RATINGS = Words("Ratings", "Dereceler")
_PAR = Words("par {par}", "par {par}")
_RANK, _PLAYER = Words("Rank", "Sıra"), Words("Player", "Oyuncu")
_OF_A_DAY = (Words("Points", "Puan"), Words("To par", "Par farkı"))
_BY_RATING = (Words("Rating", "Derece"), Words("Games", "Oyun"))
_ERASED = Words("(anonymous)", "(adsız)")
_YOU = Words("← you", "← sen")
_NO_ATTEMPTS = Words("No attempt has counted on this day.", "Bu gün için sayılan bir deneme yok.")
_NO_RATINGS = Words(
    "Nobody has a rating yet: ratings come from games between people. "
    "`hearts leaderboard --daily` ranks today's deal.",
    "Henüz kimsenin derecesi yok: dereceler insanlar arasındaki oyunlardan gelir. "
    "Bugünün dağıtımı için: `hearts leaderboard --daily`.",
)
_PAST_THE_END = Words(
    "There is no page {page}; the last is {pages}.", "{page}. sayfa yok; son sayfa {pages}."
)
_MORE = Words(
    "Page {page} of {pages}, {players} players. Turn it with --page.",
    "Sayfa {page} / {pages}, {players} oyuncu. Çevirmek için: --page.",
)


def ranking_page(ranking: Ranking, language: Language) -> RenderableType:
    if ranking.figures:
        par = "" if ranking.par is None else _PAR.say(language, par=ranking.par)
        heading, nobody = Heading(daily.title(ranking.figures.day, language), par), _NO_ATTEMPTS
    else:
        heading, nobody = Heading(_RATINGS.say(language)), _NO_RATINGS
    if not ranking.pages:
        return Group(heading, nobody.say(language))
    details = {"page": ranking.page, "pages": ranking.pages, "players": ranking.board.total_size}
    if not ranking.lines:
        return Group(heading, _PAST_THE_END.say(language, **details))
    footer = [Text(_MORE.say(language, **details), "dim")] if ranking.pages > 1 else []
    return Group(heading, _table(ranking, language), *footer)


def _table(ranking: Ranking, language: Language) -> Table:
    table = Table(box=box.SIMPLE, show_edge=False, pad_edge=False, collapse_padding=True)
    table.add_column(_RANK.say(language), justify="right", no_wrap=True)
    table.add_column(_PLAYER.say(language), overflow="fold")
    for words in _OF_A_DAY if ranking.figures else _BY_RATING:
        table.add_column(words.say(language), justify="right", no_wrap=True)
    table.add_column(no_wrap=True)
    for line in _with_own_line(ranking):
        if line is None:
            table.add_row("…", style="dim")
            continue
        is_own = ranking.own is not None and line.player_id == ranking.own.player_id
        name = Text(plain(line.display_name)) or Text(_ERASED.say(language), "dim")
        cells = str(line.rank), name, *_figures(line, ranking.par), _YOU.say(language) if is_own else ""
        table.add_row(*cells, style="bold green" if is_own else "")
    return table


def _with_own_line(ranking: Ranking) -> Iterator[Rank | None]:
    """Off the page, the player's line stands above or below it, beyond a gap: None."""
    own, lines = ranking.own, ranking.lines
    if own is None or any(line.player_id == own.player_id for line in lines):
        yield from lines
    elif own.rank < lines[-1].rank:
        yield from (own, None, *lines)
    else:
        yield from (*lines, None, own)


def _figures(line: Rank, par: int | None) -> tuple[str, str]:
    if not isinstance(line, DailyRank):
        return f"{line.rating.value:.1f}", str(line.rating.games)
    if par is None:
        return str(line.points), ""
    return str(line.points), f"{line.points - par:+}" if line.points != par else "0"
