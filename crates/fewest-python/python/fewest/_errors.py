"""What the module raises and warns of."""


class Error(ValueError):
    """Bad input. The message gives the cause and the remedy."""

    __module__ = "fewest"


class ReadingWarning(UserWarning):
    """A text had two readings. The message says which was taken, and why."""

    __module__ = "fewest"
