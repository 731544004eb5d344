"""The list that is kept apart from the database. A second database stands for one that has been restored."""

import asyncio
import subprocess
from uuid import uuid4

import psycopg
import pytest

from hearts.v1 import act_pb2, game_pb2
from hearts_table.moderation.erasure_list import Applied, apply_lists
from tests.integration.credentials import identity_provider
from tests.integration.guest import refusal, until
from tests.integration.table.accounts.test_erasing import tables_that_hold
from tests.integration.table.accounts.test_sign_in import PAGE, signed_in
from tests.openid.provider import openid_provider


def copy_of(cluster):
    """Of its database, while nothing uses that."""
    url, name = cluster.settings["database_url"], f"copy{uuid4().hex}"
    with psycopg.connect(url, dbname="postgres", autocommit=True) as server:
        original = psycopg.conninfo.conninfo_to_dict(url)["dbname"]
        server.execute(f"CREATE DATABASE {name} TEMPLATE {original}")
    return psycopg.conninfo.make_conninfo(url, dbname=name)


@pytest.fixture
def provider():
    with identity_provider() as provider:
        yield provider


@pytest.fixture
def openid():
    with openid_provider(PAGE) as provider:
        yield provider


async def test_a_table_that_starts_on_an_older_database_repeats_its_erasures_and_bans(
    new_cluster, sign_in, provider, tmp_path
):
    kept = tmp_path / "list.jsonl"
    cluster = new_cluster("table", **provider.settings)
    erased, banned, pardoned = [await sign_in(cluster.address, name=uuid4().hex) for _ in range(3)]
    operator, game = erased.as_operator(cluster), await erased.new_game()
    await operator.BanPlayer(player_id=pardoned.id)
    cluster.stop("table")
    backup = copy_of(cluster)
    cluster.start("table", erasure_list=kept)
    newcomer = erased.bearing(provider.token("newcomer"))
    await erased.EraseSelf()
    await operator.UnbanPlayer(player_id=pardoned.id)
    for player_id in (banned.id, (await newcomer.GetPlayer()).player.player_id):
        await operator.BanPlayer(player_id=player_id, note="not for the list")
    cluster.kill("table")
    listed = kept.read_text()

    cluster.settings["database_url"] = backup
    cluster.start("table", erasure_list=kept)

    assert tables_that_hold(cluster, erased.account.player.display_name) == []
    assert (
        await refusal(erased.RenewToken(credential=erased.account.credential))
    ).reason == "CREDENTIAL_INVALID"
    assert [(await refusal(each.GetPlayer())).reason for each in (banned, newcomer)] == ["BANNED"] * 2
    assert [act.actor for act in (await operator.ListActs()).acts[:4]] == [act_pb2.ACTOR_RESTORE] * 4

    async def has_left():
        return (await pardoned.view(game)).phase == game_pb2.PHASE_ENDED

    await until(has_left)
    assert (kept.read_text(), len(listed.splitlines()), "not for" in listed) == (listed, 5, False)
    assert kept.stat().st_mode & 0o777 == 0o600

    await operator.UnbanPlayer(player_id=banned.id)
    (stale := tmp_path / "stale.jsonl").write_text(listed.replace("\n", "\r\n\r\n"), "utf-8-sig")
    assert await apply_lists(backup, [stale]) == Applied(0, 0, 0)


async def test_a_guest_who_signed_in_after_the_backup_stays_out_as_the_guest_and_as_the_account(
    new_cluster, sign_in, openid, tmp_path
):
    kept = tmp_path / "list.jsonl"
    cluster = new_cluster("table", **openid.settings)
    guests = {name: await sign_in(cluster.address) for name in ("Erased", "Known", "Banned", "Both")}
    device = guests["Erased"].bearing("")
    operator = device.as_operator(cluster)
    for guest in guests.values():
        await guest.new_game()
    await signed_in(device, openid, "Known")
    await (await signed_in(device, openid, "Twice")).EraseSelf()
    await asyncio.sleep(1)  # a provider's token from the second of an erasure is refused
    cluster.stop("table")
    backup = copy_of(cluster)
    cluster.start("table", erasure_list=kept)
    for name, guest in guests.items():
        assert (await signed_in(device, openid, name, guest)).id == guest.id
    twice = await signed_in(device, openid, "Twice")
    for name in ("Banned", "Both"):
        await operator.BanPlayer(player_id=guests[name].id)
    erased = [twice.id, *(guests[name].id for name in ("Erased", "Known", "Both"))]
    for player_id in erased:
        await operator.ErasePlayer(player_id=player_id)
    cluster.kill("table")

    cluster.settings["database_url"] = backup
    cluster.start("table", erasure_list=kept)
    await asyncio.sleep(1)

    for name, guest in guests.items():
        renewal = await refusal(device.RenewToken(credential=guest.account.credential))
        assert renewal.reason == ("BANNED" if name == "Banned" else "CREDENTIAL_INVALID")
    for name in ("Banned", "Both"):
        assert (await refusal(signed_in(device, openid, name))).reason == "BANNED"
    back = [await signed_in(device, openid, name) for name in ("Erased", "Known", "Twice")]
    assert [(each.id in erased, each.account.player.display_name) for each in back] == [
        (False, f"Player {each.id[:4]}") for each in back
    ]


def test_a_damaged_list_stops_the_start_and_names_its_line(new_cluster, tmp_path):
    cluster, kept = new_cluster(), tmp_path / "list.jsonl"
    kept.write_text('\n{"act": "erase", "player_id": "')

    ran = subprocess.run(
        cluster.command("table"),
        env=cluster.environment("table", erasure_list=kept),
        capture_output=True,
        text=True,
    )

    assert (ran.returncode, ran.stderr.splitlines()[-1]) == (
        1,
        f"Line 2 of {kept} is not an erasure or a ban. Mend it or remove it.",
    )
