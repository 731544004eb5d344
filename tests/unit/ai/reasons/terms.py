"""The terms in which `facts` states its claims. `m` is a lesson and `r` its reason."""

from hearts_engine.play.cards import QUEEN_OF_SPADES as QUEEN
from hearts_engine.play.cards import Suit
from tests.unit.ai.reasons.lessons import above, below, of, value


def leads(m):
    return not m.table


def follows(m):
    return m.table and m.card.suit is m.table[0].suit


def discards(m):
    return m.table and not of(m.table[0].suit, m.hand)


def ducks(m):
    """And could have gone over."""
    return follows(m) and not m.tops(m.card) and above(m.best, m.others)


def plays_high(m):
    """It tops the trick, and no card that beats more stays in the hand, the queen apart."""
    higher = [card for card in above(m.card, m.others) if card is not QUEEN]
    return m.tops(m.card) and all(not below(card, above(m.card, m.out)) for card in higher)


def goes_over(m):
    return follows(m) and plays_high(m) and below(m.card, m.kept)


def cannot_duck(m):
    return follows(m) and all(map(m.tops, of(m.card.suit, m.hand)))


def must_lose(m):
    return leads(m) and m.me not in m.winners(m.card) and not below(m.card, m.out)


def has_a_riskier_lead(m):
    return any(m.share_beaten(card) > m.share_beaten(m.card) for card in m.others)


def has_a_safer_discard(m):
    return discards(m) and any(m.risk(card) < m.risk(m.card) for card in m.others)


def is_high_spade(card):
    return card.suit is Suit.SPADES and card > QUEEN


def is_low_spade(card):
    return card.suit is Suit.SPADES and card < QUEEN


def gave_the_queen_to(m, seat):
    return QUEEN in m.deal.passes[m.me] and QUEEN in m.deal.hands[seat]


def is_void_behind(m, r):
    return r.seat in m.behind and m.lacks(r.seat, r.suit)


def avoids(m, r):
    return leads(m) and r.suit is not m.card.suit and of(r.suit, m.others)


def avoids_a_void(m, r):
    return avoids(m, r) and is_void_behind(m, r) and all(below(card, m.out) for card in of(r.suit, m.others))


def nobody_has_shown_out(m, suit):
    tricks = [trick for trick in m.deal.board.tricks if trick.led is suit]
    return not any(seat in m.behind and card.suit is not suit for t in tricks for seat, card in t.plays())


def points_out(m):
    return [card for card in m.out if value(card)]


def are_all(m, suit):
    return all(card.suit is suit for card in m.explained)


def are_high(m):
    return all(card.rank >= 10 for card in m.explained)


def are_high_spades(m, r):
    return r.card in m.explained and all(map(is_high_spade, m.explained))


def are_above_those_kept(m, suit):
    return are_all(m, suit) and min(m.explained) > max(of(suit, m.kept))


def leaves(m, suit, count):
    return are_all(m, suit) and len(of(suit, m.kept)) == count


def guards(m):
    return sum(map(is_low_spade, m.hand))


def passes_from_the_top(m, suit):
    return are_above_those_kept(m, suit) and max(of(suit, m.hand)).rank >= 10


def may_shoot(m, chance=0.25):
    return sum(m.taken) == m.taken[m.me] and m.forecast_after(m.cards).own_moon >= chance


def wins_the_rest(m):
    """Leading from the top, against seats that keep their highest cards for as long as they can."""
    deal = m.deal.after_play(m.me, m.card)
    while not deal.is_finished:
        [seat] = deal.waiting_for
        legal, trick = list(deal.options(seat).legal), deal.board.trick
        if seat == m.me:
            card = max(legal)
        else:
            card = max(above(trick.best, legal) or [min(legal, key=lambda card: card.rank)])
        deal = deal.after_play(seat, card)
        if not deal.board.trick.cards and deal.board.trick.leader != m.me:
            return False
    return deal.board.shooter == m.me


def threatens(m, r):
    return r.seat != m.me and m.taken[r.seat] == sum(m.taken) > 0


def totals_after(m, card):
    [taker] = m.winners(card)
    points = sum(value(played) for played in (*m.table, card))
    return [m.totals[seat] + m.taken[seat] + points * (seat == taker) for seat in range(4)]


def would_lose_the_game(m, card, r):
    if m.winners(card) != {r.seat}:
        return False
    totals = totals_after(m, card)
    return totals[r.seat] >= r.number == 100 and totals[m.me] > min(totals)


def is_main_rival(m, seat):
    rivals = [other for other in range(4) if other != m.me]
    return seat == min(rivals, key=lambda other: m.totals[other] + m.taken[other])
