"""Contrasts between two passes, which speak only of the cards that differ."""

from collections.abc import Iterator

from hearts_ai.comparisons.dangers import Danger
from hearts_ai.comparisons.move import Contrast
from hearts_ai.ranks import HIGH_SPADES, LOW_SPADES, QUEEN, highest, lowest
from hearts_ai.reasons.play import JACK, JACK_CATCHERS
from hearts_engine.advice import Advice, MistakeKind, Reason
from hearts_engine.play.cards import DECK, HEARTS, SPADES, Cards, Suit

_HIGH_CARDS = Cards.of(card for card in DECK if card.rank >= 10)
_LOW_CARDS = Cards.of(card for card in DECK if card.rank <= 6)
_ENOUGH_GUARDS = 4


class _Passes:
    def __init__(self, hand: Cards, played: Cards, better: Cards) -> None:
        self.hand, self.better_hand = hand - played, hand - better
        self.given = played - better
        """What should have been kept."""
        self.kept = better - played
        """What should have been passed."""


def contrasts(hand: Cards, played: Cards, better: Cards, danger: Danger) -> Iterator[Contrast]:
    """The risk is about one side of the swap, and the change about the other."""
    passes = _Passes(hand, played, better)
    for kind, risk in _risks(passes, danger):
        other_side = passes.given if risk.cards[0] in passes.kept else passes.kept
        changes = (change for change in _changes(passes, danger) if change.cards[0] in other_side)
        yield Contrast(kind, risk, next(changes))


def _risks(passes: _Passes, danger: Danger) -> Iterator[tuple[MistakeKind, Advice]]:
    given, kept = passes.given, passes.kept
    match danger:
        case Danger.GAME:
            return
        case Danger.OWN_MOON:
            kind = MistakeKind.MISSED_MOON
            options = [("PASSED_WINNERS", _higher(given, kept)), ("KEPT_LOSERS", _weaker(kept, given))]
        case Danger.OTHER_MOON:
            kind, options = (
                MistakeKind.ALLOWED_MOON,
                [("PASSED_STOPPER", _higher(given, kept & HEARTS) & HEARTS)],
            )
        case Danger.JACK:
            kind, options = MistakeKind.MISSED_JACK, [("PASSED_JACK", given & JACK)]
            if not kept & JACK_CATCHERS:
                options.append(("PASSED_CATCHER", given & JACK_CATCHERS))
        case _:
            if danger is Danger.QUEEN:
                yield from _risking_the_queen(passes)
            kind, options = MistakeKind.WEAK_PASS, [("KEPT_HIGH", _higher(kept, given) - QUEEN - HEARTS)]
            hearts = ("KEPT_HIGH_HEART", _higher(kept, given & HEARTS) & HEARTS)
            options.insert(0 if danger is Danger.HEARTS else 1, hearts)
            options.append(("PASSED_LOW", _lower(given, kept)))
    yield from ((kind, _about(cards, code)) for code, cards in options if cards)
    if danger in (Danger.QUEEN, Danger.HEARTS):
        for suit in _emptied(passes):
            yield MistakeKind.MISSED_VOID, _about(kept & suit.cards, "KEPT_SUIT", suit)
        for suit in _shortened(passes):
            yield MistakeKind.MISSED_VOID, _about(kept & suit.cards, "KEPT_MORE_OF_SUIT", suit)


def _risking_the_queen(passes: _Passes) -> Iterator[tuple[MistakeKind, Advice]]:
    given, kept, hand = passes.given, passes.kept, passes.hand
    if kept & QUEEN:
        is_exposed = len(hand & SPADES - QUEEN) < _ENOUGH_GUARDS
        yield MistakeKind.KEPT_QUEEN, _about(QUEEN, "KEPT_EXPOSED_QUEEN" if is_exposed else "KEPT_THE_QUEEN")
    if not hand & QUEEN and len(kept & HIGH_SPADES) > len(given & HIGH_SPADES):
        yield MistakeKind.KEPT_HIGH_SPADE, _about(kept & HIGH_SPADES, "KEPT_ABOVE_QUEEN")
    if given & QUEEN and len(passes.better_hand & SPADES - QUEEN) >= _ENOUGH_GUARDS - 1:
        yield MistakeKind.WEAK_PASS, _about(QUEEN, "PASSED_SAFE_QUEEN")
    if _has_fewer_guards(passes):
        yield MistakeKind.SPENT_LOW_SPADE, _about(given & LOW_SPADES, "PASSED_LOW_SPADE")


def _changes(passes: _Passes, danger: Danger) -> Iterator[Advice]:
    given, kept = passes.given, passes.kept
    if danger is Danger.OWN_MOON:
        options = [("PASS_SHEDS_LOSERS", _weaker(kept, given))]
    else:
        options = [("PASS_SAVES_LOW_SPADE", given & LOW_SPADES)] if _has_fewer_guards(passes) else []
        for suit in _emptied(passes):
            yield _about(kept & suit.cards, "PASS_EMPTIES", suit)
        options += [("PASS_SAVES_LOW", _lower(given, kept)), ("PASS_SHEDS_HIGH", _higher(kept, given))]
        guarded = (card for card in given & _HIGH_CARDS if len(passes.better_hand.below(card)) >= 2)
        options.append(("PASS_SAVES_GUARDED", Cards.of(guarded)))
    options += [("PASS_SAVES", given), ("PASS_SHEDS", kept)]
    yield from (_about(cards, code) for code, cards in options if cards)


def _higher(cards: Cards, others: Cards) -> Cards:
    """The high ones that outrank the lowest of the others."""
    return Cards.of(card for card in cards & _HIGH_CARDS if not others or card.rank > lowest(others).rank)


def _lower(cards: Cards, others: Cards) -> Cards:
    return Cards.of(card for card in cards & _LOW_CARDS if card.rank < highest(others).rank)


def _weaker(cards: Cards, others: Cards) -> Cards:
    """Those that may lose a trick, and that one of the others outranks."""
    return Cards.of(card for card in cards if card.rank < min(highest(others).rank, 12))


def _has_fewer_guards(passes: _Passes) -> bool:
    return len(passes.hand & LOW_SPADES) < len(passes.better_hand & LOW_SPADES)


def _emptied(passes: _Passes) -> list[Suit]:
    return [suit for suit in Suit if passes.hand & suit.cards and not passes.better_hand & suit.cards]


def _shortened(passes: _Passes) -> list[Suit]:
    lengths = {suit: len(passes.better_hand & suit.cards) for suit in Suit if suit is not Suit.SPADES}
    return [suit for suit, length in lengths.items() if length < min(len(passes.hand & suit.cards), 3)]


def _about(cards: Cards, code: str, suit: Suit | None = None) -> Advice:
    return Advice(tuple(cards), Reason(code, suit=suit))
