"""Creating a game, dealing from seeds, and aborting."""

from random import Random

from hearts_engine.commands import AbortGame, CreateGame, Join, JoinOrCreate
from hearts_engine.events import DealStarted, Ending, GameCreated, PlayerJoined, SeedCommitted
from hearts_engine.game.decide import decide
from hearts_engine.game.evolve import fold
from hearts_engine.game.players import Mode
from hearts_engine.game.state import NO_GAME
from hearts_engine.play.refusal import Refusal
from hearts_engine.play.seats import PassDirection
from hearts_engine.play.shuffle import Shuffle
from tests.stories import after, any_move
from tests.unit.engine.game.shared_tables import NOW, lobby_with


def played_out(creation):
    chance = Random(1)
    events = decide(NO_GAME, creation, NOW, chance.randbytes(32))
    game = fold(events)
    while not game.ending:
        events += (decision := decide(game, any_move(game, chance), NOW, chance.randbytes(32)))
        game = fold(decision, game)
    return game, events


def test_a_new_game_is_dealt_from_its_first_seed_and_promises_the_next():
    first = Shuffle(b"first")

    assert decide(NO_GAME, CreateGame(first_seed=b"first"), NOW, b"next") == [
        GameCreated(),
        SeedCommitted(b"first"),
        DealStarted(PassDirection.LEFT, first.hands, first),
        SeedCommitted(b"next"),
    ]


def test_creating_a_game_again_changes_nothing():
    assert decide(lobby_with(), CreateGame()) == []


def test_the_first_to_come_creates_the_game_and_the_next_joins_it():
    meet = JoinOrCreate(Join("bo"), CreateGame())

    assert (decide(NO_GAME, meet), decide(lobby_with(), meet)) == ([GameCreated()], [PlayerJoined(1, "bo")])


def test_any_other_command_needs_a_game():
    assert decide(NO_GAME, Join("bo")) is Refusal.GAME_NOT_FOUND


def test_each_deal_comes_from_the_seed_that_was_promised_before_it():
    game, events = played_out(CreateGame(first_seed=b"first"))

    promised = [event.seed for event in events if isinstance(event, SeedCommitted)]
    assert [deal.shuffle.seed for deal in game.deals] == promised[:-1]


def test_a_game_of_a_fixed_number_of_deals_ends_after_them_and_promises_no_more():
    game, _ = played_out(CreateGame(first_seed=b"first", deal_count=2))

    assert (game.ending, len(game.scored), game.next_shuffle) == (Ending.FINISHED, 2, None)


def test_an_aborted_game_has_no_winner_and_no_ranks():
    game = after(NO_GAME, CreateGame(), AbortGame())

    assert (game.ending, game.winner, game.standings.ranks) == (Ending.ABORTED, None, ())
    assert decide(game, AbortGame()) is Refusal.GAME_OVER


def test_the_game_that_sets_par_cannot_be_aborted():
    assert decide(after(NO_GAME, CreateGame(mode=Mode.PAR)), AbortGame()) is Refusal.PAR_MUST_FINISH
