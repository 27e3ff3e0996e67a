"""Calling the one upstream, and reading its bodies and streams within limits."""

import re
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import aiohttp
from multidict import CIMultiDict
from pydantic_core import from_json, to_json
from yarl import URL

from a2lab.errors import Breakage
from a2lab.gateway.caches import caches
from a2lab.gateway.calls import Call
from a2lab.gateway.settings import Settings

MAX_REPLY_BYTES = 16 * 2**20
_NOT_PASSED = frozenset(
    {"connection", "keep-alive", "proxy-authenticate", "proxy-authorization", "te", "trailer", "transfer-encoding",
     "upgrade", "host", "content-length", "content-encoding", "accept-encoding", "expect", "range", "if-none-match",
     "if-modified-since", "etag", "content-digest", "date", "server", "alt-svc"}
)  # fmt: skip
"""They are about one connection, or about bytes that the gateway writes afresh."""
_LINE_END = re.compile(rb"\r\n|\r|\n")
_TOO_LARGE = f"the upstream's reply is over {MAX_REPLY_BYTES // 2**20} MiB"


@dataclass
class Frame:
    """One server-sent event."""

    body: Any
    fields: dict[str, str]

    def __bytes__(self) -> bytes:
        head = "".join(f"{name}: {value}\n" for name, value in self.fields.items())
        return b"%sdata: %s\n\n" % (head.encode(), encoded(self.body))


class Text(str):
    """A body that is not JSON."""


class Upstream:
    errors = (aiohttp.ClientError, TimeoutError)

    def __init__(self, settings: Settings) -> None:
        self._origin = str(settings.upstream.origin())
        self._http = aiohttp.ClientSession(
            # A server that closes an idle connection just as it is reused would lose a message. Uvicorn does at 5 s.
            connector=aiohttp.TCPConnector(limit=0, keepalive_timeout=1.5),
            timeout=aiohttp.ClientTimeout(sock_connect=min(10, settings.timeout), sock_read=settings.timeout),
            cookie_jar=aiohttp.DummyCookieJar(),
            skip_auto_headers=("User-Agent", "Accept", "Accept-Encoding"),
        )

    async def send(self, call: Call, headers: Mapping[str, str]) -> aiohttp.ClientResponse:
        """The body is written afresh, so that the upstream reads just what the gateway read."""
        url = URL(f"{self._origin}{call.path}{'?' * bool(call.query)}{call.query}", encoded=True)
        body = None if call.body is None else to_json(call.body)
        return await self._http.request(call.method, url, headers=headers, data=body, allow_redirects=False)

    async def close(self) -> None:
        await self._http.close()


class Frames:
    """The events of a stream. A call of `next` may be cancelled, and loses nothing."""

    def __init__(self, response: aiohttp.ClientResponse) -> None:
        self.size = 0
        self._content = response.content
        self._ready: deque[Frame] = deque()
        self._unended: list[bytes] = []
        self._data: list[bytes] = []
        self._fields: dict[str, str] = {}
        self._after_return = self._is_over = False

    async def next(self) -> Frame | None:
        """None at the end. A frame with no body stands for a comment."""
        while not self._ready and not self._is_over:
            chunk = await self._content.readany()
            self.size += len(chunk)
            if self.size > MAX_REPLY_BYTES:
                raise Breakage(_TOO_LARGE)
            self._is_over = not chunk
            fresh = chunk.removeprefix(b"\n") if self._after_return else chunk
            self._after_return = chunk.endswith(b"\r")
            *ended, rest = _LINE_END.split(b"\n\n" if self._is_over else fresh)
            for line in ended:
                self._take(b"".join([*self._unended, line]))
                self._unended = []
            self._unended.append(rest)
        return self._ready.popleft() if self._ready else None

    def _take(self, line: bytes) -> None:
        name, _, value = line.removeprefix(b"\xef\xbb\xbf").partition(b":")
        if name == b"data":
            self._data.append(value.removeprefix(b" "))
        elif name in (b"event", b"id", b"retry"):
            self._fields[name.decode()] = value.decode().strip()
        elif not line:
            data = b"\n".join(self._data)
            self._ready.append(Frame(decoded(data) if data else None, self._fields))
            self._data, self._fields = [], {}


async def read_body(response: aiohttp.ClientResponse) -> Any:
    chunks, size = [], 0
    while chunk := await response.content.readany():
        chunks.append(chunk)
        if (size := size + len(chunk)) > MAX_REPLY_BYTES:
            raise Breakage(_TOO_LARGE)
    return decoded(b"".join(chunks))


def decoded(raw: bytes) -> Any:
    caches.count(len(raw))
    raw = raw.removeprefix(b"\xef\xbb\xbf")
    try:
        return from_json(raw, allow_inf_nan=False)
    except ValueError:
        # Another parser might read it, and find escapes or encoded files that were never checked.
        if raw.lstrip().startswith((b"{", b"[")) or b"\0" in raw:
            raise Breakage("the upstream sent what is neither valid JSON nor text") from None
        return Text(raw.decode(errors="replace"))


def encoded(body: Any) -> bytes:
    return body.replace("\n", " ").encode() if isinstance(body, Text) else to_json(body)


def passed_on(headers: Mapping[str, str]) -> CIMultiDict[str]:
    return CIMultiDict([pair for pair in headers.items() if pair[0].lower() not in _NOT_PASSED])
