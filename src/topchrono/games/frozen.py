"""`dataclasses.replace` at a tenth of its cost, for dataclasses with no slots and no `__post_init__`."""

from typing import TYPE_CHECKING

__all__ = ["replace"]

if TYPE_CHECKING:
    from dataclasses import replace  # so that the names and types of the changes are checked
else:

    def replace(old, /, **changes):
        new = object.__new__(type(old))
        object.__setattr__(new, "__dict__", old.__dict__ | changes)
        return new
