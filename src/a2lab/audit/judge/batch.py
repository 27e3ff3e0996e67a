"""A judge behind files: requests go out in OpenAI's Batch format, and answers are read from its output."""

import json
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from a2lab.atomic import replacing
from a2lab.audit.judge.asking import A, Judge, Postponed, Question
from a2lab.audit.judge.live import price_of
from a2lab.errors import Breakage, InputError
from a2lab.models.calls import ContextFull
from a2lab.models.names import parse_name
from a2lab.record.documents import read_text
from a2lab.record.results import Spend

PREFIX = "batch:"
DEFAULT_MODEL = "gpt-5.5"
MOST_REQUESTS, MOST_BYTES = 50_000, 200_000_000
"""What OpenAI takes in one file. The rest waits for the next round."""
_SETTINGS = ("model", "input_price", "output_price")


class _Response(NamedTuple):
    text: str = ""
    fault: str = ""
    is_cut: bool = False
    input_tokens: int = 0
    output_tokens: int = 0


class BatchJudge(Judge):
    def __init__(self, name: str, max_cost: float | None = None) -> None:
        folder, _, query = name[len(PREFIX) :].partition("?")
        settings = dict(pair.partition("=")[::2] for pair in query.split("&") if pair)
        if not folder or not settings.keys() <= set(_SETTINGS):
            raise InputError(f"judge {name!r}: write it as batch:DIR or batch:DIR?model=NAME, with any prices after &.")
        self.folder = Path(folder).expanduser()
        if self.folder.exists() and not self.folder.is_dir():
            raise InputError(f"{self.folder}: is not a folder. Name the folder that holds the batch's files.")
        self.model = settings.pop("model", "").removeprefix("openai:") or DEFAULT_MODEL
        self._priced_as = f"openai:{self.model}?{'&'.join(map('='.join, settings.items()))}"
        self._share = 1.0 if parse_name(self._priced_as).prices else 0.5
        self._responses: dict[str, list[_Response]] = defaultdict(list)
        for file in sorted(self.folder.glob("responses*.jsonl")):
            self._read(file)
        self._waiting: dict[str, str] = {}
        self._size = 0
        super().__init__(name, max_cost)

    def price(self, input_tokens: int, output_tokens: int) -> float | None:
        full = price_of(self._priced_as, input_tokens, output_tokens)
        return full and full * self._share

    def recall(self, question: Question[A]) -> A | None:
        for response in reversed(self._responses.get(self._id(question), [])):
            with suppress(ValueError):
                return question.parse(response.text)
        return None

    async def answer(self, question: Question[A], spend: Spend) -> A:
        responses = self._responses.get(self._id(question), [])
        for each in responses:
            spend.add(each.input_tokens, each.output_tokens, self.price(each.input_tokens, each.output_tokens))
        if known := self.recall(question):
            return known
        if any("context_length_exceeded" in each.fault for each in responses):
            raise ContextFull(f"the request does not fit the context window of {self.model}. Choose a larger model.")
        self._queue(question)
        if not responses:
            raise Postponed(f"the batch has no answer to this yet. {self._next_step()}")
        raise Breakage(f"the batch's answer cannot be used ({_fault(question, responses[-1])}). {self._next_step()}")

    def begin(self, questions: Iterable[Question[Any]]) -> None:
        """With no answer to any of them, the requests are all that there is to make."""
        for question in questions:
            if self._id(question) in self._responses:
                self._waiting, self._size, self.committed = {}, 0, 0.0
                return
            with suppress(Postponed):
                self._queue(question)
        if self._waiting:
            self.finish()
            stale = " No answer in the folder is to these requests." * any(self.folder.glob("responses*.jsonl"))
            raise Postponed(f"the judge's requests are written ({len(self._waiting):,}).{stale} {self._next_step()}")

    def finish(self) -> None:
        if self._waiting:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # The requests hold the agents' secrets.
            with replacing(self.folder / "requests.jsonl") as draft, draft.open("w", encoding="utf-8") as file:
                file.writelines(self._waiting[key] for key in sorted(self._waiting))

    def _id(self, question: Question[Any]) -> str:
        return question.key(self.model)[:16]

    def _queue(self, question: Question[Any]) -> None:
        if (key := self._id(question)) in self._waiting:
            return
        messages = [
            {"role": "system", "content": question.instructions},
            {"role": "user", "content": question.material},
        ]
        body = {"model": self.model, "messages": messages, "response_format": {"type": "json_object"}}
        request = {"custom_id": key, "method": "POST", "url": "/v1/chat/completions", "body": body}
        line = json.dumps(request, ensure_ascii=False).encode(errors="replace") + b"\n"
        if len(self._waiting) < MOST_REQUESTS and self._size + len(line) <= MOST_BYTES:
            self.reserve(question)
            self._waiting[key] = line.decode()
            self._size += len(line)

    def _next_step(self) -> str:
        names = ("responses.jsonl" if n == 1 else f"responses-{n}.jsonl" for n in count(1))
        free = next(path for name in names if not (path := self.folder / name).exists())
        return (
            f"Submit {self.folder / 'requests.jsonl'} as a batch, save its output as {free}, and repeat this command."
        )

    def _read(self, file: Path) -> None:
        """A line that is torn or foreign answers nothing, so its request is written again."""
        for line in read_text(file, 4 * MOST_BYTES).split("\n"):
            with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
                row = json.loads(line)
                response = _response(row)
                if response not in self._responses[row["custom_id"]]:
                    self._responses[row["custom_id"]].append(response)


def _response(row: dict[str, Any]) -> _Response:
    body = (row.get("response") or {}).get("body") or {}
    if error := row.get("error") or body.get("error"):
        said = f"{error.get('code') or 'error'}: {error.get('message')}" if isinstance(error, dict) else error
        return _Response(fault=str(said)[:200])
    choice, usage = body["choices"][0], body.get("usage") or {}
    return _Response(
        str(choice["message"].get("content") or ""),
        str(choice["message"].get("refusal") or "")[:200],
        choice.get("finish_reason") == "length",
        int(usage.get("prompt_tokens") or 0),
        int(usage.get("completion_tokens") or 0),
    )


def _fault(question: Question[Any], response: _Response) -> str:
    try:
        question.parse(response.text, is_cut=response.is_cut)
    except ValueError as error:
        return response.fault or str(error)
    return response.fault
