"""Finding, renaming, banning and reporting, and the log of it."""

from uuid import uuid4

import pytest

from hearts.v1 import act_pb2 as acts
from hearts.v1 import errors_pb2, game_pb2
from hearts.v1.table_service_pb2 import SessionRequest
from hearts_runtime.store.acts import LOG_ID
from tests.integration.guest import drained, refusal
from tests.integration.table.accounts.test_erasing import tables_that_hold
from tests.integration.tables import people_at, started


@pytest.fixture
def support(shared_cluster, guest):
    return guest.bearing(shared_cluster.settings["support_key"])


async def found(operator, query, **paging):
    return [each.player.display_name for each in (await operator.FindPlayers(query=query, **paging)).players]


async def test_players_are_found_by_any_part_of_a_name_in_any_case_whole_names_first(
    shared_cluster, sign_in, operator
):
    mark = uuid4().hex[:8]
    names = [f"{mark} IŞIL", f"{mark} Işıl 2", f"x{mark} ışıl", f"{mark} 100%_(.*"]
    *_, odd = [await sign_in(shared_cluster.address, name=name) for name in names]

    first = await operator.FindPlayers(query=f"{mark.upper()} ışıl ", page_size=1)
    rest = await found(operator, f"{mark} ışıl", page_token=first.next_page_token)

    assert (first.players[0].player.display_name, sorted(rest)) == (names[0], sorted(names[1:3]))
    assert await found(operator, f"{mark} 100%_(.*") == await found(operator, odd.id.upper()) == names[3:]
    assert await found(operator, f"{mark} %") == await found(operator, f"{mark}.*") == []
    await odd.EraseSelf()
    [erased] = (await operator.FindPlayers(query=odd.id)).players
    assert (erased.player.display_name, erased.HasField("erase_time")) == ("", True)
    for query in (" ", "a\0", "a" * 300):
        assert (await refusal(operator.FindPlayers(query=query))).reason == "INVALID_TEXT"


async def test_a_locked_name_stays_until_it_is_unlocked(guest, support):
    await support.SetPlayerName(player_id=guest.id, display_name="Player 1", locked=True, note="rude")
    await support.SetPlayerName(player_id=guest.id, display_name="Player 2")

    assert (await refusal(guest.RenamePlayer(display_name="Ada"))).reason == "NAME_LOCKED"
    assert (await guest.GetPlayer()).player.display_name == "Player 2"
    await support.SetPlayerName(player_id=guest.id, display_name="Player 2", locked=False)
    assert (await guest.RenamePlayer(display_name="Ada L")).player.display_name == "Ada L"
    log = (await support.ListActs(player_id=guest.id)).acts
    assert [(act.name_before, act.display_name, act.locked, act.note) for act in log] == [
        ("Player 2", "Ada L", False, ""),
        ("Player 1", "Ada L", True, ""),
        ("Ada", "Ada L", True, "rude"),
    ]
    assert {(act.kind, act.actor) for act in log} == {(acts.ACT_KIND_RENAME, acts.ACTOR_SUPPORT)}


async def test_a_ban_ends_every_stream_at_another_replica_and_lifting_it_gives_everything_back(
    shared_cluster, sign_in, support
):
    ada, bo = await people_at(shared_cluster, sign_in, 2)
    shared, own = await started(ada, bo), await bo.new_game()
    streams = [bo.Watch(game_id=own.game_id), bo.Session(), bo.WatchNotifications()]
    adas_session = ada.Session()
    for stream in (*streams, adas_session):
        await stream.read()
    await adas_session.write(
        SessionRequest(commands=[{"token": bo.token, "watch": {"game_id": own.game_id}}])
    )
    while not (await adas_session.read()).results:
        pass

    assert (await support.BanPlayer(player_id=bo.id)).player.HasField("ban_time")

    calls = [bo.GetPlayer(), bo.GetStatistics(), bo.RenewToken(credential=bo.account.credential)]
    assert [(await refusal(each)).reason for each in (*calls, *map(drained, streams))] == ["BANNED"] * 6
    while not (
        refusals := [
            each.refusal.reason for each in (await adas_session.read()).results if each.refusal.reason
        ]
    ):
        pass
    assert refusals == [errors_pb2.REASON_BANNED]
    assert (await ada.view(shared)).occupants[1].bot_level
    seating = ada.as_operator(shared_cluster).SeatPlayers(player_ids=[ada.id, bo.id, "", ""])
    assert (await refusal(seating)).reason == "BANNED"

    await support.UnbanPlayer(player_id=bo.id)

    assert (await bo.view(own)).phase == game_pb2.PHASE_PASSING
    assert not (await bo.JoinGame(game_id=shared.game_id)).game.occupants[1].bot_level


async def test_a_ban_reaches_a_replica_that_does_not_hear_of_it(new_cluster, sign_in):
    cluster = new_cluster("table")
    cluster.start("table2", nats_prefix="elsewhere" + uuid4().hex)
    ada, bo = await people_at(cluster, sign_in, 2)
    await (session := bo.Session()).read()

    await ada.as_operator(cluster).BanPlayer(player_id=bo.id)

    assert (await refusal(drained(session))).reason == (await refusal(bo.GetPlayer())).reason == "BANNED"


