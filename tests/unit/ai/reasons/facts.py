"""What each code's sentence claims, and what sets its move apart. `m` is a lesson and `r` its reason."""

from hearts_engine.play.cards import QUEEN_OF_SPADES as QUEEN
from hearts_engine.play.cards import TWO_OF_CLUBS, Suit
from hearts_engine.play.scoring import JACK_OF_DIAMONDS as JACK
from tests.unit.ai.reasons.lessons import above, below, of, value
from tests.unit.ai.reasons.terms import (
    are_above_those_kept,
    are_all,
    are_high,
    are_high_spades,
    avoids,
    avoids_a_void,
    beats_the_jack,
    cannot_duck,
    counts_the_jack,
    discards,
    ducks,
    follows,
    gave_the_queen_to,
    goes_over,
    guards,
    has_a_riskier_lead,
    has_a_safer_discard,
    is_high_spade,
    is_leader,
    is_low_spade,
    is_main_rival,
    is_void_behind,
    leads,
    leaves,
    may_be_the_last_deal,
    may_shoot,
    must_lose,
    nobody_has_shown_out,
    passes_from_the_top,
    plays_high,
    points_out,
    reaches_the_target,
    threatens,
    totals_after,
    winners_after_moon,
    wins_the_rest,
    would_lose_the_game,
)

SPADES, HEARTS = Suit.SPADES, Suit.HEARTS


NO_CHOICE = {
    "OPENING_LEAD": lambda m, r: m.card is TWO_OF_CLUBS and leads(m) and not m.rules.any_club_opens,
    "OPENING_CLUB": lambda m, r: leads(m) and len(m.hand) == 13 and of(Suit.CLUBS, m.hand) == [m.card],
    "ONLY_CARD_OF_SUIT": lambda m, r: follows(m) and of(r.suit, m.hand) == [m.card],
    "ONLY_CARD": lambda m, r: not m.others,
    "NO_POINTS_LEFT": lambda m, r: sum(m.deal.board.taken) == (16 if counts_the_jack(m) else 26),
    "EQUAL_CARDS": lambda m, r: all(
        card.suit is r.suit is m.card.suit
        and not (counts_the_jack(m) and JACK in (card, m.card))
        and (value(card), m.tops(card)) == (value(m.card), m.tops(m.card))
        and above(card, m.out) == above(m.card, m.out)
        for card in m.others
    ),
    "REST_ARE_YOURS": lambda m, r: leads(m) and not any(above(card, m.out) for card in m.hand),
    "NO_MORE_TRICKS": lambda m, r: discards(m) and not any(below(card, m.out) for card in m.hand),
}

PASSING = {
    "PASS_FOR_MOON": lambda m, r: len(m.explained) == 3 and m.forecast_after(m.cards).own_moon >= 0.25,
    "PASS_QUEEN": lambda m, r: m.explained == (QUEEN,) and guards(m) <= 3,
    "PASS_THIRTEEN_POINTS": lambda m, r: m.explained == (QUEEN,) and guards(m) > 3,
    "PASS_HIGH_SPADE": lambda m, r: are_high_spades(m, r) and guards(m) <= 3,
    "PASS_QUEEN_CATCHER": lambda m, r: are_high_spades(m, r) and QUEEN not in m.kept,
    "PASS_VOID": lambda m, r: leaves(m, r.suit, 0),
    "PASS_VOID_FOR_QUEEN": lambda m, r: leaves(m, r.suit, 0) and QUEEN in m.kept and guards(m) > 3,
    "PASS_SHORTEN": lambda m, r: leaves(m, r.suit, 1),
    "PASS_HIGH_HEART": lambda m, r: r.card in m.explained and are_all(m, HEARTS) and are_high(m),
    "PASS_KEEP_STOPPER": lambda m, r: (
        r.card in of(HEARTS, m.kept) and r.card.rank >= 12 and are_all(m, HEARTS)
    ),
    "PASS_UNGUARDED": lambda m, r: passes_from_the_top(m, r.suit) and min(of(r.suit, m.hand)).rank > 5,
    "PASS_KEEP_LOW": lambda m, r: passes_from_the_top(m, r.suit) and min(of(r.suit, m.kept)).rank <= 5,
    "PASS_HIGH": lambda m, r: are_high(m),
    "PASS_HIGHEST": lambda m, r: are_above_those_kept(m, r.suit),
    "PASS_FEWER": lambda m, r: are_all(m, r.suit) and len(of(r.suit, m.kept)) <= 3,
    "PASS_ON_BALANCE": lambda m, r: not any(card.rank >= 10 for card in m.explained),
}

