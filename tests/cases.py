"""Labelled conversations: the sets in `benchmarks/cases`, and folders like them."""

import os

from a2lab.importers import load
from a2lab.labels import read_labels, split_source
from tests.conftest import ROOT

CASES = ROOT / "benchmarks" / "cases"


def labelled(folder):
    """Each label with its conversation."""
    labels = read_labels(folder / "labels.csv")
    files = dict.fromkeys(folder / split_source(label.file, folder)[0] for label in labels)
    by_name = {os.path.relpath(transcript.source, folder): transcript for transcript in load(files)}
    return [(label, by_name[label.file]) for label in labels]
