"""The `size` condition: a desk's real load of work, made from the seed and laid over a scenario."""
