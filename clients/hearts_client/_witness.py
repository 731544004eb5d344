"""Holds each deal, once it is laid open, against what this client saw and sent before."""

from collections.abc import Iterator, Mapping
from enum import Enum
from typing import NamedTuple

import grpc

from hearts.v1.game_pb2 import PHASE_PASSING, PHASE_PLAYING, DealView, GameView, OpenDeal
from hearts.v1.update_pb2 import Update
from hearts_client._errors import UnfairDealError
from hearts_engine.play.seats import SEATS, Seat
from hearts_engine.play.shuffle import MAX_ENTROPY_BYTES, Shuffle
from hearts_locales import Language, Words
from hearts_wire.enums import DIRECTIONS

_UNFAIR = Words("Deal {number} was not fair: {why}.", "{number}. dağıtım adil değildi: {why}.")


class Cheat(Enum):
    SEED_NOT_PROMISED = Words(
        "no hash of its seed was published beforehand", "tohumunun özeti önceden yayımlanmadı"
    )
    SEED_NOT_SHOWN = Words("the server did not show its shuffle", "sunucu nasıl karıştırdığını göstermedi")
    SEED_CHANGED = Words(
        "its seed is not the one whose hash was published", "tohumu, özeti yayımlanan tohum değil"
    )
    SHARE_DROPPED = Words(
        "the server took your randomness and left it out", "sunucu gönderdiğin rastgeleliği alıp kullanmadı"
    )
    SHARE_FORGED = Words(
        "it has randomness from a seat that could send none",
        "içinde, gönderemeyecek bir koltuğun rastgeleliği var",
    )
    HANDS_NOT_SHUFFLED = Words("its hands do not follow from its seed", "kartlar tohumundan çıkmıyor")
    OTHER_CARDS_DEALT = Words(
        "the cards that were dealt are not those shown afterwards",
        "dağıtılan kartlar, sonradan gösterilenler değil",
    )


class _Seen(NamedTuple):
    """What was known of a deal while it was still hidden."""

    seed_hash: bytes
    hand: set[str] | None


class Witness:
    def __init__(self, view: GameView, shares: Mapping[bytes, bytes], language: Language) -> None:
        self._shares, self._language = shares, language
        self.begin_at(view)

    def begin_at(self, view: GameView) -> None:
        self._promised = view.next_seed_hash
        is_under_way = view.phase in (PHASE_PASSING, PHASE_PLAYING)
        self._seen = _Seen(view.deal.seed_hash, _hand_dealt(view)) if is_under_way else None

    def see(self, update: Update, view: GameView) -> None:
        """`view` is from before the update. After an UnfairDealError, the same update passes."""
        match update.WhichOneof("event"):
            case "seed_committed":  # a second hash for one deal must not undo the first
                self._promised = self._promised or update.seed_committed.seed_hash
            case "deal_started":
                self._judge(OpenDeal(), view)
                hand = set(update.hand.cards) if update.HasField("hand") else None
                self._seen, self._promised = _Seen(self._promised, hand), b""
            case "deal_ended":
                self._judge(update.deal_ended.deal, view)
            case "game_ended":
                self._judge(update.game_ended.unfinished_deal, view)

    def _judge(self, shown: OpenDeal, view: GameView) -> None:
        seen, self._seen = self._seen, None
        if seen and (cheat := _cheat_in(shown, seen, self._shares.get(seen.seed_hash), view)):
            message = _UNFAIR.say(
                self._language, number=view.deal.number, why=cheat.value.say(self._language)
            )
            raise UnfairDealError(grpc.StatusCode.DATA_LOSS, cheat.name, message)


def _cheat_in(shown: OpenDeal, seen: _Seen, share: bytes | None, view: GameView) -> Cheat | None:
    shuffle = Shuffle(shown.shuffle.seed, tuple(shown.shuffle.entropy))
    if not seen.seed_hash:
        return Cheat.SEED_NOT_PROMISED
    if len(shuffle.entropy) != len(SEATS) or max(map(len, shuffle.entropy)) > MAX_ENTROPY_BYTES:
        return Cheat.SEED_NOT_SHOWN
    if shuffle.seed_hash != seen.seed_hash:
        return Cheat.SEED_CHANGED
    if share and shuffle.entropy[view.seat] != share:
        return Cheat.SHARE_DROPPED
    may_send = [bool(occupant.player_id) and not view.HasField("daily") for occupant in view.occupants]
    if any(shuffle.entropy[seat] and not may_send[seat] for seat in SEATS):
        return Cheat.SHARE_FORGED
    hands = [set(hand.cards) for hand in shown.hands]
    if hands != [set(hand.codes) for hand in shuffle.hands]:
        return Cheat.HANDS_NOT_SHUFFLED
    is_own_hand = seen.hand in (None, hands[view.seat])
    return None if is_own_hand and _were_held(view.deal, hands, shown) else Cheat.OTHER_CARDS_DEALT


def _were_held(deal: DealView, hands: list[set[str]], shown: OpenDeal) -> bool:
    """Whether the cards that each seat played came from the hands shown, which covers the other seats too."""
    holder = {card: seat for seat, hand in enumerate(hands) for card in hand}
    direction = DIRECTIONS.members[deal.direction]
    for seat, given, hand in zip(SEATS, shown.passes, hands, strict=False):
        if len(given.cards) > 3 or not hand.issuperset(given.cards):
            return False
        holder |= dict.fromkeys(given.cards, direction.receiver(seat))
    return all(holder.get(card) == seat for seat, card in _plays(deal))


def _hand_dealt(view: GameView) -> set[str] | None:
    if not view.HasField("seat"):
        return None
    played = {card for seat, card in _plays(view.deal) if seat == view.seat}
    return {*view.hand.cards, *played, *view.deal.given_cards} - set(view.deal.received_cards)


def _plays(deal: DealView) -> Iterator[tuple[Seat, str]]:
    for trick in (*deal.tricks, deal.current_trick):
        for place, card in enumerate(trick.cards):
            yield (trick.leader + place) % len(SEATS), card
