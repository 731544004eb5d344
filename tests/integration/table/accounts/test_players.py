import pytest

from tests.integration.guest import refusal


async def test_a_credential_renews_the_token_on_any_replica(guest, sign_in, shared_cluster):
    elsewhere = await sign_in(shared_cluster.addresses["table2"], guest)
    elsewhere.token = ""

    elsewhere.token = (await elsewhere.RenewToken(credential=guest.account.credential)).access_token.token

    assert (await elsewhere.GetPlayer()).player == guest.account.player


async def test_the_store_does_not_hold_the_credential(guest, shared_cluster):
    [(row, digest)] = shared_cluster.sql(
        "SELECT players::text || credentials::text, hash FROM hearts.players JOIN hearts.credentials"
        " USING (player_id) WHERE player_id = %s",
        guest.id,
    )

    assert guest.account.credential not in row
    assert guest.account.credential.encode() not in digest


async def test_a_guest_without_a_name_gets_one_in_their_language(sign_in, shared_cluster):
    guest = await sign_in(shared_cluster.address, language="tr")

    assert guest.account.player.display_name.startswith("Misafir ")


async def test_a_new_name_in_any_script_shows_in_games_already_begun(guest):
    game = await guest.new_game()

    await guest.RenamePlayer(display_name="  Işıl 花子 👩‍🚀 ")

    assert (await guest.view(game)).occupants[0].display_name == "Işıl 花子 👩‍🚀"


async def test_an_operator_can_rename_the_bots(new_cluster, sign_in):
    guest = await sign_in(new_cluster("table", "scoring", bot_names="Zıpzıp, Pıtır, Kabuk").address)

    game = await guest.new_game()

    assert [seated.display_name for seated in game.occupants[1:]] == ["Zıpzıp", "Pıtır", "Kabuk"]
    assert (await guest.GetDaily()).par_bot_name == "Zıpzıp"


@pytest.mark.parametrize("name", ["\u3164", "\u2800\u2800", "\u0301", "\u200d \u200d"])
async def test_a_name_must_show_something(guest, name):
    assert (await refusal(guest.RenamePlayer(display_name=name))).reason == "INVALID_NAME"


async def test_a_bots_name_is_refused_at_signing_in_and_at_renaming(guest):
    for call in (guest.SignInAsGuest, guest.RenamePlayer):
        assert (await refusal(call(display_name="Hops"))).reason == "INVALID_NAME"
