"""The page of `hearts mistakes`."""

from collections.abc import Iterator
from dataclasses import dataclass

from rich import box
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

from hearts.v1.table_service_pb2 import ListMistakesResponse, MistakeExample, MistakeKind
from hearts_cli.display.formats import Number, date_and_time
from hearts_cli.display.layout import Flow, Heading, Unbroken
from hearts_cli.display.next_steps import spelled
from hearts_cli.display.text import plain
from hearts_cli.reports.games import decisions
from hearts_locales import Language, Message, Plural

KINDS_WITH_EXAMPLES = 3
EXAMPLES = 2

_TITLE = Message("Your mistakes")
_GAMES = Plural("your last game", "your last {count} games")
_DEALS = Plural("{count} deal", "{count} deals")
_NO_GAMES = Message(
    "There is no game to look at yet; `hearts play` starts one. A game counts once it has ended, but not the "
    "lesson, a deal that you tried again, or a game that a program played."
)
_NONE = Message("The review found no clear mistake among the moves that you chose without a hint.")
_KIND = Message("Kind", context="a column of mistakes")
_TIMES = Message("Times", context="a column of mistakes")
_IN_GAMES = Message("Games", context="a column of mistakes")
_LOST = Message("Points lost", context="a column of mistakes")
_HOW = Message("Under each example, the first command shows its position and the second plays on from there.")
_MORE = Message("Add --all to see the other examples.")


@dataclass
class MistakesPage:
    found: ListMistakesResponse
    in_full: bool
    server: str
    language: Language

    def __rich__(self) -> RenderableType:
        found, language = self.found, self.language
        if not found.games:
            return Group(Heading(_TITLE.say(language)), _NO_GAMES.say(language))
        looked_at = f"{_GAMES.say(language, count=found.games)}, {_DEALS.say(language, count=found.deals)}"
        heading = Heading(_TITLE.say(language), looked_at)
        if not found.kinds:
            return Group(heading, _NONE.say(language))
        return Group(heading, self._counts(), "", Text(_HOW.say(language), "dim"), *self._kinds())

    def _counts(self) -> Table:
        language = self.language
        figures = (Column(words.say(language), justify="right") for words in (_TIMES, _IN_GAMES, _LOST))
        table = Table(_KIND.say(language), *figures, box=box.SIMPLE, show_edge=False, collapse_padding=True)
        for kind in self.found.kinds:
            lost = f"{Number(kind.points_lost, language):.1f}"
            table.add_row(plain(kind.title), str(kind.count), str(kind.games), lost)
        return table

    def _kinds(self) -> Iterator[RenderableType]:
        kinds, examples = (None, None) if self.in_full else (KINDS_WITH_EXAMPLES, EXAMPLES)
        shown = [(kind, kind.examples[:examples]) for kind in self.found.kinds[:kinds]]
        for kind, its_examples in shown:
            yield from self._kind(kind)
            for example in its_examples:
                yield from self._example(example)
        if sum(len(each) for _, each in shown) < sum(len(kind.examples) for kind in self.found.kinds):
            yield ""
            yield Text(_MORE.say(self.language), "dim")

    def _kind(self, kind: MistakeKind) -> Iterator[RenderableType]:
        yield ""
        yield Heading(plain(kind.title))
        yield Text(plain(kind.tip), "green")

    def _example(self, example: MistakeExample) -> Iterator[RenderableType]:
        decision, language = example.decision, self.language
        when = Text(date_and_time(example.end_time, language), "dim")
        yield ""
        yield Flow([*decisions.in_a_line(decision, language), when], indent=2)
        yield Padding.indent(Text(plain(decision.advice.message)), 2)
        for command in ("review", "try-again"):
            words = [command, plain(example.game_id), *decisions.options_for(decision)]
            yield Unbroken(f"  {spelled(words, self.server, language)}")
