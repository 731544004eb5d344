"""The terms in which `facts` states its claims. `m` is a lesson and `r` its reason."""

from hearts_engine.play.cards import QUEEN_OF_SPADES as QUEEN
from hearts_engine.play.cards import Suit
from hearts_engine.play.scoring import JACK_OF_DIAMONDS as JACK
from tests.unit.ai.reasons.lessons import DEALS_PLAYED, above, below, of, value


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
    while not deal.board.is_finished:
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
    points = m.rules.scoring.value((*m.table, card))
    return [total + points * (seat == taker) for seat, total in enumerate(m.standings)]


def reaches_the_target(m, card, r):
    """For good: not even the jack would bring it back."""
    if m.winners(card) != {r.seat} or m.rules.deals:
        return False
    jack_to_come = m.rules.jack_of_diamonds and JACK in m.out + m.hand and JACK is not card
    return totals_after(m, card)[r.seat] - 10 * jack_to_come >= r.number == 100


def would_lose_the_game(m, card, r):
    return reaches_the_target(m, card, r) and totals_after(m, card)[m.me] > min(totals_after(m, card))


def may_be_the_last_deal(m):
    return m.rules.deals == DEALS_PLAYED + 1 if m.rules.deals else max(m.totals) + 26 >= 100


def is_main_rival(m, seat):
    return seat == min((other for other in range(4) if other != m.me), key=m.standings.__getitem__)


def is_leader(m, seat):
    return seat != m.me and all(m.standings[seat] < m.standings[other] for other in {0, 1, 2, 3} - {seat})


def winners_after_moon(m, shooter):
    """Of the game, for each way of scoring the moon and each seat that may get the jack."""
    takers = [seat for seat in range(4) if JACK in m.deal.board.won[seat]] or range(4)
    changes = {"adds": (0, 26), "subtracts": (-26, 0)}
    return {
        m.rules.winner(
            tuple(
                m.totals[seat]
                + (own if seat == shooter else others)
                - 10 * (seat == taker and counts_the_jack(m))
                for seat in range(4)
            ),
            DEALS_PLAYED + 1,
        )
        for moon, (own, others) in changes.items()
        if m.rules.moon in (moon, "shooter_chooses")
        for taker in takers
    }


def counts_the_jack(m):
    return m.rules.jack_of_diamonds


def beats_the_jack(card):
    return card.suit is Suit.DIAMONDS and card > JACK
