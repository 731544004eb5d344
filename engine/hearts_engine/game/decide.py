"""The one source of events: a command gives those that follow from it, or a refusal."""

from datetime import datetime
from typing import assert_never

from hearts_engine import commands
from hearts_engine.commands import Command, CreateGame, GiveHint, Move, SeatCommand, SeatOf, move_of
from hearts_engine.events import (
    DealEnded,
    Decision,
    Ending,
    Event,
    GameCreated,
    HintGiven,
    ProgramTookOver,
    SeedCommitted,
)
from hearts_engine.game import clock, dealer, hosting, moves, phrases, practice, presence, seating
from hearts_engine.game.ending import game_ended
from hearts_engine.game.evolve import fold
from hearts_engine.game.players import Author, Mode
from hearts_engine.game.setup import ENTRANT_SEAT
from hearts_engine.game.state import UNTIMED, Game, Phase
from hearts_engine.play.refusal import Refusal
from hearts_engine.play.rules import Moon
from hearts_engine.play.seats import Seat


def decide(game: Game, command: Command, at: datetime = UNTIMED, seed: bytes | None = None) -> Decision:
    """A command that asks for what is already so gives no events.

    `at` is the time now, and `seed` is fresh randomness. Given a seed, a deal that the command makes due is
    dealt in the same decision, so a stored game is never between deals. Without one, the caller deals.
    """
    if isinstance(command, commands.JoinOrCreate):
        command = command.join if game.exists else command.create
    if isinstance(command, CreateGame):
        return [] if game.exists else _create(game, command, seed)
    if not game.exists:
        return Refusal.GAME_NOT_FOUND

    match command:
        case commands.BotRun():
            decision = _bot_run(game, command, at)
        case commands.BotMove():
            decision = _bot_move(game, command, at)
        case commands.Join():
            decision = _join(game, command, at)
        case commands.NotePresence():
            decision = presence.note(game, command, at)
        case commands.StartDeal():
            decision = dealer.start_deal(game, command)
        case commands.CheckTime():
            decision = clock.check_time(game, at, command.last_outage)
        case commands.AbortGame():
            decision = _abort(game)
        case _:
            decision = _from_a_player(game, command, at)
    if isinstance(decision, Refusal):
        return decision
    if game.rules.moon is Moon.SHOOTER_CHOOSES:
        checks_time = isinstance(command, commands.CheckTime)
        decision = decision + _bots_moon(fold(decision, game, at), at, checks_time)
    return dealer.with_next_deal(game, decision, seed)


def advance(game: Game, command: Command, at: datetime = UNTIMED) -> Game | Refusal:
    """`decide` and `evolve` in one step, for a caller that keeps no events and deals for itself."""
    decision = decide(game, command, at)
    return decision if isinstance(decision, Refusal) else fold(decision, game, at)


def find_seat(game: Game, seat: Seat | SeatOf) -> Seat | Refusal:
    if not isinstance(seat, SeatOf):
        return seat
    found = game.seat_of(seat.player_id)
    if found is None:
        return Refusal.NOT_SEATED
    return found if seat.expected in (None, found) else Refusal.NOT_YOUR_SEAT


def against_a_hint(game: Game, seat: Seat, turn: int) -> Refusal | None:
    """What can be checked before anyone has thought of the advice."""
    if not game.hints_allowed:
        return Refusal.HINTS_NOT_ALLOWED
    deal = moves.deal_at(game, turn)
    if isinstance(deal, Refusal):
        return deal
    legal, against_the_rest = game.options(seat)
    is_choosing = against_the_rest is Refusal.STILL_CHOOSING and seat == deal.chooser
    return None if legal or is_choosing else against_the_rest


def _join(game: Game, command: commands.Join, at: datetime) -> Decision:
    events = seating.join(game, command, at)
    return events if isinstance(events, Refusal) else hosting.with_hand_over(game, events, at)


def _from_a_player(game: Game, command: SeatCommand, at: datetime) -> Decision:
    seat = find_seat(game, command.seat)
    if isinstance(seat, Refusal):
        match command:
            case commands.Leave(SeatOf(person)) if game.lobby and person in game.lobby.awaited:
                return seating.decline(game, game.lobby, person, at)
        return seat
    if not game.is_away(seat) or isinstance(command, commands.Leave):
        return _from_a_seat(game, seat, command, at)
    # Whoever acts is there, and a host who was away has their table again.
    back = presence.change(game, seat, False, at)
    events = _from_a_seat(fold(back, game, at), seat, command, at)
    return events if isinstance(events, Refusal) or not events else back + events