LEADING = {
    "SMOKE_QUEEN": lambda m, r: leads(m) and is_low_spade(m.card) and QUEEN in m.out,
    "SMOKE_PASSED_QUEEN": lambda m, r: leads(m) and is_low_spade(m.card) and gave_the_queen_to(m, r.seat),
    "LEAD_QUEEN": lambda m, r: m.card is QUEEN and must_lose(m),
    "LEAD_QUEEN_AT_HIGH_SPADE": lambda m, r: (
        leads(m) and m.card is QUEEN and r.card in above(QUEEN, m.out) and len(below(QUEEN, m.out)) < 3
    ),
    "SURE_LOSER": lambda m, r: must_lose(m) and r.suit is m.card.suit and has_a_riskier_lead(m),
    "LEAD_LOSING_HEART": lambda m, r: must_lose(m) and m.card.suit is HEARTS and has_a_riskier_lead(m),
    "LEAD_TO_VOID": lambda m, r: (
        must_lose(m) and r.suit is m.card.suit and is_void_behind(m, r) and points_out(m)
    ),
    "LEAD_LOW_HEART": lambda m, r: (
        leads(m) and m.card.suit is HEARTS and m.share_beaten(m.card) < 0.5 and has_a_riskier_lead(m)
    ),
    "LEAD_LOW": lambda m, r: (
        leads(m)
        and len(above(m.card, m.out)) == r.number > len(below(m.card, m.out))
        and has_a_riskier_lead(m)
    ),
    "BEST_EXIT": lambda m, r: (
        leads(m)
        and r.card is m.card
        and has_a_riskier_lead(m)
        and all(m.share_beaten(card) >= m.share_beaten(m.card) for card in m.others if card is not QUEEN)
    ),
    "AVOID_VOID_QUEEN": lambda m, r: avoids_a_void(m, r) and QUEEN in m.out,
    "AVOID_VOID_HEARTS": lambda m, r: avoids_a_void(m, r) and of(HEARTS, m.out) and not value(m.card),
    "AVOID_DEAD_SUIT": lambda m, r: avoids(m, r) and not of(r.suit, m.out) and above(m.card, m.out),
    "AVOID_HIGH_SPADE": lambda m, r: (
        leads(m) and r.card in above(QUEEN, m.others) and QUEEN in m.out and m.card.suit is not SPADES
    ),
    "LEAD_SAVE_LOW": lambda m, r: (
        leads(m) and m.share_beaten(m.card) <= 0.5 and r.card in below(m.card, m.kept)
    ),
    "KEEP_EXIT": lambda m, r: (
        leads(m) and m.winners(m.card) == {m.me} and r.card in m.kept and m.share_beaten(r.card) <= 0.5
    ),
}

