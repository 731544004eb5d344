"""Two lines through a deal, side by side: all at once, or a trick at a time."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.text import Text

from hearts.v1.game_pb2 import Trick
from hearts_cli.display import scores
from hearts_cli.display.cards import by_suit, cards_of, face_up, listed, named, trick_of
from hearts_cli.display.layout import Flow, Heading
from hearts_cli.display.names import YOU, names_at, teacher_at
from hearts_cli.reports.daily import standing_page
from hearts_cli.reports.lines.comparison import Comparison, Line
from hearts_engine.game.setup import ENTRANT_SEAT
from hearts_engine.play.cards import Suit
from hearts_locales import Language, Message
from hearts_wire.enums import DIRECTIONS

LABEL_WIDTH, COLUMN_WIDTH = 7, 24
LAST_TRICK = 13

_HAND, _PASS = Message("Hand"), Message("Pass")
_GOT, _POINTS = Message("Got"), Message("Points")
_PLAY = Message("Play", context="the cards of a trick")
_TRICK = Message("Trick {number}/13")
_IN_THE_SEAT = Message("{name} (par)")
_PART = Message("← the lines part")
_SAME = Message("The two lines are the same, card for card.")
_MOON = Message("a moon")
_YOU_SHOT = Message("You shot the moon.")
_SHOT_IN_THE_ATTEMPT = Message("In this attempt, {name} shot the moon.")
_SHOT_AT_PAR = Message("In the game that set par, {name} shot the moon.")
_SHOT_IN_THE_OTHER = Message("In the other line, {name} shot the moon.")
_PAR_SHOT = Message("In this seat, {name} shot the moon and so set par.")
_KEY = Message("Cards are in the order of play, with the seat's marked. +N: it took the trick.")


def comparison_page(comparison: Comparison, language: Language) -> RenderableType:
    return Group(*_opening(comparison, LAST_TRICK + 1, language), *_closing(comparison, language))


def steps(comparison: Comparison, language: Language) -> list[RenderableType]:
    """Each trick from where the lines part, with both hands. What they share comes with the first."""
    if (first := comparison.parts_at) is None:
        return [comparison_page(comparison, language)]
    pages = [list(_step(comparison, trick, language)) for trick in range(first, LAST_TRICK + 1)]
    pages[0][:0] = _opening(comparison, first, language)
    pages[-1] += ["", *_closing(comparison, language)]
    return [Group(*parts) for parts in pages]


def _opening(comparison: Comparison, before: int, language: Language) -> Iterator[RenderableType]:
    """The deal, and a row for each trick before that one."""
    attempt = comparison.attempt
    view, held = attempt.view, attempt.held_at(0)
    title = (
        standing_page.title(view.daily.day, language)
        if view.HasField("daily")
        else scores.deal_title(view.tournament.deal, view.tournament.deal_count, language)
    )
    yield Heading(title, scores.DIRECTIONS[DIRECTIONS.members[attempt.deal.direction]].say(language))
    yield Flow([_label(_HAND.say(language)), *by_suit(cards_of(held))], indent=LABEL_WIDTH + 2)
    if received := [card for card in attempt.held_at(1) if card not in held]:
        yield Flow([_label(_GOT.say(language)), listed(cards_of(received))])
    if tricks := range(0 if attempt.passed else 1, before):
        yield ""
        yield _players(comparison, language)
    for trick in tricks:
        yield _choices(comparison, trick, f"{trick:2}", language)


def _step(comparison: Comparison, trick: int, language: Language) -> Iterator[RenderableType]:
    yield ""
    yield Heading((_TRICK if trick else _PASS).say(language, number=trick))
    yield _players(comparison, language)
    hands = [cards_of(line.held_at(trick)) for line in comparison]
    suits = [suit for suit in Suit if any(card.suit is suit for hand in hands for card in hand)]
    for suit in suits:
        label = _HAND.say(language) if suit is suits[0] else ""
        yield _row(label, *(listed(card for card in hand if card.suit is suit) for hand in hands))
    yield _choices(comparison, trick, _PLAY.say(language), language)
    if 0 < trick < LAST_TRICK:
        yield _row(_POINTS.say(language), *(Text(str(line.taken_by(trick))) for line in comparison))


def _closing(comparison: Comparison, language: Language) -> Iterator[RenderableType]:
    attempt, other = comparison
    yield _row(_POINTS.say(language), *(_total(line, language) for line in comparison))
    yield ""
    if other.is_par:
        yield Text(standing_page.against_par(attempt.points, other.points, language), "bold")
    yield from _moons(comparison, language)
    if comparison.parts_at is None:
        yield _SAME.say(language)
    yield Text(_KEY.say(language), "dim")


def _players(comparison: Comparison, language: Language) -> Flow:
    return _row("", *(Text(_player(line, comparison, language), "bold") for line in comparison))


def _player(line: Line, comparison: Comparison, language: Language) -> str:
    if line.is_par:
        return _IN_THE_SEAT.say(language, name=teacher_at(comparison.attempt.view, language))
    return YOU.say(language) if line.view.HasField("seat") else names_at(line.view, language)[ENTRANT_SEAT]


def _choices(comparison: Comparison, trick: int, label: str, language: Language) -> Flow:
    note = [Text(_PART.say(language), "bold yellow")] if trick == comparison.parts_at else []
    if not trick:
        return _row(_PASS.say(language), *(listed(cards_of(line.passed)) for line in comparison), *note)
    return _row(label, *(_trick(line.deal.tricks[trick - 1]) for line in comparison), *note)


def _moons(comparison: Comparison, language: Language) -> Iterator[Text]:
    """Both games have the same three bots, so the attempt's names do for par's."""
    (attempt, other), names = comparison, names_at(comparison.attempt.view, language)
    in_attempt, in_other = (scores.moon_seat(line.deal.score) for line in comparison)
    if in_attempt is not None:
        is_own = in_attempt == ENTRANT_SEAT and attempt.view.HasField("seat")
        yield Text((_YOU_SHOT if is_own else _SHOT_IN_THE_ATTEMPT).say(language, name=names[in_attempt]))
    if in_other is None:
        return
    if not other.is_par:
        yield Text(_SHOT_IN_THE_OTHER.say(language, name=names_at(other.view, language)[in_other]))
    elif in_other == ENTRANT_SEAT:
        yield Text(_PAR_SHOT.say(language, name=teacher_at(attempt.view, language)))
    else:
        yield Text(_SHOT_AT_PAR.say(language, name=names[in_other]))


def _trick(trick: Trick) -> Text:
    drawn = Text()
    for seat, card in trick_of(trick).plays():
        cell = face_up(card) if seat == ENTRANT_SEAT else Text.assemble(" ", named(card), " ")
        cell.align("right", 5)
        drawn.append(cell)
    if trick.winner == ENTRANT_SEAT:
        drawn.append(scores.gained(trick.points) or Text(" +0", "dim"))
    return drawn


def _total(line: Line, language: Language) -> Text:
    moon = f" ({_MOON.say(language)})" if line.deal.score.HasField("moon_seat") else ""
    return Text.assemble((str(line.points), "bold"), moon)


def _row(label: str, *cells: Text) -> Flow:
    cells[0].pad_right(max(COLUMN_WIDTH - cells[0].cell_len, 0))
    return Flow([_label(label), *cells], indent=LABEL_WIDTH + 2)


def _label(text: str) -> Text:
    return Text.assemble((text.ljust(LABEL_WIDTH), "dim"))
