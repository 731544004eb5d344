"""`python -m hearts_cli`."""

from hearts_cli.main import main

main()