FOLLOWING = {
    "DROP_QUEEN": lambda m, r: m.card is QUEEN and r.card is m.best and is_high_spade(m.best),
    "DUCK_QUEEN": lambda m, r: ducks(m) and QUEEN in m.table,
    "HOLD_QUEEN": lambda m, r: follows(m) and QUEEN in m.others and m.tops(QUEEN),
    "UNDER_QUEEN": lambda m, r: (
        follows(m)
        and is_low_spade(m.card)
        and QUEEN in m.out
        and m.behind
        and r.card in above(QUEEN, m.others)
        and m.tops(r.card)
    ),
    "UNDER_PASSED_QUEEN": lambda m, r: (
        follows(m)
        and is_low_spade(m.card)
        and gave_the_queen_to(m, r.seat)
        and r.seat in m.behind
        and above(QUEEN, m.others)
    ),
    "SHED_HIGH_SPADE": lambda m, r: (
        follows(m) and r.card is m.card and is_high_spade(m.card) and QUEEN in m.out and not m.queen_is_behind
    ),
    "SAFE_SPADE": lambda m, r: goes_over(m) and r.card is m.card and is_low_spade(m.card) and QUEEN in m.out,
    "OWN_QUEEN_HIGH": lambda m, r: (
        goes_over(m) and r.card is m.card and is_high_spade(m.card) and QUEEN in m.kept
    ),
    "DUCK_POINTS": lambda m, r: ducks(m) and m.rules.scoring.value(m.table) > 0,
    "DUCK_VOID_QUEEN": lambda m, r: (
        ducks(m) and r.suit is m.card.suit and is_void_behind(m, r) and QUEEN in m.out
    ),
    "DUCK_VOID": lambda m, r: (
        ducks(m) and r.suit is m.card.suit and is_void_behind(m, r) and of(HEARTS, m.out)
    ),
    "DUCK_QUEEN_RISK": lambda m, r: ducks(m) and m.behind and QUEEN in m.out and len(of(r.suit, m.out)) <= 5,
    "DUCK_DISCARDS": lambda m, r: ducks(m) and m.behind and r.suit is m.card.suit and points_out(m),
    "DUCK_HIGH": lambda m, r: (
        follows(m)
        and r.card is m.best > m.card
        and below(m.card, m.kept)
        and all(above(card, m.out) == above(m.card, m.out) for card in below(m.best, above(m.card, m.kept)))
    ),
    "AVOID_LEAD": lambda m, r: ducks(m),
    "FIRST_TRICK_HIGH": lambda m, r: (
        plays_high(m) and below(m.card, m.kept) and len(m.hand) == 13 and not m.rules.points_on_first_trick
    ),
    "LAST_SEAT_HIGH": lambda m, r: goes_over(m) and not m.behind and not m.points,
    "FORCED_WIN": lambda m, r: (
        goes_over(m) and all(m.winners(card) == {m.me} for card in (m.card, *m.others))
    ),
    "CANNOT_DUCK_HIGH": lambda m, r: goes_over(m) and cannot_duck(m),
    "CANNOT_DUCK_LOW": lambda m, r: (
        cannot_duck(m)
        and m.behind
        and above(m.card, m.out)
        and above(m.card, m.kept)
        and above(min(m.card, *m.others), m.out) == above(m.card, m.out)
    ),
    "TAKE_A_FEW": lambda m, r: (
        goes_over(m)
        and r.card is m.card
        and 0 < m.rules.scoring.value((*m.table, m.card)) <= 5
        and not m.queen_is_behind
    ),
    "WIN_THEN_EXIT": lambda m, r: (
        m.winners(m.card) == {m.me}
        and not m.behind
        and not m.points
        and r.card in m.kept
        and m.share_beaten(r.card) == 0
    ),
}

DISCARDING = {
    "DISCARD_QUEEN": lambda m, r: discards(m) and m.card is QUEEN and r.suit is m.table[0].suit,
    "DISCARD_HIGH_SPADE": lambda m, r: (
        discards(m) and r.card is m.card and is_high_spade(m.card) and QUEEN in m.out
    ),
    "DISCARD_HIGH_HEART": lambda m, r: (
        has_a_safer_discard(m) and r.card is m.card and m.card.suit is HEARTS and m.risk(m.card) >= 0.5
    ),
    "DISCARD_WINNER": lambda m, r: has_a_safer_discard(m) and r.card is m.card and not above(m.card, m.out),
    "DISCARD_UNGUARDED": lambda m, r: (
        has_a_safer_discard(m) and r.suit is m.card.suit and m.risk(min(of(r.suit, m.hand))) >= 0.5
    ),
    "DISCARD_RISKIEST": lambda m, r: (
        has_a_safer_discard(m) and r.card is m.card and m.risk(m.card) >= max(map(m.risk, m.others))
    ),
    "DISCARD_HIGH": lambda m, r: has_a_safer_discard(m) and r.card is m.card and m.risk(m.card) >= 0.5,
    "DISCARD_POINT": lambda m, r: (
        discards(m) and m.card.suit is HEARTS and any(not value(card) for card in m.others)
    ),
    "DISCARD_DEAD_SUIT": lambda m, r: (
        discards(m)
        and r.suit is m.card.suit
        and not of(r.suit, m.out)
        and r.card in m.kept
        and m.share_beaten(r.card) <= 0.5
    ),
}

