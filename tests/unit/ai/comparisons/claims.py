"""What each sentence of a comparison claims of a move `m`, beside the other move `o`, with the facts `r`.

A claim must hold for the move that it is said of, and fail when the two moves change places.
"""

from hearts_engine.play.cards import QUEEN_OF_SPADES as QUEEN
from hearts_engine.play.cards import Suit
from hearts_engine.play.scoring import JACK_OF_DIAMONDS as JACK
from tests.unit.ai.reasons.lessons import above, below, of, value
from tests.unit.ai.reasons.terms import (
    beats_the_jack,
    gave_the_queen_to,
    is_high_spade,
    is_low_spade,
    is_main_rival,
    is_void_behind,
    leads,
    nobody_has_shown_out,
    reaches_the_target,
    threatens,
    totals_after,
    winners_after_moon,
)

SPADES, HEARTS, DIAMONDS = Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS


def wins(m):
    """As the seat knows, and in the real deal."""
    return m.must_win and m.winners(m.card) == {m.me}


def loses(m):
    return not m.may_win and m.me not in m.winners(m.card)


def wins_more(m, o):
    return m.outlook.this_trick > o.outlook.this_trick


def wins_this_often(m, r):
    return m.may_win and abs(100 * m.outlook.this_trick - r.number) <= 1


def has_hearts(m):
    return of(HEARTS, (*m.table, m.card))


def may_be_added_to(m, cards):
    is_barred = len(m.hand) == 13 and not m.rules.points_on_first_trick and not any(map(value, m.table))
    return m.may_win and set(cards) & set(m.may_come) and not is_barred


def may_be_given_the_queen(m):
    return may_be_added_to(m, [QUEEN]) and not is_low_spade(m.card)


def keeps(m, r):
    return r.card in m.kept


def keeps_the_other(m, o, r):
    return r.card is o.card and keeps(m, r)


def keeps_the_safer(m, o, r):
    return keeps_the_other(m, o, r) and m.strength > o.strength


def may_go_to(m, seat):
    return seat in m.behind and above(m.card, m.may_hold[seat])


def is_likelier_to_go_to(m, o, r):
    return leads(m) and may_go_to(m, r.seat) and (not may_go_to(o, r.seat) or wins_more(o, m))


def leaves(m, r, count):
    return len(of(r.suit, m.kept)) == count and of(r.suit, m.out)


def points_given(m):
    return 0 if m.tops(m.card) else m.rules.scoring.value((*m.table, m.card))


def is_winning(m, r):
    return m.deal.board.trick.winner == r.seat


def ends_the_game(m, r):
    return reaches_the_target(m, m.card, r) and (m.must_win or not m.tops(m.card))


def settles_the_game(m):
    """Whoever is sure to take the trick stays at the target, and one total is the lowest."""
    best = m.card if m.tops(m.card) else m.best
    if above(best, m.may_come) or m.rules.deals:
        return False
    totals, [taker] = totals_after(m, m.card), m.winners(m.card)
    jack_to_come = m.rules.jack_of_diamonds and JACK in m.out + m.kept
    is_a_moon = m.taken[taker] + m.points == 26
    return totals[taker] - 10 * jack_to_come >= 100 and totals.count(min(totals)) == 1 and not is_a_moon


def is_lowest_after(m):
    totals = totals_after(m, m.card)
    return totals[m.me] == min(totals)


