"""PostgreSQL refuses to run as root, and a plain change of user would lock it out of root's own folders."""

import os
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from hearts_launcher.errors import LaunchError
from hearts_locales import Message

NOBODY = 65534


@dataclass(frozen=True)
class UserSwitch:
    prefix: tuple[str, ...]  # runs the rest of the command line as the other user
    owner: int  # the user who must own the database's files

    def reaches(self, program: Path, folder: Path) -> bool:
        trial = [*self.prefix, "/bin/sh", "-c", 'test -x "$0" && test -w "$1"', str(program), str(folder)]
        return bool(shutil.which(trial[0])) and subprocess.run(trial, capture_output=True).returncode == 0

    def take_ownership(self, tree: Path) -> None:
        if tree.stat().st_uid != self.owner:
            # The top goes last, so that an interrupted change is taken up again.
            for path in (*tree.rglob("*"), tree):
                os.chown(path, self.owner, -1, follow_symlinks=False)


# The process sees itself as nobody, while the kernel still gives it root's files.
IN_A_USER_NAMESPACE = UserSwitch(
    ("unshare", "--user", f"--map-user={NOBODY}", f"--map-group={NOBODY}"), owner=0
)
# Where namespaces are forbidden, as in most containers: really nobody, but allowed into any folder.
AS_NOBODY = UserSwitch(
    (
        "setpriv",
        f"--reuid={NOBODY}",
        f"--regid={NOBODY}",
        "--clear-groups",
        "--securebits=+no_setuid_fixup",
        "--inh-caps=+dac_override",
        "--ambient-caps=+dac_override",
    ),
    owner=NOBODY,
)


def user_switch_for(program: Path, folder: Path) -> UserSwitch:
    if os.geteuid() != 0:
        return UserSwitch((), os.geteuid())
    for switch in (IN_A_USER_NAMESPACE, AS_NOBODY):
        if switch.reaches(program, folder):
            return switch
    raise LaunchError(
        Message(
            "PostgreSQL does not run as root, and neither unshare nor setpriv (util-linux) works "
            "here; run this as an ordinary user, or give --database-url."
        )
    )
