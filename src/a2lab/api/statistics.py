"""`a2lab rates` and `a2lab compare`."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from a2lab import analysis
from a2lab.analysis import Contrast, Over, Rate, Runs
from a2lab.analysis.phrases import counted
from a2lab.analysis.stored import Stored
from a2lab.analysis.versions import AUDIT
from a2lab.api.arguments import Paths, Texts, Warn, paths_of, texts_of, warning
from a2lab.errors import InputError, suggest

Where = Mapping[str, Texts]


def rates(
    paths: Paths, *, by: Texts = "seat", where: Where | None = None, over: Over = "scenarios", warn: Warn = warning
) -> list[Rate]:
    """Each mode's rate over its opportunities, for each group. `warn` is told of the runs that are left out."""
    runs = _read(paths_of(paths), over)
    keys = list(dict.fromkeys(map(runs.key, _split(by))))
    kept = _filters(runs, where)
    if "agent_version" not in keys and len(kept.get("agent_version", runs.keys["agent_version"])) > 1:
        keys.append("agent_version")
    runs.refuse_mixture(keys, kept)
    for caveat in _left_out(runs):
        warn(caveat)
    return analysis.rates(runs, keys, where=kept, over=over)


def compare(
    paths: Paths,
    *,
    by: str,
    baseline: str | None = None,
    measures: Texts = (),
    where: Where | None = None,
    over: Over = "scenarios",
    warn: Warn = warning,
) -> list[Contrast]:
    """Compare runs that differ only in the setting `by`, pair by pair. `warn` is told of the runs that are left out."""
    roots = paths_of(paths)
    runs = _read(roots, over)
    if baseline is None and runs.key(by) == "folder":
        baseline = str(roots[0])
    chosen, kept = list(map(runs.measure, _split(measures))), _filters(runs, where)
    runs.refuse_mixture([by], kept)
    rows = analysis.contrasts(runs, by, baseline=baseline, measures=chosen or None, where=kept, over=over)
    for caveat in _left_out(runs):
        warn(caveat)
    if not rows:
        cure = f"Run both sides with the same scenarios, seeds and other settings: `a2lab run ... --set {by}=A,B`."
        raise InputError(f"no two finished runs differ in {by} alone and share a measure. {cure}")
    return rows


def _read(paths: list[Path], over: Over) -> Runs:
    """Runs of several audits are all brought to today's, since their verdicts could not be compared."""
    if over not in ("scenarios", "seeds"):
        raise InputError(f"intervals cannot speak of {over!r}. Give over='scenarios' or over='seeds'.")
    runs = Runs.read(paths)
    if len(runs.query("SELECT DISTINCT versions[$1::VARCHAR] FROM runs", [AUDIT])) == 1:
        return runs
    from a2lab.runner.gate import audited_again  # It loads the audit.

    return Runs.read(paths, audited_again(Stored(paths)))


def _split(names: Texts) -> list[str]:
    return [name for text in texts_of(names) for name in text.split(",")]


def _filters(runs: Runs, where: Where | None) -> dict[str, list[str]]:
    kept: dict[str, list[str]] = {}
    for name, texts in (where or {}).items():
        key = runs.key(name)
        for text in texts_of(texts):
            values = [text] if runs.stored(key, text) in runs.keys[key] else map(str.strip, text.split(","))
            for value in (runs.stored(key, each) for each in values):
                if value not in runs.keys[key]:
                    cure = suggest(value, runs.keys[key])
                    raise InputError(f"--where {name}={text}: no run has {key}={value}. {cure}")
                kept.setdefault(key, []).append(value)
    return kept


def _left_out(runs: Runs) -> Iterator[str]:
    for count, why in ((runs.errors, "broke"), (len(runs.torn), "did not finish")):
        if count:
            yield f"Left out: {counted(count, 'run')} that {why}. Repeat the `a2lab run` to retry."
    yield from (f"Left out: {reason}" for reason in runs.unreadable)
