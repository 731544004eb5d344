"""A game as one viewer may see it.

Everything that reaches a client is copied by this package, field by field, into the API's
own message types, so a new field of the game stays hidden until someone shows it.
"""

from typing import NamedTuple

from hearts.v1 import game_pb2 as api
from hearts_engine.game.clock import deadline
from hearts_engine.game.players import Author
from hearts_engine.game.setup import Duplicate
from hearts_engine.game.state import Game
from hearts_engine.play.board import NO_POINTS
from hearts_engine.play.cards import Cards
from hearts_engine.play.deal import Deal
from hearts_engine.play.scoring import Scoring
from hearts_engine.play.seats import SEATS, BySeat, PassDirection, Seat
from hearts_engine.play.shuffle import Shuffle
from hearts_engine.play.trick import Trick
from hearts_locales import Language
from hearts_runtime import clock
from hearts_runtime.days import Calendar
from hearts_table.games.history import Moment
from hearts_table.views.names import Names
from hearts_table.views.table import hosting, lobby, occupants, turn_time
from hearts_text.refusals import explain
from hearts_wire.enums import DIRECTIONS, ENDINGS, MODES, PHASES, REFUSALS, level_number
from hearts_wire.origins import origin_message
from hearts_wire.rules import rules_message, scoring_message
from hearts_wire.times import set_time, timestamp
from hearts_wire.tournaments import tournament_deal_message


class Viewer(NamedTuple):
    game_id: str
    player_id: str
    language: Language
    calendar: Calendar


def game_view(moment: Moment, viewer: Viewer, names: Names) -> api.GameView:
    game = moment.game
    seat = game.seat_of(viewer.player_id)
    view = api.GameView(
        game_id=viewer.game_id,
        update_number=moment.update,
        update_time=timestamp(moment.updated_at),
        mode=MODES.numbers[game.mode],
        rules=rules_message(game.rules),
        scoring=scoring_message(game.rules.scoring),
        occupants=occupants(game, names.at(game)),
        seat=seat,
        phase=PHASES.numbers[game.phase],
        hand=None if seat is None else hand(game, seat, viewer.language),
        deal=deal_view(game, seat),
        scores=score_sheet(game),
        totals=game.totals,
        outcome=outcome(game),
        assisted=any(map(game.is_assisted, SEATS)),
        hints_allowed=game.hints_allowed,
        rated=game.is_rated,
        label=game.label,
        turn_time=turn_time(game),
        lobby=lobby(game, seat, names),
        hosting=hosting(game, viewer.player_id),
        lesson=game.lesson,
        deal_count=game.deal_count or 0,
        origin=origin_message(game.origin),
        daily=attempt(game.duplicate, viewer.calendar),
        tournament=tournament_deal_message(game.duplicate),
        next_seed_hash=game.next_shuffle.seed_hash if game.next_shuffle else b"",
        create_time=timestamp(moment.created_at),
    )
    fill_turn(view.turn, moment)
    if game.origin and seat is None:
        view.origin.ClearField("game_id")  # whoever has a game's id may watch it
    elif game.origin:
        view.origin.cards.extend(card.code for card in game.origin.cards)
    return view


def attempt(daily: Duplicate | None, calendar: Calendar) -> api.DailyAttempt | None:
    if daily is None or not daily.is_daily:
        return None
    return api.DailyAttempt(
        day=calendar.message(daily.date, clock.now(), daily.cutoff), practice=daily.practice
    )


def summary(moment: Moment) -> api.GameSummary:
    """The part of a game's line in a list that a card does not change. It is stored, so it has no names."""
    game = moment.game
    line = api.GameSummary(
        mode=MODES.numbers[game.mode],
        level=max(level_number(None if person else bot) for person, bot in game.occupants),
        phase=PHASES.numbers[game.phase],
        finished_deals=len(game.scored),
        totals=game.totals,
        outcome=outcome(game),
        occupants=occupants(game, ("",) * len(SEATS)),
        label=game.label,
        rated=game.is_rated,
        lesson=game.lesson,
        deal_count=game.rules.deals or 0,
        origin=origin_message(game.origin),
        tournament=tournament_deal_message(game.duplicate),
        create_time=timestamp(moment.created_at),
    )
    for occupant in line.occupants:
        occupant.ClearField("bot_style")  # it is filled in with the name
    if (daily := game.duplicate) and daily.is_daily:
        day = api.Day(date=daily.date.isoformat(), cutoff_time=timestamp(daily.cutoff))
        line.daily.CopyFrom(api.DailyAttempt(day=day, practice=daily.practice))
    return line


