"""Runs, transcripts and other systems' logs, read as transcripts. Each module of `formats` reads one format."""

from a2lab.importers.loader import load

__all__ = ["load"]
