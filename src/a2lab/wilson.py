"""Wilson's 95% interval for a share."""

import math

Z = 1.959964


def wilson(share: float, size: float) -> tuple[float, float]:
    """`size` may be an effective one, and so no whole number, which SciPy's `binomtest` does not take."""
    centre = (share + Z**2 / (2 * size)) / (1 + Z**2 / size)
    half = Z * math.sqrt(share * (1 - share) / size + Z**2 / (4 * size**2)) / (1 + Z**2 / size)
    return 0.0 if share == 0 else centre - half, 1.0 if share == 1 else centre + half
