"""Who is at a table and how it is run, as one viewer may see it."""

from google.protobuf.duration_pb2 import Duration

from hearts.v1 import game_pb2 as api
from hearts_engine.game.hosting import anyone_starts_at
from hearts_engine.game.players import Phrase
from hearts_engine.game.seating import admission
from hearts_engine.game.setup import Lobby
from hearts_engine.game.state import Game
from hearts_engine.play.seats import SEATS, BySeat, Seat
from hearts_locales import Language
from hearts_table.bots.styles import styles_at
from hearts_table.views.names import Names
from hearts_text.phrases import words_of
from hearts_wire.enums import ADMISSIONS, PHRASES, level_number, style_number
from hearts_wire.times import duration, timestamp


def occupants(game: Game, names: BySeat[str]) -> list[api.Occupant]:
    return [
        api.Occupant(
            player_id=player_id or "",
            display_name=name,
            bot_level=level_number(bot),
            assisted=game.is_assisted(seat),
            by_program=seat in game.programs,
            away=game.is_away(seat),
            bot_style=style_number(style),
        )
        for seat, (player_id, bot), name, style in zip(
            SEATS, game.occupants, names, styles_at(game), strict=True
        )
    ]


def lobby(game: Game, seat: Seat | None, names: Names) -> api.Lobby | None:
    if game.table is None or game.lobby is None:
        return None
    return api.Lobby(
        host_seat=game.hosting.seat if game.hosting else None,
        invite_code="" if seat is None else game.lobby.invite_code,
        invite_expire_time=timestamp(game.lobby.expires_at),
        start_time=timestamp(game.lobby.starts_at),
        anyone_start_time=timestamp(anyone_starts_at(game)),
        level=level_number(game.table.level),
        invitees=[
            api.Invitee(
                player_id=person,
                display_name=names.people.get(person, ""),
                answer=_answer(game, game.lobby, person),
            )
            for person in game.lobby.awaited
        ],
    )


def hosting(game: Game, player_id: str) -> api.Hosting | None:
    if game.table is None or game.hosting is None:
        return None
    is_seated = game.seat_of(player_id) is not None
    return api.Hosting(
        host_seat=game.hosting.seat,
        invite_code=game.hosting.invite_code if is_seated else "",
        owner_seat=game.seat_of(game.hosting.owner) if game.hosting.owner else None,
        late_seats=game.table.late_seats,
        admission=api.ADMISSION_UNSPECIFIED if is_seated else ADMISSIONS.numbers[admission(game, player_id)],
    )


def turn_time(game: Game) -> Duration | None:
    """In the lobby, what it will be if two or more people play."""
    return duration(game.table.turn_time) if game.table and (game.table.clocked or game.lobby) else None


def phrase_text(phrase: Phrase, language: Language) -> api.PhraseText:
    return api.PhraseText(phrase=PHRASES.numbers[phrase], text=words_of(phrase, language))


def _answer(game: Game, lobby: Lobby, person: str) -> api.Answer.ValueType:
    if (seat := game.seat_of(person)) is not None:
        return api.ANSWER_GONE if game.is_away(seat) else api.ANSWER_ASKED
    return api.ANSWER_GONE if person in lobby.gone else api.ANSWER_AWAITED