def _from_a_seat(game: Game, seat: Seat, command: SeatCommand, at: datetime) -> Decision:
    match command:
        case commands.PlayCard() | commands.PassCards() | commands.ChooseMoon():
            return _move(game, seat, command)
        case commands.GiveHint():
            return _give_hint(game, seat, command)
        case commands.AddEntropy():
            return dealer.add_entropy(game, seat, command.seed_hash, command.entropy)
        case commands.Leave():
            return seating.leave(game, seat)
        case commands.Say():
            return phrases.say(game, seat, command.phrase, at)
        case (
            commands.StartGame() | commands.MovePlayer() | commands.RemovePlayer() | commands.GiveSeatToBot()
        ):
            return hosting.from_the_host(game, seat, command, at)
        case _:
            assert_never(command)


def _create(game: Game, command: CreateGame, seed: bytes | None) -> list[Event]:
    events: list[Event] = [
        GameCreated(
            command.rules,
            command.mode,
            command.occupants,
            command.hints_allowed,
            command.duplicate,
            command.table,
            command.deal_count,
            command.lesson,
            command.practice.origin if command.practice else None,
        )
    ]
    if command.practice:
        events += practice.earlier_moves(command.practice, command.occupants)
    events += map(ProgramTookOver, command.programs)
    if command.first_seed:
        events.append(SeedCommitted(command.first_seed))
    if command.skips_lobby:
        events += seating.start(fold(events, game))
    return dealer.with_next_deal(game, events, seed, command.first_direction)


def _move(game: Game, seat: Seat, move: Move) -> Decision:
    deal = moves.deal_at(game, move.turn)
    if isinstance(deal, Refusal):
        return deal
    if not move.author.bot and game.occupants[seat].bot:
        return Refusal.SEAT_KEPT_BY_BOT
    events = moves.make_move(deal, seat, move)
    if isinstance(events, Refusal):
        return events
    if move.by_program and seat not in game.programs:
        events = [ProgramTookOver(seat), *events]
    if isinstance(events[-1], DealEnded) and (scored := fold(events, game)).is_decided:
        return [*events, game_ended(scored, Ending.FINISHED)]
    if move.author.timed_out:
        return events + clock.after_a_missed_turn(fold(events, game), seat)
    return events


def _bot_move(game: Game, command: commands.BotMove, at: datetime) -> Decision:
    seat, author = command.seat, command.author
    if seat not in game.waiting_for_bots:
        if seat not in clock.out_of_time(game, at):
            return Refusal.NOT_YOUR_TURN
        author = author._replace(timed_out=True)
    return _move(game, seat, move_of(seat, command.turn, command.cards, author))


def _bots_moon(game: Game, at: datetime, checks_time: bool) -> list[Event]:
    """The totals alone settle this choice, so it is made here for a bot, or for a person who is too late."""
    if game.phase is not Phase.CHOOSING:
        return []
    [seat] = game.waiting_for
    if bot := game.occupants[seat].bot:
        author = Author(bot)
    elif checks_time and clock.out_of_time(game, at):
        author = Author(seating.STAND_IN, timed_out=True)
    else:
        return []
    moon = game.rules.best_moon(seat, game.moon_options[0].totals)
    if game.duplicate and seat == ENTRANT_SEAT:
        moon = Moon.SUBTRACTS  # only this seat's own points are compared
    events = _move(game, seat, commands.ChooseMoon(seat, game.turn, moon, author))
    assert not isinstance(events, Refusal)
    return events


def _bot_run(game: Game, run: commands.BotRun, at: datetime) -> Decision:
    """A move that is refused takes those of later turns with it. The run is refused if none is left."""
    events: list[Event] = []
    latest: list[Event] = []
    refusal, refused_turn = None, 0
    for move in run.moves:
        if refusal and move.turn > refused_turn:
            break
        game, latest = fold(latest, game, at), []
        decision = _bot_move(game, move, at)
        if not isinstance(decision, Refusal):
            events += (latest := decision)
        elif refusal is None:
            refusal, refused_turn = decision, move.turn
    return events or refusal or []


def _give_hint(game: Game, seat: Seat, command: GiveHint) -> Decision:
    """A turn has one piece of advice, however often it is asked for."""
    if refusal := against_a_hint(game, seat, command.turn):
        return refusal
    turn, advice = command.turn, command.advice
    move = commands.ChooseMoon(seat, turn, advice.moon) if advice.moon else move_of(seat, turn, advice.cards)
    followed = _move(game, seat, move)
    if isinstance(followed, Refusal):
        return followed
    return [] if game.hint_this_turn(seat) else [HintGiven(seat, turn, advice, command.author)]


def _abort(game: Game) -> Decision:
    if game.ending:
        return Refusal.GAME_OVER
    if game.mode is Mode.PAR:
        return Refusal.PAR_MUST_FINISH
    return [game_ended(game, Ending.ABORTED)]
