from datetime import UTC, datetime
from uuid import uuid4

import jwt
import pytest
from grpc import StatusCode

from hearts.v1.table_service_pb2 import PassCardsRequest, SessionRequest
from hearts_engine.play.cards import DECK
from hearts_runtime.auth.tokens import own_token
from tests.integration.guest import ONE_DEAL, refusal

INVALID, PRECONDITION = StatusCode.INVALID_ARGUMENT, StatusCode.FAILED_PRECONDITION


def not_held(view):
    return next(card for card in DECK.codes if card not in view.hand.cards)


ANY_MOVE = [
    (lambda view: {"seat": 4}, INVALID, "INVALID_SEAT"),
    (lambda view: {"seat": -1}, INVALID, "INVALID_SEAT"),
    (lambda view: {"seat": 2}, StatusCode.PERMISSION_DENIED, "NOT_YOUR_SEAT"),
    (lambda view: {"turn": None}, INVALID, "INVALID_TURN"),
    (lambda view: {"turn": -1}, INVALID, "INVALID_TURN"),
    (lambda view: {"turn": view.turn.number + 1}, PRECONDITION, "TURN_NOT_REACHED"),
    (lambda view: {"game_id": ""}, INVALID, "INVALID_GAME_ID"),
    (lambda view: {"game_id": "game\0"}, INVALID, "INVALID_GAME_ID"),
    (lambda view: {"game_id": str(uuid4())}, StatusCode.NOT_FOUND, "GAME_NOT_FOUND"),
    (lambda view: {"request_id": ""}, INVALID, "INVALID_REQUEST_ID"),
    (lambda view: {"request_id": "x" * 65}, INVALID, "INVALID_REQUEST_ID"),
    (lambda view: {"request_id": "a\0b"}, INVALID, "INVALID_REQUEST_ID"),
]
A_PASS = [
    (lambda view: {"cards": view.hand.cards[:2]}, INVALID, "PASS_NEEDS_THREE_CARDS"),
    (lambda view: {"cards": view.hand.cards[:4]}, INVALID, "PASS_NEEDS_THREE_CARDS"),
    (lambda view: {"cards": [*view.hand.cards[:2], view.hand.cards[0].lower()]}, INVALID, "CARD_REPEATED"),
    (lambda view: {"cards": [*view.hand.cards[:2], "1X"]}, INVALID, "INVALID_CARD"),
    (lambda view: {"cards": [*view.hand.cards[:2], not_held(view)]}, PRECONDITION, "CARD_NOT_HELD"),
]
A_CARD = [
    (lambda view: {"card": ""}, INVALID, "INVALID_CARD"),
    (lambda view: {"card": not_held(view)}, PRECONDITION, "CARD_NOT_HELD"),
    (lambda view: {"turn": view.turn.number - 1}, PRECONDITION, "TURN_OVER"),
]


@pytest.mark.parametrize(
    ("turns", "faults"), [(0, ANY_MOVE + A_PASS), (1, ANY_MOVE + A_CARD)], ids=["pass", "card"]
)
async def test_each_fault_in_a_move_has_its_own_reason_and_changes_nothing(guest, turns, faults):
    view = await guest.play_until(await guest.new_game(), lambda view: view.turn.number >= turns)

    for fault, code, reason in faults:
        assert (await refusal(guest.move(view, **fault(view))))[:2] == (code, reason)

    assert await guest.view(view) == view


async def test_a_move_of_the_wrong_kind_or_after_the_end_is_refused(guest):
    view = await guest.own_turn(await guest.new_game(rules=ONE_DEAL))
    card = guest.PlayCard(game_id=view.game_id, turn=0, card=view.hand.cards[0])
    assert (await refusal(card)).reason == "STILL_PASSING"

    view = await guest.play_until(view, lambda view: view.turn.number > 0)
    three = guest.PassCards(game_id=view.game_id, turn=view.turn.number, cards=view.hand.cards[:3])
    assert (await refusal(three)).reason == "NOT_PASSING"

    view = await guest.play_until(view)
    card = guest.PlayCard(game_id=view.game_id, turn=view.turn.number, card="2C")
    assert (await refusal(card)).reason == "GAME_OVER"


async def test_a_stranger_cannot_move(guest, sign_in, shared_cluster):
    view = await guest.own_turn(await guest.new_game())
    stranger = await sign_in(shared_cluster.address)

    assert (await refusal(stranger.move(view)))[:2] == (StatusCode.PERMISSION_DENIED, "NOT_SEATED")