async def test_a_ban_that_is_sent_again_late_does_not_undo_its_lifting(guest, operator):
    first, second = [{"request_id": str(uuid4()), "player_id": guest.id} for _ in range(2)]
    await operator.BanPlayer(**first)
    await operator.BanPlayer(**second)
    await operator.UnbanPlayer(player_id=guest.id)

    for repeat in (first, second):
        assert not (await operator.BanPlayer(**repeat)).player.HasField("ban_time")
    assert (await refusal(operator.UnbanPlayer(**first))).reason == "REQUEST_ID_REUSED"
    kinds = [act.kind for act in (await operator.ListActs(player_id=guest.id)).acts]
    assert kinds == [acts.ACT_KIND_UNBAN, acts.ACT_KIND_BAN]


async def test_an_act_on_nothing_or_with_bad_text_is_refused_and_leaves_no_line(guest, operator):
    live, nobody = await guest.new_game(), str(uuid4())
    refused = {
        "PLAYER_NOT_FOUND": operator.BanPlayer(player_id=nobody),
        "INVALID_PLAYER_ID": operator.UnbanPlayer(player_id="Ada"),
        "INVALID_NAME": operator.SetPlayerName(player_id=guest.id, display_name="\x1b[2J"),
        "INVALID_TEXT": operator.BanPlayer(player_id=guest.id, note="x" * 501),
        "GAME_NOT_FOUND": operator.VoidGame(game_id=LOG_ID),
        "GAME_NOT_OVER": operator.VoidGame(game_id=live.game_id),
    }

    assert [(await refusal(call)).reason for call in refused.values()] == list(refused)
    for about in ({"player_id": guest.id}, {"player_id": nobody}, {"game_id": live.game_id}):
        assert not (await operator.ListActs(**about)).acts


async def test_reports_count_once_keep_the_name_as_it_was_and_forget_it_at_an_erasure(
    shared_cluster, guest, sign_in, support
):
    rude = await sign_in(shared_cluster.address, name=(name := uuid4().hex))
    game = await rude.new_game()
    for _ in range(2):
        await guest.Report(complaint=acts.COMPLAINT_NAME, player_id=rude.id)
    await rude.RenamePlayer(display_name="Angel")
    await guest.Report(complaint=acts.COMPLAINT_CHEATING, player_id=rude.id, game_id=game.game_id)
    await support.BanPlayer(player_id=rude.id, note=f"{name} again")

    page = await support.ListActs(player_id=rude.id, kind=acts.ACT_KIND_REPORT, page_size=1)
    older = await support.ListActs(player_id=rude.id, page_token=page.next_page_token)

    assert [
        (act.complaint, act.name_before, act.game_id, act.other_player_id)
        for act in (*page.acts, *older.acts)
    ] == [
        (acts.COMPLAINT_CHEATING, "Angel", game.game_id, guest.id),
        (acts.COMPLAINT_NAME, name, "", guest.id),
    ]
    assert (await support.FindPlayers(query=rude.id)).players[0].reports == 2
    await guest.as_operator(shared_cluster).ErasePlayer(player_id=rude.id)
    assert tables_that_hold(shared_cluster, name) == []
    newer = await support.ListActs(player_id=rude.id, after_number=page.acts[0].number)
    assert [act.kind for act in newer.acts] == [acts.ACT_KIND_ERASE, acts.ACT_KIND_BAN]


async def test_a_report_must_make_sense_and_is_rate_limited(shared_cluster, guest, sign_in):
    other, game = await sign_in(shared_cluster.address), await guest.new_game()
    reports = [
        {"player_id": other.id},
        {"complaint": acts.COMPLAINT_NAME, "player_id": guest.id},
        {"complaint": acts.COMPLAINT_FAULT, "player_id": other.id},
        {"complaint": acts.COMPLAINT_STALLING, "player_id": other.id, "game_id": game.game_id},
        {"complaint": acts.COMPLAINT_FAULT, "game_id": str(uuid4())},
        {"complaint": acts.COMPLAINT_FAULT, "game_id": game.game_id},
    ]

    reasons = [(await refusal(guest.Report(**report))).reason for report in reports]

    assert reasons == ["INVALID_REPORT"] * 4 + ["GAME_NOT_FOUND", "RATE_LIMITED"]


async def test_an_abort_and_a_void_are_each_logged_once_and_show_in_the_players_list(guest, support):
    game = await guest.new_game()
    abort = {"request_id": str(uuid4()), "game_id": game.game_id, "note": "stuck"}
    for _ in range(2):
        await support.AbortGame(**abort)
        assert (await support.VoidGame(game_id=game.game_id)).game.voided

    log = (await support.ListActs(game_id=game.game_id)).acts
    assert [(act.kind, act.note) for act in log] == [(acts.ACT_KIND_VOID, ""), (acts.ACT_KIND_ABORT, "stuck")]
    assert (await guest.ListGames()).games[0].voided


async def test_a_note_on_a_player_who_is_banned_already_is_not_lost(guest, operator):
    for note in ("rude", "", "and a cheat"):
        await operator.BanPlayer(player_id=guest.id, note=note)

    assert [act.note for act in (await operator.ListActs(player_id=guest.id)).acts] == ["and a cheat", "rude"]