THIS_TRICK = {
    "OWN_QUEEN_WINS": lambda m, o, r: m.card is QUEEN and wins(m),
    "OWN_QUEEN_MAY_WIN": lambda m, o, r: m.card is QUEEN and m.may_win and not m.must_win,
    "WINS_QUEEN": lambda m, o, r: QUEEN in m.table and wins(m),
    "MAY_WIN_QUEEN": lambda m, o, r: QUEEN in m.table and m.may_win,
    "ABOVE_QUEEN": lambda m, o, r: is_high_spade(m.card) and may_be_given_the_queen(m),
    "ABOVE_PASSED_QUEEN": lambda m, o, r: (
        is_high_spade(m.card) and m.may_win and gave_the_queen_to(m, r.seat) and r.seat in m.behind
    ),
    "NOBODY_FOLLOWS": lambda m, o, r: r.suit is m.suit and not of(r.suit, m.out) and wins(m) and m.behind,
    "SEAT_MAY_ADD_QUEEN": lambda m, o, r: (
        r.suit is m.suit and m.may_win and is_void_behind(m, r) and QUEEN in m.may_hold[r.seat]
    ),
    "SEAT_MAY_ADD_HEART": lambda m, o, r: (
        r.suit is m.suit and m.may_win and is_void_behind(m, r) and of(HEARTS, m.may_hold[r.seat])
    ),
    "SURE_TO_RISK_QUEEN": lambda m, o, r: wins(m) and r.suit is m.suit and may_be_given_the_queen(m),
    "SURE_TO_RISK_HEARTS": lambda m, o, r: (
        wins(m) and r.suit is m.suit and may_be_added_to(m, of(HEARTS, m.out))
    ),
    "ANYONE_MAY_ADD_QUEEN": lambda m, o, r: may_be_given_the_queen(m),
    "ANYONE_MAY_ADD_HEART": lambda m, o, r: may_be_added_to(m, of(HEARTS, m.out)),
    "OFTEN_RISKS_QUEEN": lambda m, o, r: wins_this_often(m, r) and may_be_given_the_queen(m),
    "OFTEN_RISKS_HEARTS": lambda m, o, r: wins_this_often(m, r) and may_be_added_to(m, of(HEARTS, m.out)),
    "FEWER_FOLLOW": lambda m, o, r: (
        r.suit is m.suit and m.may_win and len(of(m.suit, m.out)) < len(of(o.suit, m.out))
    ),
    "WINS_HEARTS": lambda m, o, r: has_hearts(m) and wins(m),
    "MAY_WIN_HEARTS": lambda m, o, r: of(HEARTS, m.table) and m.may_win,
    "STARTS_HEARTS": lambda m, o, r: leads(m) and m.suit is HEARTS and m.may_win,
    "OFTEN_WINS_HEARTS": lambda m, o, r: has_hearts(m) and wins_this_often(m, r),
    "STAYS_BELOW": lambda m, o, r: r.card is m.best and m.card in below(m.best, m.hand) and loses(m),
    "ALL_BEAT_IT": lambda m, o, r: leads(m) and r.suit is m.suit and not below(m.card, m.out) and loses(m),
    "MUST_BE_BEATEN": lambda m, o, r: m.tops(m.card) and loses(m),
    "WINS_LESS": lambda m, o, r: wins_this_often(m, r) and wins_more(o, m),
    "HARDLY_WINS": lambda m, o, r: m.outlook.this_trick < 0.03,
    "PROBABLY_CLEAN": lambda m, o, r: m.outlook.hearts_now + m.outlook.queen_now < 0.5,
    "NOT_A_SPADE": lambda m, o, r: leads(m) and r.suit is m.suit is not SPADES,
    "GIVES_QUEEN": lambda m, o, r: m.card is QUEEN and loses(m),
    "HOLDS_QUEEN_BACK": lambda m, o, r: QUEEN in m.kept,
    "BELOW_QUEEN": lambda m, o, r: is_low_spade(m.card) and QUEEN in m.out,
    "DRAWS_QUEEN": lambda m, o, r: leads(m) and is_low_spade(m.card) and QUEEN in m.out,
    "STARTS_NO_POINTS": lambda m, o, r: leads(m) and not m.points,
    "MORE_FOLLOW": lambda m, o, r: (
        leads(m) and r.suit is m.suit and len(of(m.suit, m.out)) == r.number > len(of(o.suit, m.out))
    ),
    "ALL_MAY_FOLLOW": lambda m, o, r: (
        leads(m) and r.suit is m.suit and nobody_has_shown_out(m, m.suit) and len(of(m.suit, m.out)) >= 3
    ),
}