@pytest.mark.parametrize(
    ("rpc", "fields", "reason"),
    [
        ("CreateGame", {"level": 99}, "INVALID_LEVEL"),
        ("CreateGame", {"rules": {"target_score": 0}}, "INVALID_RULES"),
        ("CreateGame", {"rules": {"target_score": 1001}}, "INVALID_RULES"),
        ("CreateGame", {"request_id": ""}, "INVALID_REQUEST_ID"),
        ("GetGame", {"game_id": "7"}, "INVALID_GAME_ID"),
        ("GetGame", {"game_id": str(uuid4())}, "GAME_NOT_FOUND"),
        ("ReplayGame", {"game_id": str(uuid4())}, "GAME_NOT_FOUND"),
        ("ExportGame", {"game_id": str(uuid4())}, "GAME_NOT_FOUND"),
        ("ListGames", {"page_size": -1}, "INVALID_PAGE"),
        ("ListGames", {"page_token": "ş"}, "INVALID_PAGE"),
        ("ListGames", {"page_token": "f" * 32}, "INVALID_PAGE"),
        ("ListGames", {"page_token": "g" * 32}, "INVALID_PAGE"),
        ("ListResults", {"page_token": "abcd"}, "INVALID_PAGE"),
        ("GetStatistics", {"player_id": "me"}, "INVALID_PLAYER_ID"),
        ("GetStatistics", {"player_id": str(uuid4())}, "PLAYER_NOT_FOUND"),
        ("RenewToken", {"credential": "guess"}, "CREDENTIAL_INVALID"),
        ("RenamePlayer", {"display_name": " "}, "INVALID_NAME"),
        ("RenamePlayer", {"display_name": "x" * 33}, "INVALID_NAME"),
        ("SignInAsGuest", {"display_name": "Ada\x1b[2J"}, "INVALID_NAME"),
        ("SignInAsGuest", {"display_name": "Ada\u202e"}, "INVALID_NAME"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_a_bad_field_has_its_own_reason_and_makes_no_game(guest, rpc, fields, reason):
    assert (await refusal(getattr(guest, rpc)(**fields))).reason == reason
    assert not (await guest.ListGames()).games


async def test_each_kind_of_bad_token_has_its_own_reason_on_every_service(guest, shared_cluster):
    ours, theirs = shared_cluster.settings["token_key"], "another key " * 4
    past, future = datetime(2020, 1, 1, tzinfo=UTC), datetime(2999, 1, 1, tzinfo=UTC)
    unsigned = jwt.encode({"iss": "hearts", "sub": guest.id, "exp": future}, None, "none")

    for token, reason in [
        ("", "TOKEN_MISSING"),
        ("nonsense", "TOKEN_INVALID"),
        (unsigned, "TOKEN_INVALID"),
        (own_token(theirs, guest.id, future), "TOKEN_INVALID"),
        (own_token(ours, guest.id, past), "TOKEN_EXPIRED"),
    ]:
        guest.token = token
        calls = [guest.GetPlayer(), guest.CreateGame(), guest.GetStatistics(), guest.Watch().read()]
        for call in [*calls, guest.Session().read()]:
            assert (await refusal(call))[:2] == (StatusCode.UNAUTHENTICATED, reason)


async def test_a_refusal_speaks_the_language_of_the_call(guest):
    guest.language = "de, tr-TR;q=0.8, en;q=0.5"
    view = await guest.own_turn(await guest.new_game())

    assert (await refusal(guest.move(view, cards=[]))).message == "Tam üç kart geçmelisin."
    assert (await refusal(guest.GetStatistics(player_id="?"))).message == "Bu bir oyuncu kimliği değil."


async def test_bytes_that_are_no_request_are_refused(guest):
    call = guest.channel.unary_unary("/hearts.v1.TableService/GetGame")(b"\xff\xff", metadata=guest.metadata)

    assert (await refusal(call))[:2] == (INVALID, "INVALID_COMMAND")


async def test_a_session_refuses_a_move_with_a_field_that_it_does_not_know(guest):
    game, session = await guest.new_game(), guest.Session()
    move = PassCardsRequest(request_id="a", game_id=game.game_id, turn=0, cards=game.hand.cards[:3])
    move.MergeFromString(b"\xf8\x07\x01")  # field 127

    await session.write(SessionRequest(commands=[{"pass_cards": move}]))
    await session.done_writing()

    [result] = [result async for batch in session for result in batch.results]
    assert "127" in result.refusal.message
