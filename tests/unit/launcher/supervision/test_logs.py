import pytest

from hearts_launcher.supervision import logs
from hearts_locales import Language


def test_a_full_log_is_set_aside_while_its_writer_carries_on(tmp_path, monkeypatch):
    monkeypatch.setattr(logs, "LIMIT_BYTES", 10)
    log = tmp_path / "table.log"
    with log.open("a", buffering=1) as writer:
        for line in ("a long first line", "a long second line", "short"):
            print(line, file=writer)
            logs.trim(log)
    kept = {path.name: path.read_text() for path in tmp_path.iterdir()}
    assert kept == {"table.log.1": "a long second line\n", "table.log": "short\n"}


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        (
            '{"event": "starting"}\nHEARTS_LISTEN must look like HOST:PORT.\n',
            "HEARTS_LISTEN must look like HOST:PORT",
        ),
        ('{"level": "error", "event": "lost the bus"}\n', "lost the bus"),
        (
            "[7] FATAL:  no space left\n[8] FATAL:  the database system is starting up\nLOG:  bye\n",
            "no space left",
        ),
        ("[1] 12:00:00 [FTL] Error listening on port\n", "Error listening on port"),
        ("initdb: error: no such user\ninitdb: removing contents\n", "no such user"),
        ("", "it gave no reason"),
    ],
)
def test_the_cause_is_taken_from_the_latest_run_s_output(tmp_path, output, cause):
    log = tmp_path / "child.log"
    earlier_run = "FATAL:  an old story\n"
    log.write_text(earlier_run + output)
    assert logs.cause(log, since=len(earlier_run)).say(Language.ENGLISH) == cause


def test_a_full_disk_is_named_and_not_what_followed_from_it(tmp_path):
    log = tmp_path / "postgres.log"
    log.write_text("HINT:  Check free disk space.\nPANIC:  cannot abort transaction 1\n")
    assert logs.cause(log).say(Language.ENGLISH) == "the disk is full"
