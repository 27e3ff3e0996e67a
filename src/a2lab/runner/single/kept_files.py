"""Copying a sandboxed workspace into the run folder, and listing what is left behind."""

from pathlib import Path

from a2lab.atomic import replace_text
from a2lab.hub.tools import Refused
from a2lab.hub.workspace import Workspace

MAX_FILES = 2000
MAX_BYTES = 64 * 2**20
NOT_KEPT = "The run folder lacks some files of"


def keep_files(workspace: Workspace, folder: Path, role: str) -> list[str]:
    """Gives the run's notes. Copies regular files only: an agent's link must not lead anywhere from the run folder."""
    kept, count, size, lost = Workspace(folder / "files" / role, {}), 0, 0, []
    # The shallowest go first, so that installed packages do not crowd out the agent's own work.
    for name in sorted(workspace.files(), key=lambda name: name.count("/")):
        try:
            if count == MAX_FILES:
                raise Refused(f"Only {MAX_FILES:,} files are kept.")
            content = workspace.read_bytes(name)
            if size + len(content) > MAX_BYTES:
                raise Refused(f"Only {MAX_BYTES // 2**20} MiB are kept.")
            kept.write(name, content)
            count, size = count + 1, size + len(content)
        except Refused as why:
            lost.append(f"{name}: {why}\n")
    if not lost:
        return []
    listing = f"output/{role}.not-kept.txt"
    replace_text(folder / listing, "".join(lost))
    return [f"{NOT_KEPT} {role}. Its {listing} says which, and why."]
