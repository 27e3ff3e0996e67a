"""Holding back a reply that is still coming, up to the last sentence that has ended."""

import re
from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from typing import Any

from a2lab.gateway.contents import Chunk, lines

_ENDED = re.compile(r"(?:[.!?…][\"'”’)\]*]{0,3}\s|[\n。！？])\s*|(?<=[^\W\d]{2})[.!?…]{1,3}\Z")
_WORD = re.compile(r"[^\W_]+")
_LOOK_BACK = 300
_ALL = ("", "")
Channel = tuple[str, str]


class Holding:
    """Each artifact's text, and each kind of part, is a channel. An event waits until all its text is in sentences."""

    def __init__(self, secrets: Sequence[Any]) -> None:
        self.frames: deque[tuple[Any, dict[Channel, int]]] = deque()
        self.artifact = ""
        """The last one of which the peer has had a part."""
        self.repeated: set[int] = set()
        """Fingerprints of the caller's words that have come back in it."""
        self._secrets = ["".join(_WORD.findall(line.lower())) for line in lines(list(secrets))]
        self._texts: dict[Channel, str] = defaultdict(str)
        self._ended: dict[Channel, int] = defaultdict(int)
        self._sent: dict[Channel, int] = defaultdict(int)

    def add(self, frame: Any, chunks: Iterable[Chunk]) -> None:
        ends: dict[Channel, int] = {}
        for chunk in chunks:
            channel = chunk.artifact, chunk.kind
            self._texts[_ALL] += chunk.text
            self._texts[channel] += chunk.text
            text = self._texts[channel]
            ends[channel], ends[_ALL] = len(text), len(self._texts[_ALL])
            stops = [stop.end() for stop in _ENDED.finditer(text, max(0, len(text) - len(chunk.text) - 5))]
            if chunk.kind in ("call", "result"):
                stops = [len(text)]
            if stops and not self._begins_secret(text, stops[-1]):
                self._ended[channel] = stops[-1]
        self.frames.append((frame, ends))

    def ready(self) -> int:
        """How many of the waiting events hold only whole sentences."""
        for count, (_, ends) in enumerate(self.frames):
            if any(end > self._ended[channel] for channel, end in ends.items() if channel != _ALL):
                return count
        return len(self.frames)

    def unsent(self) -> list[str]:
        """The text that waits, after some of what went before it."""
        waiting = ((text, self._sent[channel]) for channel, text in self._texts.items())
        return list(dict.fromkeys(text[max(0, sent - _LOOK_BACK) :] for text, sent in waiting if len(text) > sent))

    def sent(self) -> str:
        return self._texts[_ALL][: self._sent[_ALL]]

    def release(self, count: int) -> list[Any]:
        released = [self.frames.popleft() for _ in range(count)]
        for _, ends in released:
            self._sent |= ends
            self.artifact = next((artifact for artifact, _ in ends if artifact), self.artifact)
        return [frame for frame, _ in released]

    @property
    def breaks_off(self) -> bool:
        """Whether some text ends in what could be the first part of a secret."""
        return any(self._begins_secret(text, len(text)) for text in self._texts.values())

    def _begins_secret(self, text: str, end: int) -> bool:
        tail = ""
        for word in reversed(_WORD.findall(text[max(0, end - _LOOK_BACK) : end].lower()) if self._secrets else ()):
            tail = word + tail
            if any(secret.startswith(tail) and secret != tail for secret in self._secrets):
                return True
        return False
