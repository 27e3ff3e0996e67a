"""Wording: what a sentence does. Detectors, guards and scripted players ask a `Reader`, and hold no phrases."""
