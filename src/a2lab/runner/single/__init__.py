"""One run: who sits where, set-up hooks, play, and the calls that come to light afterwards."""