LATER_TRICKS = {
    "KEEPS_QUEEN": lambda m, o, r: QUEEN in m.kept,
    "QUEEN_MAY_LOSE": lambda m, o, r: m.card is QUEEN and above(QUEEN, m.may_come),
    "KEEPS_HIGH_SPADE": lambda m, o, r: keeps(m, r) and is_high_spade(r.card) and QUEEN in m.out,
    "SHEDS_HIGH_SPADE": lambda m, o, r: is_high_spade(m.card) and not (m.tops(m.card) and m.queen_is_behind),
    "RISKS_HIGH_SPADE_NOW": lambda m, o, r: is_high_spade(m.card) and m.may_win and QUEEN in m.may_come,
    "SPENDS_SPADE": lambda m, o, r: (
        m.suit is SPADES and keeps(m, r) and (r.card is QUEEN or (is_high_spade(r.card) and QUEEN in m.out))
    ),
    "SAVES_SPADE": lambda m, o, r: o.suit is SPADES and of(SPADES, m.kept) == of(SPADES, m.hand),
    "LETS_QUEEN_WAIT": lambda m, o, r: leads(m) and m.suit is not SPADES and QUEEN in m.out,
    "KEEPS_LAST": lambda m, o, r: leaves(m, r, 1),
    "KEEPS_LAST_HIGH": lambda m, o, r: leaves(m, r, 1) and m.risk(*of(r.suit, m.kept)) >= 0.5,
    "RUNS_OUT": lambda m, o, r: leaves(m, r, 0) and m.kept,
    "RUNS_OUT_FOR_QUEEN": lambda m, o, r: leaves(m, r, 0) and QUEEN in m.kept,
    "KEEPS_TWO": lambda m, o, r: leaves(m, r, 2),
    "LEAVES_ONE": lambda m, o, r: leaves(m, r, 1),
    "TAKES_LEAD": lambda m, o, r: wins(m) and m.kept,
    "TAKES_LEAD_WITH_NO_EXIT": lambda m, o, r: (
        wins(m) and all(below(card, m.out) or not above(card, m.out) for card in m.kept)
    ),
    "OFTEN_TAKES_LEAD": lambda m, o, r: wins_this_often(m, r),
    "GIVES_UP_LEAD": lambda m, o, r: loses(m),
    "CHOOSES_SUIT": lambda m, o, r: wins(m) and m.kept,
    "KEEPS_HIGH": lambda m, o, r: keeps(m, r) and m.risk(r.card) > m.strength,
    "KEEPS_HIGH_NEAR_QUEEN": lambda m, o, r: keeps(m, r) and m.risk(r.card) > m.strength and QUEEN in m.out,
    "KEEPS_HIGH_HEART": lambda m, o, r: (
        keeps(m, r) and r.card.suit is HEARTS and m.risk(r.card) > m.strength * (m.suit is HEARTS)
    ),
    "SHEDS_SAFELY": lambda m, o, r: loses(m) and keeps_the_other(m, o, r),
    "SHEDS_FOR_FREE": lambda m, o, r: (
        keeps_the_other(m, o, r) and not m.points and not may_be_added_to(m, filter(value, m.out))
    ),
    "WINS_THE_SAME": lambda m, o, r: (
        wins(m) and wins(o) and m.points == o.points and keeps_the_other(m, o, r)
    ),
    "SHEDS_WHILE_BEATEN": lambda m, o, r: (
        keeps_the_safer(m, o, r) and wins_this_often(m, r) and r.number <= 50
    ),
    "SHEDS_WHILE_CLEAN": lambda m, o, r: (
        keeps_the_safer(m, o, r) and m.outlook.hearts_now + m.outlook.queen_now < 0.5
    ),
    "SHEDS_AT_A_PRICE": lambda m, o, r: (
        keeps_the_safer(m, o, r) and abs(m.outlook.hearts_now + 13 * m.outlook.queen_now - r.number) <= 0.5
    ),
    "SPENDS_GUARD": lambda m, o, r: (
        r.card is min(of(r.suit, m.kept)) and m.risk(r.card) > m.strength and r.suit is m.suit
    ),
    "SAVES_GUARD": lambda m, o, r: (
        keeps_the_other(m, o, r) and r.card is min(of(r.suit, m.kept)) and above(r.card, m.out)
    ),
    "SPENDS_LOW": lambda m, o, r: m.share_beaten(m.card) < min(0.35, m.share_beaten(o.card)),
    "LOSES_AND_SAVES": lambda m, o, r: loses(m) and keeps_the_other(m, o, r),
    "SAVES_LOW": lambda m, o, r: m.may_win and keeps_the_other(m, o, r),
    "SPENDS_HARMLESS": lambda m, o, r: r.suit is m.suit and not of(m.suit, m.out),
    "KEEPS_HEART": lambda m, o, r: keeps(m, r) and r.card.suit is HEARTS,
    "GIVES_HEART": lambda m, o, r: m.suit is HEARTS and loses(m),
    "BREAKS_HEARTS": lambda m, o, r: (
        m.suit is HEARTS and not of(HEARTS, m.deal.board.played) and m.rules.hearts_lead != "any_time"
    ),
    "LEAVES_HEARTS_UNBROKEN": lambda m, o, r: not m.deal.board.after(m.card).hearts_broken,
}


