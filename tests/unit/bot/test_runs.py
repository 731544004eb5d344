"""A run's job, from the table's game to the worker's answer and back."""

from random import Random

from hypothesis import given
from hypothesis import strategies as st

from hearts.internal.v1.bus_pb2 import RunJob
from hearts_ai import bots
from hearts_bot import runs
from hearts_engine.commands import BotMove, StartDeal
from hearts_engine.game.players import Author, Level, Occupant, Style
from hearts_engine.game.setup import Start
from hearts_engine.game.state import Game
from hearts_engine.play.seats import SEATS, PassDirection
from hearts_runtime.messaging.runs import views_in
from hearts_table.bots.runs import job_for, run_in
from hearts_table.bots.seeds import Seeds
from hearts_table.games.live_game import BotTurn
from tests.stories import (
    after,
    any_move_by,
    fair_hands,
    house_rules,
    seeds,
    some_moment,
    with_hidden_cards_rearranged,
)

QUICK = (Level.EASY, Level.MEDIUM)
SEEDS = Seeds(b"key")
tables = st.tuples(*[st.sampled_from([*QUICK, *QUICK, Level.HARD, None])] * 4).filter(
    lambda levels: None in levels
)


def seated(game, levels):
    return game._replace(occupants=tuple(Occupant(None if bot else "ada", bot) for bot in levels))


def awaited(game):
    return {seat: level for seat, level in game.waiting_for_bots.items() if level in QUICK}


def job(game):
    turns = [BotTurn("game", game, seat, level, "") for seat, level in awaited(game).items()]
    return RunJob.FromString(job_for(turns, SEEDS).SerializeToString())


def one_at_a_time(game):
    """The plain version: each bot in turn is shown its view of the whole game."""
    moves, was_passing = [], game.deal.board is None
    while (waiting := awaited(game)) and was_passing == (game.deal.board is None):
        seat, level = min(waiting.items())
        seed = SEEDS.for_a_move("game", seat, game.turn)
        style = list(Style)[sum(bool(each.bot) for each in game.occupants[:seat])]
        cards = bots.choose(game.view_of(seat), level, seed, style).cards
        moves.append(BotMove(seat, game.turn, cards, Author(level, bots.VERSION)))
        game = after(game, moves[-1])
    return tuple(moves), game


@given(seeds, house_rules, tables)
def test_a_run_makes_the_moves_that_single_jobs_would(seed, rules, levels):
    chance = Random(seed)
    direction = chance.choice(list(PassDirection)) if rules.passing else PassDirection.NONE
    totals = tuple(chance.randrange(rules.target_score) for _ in SEATS)
    start = Start(totals, chance.randrange(rules.deals or 9))
    game = after(
        seated(Game(rules, start=start, totals=totals), levels), StartDeal(direction, fair_hands(chance))
    )
    while game.waiting_for:
        seat = chance.choice(game.waiting_for)
        if seat in awaited(game):
            views = views_in(job(game))
            assert views == [game.view_of(view.seat) for view in views]
            run = run_in(runs.run(job(game)))
            assert (run.moves, after(game, run)) == one_at_a_time(game)
            game = after(game, run)
        else:
            game = seated(after(seated(game, [None] * 4), any_move_by(seat, game, chance)), levels)


@given(seeds, house_rules)
def test_the_job_of_a_lone_bot_tells_nothing_of_the_other_hands(seed, rules):
    game = some_moment(seed, rules)
    seat = game.waiting_for[0]
    game = seated(game, [Level.MEDIUM if each == seat else None for each in SEATS])

    assert job(with_hidden_cards_rearranged(game, seat, Random(seed))) == job(game)


def test_no_two_moves_share_a_seed():
    moves = [(game, seat, turn) for game in "ab" for seat in SEATS for turn in range(200)]

    assert len({SEEDS.for_a_move(*move) for move in moves}) == len(moves)
