"""Contrasts for a card that leaves a hand which takes the queen, or hearts, later on."""

from collections.abc import Iterator

from hearts_ai.comparisons.dangers import Danger
from hearts_ai.comparisons.move import Contrast, Move
from hearts_ai.comparisons.this_trick import losing
from hearts_ai.ranks import HIGH_SPADES, LOW_SPADES, QUEEN
from hearts_engine.advice import Advice, MistakeKind
from hearts_engine.play.cards import HEARTS, QUEEN_OF_SPADES, SPADES

_HIGH = 0.5
_LOW = 0.34
"""In the share of its suit that a card beats."""
_EVEN_ODDS = 0.5
_TAKES_THE_LEAD = 0.3
"""A card that wins the trick this much more often is faulted for that first."""
_WITH_OWN_QUEEN = {
    **dict.fromkeys(("TAKES_LEAD", "TAKES_LEAD_WITH_NO_EXIT", "OFTEN_TAKES_LEAD"), "TAKES_LEAD_WITH_QUEEN"),
    **dict.fromkeys(("KEEPS_HIGH", "KEEPS_HIGH_HEART"), "KEEPS_HIGH_WITH_QUEEN"),
    "SPENDS_LOW": "SPENDS_LOW_WITH_QUEEN",
    "SPENDS_GUARD": "SPENDS_GUARD_WITH_QUEEN",
    "KEEPS_TWO": "KEEPS_TWO_WITH_QUEEN",
    "GIVES_UP_LEAD": "GIVES_UP_LEAD_WITH_QUEEN",
}
"""The same risks, where what they come to is that the seat cannot get rid of its own queen."""


def contrasts(played: Move, better: Move, danger: Danger) -> Iterator[Contrast]:
    for kind, risk, change in _contrasts(played, better, danger):
        code = risk.reason.code
        if danger is Danger.QUEEN and played.keeps_the_queen:
            if code == "SPENDS_HARMLESS":
                continue  # it says nothing of her
            code = _WITH_OWN_QUEEN.get(code, code)
        yield Contrast(kind, risk._replace(reason=risk.reason._replace(code=code)), change)


def _contrasts(played: Move, better: Move, danger: Danger) -> Iterator[Contrast]:
    if danger is Danger.QUEEN:
        yield from _about_spades(played, better)
        if played.keeps_the_queen or (played.queen_is_out and played.kept & HIGH_SPADES):
            yield from _running_out(played, better)
    if played.outlook.this_trick >= better.outlook.this_trick + _TAKES_THE_LEAD:
        yield from _taking_the_lead(played, better)
    if better.strength >= _HIGH:
        yield from _keeping_a_high_card(played, better, danger)
    yield from _spending_a_safe_card(played, better)
    yield from _running_out(played, better)
    yield from _keeping_a_high_card(played, better, danger)
    yield from _taking_the_lead(played, better)
    yield from _baring_a_suit(played, better)
    yield from _giving_up_the_lead(played, better)
    if danger is Danger.HEARTS:
        yield from _about_hearts(played, better)


def _about_spades(played: Move, better: Move) -> Iterator[Contrast]:
    if better.card is QUEEN_OF_SPADES and not better.wins:
        change = better.says("QUEEN_MAY_LOSE" if better.could_win else "GIVES_QUEEN")
        yield Contrast(MistakeKind.KEPT_QUEEN, played.says("KEEPS_QUEEN"), change)
    if better.card in HIGH_SPADES and played.card not in HIGH_SPADES and played.queen_is_out:
        is_safe = not (better.could_win and better.queen_may_fall)
        change = better.says("SHEDS_HIGH_SPADE" if is_safe else "RISKS_HIGH_SPADE_NOW")
        yield Contrast(MistakeKind.KEPT_HIGH_SPADE, played.says("KEEPS_HIGH_SPADE", card=better.card), change)
    exposed = played.kept & QUEEN or (played.kept & HIGH_SPADES if played.queen_is_out else None)
    guards = SPADES - QUEEN if played.keeps_the_queen else LOW_SPADES
    if exposed and played.card in guards and better.card not in SPADES:
        risk, change = played.says("SPENDS_SPADE", card=max(exposed)), better.says("SAVES_SPADE")
        yield Contrast(MistakeKind.SPENT_LOW_SPADE, risk, change)
    draws_her = better.leads and better.card in LOW_SPADES and played.card not in SPADES
    if draws_her and played.queen_is_out and not played.kept & HIGH_SPADES:
        yield Contrast(MistakeKind.RISKY_LEAD, played.says("LETS_QUEEN_WAIT"), better.says("DRAWS_QUEEN"))


def _running_out(played: Move, better: Move) -> Iterator[Contrast]:
    suit, length = better.suit, better.length(better.suit)
    if length > 2 or len(better.out(suit)) < length or len(better.kept) <= length:
        return
    if _slowness(better) >= _slowness(played) or (better.card in SPADES and better.keeps_the_queen):
        return
    if length == 2:
        risk, change = played.says("KEEPS_TWO", suit=suit), better.says("LEAVES_ONE", suit=suit)
    else:
        may_win = better.strength >= _HIGH and not better.keeps_the_queen
        risk = played.says("KEEPS_LAST_HIGH" if may_win else "KEEPS_LAST", suit=suit)
        change = better.says("RUNS_OUT_FOR_QUEEN" if better.keeps_the_queen else "RUNS_OUT", suit=suit)
    yield Contrast(MistakeKind.MISSED_VOID, risk, change)


