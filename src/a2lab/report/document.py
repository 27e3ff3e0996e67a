"""The HTML document: styles, scripts and data in one file that may load nothing from anywhere else."""

import base64
import hashlib
import json
import shlex
from importlib.resources import files
from string import Template
from typing import Any

from a2lab import __version__
from a2lab.report.catalog import Catalog
from a2lab.report.modes import described
from a2lab.taxonomy import MODES

CLOSING = b"</body>\n</html>\n"
_STYLES = ("base", "parts", "lanes", "event", "run", "overview", "review")
_SCRIPTS = (
    *("dom", "address", "data", "memory", "charts", "search", "labels"),
    *("event", "lanes", "knowledge", "filings", "unassessed", "run", "finding", "review"),
    *("runs", "heat", "contrasts", "effects", "overview", "keys", "main"),
)
"""They share one scope, in this order."""


def as_json(data: Any) -> bytes:
    """JSON that is safe inside a script element. A lone surrogate becomes its JSON escape."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return text.replace("<", "\\u003c").encode(errors="backslashreplace")


def data_block(name: str, data: Any) -> bytes:
    return b'<script type="application/json" id="data-%s">%s</script>\n' % (name.encode(), as_json(data))


def site_of(catalog: Catalog) -> dict[str, Any]:
    """What the pages need to spell out commands. A party's file has none of it."""
    return {
        "paths": shlex.join(map(str, catalog.paths)) or "LOGS",
        "truth": catalog.truth and shlex.quote(str(catalog.truth)),
        "sheet": shlex.quote(str(catalog.sheet)),
    }


def opening(site: dict[str, Any], **data: Any) -> bytes:
    """The document up to its runs' data, which comes last so that the overview shows before all of it is parsed.

    With no `data`, the page asks the server that sent it.
    """
    style = "\n".join(_asset(f"styles/{name}.css") for name in _STYLES)
    script = '"use strict";\n' + "\n".join(_asset(f"scripts/{name}.js") for name in _SCRIPTS)
    library = _asset("vendor/chart.umd.min.js")
    policy = (
        f"default-src 'none'; style-src {_digest(style)}; script-src {_digest(library)} {_digest(script)}; "
        f"img-src data:; base-uri 'none'; form-action 'none'; connect-src '{'none' if data else 'self'}'"
    )
    page = Template(_asset("page.html")).substitute(
        policy=policy,
        style=style,
        library=library,
        script=script,
        version=__version__,
        site=as_json(site | {"live": not data, "modes": [described(mode) for mode in MODES.values()]}).decode(),
        data=b"".join(data_block(name, each) for name, each in data.items()).decode(),
    )
    return page.encode()


def _asset(name: str) -> str:
    return (files("a2lab.report") / "assets" / name).read_text(encoding="utf-8")


def _digest(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