SHAPING_THE_HAND = {
    "CASH_EARLY": lambda m, r: (
        plays_high(m)
        and r.suit is m.card.suit
        and len(of(r.suit, m.out)) == r.number > len(m.behind)
        and m.share_beaten(m.card) > 1 / 3
        and nobody_has_shown_out(m, r.suit)
    ),
    "CASH_WITHOUT_QUEEN": lambda m, r: (
        plays_high(m) and r.card is m.card and QUEEN in m.out + m.kept and not (m.queen_is_behind or m.points)
    ),
    "CASH_QUEEN_GONE": lambda m, r: (
        plays_high(m) and r.card is m.card and QUEEN not in m.out + m.hand and not m.points
    ),
    "PAY_FOR_VOID": lambda m, r: (
        leads(m) and r.card in of(HEARTS, m.cards) and m.risk(m.card) > 0.5 and len(of(HEARTS, m.kept)) <= 1
    ),
    "RISK_HIGH": lambda m, r: (
        plays_high(m) and r.card is m.card and m.behind and nobody_has_shown_out(m, r.suit) and not m.points
    ),
    "LAST_OF_SUIT": lambda m, r: leaves(m, r.suit, 0) and of(r.suit, m.out) and m.others,
    "SHORTEN_SUIT": lambda m, r: (
        leaves(m, r.suit, 1) and len(of(r.suit, m.out)) > 3 and len(of(r.suit, m.others)) < len(m.others)
    ),
    "VOID_FOR_QUEEN": lambda m, r: (
        QUEEN in m.kept
        and r.suit is m.card.suit is not SPADES
        and len(of(r.suit, m.kept)) <= 1
        and of(r.suit, m.out)
    ),
    "SAVE_LOW": lambda m, r: (
        r.card in below(m.card, m.kept) and above(r.card, m.out) and (not m.tops(m.card) or len(m.hand) == 13)
    ),
    "KEEP_GUARDS": lambda m, r: (
        m.card.suit is not SPADES
        and any(map(is_low_spade, m.others))
        and r.card in m.kept
        and (r.card is QUEEN or (is_high_spade(r.card) and QUEEN in m.out))
    ),
}

MOONS = {
    "MOON_CERTAIN": lambda m, r: wins_the_rest(m),
    "MOON_LEAD_WINNER": lambda m, r: (
        may_shoot(m) and leads(m) and r.card is m.card and m.winners(m.card) == {m.me}
    ),
    "MOON_LOSE_EARLY": lambda m, r: may_shoot(m) and leads(m) and above(m.card, m.out) and not m.points,
    "MOON_GAMBLE": lambda m, r: may_shoot(m) and leads(m) and r.card is m.card and above(m.card, m.out),
    "MOON_TAKE": lambda m, r: may_shoot(m) and follows(m) and m.tops(m.card),
    "MOON_KEEP_WINNERS": lambda m, r: (
        may_shoot(m)
        and any(
            value(card) > value(m.card) or m.share_beaten(card) > m.share_beaten(m.card) for card in m.others
        )
    ),
    "MOON_OUTSIDE_CHANCE": lambda m, r: (
        may_shoot(m, 0.08)
        and any(m.forecast_after((card,)).own_moon < m.forecast_after(m.cards).own_moon for card in m.others)
    ),
    "MOON_UNSTOPPABLE": lambda m, r: threatens(m, r) and m.forecast_after(m.cards).other_moon >= 0.95,
    "PLAY_MIDDLE": lambda m, r: (
        below(m.card, m.kept)
        and r.card in above(m.card, m.kept)
        and m.share_beaten(r.card) > 0.5
        and not m.taken[m.me]
        and m.taken.count(0) >= 3
    ),
    "KEEP_HIGH_IN_CASE": lambda m, r: (
        r.card in m.others
        and m.risk(r.card) > max(m.risk(m.card), 0.5)
        and not m.taken[m.me]
        and m.taken.count(0) >= 3
    ),
    "STOP_MOON": lambda m, r: threatens(m, r) and m.tops(m.card) and m.points,
    "SPLIT_POINTS": lambda m, r: threatens(m, r) and value(m.card) and not m.winners(m.card) & {r.seat, m.me},
    "STARVE_MOON": lambda m, r: (
        threatens(m, r) and not value(m.card) and any(value(card) for card in m.others)
    ),
    "KEEP_STOPPER": lambda m, r: (
        threatens(m, r)
        and r.card in m.others
        and (value(r.card) or of(r.card.suit, m.out))
        and m.share_beaten(r.card) > 0.5
    ),
}

