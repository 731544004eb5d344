"""`hearts up` and the operator's commands, on a good day and with bad input."""

import json
import shlex
import socket
import subprocess
from urllib.parse import urlsplit

import httpx
import psutil
import psycopg
import pytest

from hearts_launcher.folder import DataFolder
from hearts_launcher.ports import free_ports
from hearts_launcher.running import RunningSystem
from hearts_launcher.supervision import health
from hearts_locales import Language
from tests.e2e.conftest import HEARTS, environment
from tests.integration.plants import plant
from tests.servers import eventually


def url_of(system, name):
    (url,) = (
        entry.target for entry in RunningSystem.find(DataFolder(system.data)).entries if entry.name == name
    )
    return url


def refusal(done):
    """The one line that a command gave up with."""
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    return line


def test_status_lists_every_process_as_healthy(system, hearts):
    health_of = {process["name"]: process["healthy"] for process in system.processes()}
    assert health_of == dict.fromkeys(["postgres", "nats", "table", "bot", "scoring", "gateway"], True)
    assert hearts("status", env={"HEARTS_DATA": str(system.data)}).stdout.count(" healthy") == 6


def test_the_printed_command_plays_a_game(system, tmp_path):
    command = shlex.split(system.wait_for("Play in another terminal: +(.+)")[1])
    settings = environment({"HEARTS_HOME": str(tmp_path)})
    played = subprocess.check_output([*command, "--auto", "easy", "--json"], env=settings, cwd=tmp_path)
    assert max(json.loads(played)["totals"]) >= 100


def test_a_browser_is_served_as_soon_as_it_is_ready_though_the_table_was_slow_to_start(up, tmp_path):
    slow = plant(tmp_path, "import sys, time; time.sleep(4 * ('hearts_table' in sys.orig_argv))")
    with httpx.Client(trust_env=False) as browser:
        address = up("--bots", 0, env=slow).web_address
        assert browser.post(f"{address}/hearts.v1.PlayerService/SignInAsGuest", json={}).status_code == 200


def test_everything_listens_on_loopback_only(system):
    sockets = [s for process in system.processes() for s in psutil.Process(process["pid"]).net_connections()]
    listening = {s.laddr.ip.removeprefix("::ffff:") for s in sockets if s.status == psutil.CONN_LISTEN}
    assert listening == {"127.0.0.1"}


@pytest.mark.parametrize(("name", "refused"), [("postgres", "password"), ("nats", "Authorization")])
def test_the_servers_admit_nobody_without_the_generated_password(system, name, refused):
    url = url_of(system, name)
    password = urlsplit(url).password
    assert health.fault(name, url) is None
    assert refused in health.fault(name, url.replace(password, "guess")).say(Language.ENGLISH)
    assert refused in health.fault(name, url.replace(f"hearts:{password}@", "")).say(Language.ENGLISH)


def test_no_secret_shows_in_a_command_line_a_log_or_the_output(system):
    secrets = [path.read_text() for path in (system.data / "secrets").iterdir()]
    commands = [" ".join(psutil.Process(process["pid"]).cmdline()) for process in system.processes()]
    logs = [path.read_text() for path in (system.data / "logs").iterdir()]
    visible = "".join([*commands, *logs, system.output, json.dumps(system.processes())])
    assert len(secrets) == 7
    assert [secret for secret in secrets if secret in visible] == []


def test_the_data_is_closed_to_other_users(system):
    assert [path for path in (system.data, *system.data.iterdir()) if path.stat().st_mode & 0o077] == []


def test_commits_are_durable(system):
    with psycopg.connect(url_of(system, "postgres")) as database:
        settings = database.execute("SELECT current_setting('fsync'), current_setting('synchronous_commit')")
        assert settings.fetchone() == ("on", "on")


def test_an_awkward_path_and_a_shell_set_up_for_another_postgres_do_no_harm(up, tmp_path):
    deep = tmp_path / ("a long name with spaces, 'quotes' and maça kızı " * 3) / "$HOME" / "data"
    deep.parent.mkdir(parents=True)
    shell = {"LC_ALL": "tr_TR.ISO-8859-9", "PGDATA": str(tmp_path), "PGPORT": "1", "PGSSLMODE": "require"}
    system = up("--lang", "en", data=deep, env=shell).ready()
    with psycopg.connect(url_of(system, "postgres")) as database:
        assert database.execute("SHOW server_encoding").fetchone() == ("UTF8",)


