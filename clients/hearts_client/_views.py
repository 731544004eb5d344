"""A view, kept current from updates alone."""

from hearts.v1.game_pb2 import DealView, GameView
from hearts.v1.update_pb2 import CardPlayed, Update


def apply(view: GameView, update: Update) -> None:
    """An event that this SDK does not know still moves the number, the phase, the turn and the hand."""
    match update.WhichOneof("event"):
        case "deal_started":
            view.deal.CopyFrom(update.deal_started.deal)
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
            view.occupants[update.seat_changed.seat].CopyFrom(update.seat_changed.occupant)
            view.assisted |= update.seat_changed.occupant.assisted
        case "game_ended":
            view.outcome.CopyFrom(update.game_ended.outcome)
    view.update_number, view.phase = update.number, update.phase
    view.turn.CopyFrom(update.turn)
    if update.HasField("hand"):
        view.hand.CopyFrom(update.hand)
    else:
        view.ClearField("hand")


def _play(deal: DealView, played: CardPlayed) -> None:
    deal.hearts_broken = played.hearts_broken
    if played.trick.HasField("winner"):
        deal.tricks.append(played.trick)
        deal.points[played.trick.winner] += played.trick.points
        deal.ClearField("current_trick")
    else:
        deal.current_trick.CopyFrom(played.trick)
