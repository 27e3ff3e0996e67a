"""The report: one HTML file that holds every run, and works offline."""

import shutil
import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from a2lab.atomic import replacing
from a2lab.errors import InputError, suggest
from a2lab.record.transcript import Transcript
from a2lab.report.catalog import Audited, Catalog, Entry
from a2lab.report.document import CLOSING, data_block, opening
from a2lab.report.overview import modes_of, overview
from a2lab.report.party import party_view
from a2lab.report.run_page import run_page

_Opened = Iterator[tuple[Entry, Transcript | None]]


def write_report(
    paths: str | Path | Iterable[str | Path], out: str | Path, *, as_role: str | None = None, audited: Audited = ()
) -> Path:
    """Write the runs at or below `paths` to the HTML file `out`, and return its path.

    With `as_role`, the file holds only what the principal of that role may see. `audited` adds conversations that
    are not run folders, as pairs of a transcript and its audit.
    """
    roots, out = [Path(path) for path in ([paths] if isinstance(paths, str | Path) else paths)], Path(out)
    if out.suffix.lower() not in (".html", ".htm") or out.is_dir():
        raise InputError(f"{out}: a report is an HTML file. Name one that ends in .html.")
    entries = Catalog(roots, audited).entries()
    if not entries:
        cure = "Give a folder that `a2lab run` wrote. For a log, use the command `a2lab report`."
        raise InputError(f"{', '.join(map(str, roots))}: holds no run. {cure}")
    _make_room(out)
    shown = []
    with tempfile.TemporaryFile() as blocks:
        for entry, transcript in _opened(entries) if as_role is None else _as_party(_opened(entries), as_role):
            shown.append(entry)
            blocks.write(data_block(entry.id, run_page(entry, transcript) if transcript else {"damage": entry.damage}))
        head = opening(overview(shown), modes_of(shown), as_role)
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


def _opened(entries: Iterable[Entry]) -> _Opened:
    """Each run with its transcript. A damaged one has none, and is shown as an error."""
    for entry in entries:
        try:
            yield entry, None if entry.damage else entry.read()
        except InputError as error:
            yield replace(entry, audit=None, damage=str(error)), None


def _as_party(opened: _Opened, role: str) -> _Opened:
    known: dict[str, None] = {}
    number = 0
    for entry, transcript in opened:
        if transcript is None:
            raise InputError(f"{entry.damage}\nIt may be a run of {role!r}. Mend it, or move it out of the folder.")
        known |= dict.fromkeys(transcript.agents)
        folded = {name.casefold(): name for name in transcript.agents}
        if own := role if role in transcript.agents else folded.get(role.casefold()):
            number += 1
            view = party_view(entry, transcript, own, number)
            yield view, view.read()
    if not number:
        raise InputError(f"--as: no run has the role {role!r}. {suggest(role, known)}")