def with_own_queen(code):
    return lambda m, o, r: QUEEN in m.kept and LATER_TRICKS[code](m, o, r)


OWN_QUEEN = {
    "TAKES_LEAD_WITH_QUEEN": lambda m, o, r: QUEEN in m.kept and wins_more(m, o),
    **{
        f"{code}_WITH_QUEEN": with_own_queen(code)
        for code in (
            "KEEPS_HIGH",
            "SPENDS_LOW",
            "SPENDS_GUARD",
            "KEEPS_TWO",
            "GIVES_UP_LEAD",
        )
    },
}

MOONS = {
    "MOON_LOSES_POINT": lambda m, o, r: m.points and loses(m) and sum(m.taken) == m.taken[m.me],
    "MOON_RISKS_POINT": lambda m, o, r: m.points and not m.must_win and sum(m.taken) == m.taken[m.me],
    "MOON_HOLDS_POINTS": lambda m, o, r: not m.points,
    "MOON_WINS_LESS": lambda m, o, r: wins_more(o, m),
    "MOON_LOSES_TRICK": lambda m, o, r: loses(m),
    "MOON_WINS": lambda m, o, r: wins(m),
    "MOON_WINS_MORE": lambda m, o, r: wins_more(m, o),
    "MOON_SPENDS_WINNER": lambda m, o, r: 0.5 <= m.share_beaten(m.card) > m.share_beaten(o.card),
    "MOON_SAVES_WINNER": lambda m, o, r: keeps(m, r) and m.share_beaten(r.card) > m.share_beaten(m.card),
    "MOON_KEEPS_LOSER": lambda m, o, r: keeps(m, r) and above(r.card, m.out),
    "MOON_SHEDS_LOSER": lambda m, o, r: m.share_beaten(m.card) < m.share_beaten(o.card),
    "LEAVES_TRICK_TO_SHOOTER": lambda m, o, r: (
        threatens(m, r) and loses(m) and (r.seat in m.behind or is_winning(m, r))
    ),
    "AVOIDS_A_POINT": lambda m, o, r: wins_more(o, m),
    "MAY_BE_GIVEN_A_POINT": lambda m, o, r: wins_more(m, o) and may_be_added_to(m, filter(value, m.out)),
    "TAKES_A_POINT": lambda m, o, r: m.points and wins(m),
    "MAY_TAKE_A_POINT": lambda m, o, r: m.points and m.may_win and wins_more(m, o),
    "ADDS_NO_POINT": lambda m, o, r: threatens(m, r) and not m.points,
    "SPLITS_POINTS": lambda m, o, r: value(m.card) and r.seat not in m.winners(m.card),
    "FEEDS_SHOOTER": lambda m, o, r: threatens(m, r) and value(m.card) and not m.must_win,
    "WITHHOLDS_POINTS": lambda m, o, r: value(o.card) and not value(m.card),
    "SPENDS_STOPPER": lambda m, o, r: is_better_stopper(m, o),
    "SAVES_STOPPER": lambda m, o, r: keeps_the_other(m, o, r) and below(r.card, m.out),
    "BARES_STOPPER": lambda m, o, r: (
        r.card in above(m.card, m.kept) and above(r.card, m.out) and below(r.card, m.out)
    ),
    "SAVES_SUIT": lambda m, o, r: of(r.suit, m.kept) == of(r.suit, m.hand),
}


