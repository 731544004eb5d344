"""The folder in which the command keeps what it remembers."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    return Path(os.environ.get("HEARTS_HOME") or platformdirs.user_config_dir("hearts")).expanduser()
