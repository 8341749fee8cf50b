"""Values that are shared by every game, and so must not change."""


class Frozen:
    """Refuses assignment once `freeze` has been called."""

    _frozen = False

    def freeze(self) -> None:
        self._frozen = True

    def __setattr__(self, name: str, value: object) -> None:
        self._check_open(name)
        object.__setattr__(self, name, value)

    def __delattr__(self, name: str) -> None:
        self._check_open(name)
        object.__delattr__(self, name)

    def _check_open(self, name: str) -> None:
        if self._frozen:
            raise AttributeError(f"{name} cannot be changed; for other rules, write a rule file")
