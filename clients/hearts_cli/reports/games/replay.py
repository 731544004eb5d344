"""A recorded game: wound back to any card, and described in JSON."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import NamedTuple

from hearts_cli.display.text import json_name
from hearts_engine.events import Ending
from hearts_engine.game.state import Game, Phase
from hearts_engine.play.cards import Card, Cards
from hearts_engine.play.deal import Deal
from hearts_engine.play.seats import SEATS, Seat
from hearts_engine.record import RecordError
from hearts_locales import Language, Words

_NO_SUCH_PLAY = Words(
    "--at is {cards}, but the game has only {played} plays.",
    "--at {cards}, ama oyunda yalnızca {played} hamle var.",
)


class Origin(NamedTuple):
    """What a server knows of a game beyond its record."""

    names: Sequence[str] = ()
    is_daily: bool = False
    cut_short: Ending | None = None
    why_cut_short: str = ""


class Play(NamedTuple):
    before: Deal
    seat: Seat
    card: Card

    @property
    def legal(self) -> Cards:
        return self.before.options(self.seat).legal


def plays_of(deal: Deal) -> Iterator[Play]:
    if deal.board is not None:
        before = deal.after_exchange()
        for seat, card in deal.board.plays():
            yield Play(before, seat, card)
            before = before.after_play(seat, card)


def up_to(game: Game, cards: int) -> Game | RecordError:
    """The game after that many cards. After a deal's last card the next has not been dealt."""
    played = sum(len(deal.board.played) for deal in game.deals if deal.board)
    if cards > played:
        return RecordError("NO_SUCH_PLAY", _NO_SUCH_PLAY.filled(cards=cards, played=played))
    finished, rest = divmod(cards, 52)
    scored = game.scored[:finished]
    if scored and not rest:
        if scored == game.deals:
            return game
        deal, phase = scored[-1], Phase.DEALING
    else:
        deal = game.deals[finished]
        deal = [*(play.before for play in plays_of(deal)), deal][rest]
        phase = Phase.PLAYING if deal.board else Phase.PASSING
    totals = tuple(sum(each.points[seat] for each in scored) for seat in SEATS)
    return game._replace(phase=phase, deal=deal, scored=scored, totals=totals, ending=None, winner=None)


def replay_as_json(
    game: Game | RecordError, origin: Origin, language: Language, *, legal: bool, position: bool
) -> dict[str, object]:
    if isinstance(game, RecordError):
        return fault_as_json(game, language)
    deals = [_deal_as_json(deal, legal) for deal in game.deals]
    described: dict[str, object] = {"deals": deals, "totals": game.totals, "winner": game.winner}
    described["proved"] = all(deal.shuffle for deal in game.deals)
    if origin.cut_short:
        described["cut_short"] = json_name(origin.cut_short)
    return described | {"position": _position_as_json(game.deals[-1])} if position else described


def fault_as_json(fault: RecordError, language: Language) -> dict[str, object]:
    return {"error": asdict(fault) | {"message": fault.message.say(language)}}


def _deal_as_json(deal: Deal, legal: bool) -> dict[str, object]:
    described: dict[str, object] = {
        "pass": deal.direction,
        "points": deal.points,
        "finished": deal.is_finished,
        "proved": deal.shuffle is not None,
    }
    return described | {"legal": [str(play.legal) for play in plays_of(deal)]} if legal else described


def _position_as_json(deal: Deal) -> dict[str, object]:
    board = deal.board
    to_play = board.trick.to_play if board and not board.is_finished else None
    return {
        "hands": [str(hand) for hand in deal.hands],
        "trick": " ".join(card.code for card in board.trick.cards) if board else "",
        "to_play": to_play,
        "legal": "" if to_play is None else str(deal.options(to_play).legal),
        "hearts_broken": bool(board and board.hearts_broken),
    }
