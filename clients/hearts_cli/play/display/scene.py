"""A live game as its player sees it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from rich.console import Console, ConsoleOptions, Group, RenderableType
from rich.text import Text

from hearts.v1 import game_pb2
from hearts.v1.advice_pb2 import Advice
from hearts_cli.display import scores
from hearts_cli.display.cards import HandOfCards, cards_of, face_up, listed, trick_of
from hearts_cli.display.layout import Heading
from hearts_cli.display.names import YOU, marked, names_at, teacher_at
from hearts_cli.display.text import plain
from hearts_engine.play.cards import HEARTS, QUEEN_OF_SPADES, Card
from hearts_engine.play.rules import HeartsLead
from hearts_engine.play.seats import SEATS, Seat
from hearts_locales import Language, Message

WIDEST_TABLE = 56

_TRICK = Message("Trick {number}/13")
_BROKEN = Message("hearts are broken")
_BOT = Message("bot", context="beside the name of a player who is away")
_AWAY = Message("away", context="beside a player's name")
_ANY_TIME = Message("hearts need no breaking")
_UNBROKEN = Message("hearts not broken")


@dataclass
class Scene:
    """The view changes as the game goes on, and each method draws it as it is then."""

    view: game_pb2.GameView
    language: Language
    only_watching: bool = False
    skew: timedelta = timedelta()
    """How far the server's clock is ahead of this machine's."""
    by_program: bool = False
    """Whether the command plays the seat by itself."""
    was_shown_to_another: bool = False
    """Whether this is a daily deal that the command has shown to another player."""
    has_keyboard: bool = False
    """Whether a person types at a terminal, where commands are read between turns too."""
    invite_code: str = ""
    """The one that the player came with."""

    @property
    def now(self) -> datetime:
        return datetime.now(UTC) + self.skew

    @property
    def names(self) -> list[str]:
        names = enumerate(names_at(self.view, self.language))
        return [YOU.say(self.language) if self.is_you(seat) else name for seat, name in names]

    @property
    def marked_names(self) -> list[str]:
        """For wherever the players are listed."""
        return marked(self.names, self.view, self.language)

    def is_you(self, seat: Seat) -> bool:
        return self.view.HasField("seat") and seat == self.view.seat and not self.only_watching

    def about(self, seat: Seat, you: Message, another: Message, **details: object) -> str:
        """A sentence about a seat. "You" needs a sentence of its own, since its verb differs."""
        return (you if self.is_you(seat) else another).say(self.language, name=self.names[seat], **details)

    @property
    def people(self) -> list[Seat]:
        """The seats that are played by people at the moment."""
        return [
            seat for seat, each in enumerate(self.view.occupants) if each.player_id and not each.bot_level
        ]

    @property
    def people_present(self) -> list[Seat]:
        return [seat for seat in self.people if not self.view.occupants[seat].away]

    @property
    def has_company(self) -> bool:
        """Whether another person plays. The last one at a table has no clock, and keeps nobody waiting."""
        return any(not self.is_you(seat) for seat in self.people)

    def absence(self, seat: Seat) -> str:
        """A word to put beside the name of a person who is not there."""
        occupant = self.view.occupants[seat]
        if occupant.player_id and occupant.bot_level:
            return _BOT.say(self.language)
        return _AWAY.say(self.language) if occupant.away and not self.is_you(seat) else ""

    @property
    def people_awaited(self) -> list[Seat]:
        return [seat for seat in self.people if seat in self.view.turn.seats and not self.is_you(seat)]

    @property
    def is_host(self) -> bool:
        return self.view.hosting.HasField("host_seat") and self.is_you(self.view.hosting.host_seat)

    @property
    def may_start(self) -> bool:
        """The host may, and so may a guest at a keyboard whom the host has kept waiting."""
        lobby = self.view.lobby
        is_open = lobby.HasField("anyone_start_time") and lobby.anyone_start_time.ToDatetime(UTC) <= self.now
        return self.is_host or (is_open and self.has_keyboard and not self.only_watching)

    @property
    def host_id(self) -> str:
        hosting = self.view.hosting
        return self.view.occupants[hosting.host_seat].player_id if hosting.HasField("host_seat") else ""

    @property
    def own_id(self) -> str:
        return self.view.occupants[self.view.seat].player_id if self.view.HasField("seat") else ""

    @property
    def is_shared(self) -> bool:
        return self.view.mode == game_pb2.MODE_ONLINE

    @property
    def has_clock(self) -> bool:
        return self.view.turn.HasField("deadline_time")

    @property
    def has_cards_to_show(self) -> bool:
        is_in_play = self.view.phase == game_pb2.PHASE_PLAYING and len(self.view.deal.tricks) < 13
        return bool(self.view.hand.cards) or is_in_play

    @property
    def is_daily(self) -> bool:
        return self.view.mode == game_pb2.MODE_DAILY

    @property
    def is_tournament(self) -> bool:
        return self.view.HasField("tournament")

    @property
    def is_against_par(self) -> bool:
        """Such a game is one deal, with no totals and no winner."""
        return self.is_daily or self.is_tournament

    @property
    def is_second_try(self) -> bool:
        return self.view.HasField("origin")

    @property
    def hearts_need_breaking(self) -> bool:
        return self.view.rules.hearts_lead != HeartsLead.ANY_TIME

    @property
    def moon_size(self) -> int:
        """What a moon adds to the others, or takes off the shooter."""
        return self.view.scoring.moon_points or -self.view.scoring.shooter_points

    @property
    def is_practice(self) -> bool:
        view = self.view
        return view.HasField("seat") and (
            view.lesson or self.is_second_try or view.occupants[view.seat].assisted
        )

    @property
    def teacher(self) -> str:
        return teacher_at(self.view, self.language)

    def value_of(self, card: Card) -> int:
        return sum(each.points for each in self.view.scoring.card_values if each.card == card.code)

    @property
    def card_values(self) -> dict[str, int]:
        """For the sentences that say what a {heart} and the {queen} cost."""
        return {"heart": self.value_of(min(HEARTS)), "queen": self.value_of(QUEEN_OF_SPADES)}

    def teacher_says(self, sentence: str) -> Text:
        return Text.assemble((f"{self.teacher}: ", "bold yellow"), (plain(sentence), "yellow"))

    def teacher_advises(self, advice: Advice) -> Text:
        cards = listed(cards_of(advice.cards)).append(". " * bool(advice.cards), "green")
        advised = Text.assemble(
            (f"★ {self.teacher}: ", "bold green"), cards, (plain(advice.message), "green")
        )
        return Text("\n").join([*map(self.teacher_says, advice.lesson_steps), advised])

    def score_sheet(self) -> RenderableType:
        rows = [scores.Row(score.points, scores.moon_seat(score)) for score in self.view.scores]
        under_way = self.view.deal.points if self.view.deal.number > len(rows) else ()
        totals, before = self.view.totals, self.view.origin.totals
        return Group(
            "", scores.score_sheet(self.marked_names, rows, totals, self.language, under_way, before)
        )

    def table(
        self,
        picked: Collection[Card] = (),
        taken: game_pb2.Trick | None = None,
        advised: Collection[Card] = (),
    ) -> RenderableType:
        """The trick and the hand. `taken` keeps a finished trick on the table."""
        view, deal = self.view, self.view.deal
        cards = cards_of(view.hand.cards)
        is_choosing = bool(view.hand.legal_cards) and taken is None
        playable = cards_of(view.hand.legal_cards) if is_choosing else cards
        if view.phase == game_pb2.PHASE_PASSING:
            return Group("", HandOfCards(cards, cards, picked or cards_of(deal.given_cards), advised=advised))
        new = () if deal.tricks else cards_of(deal.received_cards)
        hand = HandOfCards(cards, playable, picked, new, advised)
        hearts = _BROKEN if deal.hearts_broken else _UNBROKEN
        heading = Heading(
            _TRICK.say(self.language, number=len(deal.tricks) + (taken is None)),
            (hearts if self.hearts_need_breaking else _ANY_TIME).say(self.language),
        )
        return Group(
            "",
            heading,
            self._seats(taken or deal.current_trick),
            *(("", hand) if view.HasField("seat") else ()),
        )

    def _seats(self, trick: game_pb2.Trick) -> "_Seats":
        view, played = self.view, dict(trick_of(trick).plays())
        winner = trick.winner if trick.HasField("winner") else None
        names, cards = [], []
        for seat in ((view.seat + step) % 4 for step in SEATS):
            points = view.deal.points[seat]
            total = "" if self.is_against_par else f" {view.totals[seat]}"
            away = f" ({absence})" if (absence := self.absence(seat)) else ""
            name = Text.assemble((self.marked_names[seat], "bold"), (away + total, "dim"))
            names.append(name.append(scores.gained(points)))
            if seat in played:
                cards.append(face_up(played[seat], "yellow1" if seat == winner else "bright_white"))
            else:
                cards.append(Text(" ?? " if winner is None and seat in view.turn.seats else " ·· ", "dim"))
        return _Seats(names, cards)


@dataclass
class _Seats:
    """The four seats, clockwise from the player's at the bottom."""

    names: list[Text]
    cards: list[Text]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Text]:
        middle = min(options.max_width, WIDEST_TABLE) // 2
        (you, left, across, right), (near, west, far, east) = self.names, self.cards

        def centred(text: Text) -> Text:
            return Text.assemble(" " * (middle - text.cell_len // 2), text)

        def flanking(before: Text, after: Text, reach: int) -> Text:
            return Text.assemble(" " * (middle - reach - before.cell_len), before, "  " * reach, after)

        yield centred(across)
        yield centred(far)
        beside = Text.assemble(left, " ", west), Text.assemble(east, " ", right)
        if max(side.cell_len for side in beside) + 3 <= middle:
            yield flanking(*beside, reach=3)
        elif max(left.cell_len, right.cell_len) + 3 > middle:  # a line each, since a name is never cut
            yield left
            yield flanking(west, east, reach=3)
            yield Text.assemble(" " * (2 * middle - right.cell_len), right)
        else:
            yield flanking(left, right, reach=3)
            yield flanking(west, east, reach=3)
        yield centred(near)
        yield centred(you)
