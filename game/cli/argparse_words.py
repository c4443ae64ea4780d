"""argparse's own words, which it would leave in English whatever --language says."""

import argparse

from game.words.language import N_, _

# Those that our flags can lead to. They are listed only so that they reach the catalogues.
MESSAGES = (
    N_("usage: "),
    # Translators: a heading in --help.
    N_("options"),
    N_("positional arguments"),
    N_("show this help message and exit"),
    N_("argument %(argument_name)s: %(message)s"),
    N_("unrecognized arguments: %s"),
    N_("not allowed with argument %s"),
    N_("ignored explicit argument %r"),
    N_("the following arguments are required: %s"),
    N_("expected one argument"),
    N_("ambiguous option: %(option)s could match %(matches)s"),
    N_("invalid %(type)s value: %(value)r"),
    N_("invalid choice: %(value)r (choose from %(choices)s)"),
)


def translate_argparse() -> None:
    """It has no setting for this, but passes every message through a function of this name."""
    vars(argparse)["_"] = _
