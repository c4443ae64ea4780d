"""The command line: flags, subcommands, the terminal and the double-click."""
