"""PostgreSQL refuses to run as root, and a plain change of user would lock it out of root's own folders."""

import os
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from hearts_launcher.failure import LaunchError

NOBODY = 65534


@dataclass(frozen=True)
class Guise:
    prefix: tuple[str, ...]  # runs the rest of the command line in this guise
    owner: int  # whose the files must be

    def reaches(self, program: Path, folder: Path) -> bool:
        trial = [*self.prefix, "/bin/sh", "-c", 'test -x "$0" && test -w "$1"', str(program), str(folder)]
        return bool(shutil.which(trial[0])) and subprocess.run(trial, capture_output=True).returncode == 0

    def adopt(self, tree: Path) -> None:
        if tree.stat().st_uid != self.owner:
            # The top goes last, so that an interrupted change is taken up again.
            for path in (*tree.rglob("*"), tree):
                os.chown(path, self.owner, -1, follow_symlinks=False)


# Nobody in its own eyes, root's files' owner in the kernel's.
IN_A_USER_NAMESPACE = Guise(("unshare", "--user", f"--map-user={NOBODY}", f"--map-group={NOBODY}"), owner=0)
# Where namespaces are forbidden, as in most containers: truly nobody, but let through closed folders.
AS_NOBODY = Guise(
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


def guise_for(program: Path, folder: Path) -> Guise:
    if os.geteuid() != 0:
        return Guise((), os.geteuid())
    for guise in (IN_A_USER_NAMESPACE, AS_NOBODY):
        if guise.reaches(program, folder):
            return guise
    raise LaunchError(
        "PostgreSQL does not run as root, and neither unshare nor setpriv (util-linux) works here; "
        "run this as an ordinary user, or give --database-url."
    )
