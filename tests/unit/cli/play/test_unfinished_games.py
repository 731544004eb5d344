import pytest

from hearts.v1.game_pb2 import GameSummary
from hearts_cli.play.unfinished_games import described
from hearts_locales import Language


@pytest.mark.parametrize(
    ("state", "told"),
    [
        ({"turn": {"seats": [0, 1]}}, "your turn"),
        ({"turn": {"seats": [1]}}, "waiting for Bo[2J"),
        ({"phase": "PHASE_LOBBY"}, "not started"),
    ],
)
def test_a_game_is_listed_with_the_others_names_and_whose_turn_it_is(state, told):
    occupants = [{"player_id": name, "display_name": name} for name in ("Ada", "Bo\x1b[2J", "Cy")] + [{}]
    game = GameSummary(seat=0, occupants=occupants, **state)
    assert described(game, Language.ENGLISH).endswith(f" · with Bo[2J, Cy · {told}")


@pytest.mark.parametrize(
    ("fields", "told"),
    [
        ({"level": "LEVEL_HARD"}, "Hard bots"),
        ({"level": "LEVEL_EASY", "lesson": True}, "the lesson"),
        ({"tournament": {"deal": 2, "deal_count": 4}}, "a tournament, deal 2 of 4"),
        ({"level": "LEVEL_EASY", "origin": {"deal": 3}}, "deal 3, once more · practice"),
        (
            {"level": "LEVEL_EASY", "finished_deals": 1, "deal_count": 4, "totals": [-10, 26, 0, 0]},
            "Easy bots · deal 2 of 4, you -10, the others 26 0 0",
        ),
        (
            {"level": "LEVEL_EASY", "finished_deals": 2, "totals": [7, 26, 0, 19]},
            "Easy bots · deal 3, you 7, the others 26 0 19",
        ),
    ],
)
def test_games_against_the_same_bots_are_told_apart(fields, told):
    game = GameSummary(mode="MODE_BOTS", seat=0, occupants=[{}] * 4, turn={"seats": [0]}, **fields)
    assert described(game, Language.ENGLISH).endswith(f" · {told} · your turn")
