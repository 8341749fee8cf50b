"""What can go wrong. Each message names the cause and, where there is one, the fix."""


class FiveDiceError(ValueError):
    """The base of every error that this package raises on purpose."""


class InputError(FiveDiceError):
    """Dice, a sheet, a rule file or a record that cannot be read, or cannot occur."""


class IllegalMoveError(FiveDiceError):
    """A well-formed move that the rules do not allow in this position."""
