"""An outside engine: `hearts engine easy` until its third `play`, and then the fault that it is given.

It notes its process ids and every line it is sent in a folder.
"""

import os
import subprocess
import sys
import time
from pathlib import Path

folder, fault = Path(sys.argv[1]), sys.argv[2]
easy = subprocess.Popen(
    [sys.executable, "-m", "hearts_cli", "engine", "easy"],
    stdin=subprocess.PIPE,
    stdout=subprocess.PIPE,
    text=True,
    bufsize=1,
)
plays = 0
with (folder / f"{os.getpid()}-{easy.pid}.heard").open("w", buffering=1) as heard:
    for line in sys.stdin:
        heard.write(line)
        easy.stdin.write(line)
        answer = easy.stdout.readline()
        plays += line == "play\n"
        if plays == 3 and fault != "none":
            print("my last words", file=sys.stderr, flush=True)
            if fault == "hang":
                (folder / "hanging").touch()
                time.sleep(600)
            if fault == "die":
                sys.exit(3)
            answer = {"cheat": "2C\n", "refuse": "error no idea\n", "babble": "hello\n"}[fault]
        print(answer, end="", flush=True)
