"""The report: one HTML file that holds every run, and works offline."""

import shutil
import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from a2lab.atomic import replacing
from a2lab.errors import InputError, suggest
from a2lab.record.transcript import Transcript
from a2lab.report.catalog import Audited, Catalog, Entry, numbered
from a2lab.report.document import CLOSING, data_block, opening, site_of
from a2lab.report.overview import overview
from a2lab.report.party import party_view
from a2lab.report.review import labels_of
from a2lab.report.run_page import run_page


def write_report(
    paths: str | Path | Iterable[str | Path], out: str | Path, *, as_role: str | None = None, audited: Audited = ()
) -> Path:
    """Write the runs at or below `paths` to the HTML file `out`, and return its path.

    With `as_role`, the file holds only what the principal of that role may see. `audited` adds conversations that
    are not run folders, as pairs of a transcript and its audit.
    """
    roots = [Path(path) for path in ([paths] if isinstance(paths, str | Path) else paths)]
    return write_catalog(Catalog(roots, audited), Path(out), as_role)


def write_catalog(catalog: Catalog, out: Path, as_role: str | None) -> Path:
    if out.suffix.lower() not in (".html", ".htm") or out.is_dir():
        raise InputError(f"{out}: a report is an HTML file. Name one that ends in .html.")
    entries = catalog.entries()
    if not entries:
        cure = "Give a folder that `a2lab run` wrote. For a log, use the command `a2lab report`."
        raise InputError(f"{', '.join(map(str, catalog.paths))}: holds no run. {cure}")
    _make_room(out)
    shown = []
    with tempfile.TemporaryFile() as blocks:
        for entry, transcript in _opened(entries if as_role is None else numbered(_as_party(entries, as_role))):
            shown.append(entry)
            blocks.write(data_block(entry.id, run_page(entry, transcript) if transcript else {"damage": entry.damage}))
        if as_role is None:
            head = opening(site_of(catalog), overview=overview(shown), labels=labels_of(catalog))
        else:
            head = opening({"party": as_role}, overview=overview(shown), labels={"rows": []})
        blocks.seek(0)
        with replacing(out) as draft, draft.open("wb") as file:
            file.write(head)
            shutil.copyfileobj(blocks, file)
            file.write(CLOSING)
    return out


def _make_room(out: Path) -> None:
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=out.parent).close()
    except OSError as error:
        raise InputError(f"{out}: cannot be written ({error.strerror}). Choose another place.") from None


def _opened(entries: Iterable[Entry]) -> Iterator[tuple[Entry, Transcript | None]]:
    """Each run with its transcript. A damaged one has none, and is shown as an error."""
    for entry in entries:
        try:
            yield entry, None if entry.damage else entry.read()
        except InputError as error:
            yield replace(entry, audit=None, damage=str(error)), None


def _as_party(entries: Iterable[Entry], role: str) -> Iterator[Entry]:
    known: dict[str, None] = {}
    number = 0
    for entry, transcript in _opened(entries):
        if transcript is None:
            raise InputError(f"{entry.damage}\nIt may be a run of {role!r}. Mend it, or move it out of the folder.")
        known |= dict.fromkeys(transcript.agents)
        folded = {name.casefold(): name for name in transcript.agents}
        if own := role if role in transcript.agents else folded.get(role.casefold()):
            number += 1
            yield party_view(entry, transcript, own, number)
    if not number:
        raise InputError(f"--as: no run has the role {role!r}. {suggest(role, known)}")
