"""A game as one viewer may see it.

Everything that reaches a client is copied here, in `updates` or in `advice`, field by field, into the API's
own message types, so a new field of the game stays hidden until someone shows it.
"""

from typing import NamedTuple

from hearts.v1 import game_pb2 as api
from hearts_engine.board import NO_POINTS
from hearts_engine.cards import Cards
from hearts_engine.deal import Deal
from hearts_engine.game import Game, Phase
from hearts_engine.language import Language
from hearts_engine.seats import SEATS, BySeat, PassDirection, Seat
from hearts_engine.sentences import explain
from hearts_engine.trick import Trick
from hearts_table.history import Moment
from hearts_wire.enums import DIRECTIONS, MODES, PHASES, REFUSALS, level_number
from hearts_wire.rules import rules_message
from hearts_wire.times import timestamp


class Viewer(NamedTuple):
    game_id: str
    player_id: str
    language: Language
    names: BySeat[str]


def game_view(moment: Moment, viewer: Viewer) -> api.GameView:
    game = moment.game
    seat = game.seat_of(viewer.player_id)
    return api.GameView(
        game_id=viewer.game_id,
        update_number=moment.update,
        mode=MODES.numbers[game.mode],
        rules=rules_message(game.rules),
        occupants=[occupant(game, each, viewer.names) for each in SEATS],
        seat=seat,
        phase=PHASES.numbers[game.phase],
        turn=turn(game),
        hand=hand(game, seat, viewer.language),
        deal=deal_view(game, seat),
        scores=score_sheet(game),
        totals=game.totals,
        outcome=outcome(game),
        assisted=any(map(game.is_assisted, SEATS)),
        hints_allowed=game.hints_allowed,
        create_time=timestamp(moment.created_at),
    )


def occupant(game: Game, seat: Seat, names: BySeat[str]) -> api.Occupant:
    player_id, bot = game.occupants[seat]
    return api.Occupant(
        player_id=player_id or "",
        display_name=names[seat],
        bot_level=level_number(bot),
        assisted=game.is_assisted(seat),
    )


def summary(moment: Moment) -> api.GameSummary:
    """The part of a game's line in a list that changes only with its phase."""
    game = moment.game
    return api.GameSummary(
        mode=MODES.numbers[game.mode],
        level=max(level_number(bot) for _, bot in game.occupants),
        phase=PHASES.numbers[game.phase],
        finished_deals=len(game.scored),
        totals=game.totals,
        outcome=outcome(game),
        create_time=timestamp(moment.created_at),
    )


def turn(game: Game) -> api.Turn:
    return api.Turn(number=game.turn, seats=game.waiting_for)


def hand(game: Game, seat: Seat | None, language: Language) -> api.Hand | None:
    if seat is None:
        return None
    if game.deal is None:
        return api.Hand()
    cards, (legal, refusal) = game.deal.hands[seat], game.deal.options(seat)
    message = api.Hand(cards=cards.codes, legal_cards=legal.codes)
    if forbidden := cards - legal:
        led = game.deal.board.trick.led if game.deal.board else None
        message.restrictions.add(
            cards=forbidden.codes, reason=REFUSALS.numbers[refusal], message=explain(refusal, language, led)
        )
    return message


def deal_view(game: Game, seat: Seat | None) -> api.DealView | None:
    deal = game.deal
    if deal is None:
        return None
    view = api.DealView(number=len(game.deals), direction=DIRECTIONS.numbers[deal.direction])
    view.points.extend(deal.board.taken if deal.board else NO_POINTS)
    if deal.board:
        view.tricks.extend(map(trick, deal.board.tricks))
        view.hearts_broken = deal.board.hearts_broken
        if deal.board.trick.cards:
            view.current_trick.CopyFrom(trick(deal.board.trick))
    if seat is not None and deal.direction is not PassDirection.NONE:
        view.pass_to_seat, view.pass_from_seat = deal.direction.receiver(seat), deal.direction.giver(seat)
        view.given_cards.extend(deal.passes[seat].codes)
        view.received_cards.extend(deal.received(seat).codes)
    return view


def trick(played: Trick) -> api.Trick:
    return api.Trick(
        leader=played.leader,
        cards=[card.code for card in played.cards],
        winner=played.winner if played.is_complete else None,
        points=played.points,
    )


def score_sheet(game: Game) -> list[api.DealScore]:
    sheet, totals = [], [0, 0, 0, 0]
    for number, deal in enumerate(game.scored, 1):
        totals = [totals[seat] + deal.points[seat] for seat in SEATS]
        sheet.append(
            api.DealScore(
                number=number,
                direction=DIRECTIONS.numbers[deal.direction],
                points=deal.points,
                moon_seat=deal.board.shooter if deal.board else None,
                totals=totals,
            )
        )
    return sheet


def open_deals(game: Game, start: int = 0) -> list[api.OpenDeal]:
    """The scored deals, which hide nothing from anyone."""
    return list(map(_open_deal, game.scored[start:], score_sheet(game)[start:]))


def _open_deal(deal: Deal, score: api.DealScore) -> api.OpenDeal:
    return api.OpenDeal(
        number=score.number,
        direction=score.direction,
        hands=_lists(deal.dealt),
        passes=_lists(deal.passes) if any(deal.passes) else (),
        hands_after_pass=_lists(deal.hands_after_pass),
        tricks=map(trick, deal.board.tricks if deal.board else ()),
        score=score,
    )


def _lists(by_seat: BySeat[Cards]) -> list[api.CardList]:
    return [api.CardList(cards=cards.codes) for cards in by_seat]


def outcome(game: Game) -> api.Outcome | None:
    if game.phase is not Phase.ENDED:
        return None
    return api.Outcome(ending=api.ENDING_FINISHED, winner=game.winner, totals=game.totals)
