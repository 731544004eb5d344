"""Fetches the servers' programs ahead of time, for `make setup`."""

import sys

from hearts_launcher.errors import LaunchError
from hearts_launcher.programs import NATS, obtain, postgres
from hearts_launcher.progress import reporting_in
from hearts_locales import language_of_the_locale


def main() -> None:
    language = language_of_the_locale()
    try:
        with reporting_in(language):
            obtain(postgres())
            obtain(NATS)
    except LaunchError as error:
        sys.exit(error.say(language))
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
