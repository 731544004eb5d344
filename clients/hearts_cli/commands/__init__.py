"""One file for each subcommand: its options, its help, and a call to the code that does the work.

Each imports that code only when it runs, so that `hearts --help` starts quickly.
"""
