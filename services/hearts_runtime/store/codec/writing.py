"""An event as its stored message."""

from typing import assert_never

from hearts.internal.v1 import events_pb2 as stored
from hearts_engine import events
from hearts_engine.advice import Advice
from hearts_engine.game.players import Author, Occupant
from hearts_engine.game.setup import Duplicate, Origin, SharedTable, TournamentKind
from hearts_wire.enums import DIRECTIONS, ENDINGS, LEVELS, MODES, PHRASES, level_number
from hearts_wire.rules import rules_message
from hearts_wire.times import duration, timestamp

DEPARTURES = {
    events.Departure.LEFT: stored.DEPARTURE_UNSPECIFIED,
    events.Departure.MOVED: stored.DEPARTURE_MOVED,
    events.Departure.REMOVED: stored.DEPARTURE_REMOVED,
    events.Departure.ABSENT: stored.DEPARTURE_ABSENT,
}


def event_message(event: events.Event) -> stored.Event:
    match event:
        case events.CardPlayed(seat, card, author):
            played = stored.CardPlayed(seat=seat, card=card.code, author=author_message(author))
            return stored.Event(card_played=played)
        case events.CardsPassed(seat, cards, author):
            passed = stored.CardsPassed(seat=seat, cards=str(cards), author=author_message(author))
            return stored.Event(cards_passed=passed)
        case events.PassesExchanged():
            return stored.Event(passes_exchanged=stored.PassesExchanged())
        case events.MoonChosen(seat, moon, author):
            chosen = stored.MoonChosen(seat=seat, moon=moon, author=author_message(author))
            return stored.Event(moon_chosen=chosen)
        case events.HintGiven(seat, turn, advice, author):
            hint = stored.HintGiven(
                seat=seat, turn=turn, advice=advice_message(advice), author=author_message(author)
            )
            return stored.Event(hint_given=hint)
        case events.SeedCommitted(seed):
            return stored.Event(seed_committed=stored.SeedCommitted(seed=seed))
        case events.EntropyAdded(seat, entropy):
            return stored.Event(entropy_added=stored.EntropyAdded(seat=seat, entropy=entropy))
        case events.DealStarted():
            return stored.Event(deal_started=_deal(event))
        case events.DealEnded():
            return stored.Event(deal_ended=_score(event))
        case events.GameCreated():
            return stored.Event(game_created=_creation(event))
        case events.PlayerJoined(seat, player_id, starts_at, moved, by_program):
            joined = stored.PlayerJoined(
                seat=seat,
                player_id=player_id,
                start_time=timestamp(starts_at),
                moved=moved,
                by_program=by_program,
            )
            return stored.Event(player_joined=joined)
        case events.PlayerLeft(seat, stand_in, new_host, departure):
            left = stored.PlayerLeft(
                seat=seat, stand_in=level_number(stand_in), new_host=new_host, departure=DEPARTURES[departure]
            )
            return stored.Event(player_left=left)
        case events.PlayerReturned(seat):
            return stored.Event(player_returned=stored.PlayerReturned(seat=seat))
        case events.PresenceChanged(seat, away):
            return stored.Event(presence_changed=stored.PresenceChanged(seat=seat, away=away))
        case events.HostChanged(seat):
            return stored.Event(host_changed=stored.HostChanged(seat=seat))
        case events.InviteeChanged(player_id, gone, declined, starts_at):
            answer = stored.InviteeChanged(
                player_id=player_id, gone=gone, declined=declined, start_time=timestamp(starts_at)
            )
            return stored.Event(invitee_changed=answer)
        case events.PhraseSaid(seat, phrase):
            return stored.Event(phrase_said=stored.PhraseSaid(seat=seat, phrase=PHRASES.numbers[phrase]))
        case events.ProgramTookOver(seat):
            return stored.Event(program_took_over=stored.ProgramTookOver(seat=seat))
        case events.GameStarted(rated, clocked, clock_pauses):
            started = stored.GameStarted(rated=rated, clocked=clocked, clock_pauses=clock_pauses)
            return stored.Event(game_started=started)
        case events.AlreadySo(seat):
            return stored.Event(already_so=stored.AlreadySo(seat=seat))
        case events.ClockExtended(dropped):
            return stored.Event(clock_extended=stored.ClockExtended(dropped_seats=dropped))
        case events.GameEnded():
            return stored.Event(game_ended=_ending(event))
        case _:
            assert_never(event)


