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