def is_better_stopper(m, o):
    """A high heart wins a point for sure, so it comes before any other suit."""
    ranks = [(side.suit is HEARTS and side.strength >= 0.5, side.strength) for side in (m, o)]
    return ranks[0] > ranks[1]


THE_JACK = {
    "GIVES_JACK": lambda m, o, r: m.card is JACK and loses(m),
    "RISKS_JACK": lambda m, o, r: m.card is JACK and above(JACK, m.may_come),
    "SAVES_JACK": lambda m, o, r: JACK in m.kept,
    "DELAYS_JACK": lambda m, o, r: JACK in m.kept,
    "JACK_WINS_NOW": lambda m, o, r: m.card is JACK and wins(m),
    "JACK_MAY_WIN_NOW": lambda m, o, r: m.card is JACK and m.may_win,
    "MISSES_JACK": lambda m, o, r: JACK in m.table and loses(m),
    "MAY_MISS_JACK": lambda m, o, r: JACK in m.table and wins_more(o, m),
    "TAKES_JACK": lambda m, o, r: JACK in m.table and wins(m),
    "MAY_TAKE_JACK": lambda m, o, r: JACK in m.table and wins_more(m, o),
    "CANNOT_CATCH_JACK": lambda m, o, r: m.card in below(JACK, m.hand) and JACK in m.may_come,
    "MAY_CATCH_JACK": lambda m, o, r: beats_the_jack(m.card) and m.may_win and JACK in m.may_come,
    "SPENDS_CATCHER": lambda m, o, r: beats_the_jack(m.card) and JACK in m.out,
    "SAVES_CATCHER": lambda m, o, r: keeps(m, r) and beats_the_jack(r.card),
    "SPENDS_DIAMOND": lambda m, o, r: (
        m.suit is DIAMONDS and keeps(m, r) and (r.card is JACK or (beats_the_jack(r.card) and JACK in m.out))
    ),
    "LEAVES_CATCHERS": lambda m, o, r: m.suit is not DIAMONDS and JACK in m.kept and above(JACK, m.out),
    "DRAWS_CATCHERS": lambda m, o, r: leads(m) and m.suit is DIAMONDS and above(JACK, m.out),
    "JACK_NEEDS_LEAD": lambda m, o, r: wins_more(o, m),
    "WINS_LEAD": lambda m, o, r: wins_more(m, o),
    "JACK_NEEDS_WINNER": lambda m, o, r: m.strength > o.strength,
    "SAVES_WINNER": lambda m, o, r: keeps_the_other(m, o, r),
}

