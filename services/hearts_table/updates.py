"""A stored event as one viewer may see it."""

from typing import assert_never

from hearts.v1 import game_pb2
from hearts.v1 import update_pb2 as api
from hearts_engine.events import (
    CardPlayed,
    CardsPassed,
    DealEnded,
    DealStarted,
    GameCreated,
    GameEnded,
    HintGiven,
    PassesExchanged,
)
from hearts_engine.players import Author
from hearts_table import views
from hearts_table.history import Moment
from hearts_wire.enums import PHASES
from hearts_wire.times import timestamp


def updates_for(moments: list[Moment], viewer: views.Viewer) -> list[api.Update]:
    return [update_for(moment, viewer) for moment in moments if moment.is_public]


def update_for(moment: Moment, viewer: views.Viewer) -> api.Update:
    game, event = moment.game, moment.event
    seat = game.seat_of(viewer.player_id)
    update = api.Update(
        number=moment.update,
        event_time=timestamp(moment.at),
        phase=PHASES.numbers[game.phase],
        turn=views.turn(game),
        hand=views.hand(game, seat, viewer.language),
    )
    match event:
        case CardPlayed():
            board = game.deal.board if game.deal else None
            assert board is not None
            played = api.CardPlayed(
                seat=event.seat,
                card=event.card.code,
                mover=_mover(event.author),
                trick=views.trick(board.trick if board.trick.cards else board.tricks[-1]),
                hearts_broken=board.hearts_broken,
            )
            update.card_played.CopyFrom(played)
        case CardsPassed():
            cards = event.cards.codes if event.seat == seat else ()
            update.cards_passed.CopyFrom(
                api.CardsPassed(seat=event.seat, cards=cards, mover=_mover(event.author))
            )
        case PassesExchanged():
            received = game.deal.received(seat).codes if game.deal and seat is not None else ()
            update.passes_exchanged.CopyFrom(api.PassesExchanged(received_cards=received))
        case HintGiven():
            occupant = views.occupant(game, event.seat, viewer.names)
            update.seat_changed.CopyFrom(api.SeatChanged(seat=event.seat, occupant=occupant))
        case DealStarted():
            update.deal_started.CopyFrom(api.DealStarted(deal=views.deal_view(game, seat)))
        case DealEnded():
            update.deal_ended.deal.CopyFrom(*views.open_deals(game, start=-1))
        case GameCreated():
            update.game_created.game.CopyFrom(views.game_view(moment, viewer))
        case GameEnded():
            update.game_ended.CopyFrom(api.GameEnded(outcome=views.outcome(game)))
        case _:
            assert_never(event)
    return update


def _mover(author: Author) -> game_pb2.Mover.ValueType:
    return game_pb2.MOVER_BOT if author.bot else game_pb2.MOVER_PERSON
