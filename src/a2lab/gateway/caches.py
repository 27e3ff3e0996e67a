"""A bound in bytes on the caches of parsed text. They count only entries, which suits a command but not a service."""

import sys
from dataclasses import dataclass

from a2lab.reading.encoder import default_reader

_PACKAGES = ("a2lab.language.", "a2lab.reading.", "a2lab.guards.")
_SHORT, _MOST = 4000, 2**21


@dataclass
class _Caches:
    size: int = 0

    def count_reading(self, size: int) -> None:
        """The reader's caches are large, so a text that it is given counts as long."""
        self.count(max(size, _SHORT + 1))

    def count(self, size: int) -> None:
        """A text of this size is about to be parsed. Once the long ones add up, every cache starts afresh."""
        self.size += size if size > _SHORT else 0
        if self.size > _MOST:
            self.size = 0
            modules = [module for name, module in sys.modules.copy().items() if name.startswith(_PACKAGES)]
            for each in (each for holder in (*modules, default_reader()) for each in [*vars(holder).values()]):
                if hasattr(each, "cache_info") and each.cache_info().maxsize:
                    each.cache_clear()


caches = _Caches()