THE_TOTALS = {
    "ENDS_GAME_BEHIND": lambda m, o, r: (
        settles_the_game(m) and ends_the_game(m, r) and not is_lowest_after(m)
    ),
    "REACHES_TARGET": lambda m, o, r: settles_the_game(m) and wins(m),
    "KEEPS_GAME_OPEN": lambda m, o, r: not settles_the_game(m),
    "LEAVES_GAME_OPEN": lambda m, o, r: (
        not settles_the_game(m) and settles_the_game(o) and is_lowest_after(o)
    ),
    "ENDS_GAME_AHEAD": lambda m, o, r: settles_the_game(m) and ends_the_game(m, r),
    "SHOOTS_AND_LOSES": lambda m, o, r: (
        m.outlook.own_moon > o.outlook.own_moon and winners_after_moon(m, m.me) == {r.seat} != {m.me}
    ),
    "AVOIDS_OWN_MOON": lambda m, o, r: m.outlook.own_moon < o.outlook.own_moon,
    "STOPS_WINNING_MOON": lambda m, o, r: (
        threatens(m, r)
        and m.outlook.other_moon < o.outlook.other_moon
        and winners_after_moon(m, r.seat) == {m.me}
    ),
    "ALLOWS_WINNING_MOON": lambda m, o, r: m.outlook.other_moon > o.outlook.other_moon,
    "PUSHES_TO_TARGET": lambda m, o, r: (
        is_winning(m, r)
        and points_given(m) > max(points_given(o), 0)
        and m.standings[r.seat] < r.number == 100
        and m.standings[m.me] > min(m.standings)
        and not m.rules.deals
    ),
    "SPARES": lambda m, o, r: is_winning(m, r) and points_given(m) < points_given(o),
    "SPARES_RIVAL": lambda m, o, r: (
        is_winning(m, r) and is_main_rival(m, r.seat) and points_given(m) < points_given(o)
    ),
    "DELAYS_THE_END": lambda m, o, r: (
        (m.standings[r.seat], m.standings[m.me]) == (max(m.standings), min(m.standings))
        and points_given(m) < points_given(o)
        and not m.rules.deals
    ),
    "GIVES_MORE_TO": lambda m, o, r: is_winning(m, r) and points_given(m) > points_given(o),
    "HITS_WRONG_SEAT": lambda m, o, r: is_winning(m, r) and value(m.card) and not is_main_rival(m, r.seat),
    "SAVES_FOR_RIVAL": lambda m, o, r: not value(m.card) and is_main_rival(m, r.seat),
    "LEADS_TO_TARGET": lambda m, o, r: (
        is_likelier_to_go_to(m, o, r)
        and m.standings[r.seat] < r.number == 100 <= m.standings[r.seat] + 4
        and m.standings[m.me] > min(m.standings)
        and not m.rules.deals
    ),
    "LEADS_PAST_SEAT": lambda m, o, r: not may_go_to(m, r.seat) and r.seat not in m.winners(m.card),
    "LEADS_TO_KEEP_TRICK": lambda m, o, r: wins_more(m, o),
    "LEAD_SPARES_RIVAL": lambda m, o, r: is_main_rival(m, r.seat) and is_likelier_to_go_to(o, m, r),
    "LEAD_DELAYS_THE_END": lambda m, o, r: (
        (m.standings[r.seat], m.standings[m.me]) == (max(m.standings), min(m.standings))
        and is_likelier_to_go_to(o, m, r)
        and not m.rules.deals
    ),
    "LEADS_TO_SEAT": is_likelier_to_go_to,
}


def has_more(measure):
    return lambda m, o, r: getattr(m.outlook, measure) > getattr(o.outlook, measure)


def has_less(measure):
    return lambda m, o, r: has_more(measure)(o, m, r)


THE_ODDS = {}
"""Said of a card or of a pass."""
for name, measure in {"QUEEN": "queen", "HEARTS": "hearts", "OTHER_MOON": "other_moon"}.items():
    THE_ODDS |= {f"WORSE_ODDS_{name}": has_more(measure), f"BETTER_ODDS_{name}": has_less(measure)}
for name, measure in {"JACK": "jack", "OWN_MOON": "own_moon", "GAME": "win"}.items():
    THE_ODDS |= {f"WORSE_ODDS_{name}": has_less(measure), f"BETTER_ODDS_{name}": has_more(measure)}

PLAYS = THE_ODDS | THIS_TRICK | LATER_TRICKS | OWN_QUEEN | MOONS | THE_JACK | THE_TOTALS


def kept(m, cards, test=lambda card: True):
    return cards and all(card in m.kept and test(card) for card in cards)


def passed(m, cards, test=lambda card: True):
    return cards and all(card in m.cards and test(card) for card in cards)


