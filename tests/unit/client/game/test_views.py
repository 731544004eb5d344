from hearts.v1.game_pb2 import PHASE_PLAYING, GameView
from hearts.v1.update_pb2 import Update
from hearts_client._game.views import apply

EVENT_99_FROM_A_NEWER_SERVER = b"\x9a\x06\x02\x08\x01"


def test_an_unknown_event_moves_the_turn_and_the_hand_and_nothing_else():
    view = GameView(game_id="g", update_number=6, totals=[1, 2, 3, 20], hand={"cards": ["2C", "3C"]})
    heading = {"phase": PHASE_PLAYING, "turn": {"number": 9, "seats": [1]}, "hand": {"cards": ["3C"]}}
    update = Update.FromString(
        Update(number=7, event_time={"seconds": 9}, **heading).SerializeToString()
        + EVENT_99_FROM_A_NEWER_SERVER
    )

    apply(view, update)

    assert view == GameView(
        game_id="g", update_number=7, update_time={"seconds": 9}, totals=[1, 2, 3, 20], **heading
    )


def test_a_table_that_starts_has_its_bots_and_no_lobby_and_alone_a_person_has_no_clock():
    view = GameView(occupants=[{"player_id": "ada"}, {}], lobby={"host_seat": 0}, turn_time={"seconds": 30})
    occupants = [{"player_id": "ada"}, {"bot_level": 2}]

    apply(view, Update(game_started={"occupants": occupants}))

    assert view == GameView(occupants=occupants, turn={}, update_time={})


def test_a_late_seat_brings_its_deal_the_clock_and_the_invite_code():
    view = GameView(
        occupants=[{"player_id": "ada"}, {"bot_level": 2}], hosting={"admission": 2}, deal={"number": 1}
    )
    terms = {"hosting": {"host_seat": 0, "invite_code": "C0DE"}, "turn_time": {"seconds": 30}}
    deal, hand = {"number": 1, "given_cards": ["2C"]}, {"cards": ["3C"]}

    apply(
        view,
        Update(seat_changed={"seat": 1, "occupant": {"player_id": "bo"}, "deal": deal, **terms}, hand=hand),
    )

    occupants = [{"player_id": "ada"}, {"player_id": "bo"}]
    assert view == GameView(
        occupants=occupants, seat=1, hand=hand, deal=deal, turn={}, update_time={}, **terms
    )