THE_JACK = {
    "JACK_WINS": lambda m, r: m.card is JACK and m.winners(JACK) == {m.me},
    "JACK_MAY_WIN": lambda m, r: m.card is JACK and m.tops(JACK) and m.behind and above(JACK, m.out),
    "TAKE_JACK": lambda m, r: JACK in m.table and m.tops(m.card) and below(m.card, m.others),
    "CATCH_JACK": lambda m, r: (
        r.card is m.card and beats_the_jack(m.card) and m.tops(m.card) and m.behind and JACK in m.out
    ),
    "CLEAR_WAY_FOR_JACK": lambda m, r: (
        leads(m) and m.card.suit is JACK.suit and JACK in m.kept and above(JACK, m.out)
    ),
    "KEEP_JACK": lambda m, r: JACK in m.kept and JACK in m.others,
    "KEEP_FOR_JACK": lambda m, r: (
        r.card in m.others and beats_the_jack(r.card) and JACK in m.out + list(m.cards)
    ),
    "ONLY_JACK_LEFT": lambda m, r: sum(m.taken) == 26 and JACK in (*m.out, *m.hand, *m.table),
    "PASS_JACK": lambda m, r: m.explained == (JACK,),
}

THE_TOTALS = {
    "END_GAME": lambda m, r: (
        reaches_the_target(m, m.card, r) and m.rules.winner(tuple(totals_after(m, m.card)), 1) == m.me
    ),
    "KEEP_GAME_GOING": lambda m, r: (
        any(would_lose_the_game(m, card, r) for card in m.others) and not would_lose_the_game(m, m.card, r)
    ),
    "HIT_RIVAL": lambda m, r: (
        may_be_the_last_deal(m)
        and value(m.card)
        and m.winners(m.card) == {r.seat}
        and is_main_rival(m, r.seat)
    ),
    "SPARE_SEAT": lambda m, r: (
        not m.rules.deals
        and r.seat == m.deal.board.trick.winner
        and m.standings[r.seat] < r.number == 100 <= m.standings[r.seat] + 26
        and m.standings[m.me] > min(m.standings)
        and not value(m.card)
        and any(map(value, m.others))
    ),
    "HIT_LEADER": lambda m, r: (
        value(m.card) and m.winners(m.card) == {r.seat} and is_leader(m, r.seat) and not threatens(m, r)
    ),
    "SAVE_QUEEN_FOR_LEADER": lambda m, r: (
        QUEEN in m.others
        and not m.tops(QUEEN)
        and is_leader(m, r.seat)
        and r.seat != m.deal.board.trick.winner
    ),
    "AVOID_LOSING_MOON": lambda m, r: (
        m.taken[m.me] == sum(m.taken) > 0
        and m.points
        and (not m.tops(m.card) or (m.behind and above(m.card, m.out)))
        and winners_after_moon(m, m.me) == {r.seat} != {m.me}
    ),
}

FACTS = (
    NO_CHOICE | PASSING | LEADING | FOLLOWING | DISCARDING | SHAPING_THE_HAND | MOONS | THE_JACK | THE_TOTALS
)
