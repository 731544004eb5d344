"""A view, kept current from updates alone."""

from hearts.v1.game_pb2 import DealView, GameView
from hearts.v1.update_pb2 import (
    SEAT_CHANGE_ABSENT,
    SEAT_CHANGE_LEFT,
    SEAT_CHANGE_REMOVED,
    CardPlayed,
    GameStarted,
    SeatChanged,
    Update,
)

_DEPARTURES = (SEAT_CHANGE_LEFT, SEAT_CHANGE_REMOVED, SEAT_CHANGE_ABSENT)


def apply(view: GameView, update: Update) -> None:
    """An event that this SDK does not know still moves the number, the phase, the turn and the hand."""
    match update.WhichOneof("event"):
        case "game_started":
            _start(view, update.game_started)
        case "seed_committed":
            view.next_seed_hash = update.seed_committed.seed_hash
        case "deal_started":
            view.deal.CopyFrom(update.deal_started.deal)
            view.ClearField("next_seed_hash")
        case "cards_passed":
            view.deal.given_cards.extend(update.cards_passed.cards)
        case "passes_exchanged":
            view.deal.received_cards.extend(update.passes_exchanged.received_cards)
        case "card_played":
            _play(view.deal, update.card_played)
        case "deal_ended" if update.deal_ended.deal.HasField("score"):
            view.scores.append(update.deal_ended.deal.score)
            view.totals[:] = update.deal_ended.deal.score.totals
        case "seat_changed":
            _reseat(view, update.seat_changed)
        case "lobby_changed":
            view.lobby.CopyFrom(update.lobby_changed.lobby)
        case "game_ended":
            view.outcome.CopyFrom(update.game_ended.outcome)
            if view.HasField("lobby"):
                view.ClearField("lobby")
                view.ClearField("turn_time")
    view.update_number, view.phase = update.number, update.phase
    view.update_time.CopyFrom(update.event_time)
    view.turn.CopyFrom(update.turn)
    if update.HasField("hand"):
        view.hand.CopyFrom(update.hand)
        if update.HasField("seat_changed") and not view.HasField("seat"):  # the player has sat down
            view.seat = update.seat_changed.seat
    else:
        view.ClearField("hand")
        view.ClearField("seat")


def as_update(view: GameView) -> Update:
    """A view's number, time, phase, turn and hand, as an update without an event."""
    hand = view.hand if view.HasField("hand") else None
    return Update(
        number=view.update_number, event_time=view.update_time, phase=view.phase, turn=view.turn, hand=hand
    )


def leaves_without_a_seat(update: Update) -> bool:
    """The host moves people in several updates, between which a player has no seat but has not left."""
    is_snapshot = update.WhichOneof("event") is None
    return not update.HasField("hand") and (is_snapshot or update.seat_changed.change in _DEPARTURES)


def has_fixed_cards(view: GameView) -> bool:
    """Everyone holds the same cards in a daily or a tournament, so nobody adds randomness to them."""
    return view.HasField("daily") or view.HasField("tournament")


def _start(view: GameView, started: GameStarted) -> None:
    view.ClearField("lobby")
    view.ClearField("occupants")
    view.MergeFrom(GameView(occupants=started.occupants, rated=started.rated))
    _copy_terms(view, started)


def _reseat(view: GameView, changed: SeatChanged) -> None:
    view.occupants[changed.seat].CopyFrom(changed.occupant)
    view.assisted = any(each.assisted for each in view.occupants)
    if changed.HasField("lobby"):
        view.lobby.CopyFrom(changed.lobby)
    if changed.HasField("deal"):
        view.deal.CopyFrom(changed.deal)
    _copy_terms(view, changed)


def _copy_terms(view: GameView, event: GameStarted | SeatChanged) -> None:
    for field in ("hosting", "turn_time"):
        view.ClearField(field)
        if event.HasField(field):
            getattr(view, field).CopyFrom(getattr(event, field))


def _play(deal: DealView, played: CardPlayed) -> None:
    deal.hearts_broken = played.hearts_broken
    if played.trick.HasField("winner"):
        deal.tricks.append(played.trick)
        deal.points[played.trick.winner] += played.trick.points
        deal.ClearField("current_trick")
    else:
        deal.current_trick.CopyFrom(played.trick)
