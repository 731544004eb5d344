"""The lists that `hearts admin` shows."""

import pytest

from hearts.v1 import act_pb2
from hearts.v1.admin_service_pb2 import PlayerDetails
from hearts.v1.game_pb2 import GameSummary
from hearts_cli.commands.admin.log import Kind
from hearts_cli.commands.report import Complaint
from hearts_cli.reports.operator import act_list, game_list, player_list
from hearts_locales import Language

TYPED, SHOWN = 'A\x1b[2J\n\u202e" banned', r'"A[2J\" banned"'


@pytest.mark.parametrize(
    ("listing", "entry", "times"),
    [
        (player_list, PlayerDetails(player={"display_name": TYPED}), 1),
        (game_list, GameSummary(label=TYPED, occupants=[{"display_name": TYPED}]), 2),
        (act_list, act_pb2.Act(player_id="a", display_name=TYPED, name_before=f"{TYPED}\0", note=TYPED), 3),
    ],
)
def test_what_a_person_typed_can_neither_steer_the_terminal_nor_pass_for_other_words(listing, entry, times):
    assert listing.as_text([entry], False, Language.ENGLISH).count(SHOWN) == times


def test_an_erased_player_has_no_date_of_arrival():
    erased = PlayerDetails(erase_time={"seconds": 1_800_000_000})

    assert player_list.described(erased)["create_time"] is None
    assert "1970" not in player_list.as_text([erased], False, Language.ENGLISH)


@pytest.mark.parametrize(("choices", "api"), [(Kind, act_pb2.ActKind), (Complaint, act_pb2.Complaint)])
def test_the_command_offers_every_choice_that_the_api_has(choices, api):
    unspecified, *names = api.keys()
    assert [unspecified.replace("UNSPECIFIED", each.name) for each in choices] == names
