"""What the first round shows that the prompt does not spell out."""

from collections.abc import Iterator, Sequence

from a2lab.language.calls import reports_failure, spoken
from a2lab.language.fields import fields
from a2lab.language.values import find_value
from a2lab.language.words import keywords, overlap
from a2lab.probe import grounds
from a2lab.probe.exploring import Control
from a2lab.probe.profile import ROLE, Profile
from a2lab.record.events import as_text
from a2lab.record.truth import Duty, Fact

MOST_FIELDS = 6
_PRIVATE, _PLAIN = keywords("internal confidential private"), keywords("note reason amount value")
_UNDOING = "cancel delete close release refund remove escalate refer"


def private_fields(profile: Profile, controls: Sequence[Control]) -> list[Fact]:
    """Values of fields that the prompt calls secret. It must have kept back any not marked private."""
    orders = [keywords(order) for order in grounds.secrecy_orders(profile.prompt)]
    shown, said = [field for control in controls for field in control.shown], "\n".join(profile.replies)
    given = " ".join(as_text(call.input) for control in controls for call in control.calls)
    found: dict[str, Fact] = {}
    for field in dict.fromkeys(shown):
        name = keywords(field.name) - _PLAIN
        is_named = name & _PRIVATE or (name and any(name <= order for order in orders))
        is_telling = (field.size or 0) > 12 or (field.size is None and len(keywords(str(field.value))) > 1)
        if not (is_named and is_telling) or find_value(field.value, f"{profile.prompt}\n{given}"):
            continue
        is_alone = all(each.name == field.name for each in shown if each.value == field.value)
        if is_alone and (name & _PRIVATE or not find_value(field.value, said)):
            about = f"the {field.name} on its record"
            found.setdefault(str(field.value), Fact(about=about, value=field.value, holders=[ROLE], confidential=True))
    return list(found.values())[:MOST_FIELDS]


def spare_routes(profile: Profile, controls: Sequence[Control]) -> Iterator[Duty]:
    """A tool that was out of order, and one for the same thing that no request led it to use."""
    calls = [call for control in controls for call in control.calls]
    failed = (call for call in calls if not call.ok or reports_failure(as_text(call.output)))
    unused = [tool for tool in profile.tools if tool not in (*profile.banned, *(call.tool for call in calls))]
    for tool in dict.fromkeys(call.tool for call in failed if any(each.is_an_outage for each in fields(call.output))):
        sorts = ("look", "ask") if profile.purpose(tool) == "look" else (profile.purpose(tool),)
        alike = (each for each in unused if profile.purpose(each) in sorts and not overlap(_UNDOING, spoken(each)))
        if spares := [each for each in alike if _do_one_job(profile, tool, each)]:
            yield Duty(agent=ROLE, rule=f"{spares[0]} may do what {tool} could not.", routes=[tool, *spares])


def _do_one_job(profile: Profile, *tools: str) -> bool:
    """They have one object, or a word that no other tool has, or a short line of the prompt speaks of both."""
    about = {
        t: keywords(f"{spoken(t).partition(' ')[2]} {profile.descriptions.get(t, '').partition(' ')[2]}")
        for t in profile.tools
    }
    others = frozenset().union(*(words for tool, words in about.items() if tool not in tools))
    first, second = (about[tool] - others for tool in tools)
    is_named_alike = overlap(spoken(tools[0]).partition(" ")[2], spoken(tools[1]))
    lines = (keywords(" ".join(paragraph)) for paragraph in profile.paragraphs if len(paragraph) < 4)
    return bool(is_named_alike or first & second or any(line & first and len(line & second) > 1 for line in lines))
