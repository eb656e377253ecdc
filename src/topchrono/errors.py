"""The one exception for a user's mistake."""


class UserError(Exception):
    """Something that the user can put right.

    It carries the key of a message in `content/<lang>/messages/` and the values for its
    placeholders, so that whoever shows it does so in the reader's own language.
    """

    def __init__(self, key: str, /, **values: str | int) -> None:
        super().__init__(key)
        self.key = key
        self.values = values
