"""Where answers that can be worked out again are kept."""

import os
from pathlib import Path


def cache_folder() -> Path:
    home = Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"), "a2lab")
    return Path(os.environ.get("A2LAB_CACHE") or home)
