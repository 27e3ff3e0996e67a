"""The file behind `--truth`, and applying it to each conversation."""
