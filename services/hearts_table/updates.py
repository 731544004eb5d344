"""A stored event as one viewer may see it."""

from typing import assert_never

from hearts.v1 import game_pb2
from hearts.v1 import update_pb2 as api
from hearts_engine import events
from hearts_engine.game import Game
from hearts_engine.players import Author
from hearts_engine.shuffle import Shuffle
from hearts_table import views
from hearts_table.history import Moment
from hearts_table.names import Names
from hearts_wire.enums import PHASES
from hearts_wire.times import timestamp


def shows_names(moment: Moment) -> bool:
    return moment.is_public and isinstance(moment.event, _WITH_NAMES)


_WITH_NAMES = events.GameCreated | events.SeatingEvent | events.HintGiven


def updates_for(moments: list[Moment], viewer: views.Viewer, names: Names) -> list[api.Update]:
    return [_update(moment, viewer, names) for moment in moments if moment.is_public]


def _update(moment: Moment, viewer: views.Viewer, names: Names) -> api.Update:
    game, event = moment.game, moment.event
    seat = game.seat_of(viewer.player_id)
    update = api.Update(
        number=moment.update,
        event_time=timestamp(moment.at),
        phase=PHASES.numbers[game.phase],
        turn=views.turn(moment),
        hand=views.hand(game, seat, viewer.language),
    )
    match event:
        case events.CardPlayed():
            update.card_played.CopyFrom(_card_played(game, event))
        case events.CardsPassed():
            cards = event.cards.codes if event.seat == seat else ()
            update.cards_passed.CopyFrom(
                api.CardsPassed(seat=event.seat, cards=cards, mover=_mover(event.author))
            )
        case events.PassesExchanged():
            received = game.deal.received(seat).codes if game.deal and seat is not None else ()
            update.passes_exchanged.CopyFrom(api.PassesExchanged(received_cards=received))
        case events.SeedCommitted():
            promise = api.SeedCommitted(deal=len(game.deals) + 1, seed_hash=Shuffle(event.seed).seed_hash)
            update.seed_committed.CopyFrom(promise)
        case events.DealStarted():
            update.deal_started.CopyFrom(api.DealStarted(deal=views.deal_view(game, seat)))
        case events.DealEnded():
            update.deal_ended.deal.CopyFrom(*views.open_deals(game, start=-1))
        case events.PlayerJoined() | events.PlayerLeft() | events.PlayerReturned() | events.HintGiven():
            occupant = views.occupants(game, names)[event.seat]
            update.seat_changed.CopyFrom(
                api.SeatChanged(seat=event.seat, occupant=occupant, lobby=views.lobby(game, seat))
            )
        case events.GameCreated():
            update.game_created.game.CopyFrom(views.game_view(moment, viewer, names))
        case events.GameStarted():
            started = api.GameStarted(
                occupants=views.occupants(game, names), rated=event.rated, turn_time=views.turn_time(game)
            )
            update.game_started.CopyFrom(started)
        case events.ClockExtended():
            update.clock_extended.SetInParent()
        case events.GameEnded():
            ended = api.GameEnded(outcome=views.outcome(game), unfinished_deal=views.deal_cut_short(game))
            update.game_ended.CopyFrom(ended)
        case events.EntropyAdded() | events.AlreadySo():
            raise AssertionError("a private event makes no update")
        case _:
            assert_never(event)
    return update


def _card_played(game: Game, event: events.CardPlayed) -> api.CardPlayed:
    board = game.deal.board if game.deal else None
    assert board is not None
    return api.CardPlayed(
        seat=event.seat,
        card=event.card.code,
        mover=_mover(event.author),
        trick=views.trick(board.trick if board.trick.cards else board.tricks[-1]),
        hearts_broken=board.hearts_broken,
    )


def _mover(author: Author) -> game_pb2.Mover.ValueType:
    if author.timed_out:
        return game_pb2.MOVER_TIMEOUT
    return game_pb2.MOVER_BOT if author.bot else game_pb2.MOVER_PERSON