def test_extra_tables_get_ports_of_their_own_and_bots_are_optional(up):
    system = up("--tables", 2, "--bots", 0).ready()
    processes = system.processes()
    assert [process["name"] for process in processes] == [
        "postgres",
        "nats",
        "table",
        "table",
        "scoring",
        "gateway",
    ]
    second = system.wait_for(r"More table replicas: +(\S+)")[1]
    assert [process["address"] for process in processes[2:4]] == [system.address, second]


def test_a_data_folder_in_use_is_named_with_its_user(system, hearts):
    said = refusal(hearts("up", "--data", system.data, "--port", 0))
    assert f"{system.data} is in use by another `hearts up` (pid {system.process.pid})" in said
    assert all(process["healthy"] for process in system.processes())


def test_a_busy_port_is_named_with_its_holder(system, hearts):
    port = system.address.rpartition(":")[2]
    assert f"Port {port} is in use by another Hearts server" in refusal(hearts("up", "--port", port))
    web_port = system.web_address.rpartition(":")[2]
    assert "choose another with --web-port" in refusal(hearts("up", "--port", 0, "--web-port", web_port))


def test_a_file_is_no_data_folder(hearts, tmp_path):
    (tmp_path / "file").touch()
    assert str(tmp_path / "file") in refusal(hearts("up", "--data", tmp_path / "file", "--port", 0))


def test_a_bad_setting_is_reported_in_the_service_s_own_words(up):
    system = up(env={"HEARTS_IDLE_SECONDS": "soon"})
    assert system.process.wait() == 1
    assert "table could not start: HEARTS_IDLE_SECONDS should be a valid number" in system.output


@pytest.mark.parametrize("name", ["postgres", "nats"])
def test_a_server_given_by_url_is_used_and_only_the_other_is_started(up, servers, name):
    given = {
        "postgres": {"HEARTS_DATABASE_URL": servers.new_database()},
        "nats": {"HEARTS_NATS_URL": servers.nats_url, "HEARTS_NATS_PREFIX": "given"},
    }
    processes = up(env=given[name]).ready().processes()
    healthy = {process["name"] for process in processes if process["healthy"]}
    assert healthy == {"postgres", "nats", "table", "bot", "scoring", "gateway"} - {name}


@pytest.mark.parametrize(("option", "scheme"), [("--database-url", "postgresql"), ("--nats-url", "nats")])
def test_a_wrong_url_gets_one_sentence_without_its_password(hearts, option, scheme):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"{scheme}://me:hunter2@127.0.0.1:{deaf.getsockname()[1]}"
        said = refusal(hearts("up", "--port", 0, option, url))
    assert "server that you named" in said
    assert "hunter2" not in said


@pytest.mark.parametrize("command", [["status"], ["admin", "migrate"]])
def test_operator_commands_say_so_when_nothing_is_running(hearts, command):
    assert "No `hearts up` is running" in refusal(hearts(*command))


def test_migrate_finds_a_running_system_up_to_date(system, hearts):
    assert hearts("admin", "migrate", "--data", system.data).stdout == "The schema is up to date.\n"


def test_migrate_prepares_the_database_in_the_settings_once(hearts, servers):
    settings = {"HEARTS_DATABASE_URL": servers.new_database()}
    first, second = (json.loads(hearts("admin", "migrate", "--json", env=settings).stdout) for _ in range(2))
    assert first["applied"]
    assert second["applied"] == []


def test_serve_runs_one_service_until_it_is_told_to_stop(servers):
    address = f"127.0.0.1:{next(free_ports())}"
    settings = environment({"HEARTS_NATS_URL": servers.nats_url, "HEARTS_NATS_PREFIX": "served"})
    with subprocess.Popen([HEARTS, "serve", "bot", "--listen", address], env=settings) as worker:
        try:
            eventually(lambda: health.fault("bot", address) is None)
        finally:
            worker.terminate()
    assert worker.returncode == 0


def test_serve_names_the_settings_that_it_lacks(hearts):
    assert "HEARTS_DATABASE_URL is not set" in refusal(hearts("serve", "table"))
