"""The product as a stranger gets it: a wheel, installed far from the checkout."""

import json
import subprocess
import sys
import sysconfig
from pathlib import Path

import httpx

from tests.e2e.conftest import environment

UV = Path(sys.executable).with_name("uv")


def install(checkout, place):
    """Returns the installed command. Only the dependencies are borrowed, so that no network is needed."""

    def uv(*args):
        subprocess.run([UV, "--quiet", "--offline", *args], cwd=place, check=True)

    uv("build", "--wheel", "--no-build-isolation", "--python", sys.executable, "--out-dir", place, checkout)
    uv("venv", "--python", sys.executable, "venv")
    (wheel,) = place.glob("*.whl")
    uv("pip", "install", "--python", "venv", "--no-deps", wheel)
    (packages,) = place.glob("venv/lib/*/site-packages")
    # A folder named in a .pth file has its own .pth files ignored, and so the checkout stays out of sight.
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    return place / "venv/bin/hearts"


def test_a_game_played_from_the_wheel_replays_the_same_after_a_restart(pytestconfig, tmp_path, up):
    command = install(pytestconfig.rootpath, tmp_path)

    def hearts(*args):
        settings = environment({"HEARTS_HOME": str(tmp_path / "home"), "HEARTS_SERVER": system.address})
        return subprocess.check_output([command, *args], env=settings, cwd=tmp_path)

    system = up(command=[command]).ready()
    game = json.loads(hearts("play", "--level", "medium", "--auto", "medium", "--json"))
    assert max(game["totals"]) >= 100

    for package, address in (("hearts_web", system.web_address), ("hearts_console", system.console_address)):
        page = pytestconfig.rootpath / "clients/web" / package / "page"
        with httpx.Client(base_url=address, trust_env=False) as browser:
            for file in (file for file in page.rglob("*") if file.is_file()):
                assert browser.get(file.relative_to(page).as_posix()).content == file.read_bytes()

    assert system.stop() == 0
    system = up("--port", system.address.rpartition(":")[2], command=[command]).ready()

    (tmp_path / "game.json").write_bytes(hearts("export", game["game_id"]))
    for source in (game["game_id"], "game.json"):
        assert json.loads(hearts("replay", source, "--json"))["totals"] == game["totals"]
