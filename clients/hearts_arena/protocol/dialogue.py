"""An engine's side of the protocol."""

from collections.abc import Callable
from typing import Any

from hearts_arena.protocol.known_deal import BadLineError, KnownDeal
from hearts_engine.play.cards import Card, Cards, NotACardError
from hearts_engine.play.rules import STANDARD, Rules
from hearts_engine.play.seat_view import SeatView
from hearts_engine.play.seats import PassDirection, Seat

_FORMS = {
    "rules": "rules KEY=VALUE...",
    "deal": "deal SEAT PASS and 13 cards",
    "totals": "totals A B C D",
    "deals_played": "deals_played COUNT",
    "pass": "pass",
    "passed": "passed, 3 cards given and 3 received",
    "play": "play",
    "played": "played SEAT CARD",
    "moon": "moon",
    "quit": "quit",
}
_SWITCHES = {"true": True, "false": False}


class Dialogue:
    def __init__(self, decide: Callable[[SeatView], str]) -> None:
        self._decide = decide
        self._rules = STANDARD
        self._known: KnownDeal | None = None

    def answer(self, line: str) -> str | None:
        """None for `quit`. A line that gets `error` has changed nothing."""
        try:
            return self._answer(line.lower().replace(",", " ").split())
        except (BadLineError, NotACardError) as error:
            return f"error {error}"

    def _answer(self, words: list[str]) -> str | None:
        match words:
            case ["quit"]:
                return None
            case ["pass"]:
                return self._decide(self._deal.to_pass())
            case ["play"]:
                return self._decide(self._deal.to_play())
            case ["moon"]:
                return self._deal.to_choose().best_moon
            case ["rules", *settings]:
                self._rules = _rules(settings)
            case ["deal", seat, direction, *cards] if len(cards) == 13:
                self._known = KnownDeal(_seat(seat), self._rules, self._direction(direction), _cards(cards))
            case ["totals", *totals] if len(totals) == 4:
                allowed = self._deal.rules.possible_totals
                self._known = self._deal._replace(
                    totals=tuple(_number("a total", each, allowed) for each in totals)
                )
            case ["deals_played", count]:
                allowed = self._deal.rules.possible_deals_played
                self._known = self._deal._replace(deals_played=_number("deals_played", count, allowed))
            case ["passed", *cards] if len(cards) == 6:
                self._known = self._deal.after_pass(_cards(cards[:3]), _cards(cards[3:]))
            case ["played", seat, card]:
                self._known = self._deal.after_play(_seat(seat), Card.parse(card))
            case [command, *_] if command in _FORMS:
                raise BadLineError(f"the form is: {_FORMS[command]}")
            case _:
                raise BadLineError(f"the commands are {', '.join(_FORMS)}")
        return "ok"

    @property
    def _deal(self) -> KnownDeal:
        if self._known is None:
            raise BadLineError("`deal` must come first")
        return self._known

    def _direction(self, word: str) -> PassDirection:
        allowed = list(PassDirection) if self._rules.passing else [PassDirection.NONE]
        if word not in allowed:
            raise BadLineError(f"under these rules a pass is one of: {', '.join(allowed)}")
        return PassDirection(word)


def _rules(settings: list[str]) -> Rules:
    """As in a record, a rule that is not named is the standard one."""
    values: dict[str, Any] = {}
    for setting in settings:
        key, _, text = setting.partition("=")
        values[key] = int(text) if text.isdecimal() and len(text) < 10 else _SWITCHES.get(text, text)
    try:
        return Rules.read(values)
    except ValueError as error:
        raise BadLineError(error) from None


def _seat(word: str) -> Seat:
    if word not in ("0", "1", "2", "3"):
        raise BadLineError("a seat is 0, 1, 2 or 3")
    return int(word)


def _number(name: str, word: str, allowed: range) -> int:
    if not word.removeprefix("-").isdecimal() or len(word) > 5 or int(word) not in allowed:
        raise BadLineError(f"{name} is a whole number from {allowed[0]} to {allowed[-1]}")
    return int(word)


def _cards(words: list[str]) -> Cards:
    cards = Cards.of(map(Card.parse, words))
    if len(cards) < len(words):
        raise BadLineError("a card is named twice")
    return cards