def advice_message(advice: Advice) -> stored.Advice:
    reason = advice.reason
    return stored.Advice(
        cards=" ".join(card.code for card in advice.cards),
        reason=reason.code,
        seat=reason.seat,
        suit=reason.suit,
        card=reason.card.code if reason.card else "",
        number=reason.number,
        parts=map(advice_message, advice.parts),
        warning=advice_message(Advice((), advice.warning)) if advice.warning else None,
    )


def author_message(author: Author) -> stored.Author | None:
    if author.bot is None:
        return None
    return stored.Author(
        bot_level=LEVELS.numbers[author.bot], bot_version=author.bot_version, timed_out=author.timed_out
    )


def _deal(event: events.DealStarted) -> stored.DealStarted:
    seed, entropy = event.shuffle or (b"", ())
    return stored.DealStarted(
        direction=DIRECTIONS.numbers[event.direction],
        hands=map(str, event.hands),
        seed=seed,
        entropy=entropy if any(entropy) else (),
    )


def _score(event: events.DealEnded) -> stored.DealEnded:
    if event.shooter is None:
        return stored.DealEnded(points=event.points, no_moon=True)
    return stored.DealEnded(points=event.points, shooter=event.shooter)


def _creation(event: events.GameCreated) -> stored.GameCreated:
    duplicate = event.duplicate
    return stored.GameCreated(
        mode=MODES.numbers[event.mode],
        rules=rules_message(event.rules),
        occupants=map(_occupant, event.occupants),
        hints_allowed=event.hints_allowed,
        daily=_daily(duplicate) if duplicate and duplicate.is_daily else None,
        tournament=_tournament_deal(duplicate) if duplicate and not duplicate.is_daily else None,
        table=_table(event.table) if event.table else None,
        deal_count=event.deal_count or 0,
        lesson=event.lesson,
        origin=_origin(event.origin) if event.origin else None,
    )


def _origin(origin: Origin) -> stored.Origin:
    return stored.Origin(
        game_id=origin.game_id,
        deal=origin.deal,
        trick=origin.trick,
        seat=origin.seat,
        cards=" ".join(card.code for card in origin.cards),
        points=origin.points,
        totals=origin.start.totals,
        deals_played=origin.start.deals_played,
    )


def _ending(event: events.GameEnded) -> stored.GameEnded:
    standings = event.standings
    return stored.GameEnded(
        winner=event.winner,
        ending=ENDINGS.numbers[event.ending],
        standings=stored.Standings(ranks=standings.ranks, leavers=standings.leavers) if standings else None,
    )


def _daily(daily: Duplicate) -> stored.Daily:
    return stored.Daily(
        date=daily.date.isoformat(), cutoff_time=timestamp(daily.cutoff), practice=daily.practice
    )


def _tournament_deal(duplicate: Duplicate) -> stored.TournamentDeal:
    return stored.TournamentDeal(
        tournament_id=duplicate.tournament_id,
        weekly=duplicate.kind is TournamentKind.WEEKLY,
        date=duplicate.date.isoformat(),
        deal=duplicate.deal,
        deal_count=duplicate.deal_count,
        cutoff_time=timestamp(duplicate.cutoff),
        practice=duplicate.practice,
    )


def _table(table: SharedTable) -> stored.SharedTable:
    assert table.lobby is not None
    return stored.SharedTable(
        level=LEVELS.numbers[table.level],
        turn_time=duration(table.turn_time),
        host_seat=table.lobby.host,
        invite_code=table.lobby.invite_code,
        expire_time=timestamp(table.lobby.expires_at),
        start_time=timestamp(table.lobby.starts_at),
        awaited_player_ids=table.lobby.awaited,
        rematch_of_game_id=table.lobby.rematch_of,
        label=table.label,
        declared_rated=table.declared_rated,
        late_seats=table.late_seats,
    )


def _occupant(occupant: Occupant) -> stored.Occupant:
    if occupant.bot:
        return stored.Occupant(bot_level=LEVELS.numbers[occupant.bot])
    return stored.Occupant(player_id=occupant.player_id) if occupant.player_id else stored.Occupant()
