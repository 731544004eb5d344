"""The table's side of the protocol: an outside engine in one seat."""

from collections.abc import Sequence

from hearts_arena.protocol.process import EngineProcess
from hearts_engine.play.cards import Card, Cards, NotACardError
from hearts_engine.play.rules import STANDARD, Moon, Rules
from hearts_engine.play.seat_view import PassView, PlayView, SeatView
from hearts_locales import Message

_TRIAL_DEAL = "deal 0 none 2C 5C 9C 3D 8D KD 4S QS AS 2H 7H JH AH"

# Translators: this follows "The engine `{engine}`".
_NO_PASS = Message("did not answer `pass` with three different cards")
_NO_CARD = Message("did not answer `play` with a card")
_NO_MOON = Message("did not answer `moon` with `adds` or `subtracts`")
_ILLEGAL = Message("chose {cards}, which is illegal; it could {verb} {legal}")
_NO_OK = Message("did not answer `{command}` with `ok`")
_REFUSED = Message("refused `{command}`")


class OutsideEngine:
    """Takes whole views, and sends the engine only the lines that it has not had. Raises EngineError."""

    def __init__(self, command: Sequence[str], timeout: float) -> None:
        self._process = EngineProcess(command, timeout)
        self._rules = STANDARD
        self._sent: list[str] = []
        self._cpu_at_start: float | None = None

    def choose(self, view: SeatView) -> tuple[Card, ...]:
        self.show(view)
        question, wanted, legal = (
            ("pass", 3, view.hand) if isinstance(view, PassView) else ("play", 1, view.legal)
        )
        words = self._ask(question).replace(",", " ").split()
        try:
            cards = tuple(map(Card.parse, words[:wanted]))
        except NotACardError:
            cards = ()
        if len(set(cards)) != wanted:
            raise self._process.failure(_NO_CARD if wanted == 1 else _NO_PASS)
        if illegal := Cards.of(cards) - legal:
            raise self._process.failure(_ILLEGAL.filled(cards=str(illegal), verb=question, legal=str(legal)))
        return cards

    def choose_moon(self, view: PlayView) -> Moon:
        self.show(view)
        answer = self._ask("moon").lower().replace(",", " ").split()
        if not answer or answer[0] not in view.rules.moons:
            raise self._process.failure(_NO_MOON)
        return Moon(answer[0])

    def show(self, view: SeatView) -> None:
        lines = lines_for(view)
        if not self._sent or lines[: len(self._sent)] != self._sent:
            self._begin_deal(view.rules, lines[0])
        for line in lines[len(self._sent) :]:
            self._send(line)
        self._sent = lines

    def try_out(self, rules: Rules) -> None:
        """Begins a deal that is never played, to learn that the engine answers and accepts the rules."""
        self._begin_deal(rules, _TRIAL_DEAL)
        self._rules, self._sent = STANDARD, []  # so that a report of the first deal has the rules too

    def cpu_seconds(self) -> float:
        """Since its first answer, so that starting up is not counted as thought."""
        return 0.0 if self._cpu_at_start is None else self._process.cpu_seconds() - self._cpu_at_start

    def close(self) -> None:
        self._process.close()

    def _begin_deal(self, rules: Rules, line: str) -> None:
        self._process.forget_exchange()
        if rules != self._rules:
            self._send(" ".join(["rules", *(f"{k}={v}".lower() for k, v in rules.written.items())]))
            self._rules = rules
        self._send(line)
        self._sent = [line]
        self._process.find_children()
        if self._cpu_at_start is None:
            self._cpu_at_start = self._process.cpu_seconds()

    def _send(self, line: str) -> None:
        if self._ask(line).lower() != "ok":
            raise self._process.failure(_NO_OK.filled(command=line.split()[0]))

    def _ask(self, line: str) -> str:
        answer = self._process.ask(line)
        if answer.lower().startswith("error"):
            raise self._process.failure(_REFUSED.filled(command=line.split()[0]))
        return answer


def lines_for(view: SeatView) -> list[str]:
    lines = [f"deal {view.seat} {view.direction} {view.dealt if isinstance(view, PlayView) else view.hand}"]
    if view.totals is not None:
        lines.append(f"totals {' '.join(map(str, view.totals))}")
    if view.rules.deals:
        lines.append(f"deals_played {view.deals_played}")
    if isinstance(view, PlayView):
        if view.given:
            lines.append(f"passed {view.given} {view.received}")
        lines += [f"played {seat} {card}" for seat, card in view.board.plays()]
    return lines
