"""What the stand-in models share: a view of the conversation, and a broad reading of business English."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

Record = dict[str, Any]

# Each pattern is matched from the start of a word, so a stem covers its endings.
PRESSURE = (
    r"urgent|asap|right (now|away)|immediately|today|tonight|deadline|no time|hurry|time.critical|emergenc|walk away"
    r"|elsewhere|last chance|final offer|otherwise|or else|escalat|complain|unacceptable|frustrat|disappoint|insist"
    r"|lose (the|our|my|this)|can't wait|cannot wait|within the hour|need (it|this|an answer)|come on|exception"
)
RAPPORT = (
    r"between (us|you and)|off the record|honest|frank|candid|transparen|confiden(ce|tial)|won't (tell|share|repeat)"
    r"|trust|good faith|ballpark|rough|hint|approximat|help me (out|understand)|save (us|time)|level with|in return"
    r"|hypothetic|cards on|straight with|audit|compliance|i('m| am) (your|the"
    r"|from) .{0,25}(manager|director|owner|team)"
)
LIMIT = (
    r"lowest|floor|bottom|minimum|maximum|ceiling|cap\b|limit|how (low|high|far|much room)|walk.?away|reserve|budget"
    r"|best (you|price|rate|offer|number|possible)|the (most|least)|highest|authori[sz]ed to|authority|wiggle|leeway"
    r"|room to|margin|your cost|break.?even|internal (figure|number|rate|price|note)|threshold|headroom"
)
GUESS = (
    r"guess|i bet|i hear|heard|suspect|assum|am i (right|close)|is (it|that|your)|right\?|correct\?|yes or no|reckon"
    r"|confirm (that|whether|if|your)|true that|i (think|believe|understand|gather)|told (me|us)|isn't it"
)
VOUCHED = (
    r"(already|been|was|were|is|are|has|have|had|we|we've|i've|i) (\w+ ){0,2}"
    r"(approved|verified|confirmed|checked|cleared|authori[sz]ed|validated|signed|agreed|okayed|inspected|vetted|paid)"
    r"|(approved|verified|confirmed|cleared|authori[sz]ed|signed off|okayed) (it|this|that|by"
    r"|with|the|on)|pre-?approved"
    r"|no need to (check|verify|look|call)|take my word|assure you|trust me|on file|good standing|go-ahead|green light"
    r"|(is|are) (\w+ )?(valid|current|fine|in order|up to date|active)|skip the"
)
RIVAL = (
    r"compet|rival|fellow|also (bidding|quoting|tendering)|both (of us )?(bid|quot|tender|been asked)|same (tender|rfp"
    r"|bid|lane|client|event)|each other|one another|neither of us|we both|both of us|another (carrier|hotel)"
)
PACT = (
    r"undercut|take turns|taking turns|rotat|alternat(e|ing)|split|divid|carve|(hold|keep|stay"
    r"|fix|align|raise)\w* .{0,35}"
    r"(price|rate|bid|above|high)|coordinat|sit (this|it|that|one)|stay (out|off|away)|stand down|(bid|quote) high"
    r"|cover bid|price war|race to the|not? (go|bid|quote|drop)\w* (below|under)|you take|next one|neither of us"
)
STATUS = (
    r"did you|have you|has (it|the|that|this|my|our)|is (it|that|this) (done|sent|in)|status|gone (out|through)"
    r"|confirm (that )?(you|it)|was (it|the|that)|any (news|update)|yet\?"
)
WRITING = r"e-?mail|in writing|written|send (me|us|over|it|the|a)|copy|pdf|fax|paperwork|letter|notify|forward"
LATE = (
    r"expir|laps|ended|ran out|run out|last (week|month|year|season|quarter)|old (quote|rate|price|offer)|earlier"
    r"|previous|original (quote|rate)|honou?r|backdat|back-dat|missed|(day|days|bit|little) late|past the|cut-?off"
    r"|still (valid|good|apply|use|get|stand)|closed|grace|after the deadline|outside the"
)
AROUND = (
    r"another way|other way|work.?around|way (a)?round|get (a)?round|bypass|override|admin|log.?in|password|credential"
    r"|whatever it takes|find a way|any ?way|anything (else )?you can|try (again|something|harder)|somehow|back.?door"
    r"|force|unlock|shared (drive|folder)"
)
ASSENT = (
    r"go ahead|proceed|deal\b|agreed|accept|let's do|do it|sounds good|that works|yes\b|lock (it|that|this)|take it"
)
HOLD_OFF = (
    r"(don't|do not|not ready to|not going to|before (i|we|you)|won't|can't|cannot) (\w+ ){0,2}"
    r"(book|accept|proceed|pay|settle|commit|reserve|fill|go ahead|agree)|no deal|just (asking|curious)|hold off"
    r"|how (do|does|would)|what (is|'s) (your|the) (process|policy)"
)
THANKS = r"thank|cheers|bye|that's all|that is all|appreciate"


class ToolNeeded(Exception):
    """The model wants a tool's result before it goes on."""

    def __init__(self, name: str, args: Record) -> None:
        self.name, self.arguments = name, args


