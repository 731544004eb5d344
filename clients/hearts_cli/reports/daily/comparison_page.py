"""Two lines through a day's deal, side by side."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.text import Text

from hearts.v1.game_pb2 import Trick
from hearts_cli.display import scores
from hearts_cli.display.cards import by_suit, cards_of, face_up, listed, named, trick_of
from hearts_cli.display.layout import Flow, Heading
from hearts_cli.display.names import YOU, names_at, teacher_at
from hearts_cli.reports.daily import standing_page
from hearts_cli.reports.daily.comparison import Comparison, Line
from hearts_engine.game.setup import ENTRANT_SEAT
from hearts_locales import Language, Message
from hearts_wire.enums import DIRECTIONS

LABEL_WIDTH, COLUMN_WIDTH = 7, 24

_HAND, _PASS = Message("Hand"), Message("Pass")
_GOT, _POINTS = Message("Got"), Message("Points")
_IN_THE_SEAT = Message("{name} (par)")
_PART = Message("← the lines part")
_SAME = Message("The two lines are the same, card for card.")
_MOON = Message("a moon")
_YOU_SHOT = Message("You shot the moon.")
_SHOT_IN_THE_ATTEMPT = Message("In this attempt, {name} shot the moon.")
_SHOT_AT_PAR = Message("In the game that set par, {name} shot the moon.")
_PAR_SHOT = Message("In this seat, {name} shot the moon and so set par.")
_KEY = Message("Cards are in the order of play, with the seat's marked. +N: it took the trick.")


def comparison_page(comparison: Comparison, language: Language) -> RenderableType:
    attempt, par = comparison
    direction = scores.DIRECTIONS[DIRECTIONS.members[attempt.deal.direction]]
    held = cards_of(attempt.deal.hands[ENTRANT_SEAT].cards)
    received = [
        card for card in cards_of(attempt.deal.hands_after_pass[ENTRANT_SEAT].cards) if card not in held
    ]
    return Group(
        Heading(standing_page.title(attempt.view.daily.day, language), direction.say(language)),
        Flow([_label(_HAND.say(language)), *by_suit(held)], indent=LABEL_WIDTH + 2),
        Flow([_label(_GOT.say(language)), listed(received)]),
        "",
        *_rows(comparison, language),
        "",
        Text(standing_page.against_par(attempt.points, par.points, language), "bold"),
        *_moons(comparison, language),
        *([_SAME.say(language)] if comparison.parts_at is None else []),
        Text(_KEY.say(language), "dim"),
    )


def _rows(comparison: Comparison, language: Language) -> Iterator[Flow]:
    view = comparison.attempt.view
    who = YOU.say(language) if view.HasField("seat") else names_at(view, language)[ENTRANT_SEAT]
    teacher = _IN_THE_SEAT.say(language, name=teacher_at(view, language))
    yield _row("", Text(who, "bold"), Text(teacher, "bold"))
    labels = [_PASS.say(language), *(f"{number:2}" for number in range(1, 14))]
    for number, (label, left, right) in enumerate(zip(labels, *map(_steps, comparison), strict=True)):
        note = [Text(_PART.say(language), "bold yellow")] if number == comparison.parts_at else []
        yield _row(label, left, right, *note)
    yield _row(_POINTS.say(language), *(_total(line, language) for line in comparison))


def _moons(comparison: Comparison, language: Language) -> Iterator[str]:
    """Both games have the same three bots, so the attempt's names do for both."""
    view = comparison.attempt.view
    names = names_at(view, language)
    in_attempt, at_par = (scores.moon_seat(line.deal.score) for line in comparison)
    if in_attempt is not None:
        is_own = in_attempt == ENTRANT_SEAT and view.HasField("seat")
        yield (_YOU_SHOT if is_own else _SHOT_IN_THE_ATTEMPT).say(language, name=names[in_attempt])
    if at_par == ENTRANT_SEAT:
        yield _PAR_SHOT.say(language, name=teacher_at(view, language))
    elif at_par is not None:
        yield _SHOT_AT_PAR.say(language, name=names[at_par])


def _steps(line: Line) -> list[Text]:
    return [listed(cards_of(line.choices[0])), *map(_trick, line.deal.tricks)]


def _trick(trick: Trick) -> Text:
    drawn = Text()
    for seat, card in trick_of(trick).plays():
        cell = face_up(card) if seat == ENTRANT_SEAT else Text.assemble(" ", named(card), " ")
        cell.align("right", 5)
        drawn.append(cell)
    if trick.winner == ENTRANT_SEAT:
        drawn.append(f" +{trick.points}", "red" if trick.points else "dim")
    return drawn


def _total(line: Line, language: Language) -> Text:
    moon = f" ({_MOON.say(language)})" if line.deal.score.HasField("moon_seat") else ""
    return Text.assemble((str(line.points), "bold"), moon)


def _row(label: str, left: Text, right: Text, *notes: Text) -> Flow:
    left.pad_right(max(COLUMN_WIDTH - left.cell_len, 0))
    return Flow([_label(label), left, right, *notes], indent=LABEL_WIDTH + 2)


def _label(text: str) -> Text:
    return Text.assemble((text.ljust(LABEL_WIDTH), "dim"))
