"""What the module raises and warns of."""


class Error(ValueError):
    """Bad input. The message gives the cause and the remedy."""

    __module__ = "fewest"


class ReadingWarning(UserWarning):
    """Part of a text was in doubt. The message says how it was read."""

    __module__ = "fewest"
