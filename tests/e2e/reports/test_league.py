"""`hearts league`."""

import json


def test_two_friends_keep_a_league_from_its_founding_to_its_end(system, hearts, tmp_path):
    def ben(*words):
        return hearts(*words, env={"HEARTS_HOME": str(tmp_path / "ben")})

    def answer(done):
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    code = answer(hearts("league", "create", "[b]Cuma Akşamı", "--json"))["code"]
    cup = answer(hearts("tournament", "create", "--league", "[B]CUMA aksami", "--deals", 1, "--json"))

    joined = ben("league", "join", f"{system.web_address}#/league/{code.lower()}", "--name", "Ben").stdout
    assert all(each in joined for each in ("[b]Cuma Akşamı · 2 members", "owner", "← you", cup["code"]))
    assert "it is empty" in ben("league", "leave", "").stderr
    assert "Nobody has scored in this season" in ben("league", "table").stdout
    assert "[b]Cuma Akşamı" in ben("league", "daily", "--lang", "tr").stdout

    after = answer(hearts("league", "remove", "ben", "--json"))
    assert (after["member_count"], after["code"] == code) == (1, False)
    assert ben("league", "show").stderr.startswith("You are in no league.")
    assert "Add --yes" in hearts("league", "leave").stderr
    assert answer(hearts("league", "leave", "--yes", "--json"))["ended"]
