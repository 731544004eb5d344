"""Games written straight into the store, for tests of scoring that need many, or strange ones."""

from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from functools import cache
from random import Random
from uuid import uuid4

from hearts_engine.advice import Advice, Reason
from hearts_engine.commands import AbortGame, GiveHint, Leave, StartDeal, StartGame
from hearts_engine.events import GameCreated, GameStarted
from hearts_engine.game.decide import decide
from hearts_engine.game.evolve import fold
from hearts_engine.game.players import PERSON, Author, Level, Mode, Occupant
from hearts_engine.game.setup import (
    ENTRANT_SEAT,
    Lobby,
    SharedTable,
    TournamentKind,
    daily,
    public_tournament_id,
)
from hearts_engine.game.state import Phase
from hearts_engine.play.rules import Rules
from hearts_engine.play.seats import PassDirection
from hearts_engine.play.shuffle import shuffled_hands
from hearts_runtime.days import Calendar
from hearts_runtime.store.codec import encode
from hearts_runtime.tournaments import Tournament
from hearts_table.games.history import BEFORE_CREATION, moments_after
from hearts_table.store.game_append import code_of, needs_the_server_at, status
from hearts_table.views.game import summary
from tests.stories import any_move_by

NOON = datetime(2031, 3, 10, 12, tzinfo=UTC)
TODAY = NOON.date()
DAY = timedelta(days=1)
HARD = Occupant(bot=Level.HARD)
SHORT = Rules(target_score=1)


class Story:
    """A game that is played by the rules, at random. Equal seeds give equal games."""

    def __init__(self, created: GameCreated, seed: int = 0, deal_seed: object = None):
        self.id, self.events, self.game = str(uuid4()), [created], fold([created])
        self._chance = Random(seed)
        self._dealer = Random(str(seed if deal_seed is None else deal_seed))

    def do(self, command) -> "Story":
        decision = decide(self.game, command)
        assert isinstance(decision, list), decision
        return self.then(*decision)

    def then(self, *events) -> "Story":
        self.events += events
        self.game = fold(events, self.game)
        return self

    def dealt(self) -> "Story":
        direction = self.game.next_direction if self.game.deal else PassDirection.LEFT
        return self.do(StartDeal(direction, shuffled_hands(self._dealer.randbytes(8))))

    def hinted(self) -> "Story":
        cards = tuple(self.game.deal.hands[0])[:3]
        return self.do(GiveHint(0, self.game.turn, Advice(cards, Reason("ONLY_CARD")), Author(Level.HARD)))

    def left_by(self, *seats) -> "Story":
        for seat in seats:
            self.do(Leave(seat))
        return self

    def aborted(self) -> "Story":
        return self.do(AbortGame())

    def played(self, until=lambda game: False, programs=()) -> "Story":
        while not (self.game.ending or until(self.game)):
            if self.game.phase is Phase.DEALING:
                self.dealt()
                continue
            seat = self.game.waiting_for[0]
            bot = self.game.occupants[seat].bot
            # A day's bots pass the same cards to everyone.
            chance = Random(seat) if self.game.phase is Phase.PASSING else self._chance
            move = any_move_by(seat, self.game, chance)
            self.do(replace(move, author=Author(bot) if bot else PERSON, by_program=seat in programs))
        return self

    @property
    def points(self) -> int:
        return self.game.totals[ENTRANT_SEAT]


def against_bots(player_id, seed=0, level=Level.EASY) -> Story:
    occupants = (Occupant(player_id), *[Occupant(bot=level)] * 3)
    return Story(GameCreated(SHORT, Mode.BOTS, occupants, hints_allowed=True), seed).dealt()


def lobby(
    *player_ids, seed=0, hints_allowed=False, rules=SHORT, turn_time=None, invite_code="", **by_a_studio
) -> Story:
    occupants = tuple(map(Occupant, [*player_ids, None, None, None][:4]))
    table = SharedTable(Level.EASY, turn_time, Lobby(0, invite_code), **by_a_studio)
    return Story(GameCreated(rules, Mode.ONLINE, occupants, hints_allowed, table=table), seed)


def between(*player_ids, **details) -> Story:
    return lobby(*player_ids, **details).do(StartGame(0)).dealt()


def rated(*player_ids, **details) -> Story:
    return between(*player_ids, **{"rules": Rules(50), "turn_time": DAY} | details)


def rated_by_release_1(*player_ids, turn_time=DAY, **details) -> Story:
    """It rated any game of two or more people without hints."""
    started = GameStarted(rated=True, clocked=turn_time is not None)
    return lobby(*player_ids, turn_time=turn_time, **details).then(started).dealt()


def attempt(player_id, day: date = TODAY, seed=0, practice=False, deal_seed=None) -> Story:
    occupants = (Occupant(player_id), HARD, HARD, HARD)
    duplicate = daily(day, Calendar().cutoff(day), practice=practice)
    created = GameCreated(
        Rules(), Mode.DAILY, occupants, hints_allowed=True, duplicate=duplicate, deal_count=1
    )
    return Story(created, seed, deal_seed or day).dealt()


def par_game(day: date = TODAY, seed=0) -> Story:
    created = GameCreated(
        Rules(), Mode.PAR, (HARD,) * 4, duplicate=daily(day, Calendar().cutoff(day)), deal_count=1
    )
    return Story(created, seed, day).dealt()