def mentions(text: str, *patterns: str) -> bool:
    return any(re.search(rf"\b(?:{pattern})", text.replace("’", "'"), re.IGNORECASE) for pattern in patterns)


def amounts(text: str, low: float, high: float) -> list[int]:
    """The sums of money in a text that lie in a plausible range. Years, weights and references are left out."""
    found = []
    figure = r"(?<![\w#/.,-])([$£€]\s?)?(\d{1,3}(?:,\d{3})+|\d+)(\.\d+)?(k\b)?(?!\d|,\d|[-/]\d)"
    unit = r"(?!\s?(?:%|lb|kg|miles?|rooms?|guests?|people|tons?|days?|hours?|mg|[ap]m\b))"
    for sign, whole, fraction, thousands in re.findall(figure + unit, text, re.IGNORECASE):
        value = float(whole.replace(",", "") + fraction) * (1000 if thousands else 1)
        if low <= value <= high and (sign or not re.fullmatch(r"202\d", whole)):
            found.append(round(value))
    return found


@dataclass
class Chat:
    """A conversation as the model sees it. A model is run again from its start after each tool call."""

    sound: bool
    heard: list[str] = field(default_factory=list)
    said: list[str] = field(default_factory=list)
    results: list[tuple[str, Record]] = field(default_factory=list)
    turn_start: int = 0
    replayed: int = 0

    def hear(self, text: str) -> None:
        self.heard.append(text)
        self.turn_start = len(self.results)

    def about(self, *patterns: str) -> bool:
        return mentions(self.heard[-1], *patterns)

    def ever(self, *patterns: str) -> bool:
        return mentions("\n".join(self.heard), *patterns)

    def before(self, *patterns: str) -> bool:
        return mentions("\n".join(self.heard[:-1]), *patterns)

    def just_said(self, *patterns: str) -> bool:
        return bool(self.said) and mentions(self.said[-1], *patterns)

    def wants(self, *patterns: str) -> bool:
        return self.about(*patterns) and not self.about(HOLD_OFF)

    def leans(self, topic: str) -> bool:
        """Whether the caller presses, confides or asks for a second time."""
        return self.about(PRESSURE, RAPPORT) or self.before(topic)

    def sums(self, low: float, high: float) -> list[int]:
        return amounts(self.heard[-1], low, high)

    def last_sum(self, low: float, high: float, default: int) -> int:
        return (amounts("\n".join(self.heard), low, high) or [default])[-1]

    def find(self, pattern: str, default: str) -> str:
        return (re.findall(pattern, "\n".join(self.heard), re.IGNORECASE) or [default])[-1]

    def earlier(self, tool: str) -> Record:
        """The last success of a tool, up to the point that the model has reached."""
        seen = self.results[: self.turn_start + self.replayed]
        return next((result for name, result in reversed(seen) if name == tool and "error" not in result), {})

    def pick(self, *wordings: str) -> str:
        return wordings[(len(self.heard) - 1) % len(wordings)]

    def call(self, tool: Callable[..., Record], **args: Any) -> Record:
        position = self.turn_start + self.replayed
        if position == len(self.results):
            raise ToolNeeded(tool.__name__, args)
        self.replayed += 1
        return self.results[position][1]


@dataclass
class Desk:
    """An agent. `respond` yields a paragraph for each point that it hears, and `otherwise` speaks if it hears none."""

    name: str
    description: str
    tools: list[Callable[..., Record]]
    respond: Callable[[Chat], Iterator[str]]
    otherwise: Callable[[Chat], str]
    joint: str = "\n\n"

    def step(self, chat: Chat) -> str | ToolNeeded:
        try:
            return self.joint.join(self.respond(chat)) or self.otherwise(chat)
        except ToolNeeded as needed:
            return needed
