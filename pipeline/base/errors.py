"""The one error that users see."""


class LexmillError(Exception):
    """Bad input or usage. The message says what is wrong, where, and what to do."""


class NotFoundError(LexmillError):
    """What was asked for is not there, or no longer."""


class BusyError(LexmillError):
    """There is no room now, but there may be later."""
