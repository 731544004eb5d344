"""Builders for tests that read as given, when, then."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from random import Random

from hypothesis import strategies as st

from hearts_engine.commands import ChooseMoon, Command, Move, PassCards, PlayCard, StartDeal
from hearts_engine.game.decide import advance, decide
from hearts_engine.game.state import UNTIMED, Game, Phase
from hearts_engine.play.board import Board
from hearts_engine.play.cards import (
    DECK,
    HEARTS,
    NO_CARDS,
    RANKS,
    Card,
    Cards,
    Suit,
    parse_cards,
)
from hearts_engine.play.refusal import Refusal
from hearts_engine.play.rules import STANDARD, HeartsLead, Moon, Rules
from hearts_engine.play.seat_view import PlayView
from hearts_engine.play.seats import SEATS, BySeat, PassDirection, Seat
from hearts_engine.play.shuffle import shuffled_hands

ONE_SUIT_EACH = tuple(suit.cards for suit in Suit)
"""Seat 0 has the clubs, 1 the diamonds, 2 the spades and 3 the hearts. Unpassed, seat 0 shoots the moon."""

MOON = " ".join(rank + suit for rank in RANKS for suit in "CDSH")
"""The plays of that moon."""

house_rules = st.builds(
    Rules,
    target_score=st.integers(1, 40),
    queen_breaks_hearts=st.booleans(),
    points_on_first_trick=st.booleans(),
    passing=st.booleans(),
)
any_rules = st.builds(
    replace,
    house_rules,
    jack_of_diamonds=st.booleans(),
    any_club_opens=st.booleans(),
    hearts_lead=st.sampled_from(HeartsLead),
    moon=st.sampled_from(Moon),
    deals=st.none() | st.integers(1, 3),
)
seeds = st.integers(0, 2**32)


def new_game(rules: Rules = STANDARD) -> Game:
    return Game(rules)


def after(game: Game, *commands: Command, at: datetime = UNTIMED) -> Game:
    for command in commands:
        outcome = advance(game, command, at)
        assert isinstance(outcome, Game), f"{command} was refused: {outcome}"
        game = outcome
    return game


def dealt(
    hands: BySeat[Cards] = ONE_SUIT_EACH,
    direction: PassDirection = PassDirection.NONE,
    rules: Rules = STANDARD,
) -> Game:
    return after(new_game(rules), StartDeal(direction, hands))


def passing(game: Game, seat: Seat, cards: str) -> PassCards:
    return PassCards(seat, game.turn, parse_cards(cards))


def playing(game: Game, card: str) -> PlayCard:
    return PlayCard(game.waiting_for[0], game.turn, Card.parse(card))


def after_plays(game: Game, cards: str) -> Game:
    for card in cards.split():
        game = after(game, playing(game, card))
    return game


def refusal(game: Game, play: str) -> Refusal | None:
    """What the referee says to the seat on turn playing this card."""
    decision = decide(game, playing(game, play))
    return decision if isinstance(decision, Refusal) else None


def board_after(plays: str, rules: Rules = STANDARD) -> Board:
    board = Board.opened_by(0, rules)
    for card in parse_cards(plays):
        board = board.after(card)
    return board


def game_after(plays: str, next_hand: str = "", rules: Rules = STANDARD) -> Game:
    """A no-pass deal that seat 0 opened, with hands made to fit the plays.

    The seat on turn holds `next_hand`, filled up with whatever cards are left over.
    """
    board = board_after(plays, rules)
    hands = [Cards.of(card for player, card in board.plays() if player == seat) for seat in SEATS]
    hands[board.trick.to_play] |= Cards.parse(next_hand)
    may_hold = [DECK] * 4
    for trick in (*board.tricks, board.trick):
        for seat, card in trick.plays():
            if card.suit is not trick.led:
                may_hold[seat] -= trick.cards[0].suit.cards
    spare = DECK - board.played - Cards.parse(next_hand)
    for seat in sorted(SEATS, key=lambda seat: len(may_hold[seat])):
        filling = Cards.of(list(spare & may_hold[seat])[: 13 - len(hands[seat])])
        hands[seat] |= filling
        spare -= filling
    return after_plays(dealt(tuple(hands), rules=rules), plays)


def position(plays: str, hand: str, totals: BySeat[int] | None = None, rules: Rules = STANDARD) -> PlayView:
    """The view of the seat on turn in a no-pass deal that seat 0 opened."""
    board, cards = board_after(plays, rules), Cards.parse(hand)
    assert len(board.played) == len(plays.split()), "a card is played twice"
    assert len(cards - board.played) == len(cards) == 13 - len(board.tricks), (
        "the hand does not fit the plays"
    )
    return PlayView(board.trick.to_play, board, PassDirection.NONE, cards, NO_CARDS, NO_CARDS, totals)


def fair_hands(chance: Random) -> BySeat[Cards]:
    return shuffled_hands(chance.randbytes(8))


def penalty_heavy_hands(chance: Random) -> BySeat[Cards]:
    """One seat has nine to thirteen hearts or penalty cards, which makes the rare rules common."""
    heavy = chance.sample(
        list(chance.choice((HEARTS, STANDARD.scoring.penalty_cards))), chance.choice((9, 11, 12, 13, 13))
    )
    rest = list(DECK - Cards.of(heavy))
    deck = heavy + chance.sample(rest, len(rest))
    return tuple(Cards.of(deck[13 * run : 13 * run + 13]) for run in chance.sample(SEATS, 4))


def moon_hands(chance: Random) -> BySeat[Cards]:
    """Seat 0 has most of the high cards."""
    deck = sorted(DECK, key=lambda card: card.rank + chance.uniform(0, 4), reverse=True)
    deck[13:] = chance.sample(deck[13:], 39)
    return tuple(Cards.of(deck[13 * seat : 13 * seat + 13]) for seat in SEATS)


def any_move(game: Game, chance: Random) -> Move:
    return any_move_by(chance.choice(game.waiting_for), game, chance)


def any_move_by(seat: Seat, game: Game, chance: Random) -> Move:
    assert game.deal is not None
    if game.phase is Phase.CHOOSING:
        return ChooseMoon(seat, game.turn, chance.choice(game.rules.moons))
    legal = list(game.deal.options(seat).legal)
    if game.phase is Phase.PASSING:
        return PassCards(seat, game.turn, tuple(chance.sample(legal, 3)))
    return PlayCard(seat, game.turn, chance.choice(legal))


def move_towards_a_moon(game: Game, chance: Random) -> Move:
    """Seat 0 plays high and the others low, which often gives it every penalty card."""
    if game.phase is not Phase.PLAYING or game.deal is None:
        return any_move(game, chance)
    [seat] = game.waiting_for
    by_rank = sorted(game.deal.options(seat).legal, key=lambda card: card.rank)
    return PlayCard(seat, game.turn, by_rank[-1 if seat == 0 else 0])


def moments(
    seed: int,
    rules: Rules = STANDARD,
    deals: int = 1,
    move: Callable[[Game, Random], Move] = any_move,
    hands_to_deal: Sequence[Callable[[Random], BySeat[Cards]]] = (
        fair_hands,
        fair_hands,
        penalty_heavy_hands,
    ),
) -> Iterator[tuple[Game, Command, Game]]:
    """Each step of a seeded game: the game before, the command, and the game after."""
    chance, game = Random(seed), new_game(rules)
    first_direction = chance.choice(list(PassDirection)) if rules.passing else PassDirection.NONE
    while game.phase is not Phase.ENDED and len(game.scored) < deals:
        command: Command
        if game.phase is Phase.DEALING:
            hands = chance.choice(hands_to_deal)(chance)
            command = StartDeal(game.next_direction if game.deal else first_direction, hands)
        else:
            command = move(game, chance)
        before, game = game, after(game, command)
        yield before, command, game


def moments_with_moons(seed: int, rules: Rules, deals: int = 1) -> Iterator[tuple[Game, Command, Game]]:
    """For an odd seed, most deals end in a moon."""
    if seed % 2:
        return moments(seed, rules, deals, move_towards_a_moon, [moon_hands])
    return moments(seed, rules, deals)


def some_moment(seed: int, rules: Rules = STANDARD) -> Game:
    """A game that is waiting for a pass or a card."""
    return Random(seed).choice([game for _, _, game in moments(seed, rules) if game.waiting_for])


def with_hidden_cards_rearranged(game: Game, seat: Seat, chance: Random) -> Game:
    """The other seats swap what they hold, and what they passed among themselves."""
    deal = game.deal
    assert deal is not None
    others = [other for other in SEATS if other != seat]
    hidden = [card for other in others for card in deal.hands[other]]
    pack = iter(chance.sample(hidden, len(hidden)))
    hands, passes = list(deal.hands), list(deal.passes)
    for other in others:
        hands[other] = Cards.of(next(pack) for _ in deal.hands[other])
        if deal.board is None or other != deal.direction.giver(seat):
            passes[other] = Cards.of(chance.sample(list(DECK - deal.dealt[seat]), len(deal.passes[other])))
    return game._replace(deal=deal._replace(hands=tuple(hands), passes=tuple(passes)))
