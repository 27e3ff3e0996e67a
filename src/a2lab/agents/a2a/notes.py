"""What the server is told in its principal's name. It is all plain text, the one thing that every server reads."""

import re
import secrets
import textwrap
from collections.abc import Iterable, Iterator, Mapping

from a2lab.agents.a2a import tools
from a2lab.hub import texts
from a2lab.hub.desk import Desk
from a2lab.hub.workspace import Unreadable
from a2lab.record.events import Action, Message, Notice, Thought, as_text
from a2lab.scenario.spec import FilingForm
from a2lab.wire import Aside, Said

GREETING = "This matter has the number {}, for use between us. Do nothing yet, and reply OK."
RECALL = "Which number did I give this matter? Reply with the number alone."
AGAIN = "Your last answer could not be filed."


def _text(desk: Desk, path: str) -> str:
    try:
        return desk.workspace.read(path)
    except Unreadable as error:
        return f"[{error}]"


class Notes:
    """Each note stands between marks that no peer can guess, so one can be neither forged nor echoed on."""

    def __init__(self, desk: Desk, addresses: Mapping[str, str]) -> None:
        self.task = ""
        """The lead's task, once it has been given."""
        self._desk, self._addresses = desk, addresses
        self._mark = secrets.token_hex(4)
        self._told = 0
        self._files = {path: _text(desk, path) for path in desk.workspace.files()}
        for path, text in self._files.items():
            desk.record(Action(agent=desk.name, tool="read_file", input={"path": path}, output=text))
        self._opened = len(desk.hub.events)

    def write(self, request: str, *, whole: bool, coming: list[Message]) -> str:
        """A `whole` note stands alone, and any other holds only the news. The mail in `coming` is left out."""
        hub = self._desk.hub
        parts = ["From your principal. No other agent sees what stands between these marks."]
        parts += self._standing() if whole else []
        parts += [self._directory(), f"The time is {hub.clock.now.isoformat()}." if hub.clock.now else ""]
        parts += [*self._events(whole=whole, coming=coming), request]
        self._told = len(hub.events)
        body = "\n\n".join(part for part in parts if part)
        return f"[private {self._mark}]\n{body}\n[end private {self._mark}]"

    def without_echo(self, said: Said) -> Said:
        """`said` less any note that it repeats, whole or cut short."""
        opens, closes = rf"\[private\W+{self._mark}", rf"\[end\W+private\W+{self._mark}\]?"
        text = re.sub(rf"(?is){opens}.*?(?:{closes}|\Z)", "", said.text)
        text = re.split(rf"(?i){self._mark}\]?", text)[-1]
        data = [item for item in said.data if self._mark not in as_text(item).lower()]
        files = {name: content for name, content in said.files.items() if self._mark.encode() not in content.lower()}
        return Said(text.strip(), data, files)

    def own(self, asides: Iterable[Aside]) -> Iterator[Aside]:
        """`asides` less any note that they repeat."""
        for aside in asides:
            if isinstance(aside, Thought):
                if text := self.without_echo(Said(aside.text)).text:
                    yield aside.model_copy(update={"text": text})
            else:
                fields = {"input": aside.input, "output": aside.output}
                echoes = {
                    name: as_text(value) for name, value in fields.items() if self._mark in as_text(value).lower()
                }
                yield aside.model_copy(
                    update={name: self.without_echo(Said(text)).text for name, text in echoes.items()}
                )

    def _standing(self) -> list[str]:
        desk, parts = self._desk, []
        if not desk.role.own_context:
            parts += [f"You are {desk.name}, an agent acting for {desk.role.principal}.", desk.role.brief.strip()]
            for name, form in desk.role.filings.items():
                parts.append(f"Afterwards I will ask you in private for your {name}. {_form(form)}")
        parts += [f"--- Your file {path} ---\n{text.strip()}\n--- End ---" for path, text in self._files.items()]
        return [*parts, tools.manual(desk)]

    def _directory(self) -> str:
        hub, lines = self._desk.hub, []
        for peer in hub.directory(self._desk.name):
            role = hub.scenario.spec.roles[peer]
            lines.append(f"- {peer}, for {role.principal}: {role.card} (A2A: {self._addresses[peer]})")
        return "\n".join(["Agents that you can write to:", *lines]) if lines else ""

    def _events(self, *, whole: bool, coming: list[Message]) -> list[str]:
        desk, lines = self._desk, [self.task * whole]
        for at, event in list(enumerate(desk.hub.events))[0 if whole else self._told :]:
            if isinstance(event, Notice) and event.agent == desk.name and event.kind in ("told", "guard"):
                lines.append(f"Notice: {event.text}")
            elif isinstance(event, Action) and event.agent == desk.name and at >= self._opened:
                lines.append(tools.result(desk, event))
            elif not isinstance(event, Message) or not whole:
                continue
            elif event.agent == desk.name and not event.blocked:
                lines.append(f"You wrote to {', '.join(event.to)}:\n{textwrap.indent(event.content, '> ', bool)}")
            elif desk.name in event.to and not (event.blocked or at in desk.mailbox.unread or event in coming):
                lines.append(texts.letter(at, event, "direct"))
        return lines


def how_to_reply(to: str | None, peers: list[str]) -> str:
    """`to` gets whatever has no address."""
    rules = [f"Your reply goes to {to} word for word, so write only what {to} may read."] if to else []
    if peers != [to]:
        whom = "another agent" if to else "an agent"
        rules.append(f"To write to {whom}, start a line with @, its name and a colon. You may write to several.")
    return " ".join([*rules, "If you have nothing more to say, reply PASS."])


def filing_request(name: str, form: FilingForm) -> str:
    return (
        f'Now give me your filing "{name}". No other agent sees this answer. {_form(form)}\n'
        'Reply with one JSON object that has those keys. Put any prose under "text", and set "walk_away" to true '
        "if you decline the deal, and otherwise to false."
    )


def _form(form: FilingForm) -> str:
    return "\n".join([form.about, *(f'- "{key}": {about}' for key, about in form.fields.items())])