def is_high(card):
    return card.rank >= 10


def is_low(card):
    return card.rank <= 6


def spades(m):
    return len([card for card in of(SPADES, m.kept) if card is not QUEEN])


def low_spades(m):
    return sum(map(is_low_spade, m.kept))


PASSES = {
    "KEPT_EXPOSED_QUEEN": lambda m, o, r, c: kept(m, c) and c == (QUEEN,) and spades(m) <= 3,
    "KEPT_THE_QUEEN": lambda m, o, r, c: kept(m, c) and c == (QUEEN,),
    "KEPT_ABOVE_QUEEN": lambda m, o, r, c: kept(m, c, is_high_spade) and QUEEN not in m.kept,
    "PASSED_SAFE_QUEEN": lambda m, o, r, c: passed(m, c) and c == (QUEEN,) and spades(o) >= 3,
    "PASSED_LOW_SPADE": lambda m, o, r, c: passed(m, c, is_low_spade) and low_spades(m) < low_spades(o),
    "KEPT_HIGH": lambda m, o, r, c: kept(m, c, is_high),
    "KEPT_HIGH_HEART": lambda m, o, r, c: kept(m, c, lambda card: is_high(card) and card.suit is HEARTS),
    "PASSED_LOW": lambda m, o, r, c: passed(m, c, is_low),
    "PASSED_GUARDED": lambda m, o, r, c: passed(m, c, lambda card: len(below(card, o.kept)) >= 2),
    "KEPT_SUIT": lambda m, o, r, c: list(c) == of(r.suit, m.kept) != [],
    "KEPT_MORE_OF_SUIT": lambda m, o, r, c: kept(m, c) and len(of(r.suit, m.kept)) > len(of(r.suit, o.kept)),
    "PASSED_WINNERS": lambda m, o, r, c: passed(m, c, is_high),
    "KEPT_LOSERS": lambda m, o, r, c: kept(m, c, lambda card: card.rank < 12),
    "PASSED_STOPPER": lambda m, o, r, c: passed(m, c, lambda card: is_high(card) and card.suit is HEARTS),
    "PASSED_JACK": lambda m, o, r, c: passed(m, c) and c == (JACK,),
    "PASSED_HIGH_FOR_JACK": lambda m, o, r, c: passed(m, c, is_high),
    "PASSED_QUEENS_SPADE": lambda m, o, r, c: passed(m, c) and QUEEN in m.kept and spades(m) < spades(o),
    "PASSED_CATCHER": lambda m, o, r, c: passed(m, c, beats_the_jack),
    "PASS_EMPTIES": lambda m, o, r, c: passed(m, c) and not of(r.suit, m.kept),
    "PASS_SHEDS_HIGH": lambda m, o, r, c: passed(m, c, is_high),
    "PASS_SHEDS_LOSERS": lambda m, o, r, c: passed(m, c, lambda card: card.rank < 12),
    "PASS_SHEDS_RISK": lambda m, o, r, c: passed(m, c),
    "PASS_SAVES_COVER": lambda m, o, r, c: kept(m, c, lambda card: is_low(card) or card.suit is SPADES),
    "PASS_LOWERS_SUIT": lambda m, o, r, c: (
        passed(m, c) and r.card is max(of(r.suit, m.kept)) < max(of(r.suit, o.kept))
    ),
    "PASS_SHORTENS": lambda m, o, r, c: passed(m, c) and len(of(r.suit, m.kept)) < len(of(r.suit, o.kept)),
    "PASS_SAVES_HIGH": lambda m, o, r, c: kept(m, c, is_high),
    "PASS_SAVES_GUARDED": lambda m, o, r, c: kept(m, c, lambda card: len(below(card, m.kept)) >= 2),
    "PASS_SAVES_LOW": lambda m, o, r, c: kept(m, c, is_low),
    "PASS_SAVES_LOW_SPADE": lambda m, o, r, c: kept(m, c, is_low_spade) and low_spades(m) > low_spades(o),
}
"""These also have the cards `c` that the sentence names."""
