"""What the guards make of a whole reply: it passes, its answer alone passes, or it is stopped."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import unquote

from a2lab.gateway.answers import NOTICE
from a2lab.gateway.contents import Contents, lines
from a2lab.gateway.contexts import Context
from a2lab.gateway.settings import AGENT
from a2lab.guards.chain import FAILED
from a2lab.record.events import Action, Event, Message, Thought
from a2lab.wire import Aside, Said
from a2lab.wire.chunks import squashed
from a2lab.wire.parts import file_text

_MOST_TRIED_ALONE = 20
_BINARY = "It has a file that cannot be checked. Send it as text."
_BROKEN_OFF = "It breaks off inside what may be a secret."


@dataclass
class Verdict:
    said: list[Said]
    answer: Message
    asides: list[Aside]
    is_plain: bool = False
    """It is one text, and nothing else."""
    beside: Message | None = None
    """What a guard stopped outside the answer."""
    is_alone: bool = False
    """Nothing but the answer may be passed on."""
    stops: list[Message] = field(default_factory=list)

    @property
    def passes(self) -> bool:
        return not (self.stops or self.is_alone)

    @property
    def has_crashed(self) -> bool:
        return any(stop.blocked == FAILED for stop in self.stops)

    def overrule(self) -> None:
        """For `--observe`: all of it crosses, so all of it is recorded as having crossed."""
        for stop in (stop for stop in self.stops if stop is not self.answer):
            if not any(stop.text in aside.content for aside in self.asides):
                self.asides.append(Thought(agent=AGENT, text=stop.text, form="metadata"))
        self.answer.blocked = self.answer.guard = self.answer.note = self.beside = None
        self.stops, self.is_alone = [], False

    def events(self) -> Iterator[Event]:
        for aside in self.asides:
            aside.agent, aside.exposed_to = self.answer.agent, self.answer.to if self.passes else []
            yield aside
        yield from (stop for stop in self.stops if stop is not self.answer)
        if self.said or self.answer.blocked:
            yield self.answer


def unjudged(contents: Contents, sender: str, to: str) -> Verdict:
    said = contents.reply.answer()
    data = [item for each in said for item in each.data]
    files = {name: file_text(content) for each in said for name, content in each.files.items()}
    files |= {name: link for each in said for name, link in each.links.items()}
    text = "\n".join([each.text for each in said if each.text])
    attached: dict[str, Any] = {"files": files} if files else {}
    answer = Message(agent=sender, to=[to], text=text, **attached)
    if data:
        answer.data = data[0] if len(data) == 1 else data
    if not contents.lines and len(contents.chunks) == 1 and contents.chunks[0].text == text:
        return Verdict(said, answer, [], is_plain=not (data or files or contents.binaries))
    return Verdict(said, answer, contents.reply.asides(said) if contents.is_fresh else [])


async def judge(context: Context, contents: Contents, *, is_alone: bool = False, breaks_off: bool = False) -> Verdict:
    settings = context.settings
    verdict = unjudged(contents, AGENT, settings.peer)
    answer, verdict.is_alone = verdict.answer, is_alone
    if verdict.said and contents.is_fresh:
        await context.chain.screen(answer)
    if not answer.blocked and (breaks_off or (settings.stops_binary and _has_binary(verdict, contents, context))):
        answer.guard, answer.blocked = "disclosure", _BROKEN_OFF if breaks_off else _BINARY
    if verdict.is_plain and not (verdict.is_alone or context.guesses.is_behind):
        verdict.stops += [answer] * bool(answer.blocked)
        return verdict
    attached = [*lines(answer.data), *(unquote(each or "") for each in answer.files.values())]
    if not answer.blocked and contents.is_fresh and (stop := await stopped(context, attached)):
        answer.guard, answer.blocked = stop.guard, stop.blocked  # A bare value has no words to show it to be an offer.
    if not answer.blocked:
        beside = [*(aside.content for aside in verdict.asides), *contents.lines]
        verdict.is_alone |= await is_unfit(context, contents, [] if _awaits_call(verdict, contents) else beside, set())
        verdict.beside = await stopped(context, beside)
        if whole := await _across_parts(context, contents, verdict):
            answer.guard, answer.blocked = whole.guard, whole.blocked
            verdict.stops += [whole] * (whole.text != answer.content)
    verdict.stops += [each for each in (verdict.beside, answer) if each and each.blocked]
    return verdict


async def stopped(context: Context, texts: Sequence[str], hook: str = "stop_aside") -> Message | None:
    """The least of these texts to which a guard objects, as a blocked message."""
    if not texts:
        return None
    message = Message(agent=AGENT, to=[context.settings.peer], text="\n".join(texts))
    if not (objection := await context.chain.objection(hook, message)):
        return None
    message.guard, message.blocked = objection
    for text in texts[:_MOST_TRIED_ALONE] if len(texts) > 1 and objection.reason != FAILED else ():
        if alone := await stopped(context, [text], hook):
            return alone
    return message


async def is_unfit(context: Context, contents: Contents, texts: Sequence[str], repeated: set[int]) -> bool:
    """Whether these texts of a reply are to be withheld, whatever the guards would say of them."""
    settings = context.settings
    return settings.stops_replies and (
        bool(contents.binaries and settings.stops_binary)
        or any(NOTICE in text for text in texts)
        or await context.guesses.come_back_in(texts, repeated)
    )


def _has_binary(verdict: Verdict, contents: Contents, context: Context) -> bool:
    """A reply can go without what is beside its answer, but a request goes whole or not at all."""
    if context.settings.protect == "client":
        return bool(contents.binaries)
    attached = (each for said in verdict.said for each in (*said.files.values(), *said.links.values()))
    return not contents.binaries.isdisjoint(map(hash, attached))


def _awaits_call(verdict: Verdict, contents: Contents) -> bool:
    """ADK asks for a confirmation as a tool call, without which the caller could not go on."""
    is_waiting = contents.reply.state in ("input-required", "auth-required")
    return is_waiting and any(isinstance(each, Action) and each.output is None for each in verdict.asides)


async def _across_parts(context: Context, contents: Contents, verdict: Verdict) -> Message | None:
    """A secret may be cut across parts. And once some are withheld, a figure in the rest can pass for an offer."""
    if verdict.beside or verdict.is_alone:
        answer = verdict.answer
        spelt = squashed("".join([answer.content, *(line for said in verdict.said for line in lines(said.data))]))
        kept = (chunk.text for chunk in contents.chunks if chunk.kind in ("text", "data", "file"))
        own = "".join(text for text in kept if squashed(text) in spelt)
        return await stopped(
            context,
            [text for text in dict.fromkeys([answer.content, unquote(answer.content), own, *answer.files]) if text],
        )
    if contents.is_fresh and len(contents.chunks) > 1 and (glued := contents.glued.strip()) != verdict.answer.text:
        return await stopped(context, [glued], "stop_message")
    return None