def fill_turn(turn: api.Turn, moment: Moment) -> None:
    turn.number = moment.game.turn
    turn.seats.extend(moment.game.waiting_for)
    if ends := deadline(moment.game):
        set_time(turn.deadline_time, ends)
    turn.moon_options.extend(moon_options(moment.game))


def moon_options(game: Game) -> list[api.MoonOption]:
    """Practice ends with its one deal anyway, so there it tells of the game that the deal came from."""
    return [
        api.MoonOption(
            moon=moon,
            points=points,
            totals=totals,
            ends_game=game.rules.is_over(totals, game.deals_played + 1) if game.origin else ends_game,
        )
        for moon, points, totals, ends_game in game.moon_options
    ]


def hand(game: Game, seat: Seat, language: Language) -> api.Hand:
    if game.deal is None:
        return api.Hand()
    cards, (legal, refusal) = game.deal.hands[seat], game.options(seat)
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
    view.seed_hash = deal.shuffle.seed_hash if deal.shuffle else b""
    view.points.extend(deal.board.taken if deal.board else NO_POINTS)
    if deal.board:
        for taken in deal.board.tricks:
            fill_trick(view.tricks.add(), taken, deal.rules.scoring)
        view.hearts_broken = deal.board.hearts_broken
        if deal.board.trick.cards:
            fill_trick(view.current_trick, deal.board.trick, deal.rules.scoring)
    if seat is not None and deal.direction is not PassDirection.NONE:
        view.pass_to_seat, view.pass_from_seat = deal.direction.receiver(seat), deal.direction.giver(seat)
        view.given_cards.extend(deal.passes[seat].codes)
        view.received_cards.extend(deal.received(seat).codes)
    return view


def fill_trick(trick: api.Trick, played: Trick, scoring: Scoring) -> None:
    trick.leader, trick.points = played.leader, scoring.value(played.cards)
    trick.cards.extend([card.code for card in played.cards])
    if played.is_complete:
        trick.winner = played.winner


def score_sheet(game: Game) -> list[api.DealScore]:
    return [_score(game, number) for number in range(1, len(game.scored) + 1)]


def _score(game: Game, number: int) -> api.DealScore:
    deal, score = game.scored[number - 1], game.scores[number - 1]
    return api.DealScore(
        number=number,
        direction=DIRECTIONS.numbers[deal.direction],
        points=score.points,
        moon_seat=score.shooter,
        totals=score.totals,
        moon=deal.moon or "",
    )


def open_deals(game: Game) -> list[api.OpenDeal]:
    """The scored deals, which hide nothing from anyone."""
    return [_open_deal(deal, number, _score(game, number)) for number, deal in enumerate(game.scored, 1)]


def last_open_deal(game: Game) -> api.OpenDeal:
    number = len(game.scored)
    return _open_deal(game.scored[-1], number, _score(game, number))


def deal_cut_short(game: Game) -> api.OpenDeal | None:
    """The deal in the middle of which the game was ended. It is over too."""
    if game.ending is None or game.deal is None or game.deal.is_finished:
        return None
    return _open_deal(game.deal, len(game.deals), score=None)


def _open_deal(deal: Deal, number: int, score: api.DealScore | None) -> api.OpenDeal:
    opened = api.OpenDeal(
        number=number,
        direction=DIRECTIONS.numbers[deal.direction],
        hands=_lists(deal.dealt),
        passes=_lists(deal.passes) if any(deal.passes) else (),
        hands_after_pass=_lists(deal.hands_after_pass) if deal.board else (),
        score=score,
        shuffle=_shuffle(deal.shuffle) if deal.shuffle else None,
    )
    for trick in (*deal.board.tricks, deal.board.trick) if deal.board else ():
        if trick.cards:
            fill_trick(opened.tricks.add(), trick, deal.rules.scoring)
    return opened


def _shuffle(shuffle: Shuffle) -> api.Shuffle:
    return api.Shuffle(seed=shuffle.seed, seed_hash=shuffle.seed_hash, entropy=shuffle.entropy)


def _lists(by_seat: BySeat[Cards]) -> list[api.CardList]:
    return [api.CardList(cards=cards.codes) for cards in by_seat]


def outcome(game: Game) -> api.Outcome | None:
    if game.ending is None:
        return None
    return api.Outcome(
        ending=ENDINGS.numbers[game.ending],
        winner=game.winner,
        totals=game.totals,
        ranks=game.standings.ranks,
        leaver_seats=game.standings.leavers if game.standings.ranks else (),
    )


def mover(author: Author) -> api.Mover.ValueType:
    if author.timed_out:
        return api.MOVER_TIMEOUT
    return api.MOVER_BOT if author.bot else api.MOVER_PERSON
