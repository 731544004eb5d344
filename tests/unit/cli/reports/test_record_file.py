import resource

import pytest

from hearts_cli.errors import CommandError
from hearts_cli.reports.record_file import RecordFile
from hearts_locales import Language


@pytest.fixture
def old(tmp_path):
    (old := tmp_path / "old").write_text("precious\n")
    old.chmod(0o640)
    return old


def contents(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


def test_without_a_record_no_file_is_emptied_or_made(old, tmp_path):
    RecordFile(old, Language.ENGLISH)
    RecordFile(tmp_path / "new", Language.ENGLISH)
    assert contents(tmp_path) == {"old": "precious\n"}


def test_the_records_replace_the_old_text_through_a_link_and_keep_its_mode(old, tmp_path):
    (link := tmp_path / "link").symlink_to(old)
    file = RecordFile(link, Language.ENGLISH)
    file.add(["a", "b"])
    file.add(["c"])
    assert (old.read_text(), old.stat().st_mode & 0o777, link.is_symlink()) == ("a\nb\nc\n", 0o640, True)


def test_the_old_text_stays_if_there_is_no_room_for_the_new(old, tmp_path):
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, before[1]))
    try:
        with pytest.raises(CommandError, match="cannot be written"):
            RecordFile(old, Language.ENGLISH).add(["x" * 200])
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert contents(tmp_path) == {"old": "precious\n"}