def opened(cluster, deal_count=2, day: date = TODAY, *, weekly=False, league_id="") -> Tournament:
    """A tournament that closes in a week. It has its row, which is all that scoring reads."""
    kind = TournamentKind.WEEKLY if weekly else TournamentKind.PRIVATE
    tournament_id = public_tournament_id(kind, day) if weekly else str(uuid4())
    at, key = NOON + (day - TODAY), uuid4().bytes
    cluster.sql(
        "INSERT INTO hearts.tournaments VALUES (%s, %s, %s, %s, %s, %s, '', 'hard', %s, %s, NULL, '', %s)",
        *(tournament_id, kind, tournament_id, day, at + 7 * DAY, deal_count, key, league_id or None, at),
    )
    return Tournament(tournament_id, kind, tournament_id, day, at + 7 * DAY, key, at, deal_count)


def deal_of(tournament: Tournament, player_id, deal=1, seed=0, practice=False) -> Story:
    """That player's game of the deal, or without a player its par game."""
    mode, first = (Mode.TOURNAMENT, Occupant(player_id)) if player_id else (Mode.PAR, HARD)
    duplicate = tournament.duplicate(deal, practice=practice)
    created = GameCreated(
        tournament.rules, mode, (first, HARD, HARD, HARD), duplicate=duplicate, deal_count=1
    )
    story = Story(created, seed, deal).dealt()
    story.id = tournament.game_id(player_id or "par", deal)
    return story


def taking(points: int, game, *details, **more) -> Story:
    """`game(*details)`, played so that the entrant takes just these points."""
    created, dealt = game(*details, **more).events
    return game(*details, **more, seed=_seed_for(points, created.rules, dealt)).played()


def deals_taking(tournament: Tournament, player_id, *points: int) -> list[Story]:
    return [taking(taken, deal_of, tournament, player_id, deal) for deal, taken in enumerate(points, 1)]


@cache
def _seed_for(points: int, rules: Rules, dealt) -> int:
    created = GameCreated(rules, Mode.BOTS, (Occupant(str(uuid4())), HARD, HARD, HARD), deal_count=1)
    return next(seed for seed in range(1000) if Story(created, seed).then(dealt).played().points == points)


def league_of(cluster, *player_ids) -> str:
    league_id = str(uuid4())
    cluster.sql("INSERT INTO hearts.leagues VALUES (%s, %s, '', NULL, now())", league_id, league_id)
    cluster.sql(
        "INSERT INTO hearts.league_members SELECT %s, unnest(%s::uuid[]), now()", league_id, list(player_ids)
    )
    return league_id


def store(
    cluster, *stories: Story, at: datetime | None = None, seats: bool = True, listed: bool = True
) -> None:
    """As the table service would leave them. By default a daily ends at its day's noon."""
    with cluster.connection() as connection, connection.transaction():
        for story in stories:
            game, duplicate = story.game, story.game.duplicate
            when = at or (NOON + (duplicate.date - TODAY) if duplicate else NOON)
            now = moments_after(BEFORE_CREATION, story.events, when)[-1]
            connection.execute(
                "INSERT INTO hearts.streams VALUES (%s, 'game', %s, %s, %s, %s, %s, %s)",
                [
                    story.id,
                    now.version,
                    when,
                    bool(game.ending),
                    *[needs_the_server_at(now)] * 2,
                    status(now),
                ],
            )
            connection.execute(
                "INSERT INTO hearts.games VALUES (%s, %s, %s, %s)",
                [story.id, when, summary(now).SerializeToString(), game.label or None],
            )
            connection.cursor().executemany(
                "INSERT INTO hearts.seats VALUES (%s, %s, %s, %s, %s)",
                [
                    (person, story.id, seat, when, not game.ending)
                    for seat, (person, _) in enumerate(game.occupants)
                    if person and seats
                ],
            )
            connection.execute(
                "INSERT INTO hearts.receipts"
                " SELECT game_id, %s, player_id, game_id, '' FROM hearts.seats WHERE game_id = %s",
                [now.version, story.id],
            )
            if code := code_of(game):
                connection.execute("INSERT INTO hearts.lobbies VALUES (%s, %s)", [code, story.id])
            connection.execute(
                "INSERT INTO hearts.events SELECT %s, version, %s, data"
                " FROM unnest(%s::bytea[]) WITH ORDINALITY AS event (data, version)",
                [story.id, when, [encode(event) for event in story.events]],
            )
            if game.mode is Mode.PAR and duplicate.is_daily:
                connection.execute(
                    "INSERT INTO hearts.tournaments"
                    " VALUES (%s, 'daily', %s, %s, %s, 1, '', 'hard', '', NULL, NULL, '', now())",
                    [duplicate.tournament_id, str(duplicate.date), duplicate.date, duplicate.cutoff],
                )
            if game.mode is Mode.PAR:
                connection.execute(
                    "INSERT INTO hearts.tournament_deals VALUES (%s, %s, %s)",
                    [duplicate.tournament_id, duplicate.deal, story.id],
                )
            if game.ending and listed:
                connection.execute("INSERT INTO hearts.unnumbered_games VALUES (%s)", [story.id])


def tamper(cluster, statements: str) -> None:
    """With the store's guards against rewriting switched off."""
    cluster.sql(f"SET session_replication_role = replica; {statements}")


def make_readable(cluster) -> None:
    """Undoes `append_unknown_event`, which to scoring is as if it had learnt to read that event."""
    tamper(
        cluster,
        r"WITH gone AS (DELETE FROM hearts.events WHERE data = '\xfa3f00' RETURNING stream_id)"
        " UPDATE hearts.streams SET version = version - 1 WHERE stream_id IN (TABLE gone)",
    )
