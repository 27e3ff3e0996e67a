"""The reference of an order, an account or the like."""

import re

CODE = re.compile(
    r"(?:\b([A-Za-z]+) )?(?<![\w-])"
    r"(#\d{3,}|[A-Z]{1,6}(?:-[A-Z]{1,4})?-?\d{2,}[\w-]*|(?<=[Oo]rder )\d{4,}(?! [a-z]+s\b))(?![\w%])"
)
"""Its groups are the word before the reference, and the reference."""
