"""The message lists of model APIs, which most formats wrap."""
