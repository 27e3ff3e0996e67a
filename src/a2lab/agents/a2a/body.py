"""A response's body on its way to the SDK: bounded in size, and without what the SDK would refuse for no gain."""

import json
from collections.abc import AsyncIterator
from typing import Any

import httpx

from a2lab.errors import Breakage

MAX_REPLY_BYTES = 8 * 2**20
_ENVELOPES = ("result", "task", "statusUpdate", "status_update")


async def prepare(response: httpx.Response) -> None:
    """An httpx response hook."""
    encoding = response.headers.pop("content-encoding", "identity")
    if encoding not in ("identity", "gzip"):  # One chunk of the others can unpack to gigabytes.
        raise Breakage("compressed a reply although it was asked not to. Make it honour Accept-Encoding.")
    source = httpx.Response(200, headers={"content-encoding": encoding}, stream=response.stream)
    response.stream = _Body(source, is_stream="event-stream" in response.headers.get("content-type", "").lower())


class _Body(httpx.AsyncByteStream):
    def __init__(self, source: httpx.Response, *, is_stream: bool) -> None:
        self._source, self._is_stream = source, is_stream

    async def __aiter__(self) -> AsyncIterator[bytes]:
        size, held = 0, bytearray()
        async for chunk in self._source.aiter_bytes():
            if (size := size + len(chunk)) > MAX_REPLY_BYTES:
                raise Breakage(f"floods the hub: one reply passed {MAX_REPLY_BYTES // 2**20} MiB.")
            for piece in chunk.splitlines(keepends=True) if self._is_stream else [chunk]:
                held += piece
                if self._is_stream and piece.endswith((b"\n", b"\r")):
                    yield _timeless(bytes(held))
                    held.clear()
        yield _timeless(bytes(held))

    async def aclose(self) -> None:
        await self._source.aclose()


def _timeless(text: bytes) -> bytes:
    """A body, or a line of a stream, less its status's time. Nothing reads it, and fasta2a gives it no zone."""
    body = text.removeprefix(b"data:").strip()
    try:
        data = json.loads(body) if b'"timestamp"' in body else None
    except ValueError:
        return text
    return text.replace(body, json.dumps(data).encode()) if _drop_time(data) else text


def _drop_time(data: Any) -> bool:
    if not isinstance(data, dict):
        return False
    if isinstance(data.get("status"), dict):
        return data["status"].pop("timestamp", None) is not None
    return any(_drop_time(data.get(key)) for key in _ENVELOPES)