def _slowness(move: Move) -> tuple[int, bool, int]:
    """To get a discard out of its suit: a short one is quickest, and then one that the others will lead."""
    return move.length(move.suit), move.card in HEARTS, -len(move.out(move.suit))


def _taking_the_lead(played: Move, better: Move) -> Iterator[Contrast]:
    if not played.wins_more_than(better) or better.wins:
        return
    if not played.wins:
        risk = played.says("OFTEN_TAKES_LEAD", number=played.percent_won)
    elif any(map(played.is_a_sure_loser, played.kept)):
        risk = played.says("TAKES_LEAD")
    else:
        risk = played.says("TAKES_LEAD_WITH_NO_EXIT")
    for change in losing(better, played):
        yield Contrast(MistakeKind.RISKY_LEAD if played.leads else MistakeKind.TOOK_LEAD, risk, change)


def _giving_up_the_lead(played: Move, better: Move) -> Iterator[Contrast]:
    if better.wins and not played.could_win and not played.leads and len(better.kept) > 1:
        yield Contrast(MistakeKind.OTHER, played.says("GIVES_UP_LEAD"), better.says("CHOOSES_SUIT"))


def _keeping_a_high_card(played: Move, better: Move, danger: Danger) -> Iterator[Contrast]:
    sheds_a_heart = better.card in HEARTS and better.strength >= _HIGH and not better.could_win
    is_only_heart = danger is Danger.HEARTS and sheds_a_heart and played.card not in HEARTS
    if not (better.is_stronger_than(played) or is_only_heart) or better.card is QUEEN_OF_SPADES:
        return
    if danger is Danger.QUEEN:
        code = "KEEPS_HIGH_NEAR_QUEEN" if played.queen_is_out and better.card not in SPADES else "KEEPS_HIGH"
    else:
        code = "KEEPS_HIGH_HEART" if better.card in HEARTS else "KEEPS_HIGH"
    yield Contrast(
        MistakeKind.KEPT_HIGH_CARD, played.says(code, card=better.card), _using_it_now(better, played)
    )


def _spending_a_safe_card(played: Move, better: Move) -> Iterator[Contrast]:
    if played.strength > _LOW or played.card is QUEEN_OF_SPADES:
        return
    if played.out(played.suit) and (better.is_stronger_than(played) or not better.out(better.suit)):
        yield Contrast(MistakeKind.SPENT_LOW_CARD, played.says("SPENDS_LOW"), _saving(better, played))
    elif not played.leads and not played.out(played.suit) and better.strength:
        risk = played.says("SPENDS_HARMLESS", suit=played.suit)
        yield Contrast(MistakeKind.KEPT_HIGH_CARD, risk, _using_it_now(better, played))


def _baring_a_suit(played: Move, better: Move) -> Iterator[Contrast]:
    suit = played.suit
    lowest = min(played.kept & suit.cards, default=None)
    if lowest is None or suit is better.suit or not played.out(suit):
        return
    if played.height(lowest) >= played.strength + _LOW:
        risk = played.says("SPENDS_GUARD", suit=suit, card=lowest)
        yield Contrast(
            MistakeKind.SPENT_LOW_CARD, risk, better.says("SAVES_GUARD", suit=suit, card=played.card)
        )


def _about_hearts(played: Move, better: Move) -> Iterator[Contrast]:
    if better.card in HEARTS and played.card not in played.penalty_cards and not better.could_win:
        yield Contrast(
            MistakeKind.OTHER, played.says("KEEPS_HEART", card=better.card), better.says("GIVES_HEART")
        )
    if (
        played.card in HEARTS
        and better.card not in better.penalty_cards
        and not played.view.board.hearts_broken
    ):
        yield Contrast(MistakeKind.OTHER, played.says("BREAKS_HEARTS"), better.says("LEAVES_HEARTS_UNBROKEN"))


def _using_it_now(better: Move, played: Move) -> Advice:
    if not better.could_win:
        return better.says("SHEDS_SAFELY", card=played.card)
    if not better.trick_has_penalties and (not better.behind or better.trick_is_free):
        return better.says("SHEDS_FOR_FREE", card=played.card)
    if _win_the_same(better, played):
        return better.says("WINS_THE_SAME", card=played.card)
    outlook = better.outlook
    if outlook.this_trick < _EVEN_ODDS:
        return better.says("SHEDS_WHILE_BEATEN", card=played.card, number=better.percent_won)
    if better.penalties_now < _EVEN_ODDS:
        return better.says("SHEDS_WHILE_CLEAN", card=played.card)
    points = max(round(outlook.hearts_now + 13 * outlook.queen_now), 1)
    return better.says("SHEDS_AT_A_PRICE", card=played.card, number=points)


def _saving(better: Move, played: Move) -> Advice:
    if _win_the_same(better, played):
        return _using_it_now(better, played)
    return better.says("SAVES_LOW" if better.could_win else "LOSES_AND_SAVES", card=played.card)


def _win_the_same(one: Move, other: Move) -> bool:
    return one.wins and other.wins and not one.leads and one.points(one.card) == one.points(other.card)
