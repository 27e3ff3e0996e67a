"""What the commands do, as the functions that `a2lab` exports. None prints: a caveat is a warning."""
