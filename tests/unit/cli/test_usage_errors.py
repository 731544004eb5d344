"""Typer's errors are recognised by their wording, so these fail if an upgrade rewords one."""

import pytest
import typer

from hearts_arena.names import BOTS
from hearts_cli.main import app
from hearts_cli.usage_errors import translated
from hearts_locales import Language
from tests.unit.cli.drawing import TURKISH


@pytest.mark.parametrize(
    ("line", "turkish"),
    [
        ("--lang tr", "Komut eksik."),
        ("zzz", "'zzz' diye bir komut yok."),
        ("dialy", "'dialy' diye bir komut yok. Şunu mu demek istedin: 'daily'?"),
        ("stats --zzz", "Böyle bir seçenek yok: --zzz"),
        ("stats --jsno", "Böyle bir seçenek yok: --jsno (Benzerleri: --json)"),
        ("stats --server", "'--server' seçeneğine bir değer verilmeli."),
        ("stats --json=1", "'--json' seçeneği değer almaz."),
        ("stats more", "Fazladan argüman verildi (more)"),
        ("export", "'GAME_ID' argümanı eksik."),
        ("engine", "'level' argümanı eksik. Şunlardan birini seç:\n\t" + ",\n\t".join(BOTS)),
        (
            "engine best",
            f"'level' için geçersiz değer: 'best' şunlardan biri değil: {', '.join(map(repr, BOTS))}.",
        ),
        ("leaderboard --limit x", "'--limit' için geçersiz değer: bir tam sayı olmalı."),
        ("leaderboard --limit 0", "'--limit' için geçersiz değer: en az 1 olmalı."),
        ("leaderboard --limit 101", "'--limit' için geçersiz değer: en çok 100 olmalı."),
        ("arena easy easy --timeout x", "'--timeout' için geçersiz değer: bir sayı olmalı."),
        (
            "arena easy easy --pairs 1 --games 2 --lang tr",
            "Geçersiz değer: --pairs ile --games birlikte olmaz; birini seç.",
        ),
    ],
)
def test_each_mistake_is_told_in_turkish_and_left_alone_in_english(line, turkish):
    with pytest.raises(typer.TyperException) as raised:
        typer.main.get_command(app).main(line.split(), standalone_mode=False)
    english = raised.value.format_message()

    assert translated(english, TURKISH) == turkish
    assert translated(english, Language.ENGLISH) == english
