"""The fold that builds a game from its events. Events are facts, so nothing is checked or decided here."""

from collections.abc import Iterable
from datetime import datetime
from typing import assert_never

from hearts_engine import events
from hearts_engine.events import Event
from hearts_engine.game import evolve_table, format_1
from hearts_engine.game.evolve_table import required
from hearts_engine.game.state import NO_GAME, UNTIMED, DealScore, Game, Phase
from hearts_engine.play.deal import Deal
from hearts_engine.play.seats import added, replacing
from hearts_engine.play.shuffle import Shuffle


def fold(stream: Iterable[Event], game: Game = NO_GAME, at: datetime = UNTIMED) -> Game:
    for event in stream:
        game = evolve(game, event, at)
    return game


def evolve(game: Game, event: Event, at: datetime = UNTIMED) -> Game:
    """The game after an event, which happened at that time."""
    match event:
        case events.CardPlayed():
            deal = required(game.deal).after_play(event.seat, event.card)
            return game.after_cards(1, deal, evolve_table.after_move(game, event), at)
        case events.CardsPassed():
            deal = required(game.deal).after_pass(event.seat, event.cards)
            return game._replace(deal=deal, table=evolve_table.after_move(game, event))
        case events.PassesExchanged():
            deal = required(game.deal).after_exchange()
            return game._replace(deal=deal, phase=Phase.PLAYING, turn=game.turn + 4, clock_started_at=at)
        case events.MoonChosen():
            deal = required(game.deal).after_moon(event.moon)
            game = game._replace(phase=Phase.PLAYING)
            return game.after_cards(1, deal, evolve_table.after_move(game, event), at)
        case events.HintGiven():
            return game._replace(hints=replacing(game.hints, event.seat, event))
        case events.SeedCommitted():
            return game._replace(next_shuffle=Shuffle(event.seed))
        case events.EntropyAdded():
            return evolve_table.with_entropy(game, event.seat, event.entropy)
        case events.DealStarted():
            deal = Deal.start(game.rules, event.direction, event.hands, event.shuffle)
            phase = Phase.PASSING if deal.board is None else Phase.PLAYING
            return game._replace(deal=deal, phase=phase, next_shuffle=None, clock_started_at=at)
        case events.DealEnded():
            return _scored(game, event, at)
        case events.GameCreated(
            rules, mode, occupants, hints_allowed, duplicate, table, count, lesson, origin
        ):
            game = Game(rules, mode, occupants, hints_allowed, duplicate, table, count, lesson, origin)
            if origin:
                game = game._replace(start=origin.start, totals=origin.start.totals)
            return evolve_table.opened(game) if table else game
        case events.PlayerJoined():
            return evolve_table.joined(game, event, at)
        case events.PlayerLeft():
            return evolve_table.left(game, event)
        case events.PlayerReturned():
            return evolve_table.returned(game, event.seat, at)
        case events.PresenceChanged():
            return evolve_table.with_presence(game, event, at)
        case events.HostChanged():
            return evolve_table.with_host(game, event.seat)
        case events.InviteeChanged():
            return evolve_table.with_answer(game, event)
        case events.PhraseSaid():
            return evolve_table.with_remark(game, event.seat, at)
        case events.ProgramTookOver():
            return game._replace(programs=(*game.programs, event.seat))
        case events.GameStarted():
            return evolve_table.started(game, event)
        case events.ClockExtended():
            return evolve_table.with_new_clock(game, event, at)
        case events.AlreadySo():
            return game
        case events.GameEnded(winner, ending, standings):
            standings = standings or format_1.standings(game, ending)
            return game._replace(phase=Phase.ENDED, ending=ending, winner=winner, standings=standings)
        case _:
            assert_never(event)


def _scored(game: Game, event: events.DealEnded, at: datetime) -> Game:
    totals = added(game.totals, event.points)
    return game._replace(
        phase=Phase.DEALING,
        scored=(*game.scored, required(game.deal)),
        scores=(*game.scores, DealScore(event.points, event.shooter, totals)),
        totals=totals,
        table=game.table and game.table._replace(scored_at=at),
    )
