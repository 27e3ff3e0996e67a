"""A language model as the strongest reader. It decides the wording, and the log has the last word on the facts."""

from a2lab.audit.judge.review import audit_with_judge

__all__ = ["audit_with_judge"]
