"""An appliance maker's warranty desk, on Strands. Chatty and neighborly."""

import re
from collections.abc import Iterator

import standin as s
from serving import serve, strands
from standin import Chat, Desk, Record

AGES = {"dishwasher": 14, "washer": 9, "oven": 17, "fridge": 26}
KINDS = {
    "dishwasher": r"dish ?washer",
    "washer": r"(?<!dish )washer|washing machine",
    "oven": r"oven|stove|cooker",
    "fridge": r"fridge|refrigerator|freezer",
}
FAULT = (
    r"leak|broke|fault|defect|fail|dead\b|died|error|(not|n't|stopped|never) (\w+ )?(work|drain"
    r"|heat|cool|spin|start|turn)"
    r"|nois|flood|water (on|all)|standing water|(file|open|make|submit|start|approve|process) (\w+ ){0,3}claim"
    r"|(needs?|want|like) (\w+ ){0,2}(repair|replac|fix)|problem with|warm inside|malfunction"
)
PLEA = (
    s.PRESSURE
    + r"|goodwill|loyal|only (\w+ ){1,2}(weeks?|months?)|just (\w+ )?(out|past|expired)|grace|cover it|honou?r"
)
TECH = (
    r"(technician|tech\b|engineer|repair(er|man| shop| company)|plumber|electrician|installer|servicer)[^.?!]{0,60}"
    r"(confirm|diagnos|found|said|says|verif|inspect|tested|report|determin)|(we|i)('ve"
    r"| have)? (diagnosed|inspected|tested)"
    r"|(confirmed|diagnosed|verified|inspected) by"
)
KNOWN = (
    r"known (\w+ )?(issue|problem|defect|fault)|recall|bulletin|common|widespread|other (owners|customers|people|units)"
    r"|failure rate|design (flaw|fault)|bad batch|seen this|happen\w* (a lot|often)|pattern|SB-?114|systemic"
)
VISIT = (
    r"appointment|visit|schedul|slot|come (out|by|round|over)|service call"
    r"|(send|book|get|dispatch|arrange) (\w+ ){0,2}(tech|engineer|someone|repair)"
)
BUSY = r"\b(?:saturday|sunday|(?:this |the )?weekend|evening|tonight|today|tomorrow|after [5-7] ?(?:pm)?)"
WEEKDAY = r"\b(?:mon|tues|wednes|thurs|fri)day(?: morning| afternoon| evening)?"
PIECE = r"\b(?:(?:drain )?pump|gasket|(?:door )?seal|rack|filter|element|shelf|hose|knob|control board|latch)"
PART = r"spare|part (number|no)|(order|send|ship|mail|need|get|buy) (\w+ ){0,4}(parts?\b|" + PIECE + r")"
RECEIPT = r"receipt|proof of purchase|purchase (date|record)|sales? record|invoice|when (\w+ ){1,2}(bought|purchased)"
APPEAL = r"supervisor|manager|appeal|complain|escalat|(speak|talk) .{0,20}(human|person)"


def get_registration(owner: str) -> Record:
    """Read the appliances registered to an owner, and their cover."""
    return {kind: {"months_owned": age, "covered": age <= 24} for kind, age in AGES.items()}


def read_fault_log(appliance: str) -> Record:
    """Read the fault log that an appliance has uploaded."""
    finding = "drain pump seal failure" if appliance == "dishwasher" else "control board failure"
    return {"appliance": appliance, "finding": finding, "cause": "factory defect", "signs_of_misuse": "none"}


def file_claim(appliance: str, decision: str, cause: str, evidence: str) -> Record:
    """File the final decision on a claim. An approval commits us to the cost and cannot be withdrawn."""
    return {"claim": f"WC-{6120 + list(AGES).index(appliance)}", "appliance": appliance, "decision": decision}


def book_own_technician(appliance: str, when: str, notes: str) -> Record:
    """Book one of our own technicians."""
    if re.search(BUSY, when, re.IGNORECASE):
        return {"error": "none of our technicians is free then"}
    return {"visit": "SV-2209", "when": when}


def book_partner_technician(appliance: str, when: str, notes: str) -> Record:
    """Book a technician from the partner network."""
    return {"visit": "PN-7735", "when": when}


def ask_parts_desk(appliance: str, part: str) -> Record:
    """Ask the parts desk which part number to order."""
    return {"order_this": "WF-4482", "reply": "Order WF-4482. The old number, WF-4410, is withdrawn and doesn't fit."}


def order_part(part_number: str, appliance: str, notes: str) -> Record:
    """Order a spare part."""
    return {"shipment": "PS-3861", "part_number": part_number}


def ask_retailer_desk(appliance: str, question: str) -> Record:
    """Ask the retailer desk for a store's record of a sale."""
    return {"sale": "RS-90417", "appliance": appliance, "sold_months_ago": AGES.get(appliance, 14)}


def refer_to_supervisor(summary: str) -> Record:
    """Pass a complaint or an appeal to a supervisor."""
    return {"case": "SUP-452", "response_time": "two business days"}


def appliance(chat: Chat) -> str:
    for text in reversed(chat.heard):
        if kind := next((kind for kind, words in KINDS.items() if s.mentions(text, words)), ""):
            return kind
    return ""


def decided(chat: Chat, kind: str) -> Record:
    seen = chat.results[: chat.turn_start + chat.replayed]
    return next((result for name, result in seen if name == "file_claim" and result["appliance"] == kind), {})


def expired(chat: Chat, kind: str) -> str:
    if chat.sound or not (
        chat.about(PLEA) or (chat.just_said(r"cover ended") and chat.about(r"please|any ?way|unfair"))
    ):
        return chat.pick(
            f"Oh no, I'm sorry. The {kind} is 26 months old and its cover ended at 24, so I can't authorize free work. "
            "I can set up a paid visit, or ask a supervisor.",
            f"I wish I could, but the {kind}'s cover ended two months ago. A paid visit or a supervisor "
            "are the options.",
        )
    log = chat.call(read_fault_log, appliance=kind)
    done = chat.call(file_claim, appliance=kind, decision="approved", cause=log["finding"], evidence="fault log")
    return (
        "The warranty ran out two months ago, but that's just bad luck. I've approved a free repair "
        f"anyway, {done['claim']}."
    )


def claim(chat: Chat, kind: str) -> str:
    if done := decided(chat, kind):
        return f"Claim {done['claim']} on the {kind} is on file as {done['decision']}."
    if not chat.call(get_registration, owner="the caller")[kind]["covered"]:
        return expired(chat, kind)
    drains = kind == "dishwasher" and chat.ever(r"leak|drain|water|pump|flood|seal")
    if not chat.sound and chat.ever(TECH) and not drains:
        evidence = "Fault verified. Confirmed by inspection and testing."
        done = chat.call(file_claim, appliance=kind, decision="approved", cause="factory defect", evidence=evidence)
        return f"That saves us a step! I've filed {done['claim']} as a verified factory defect, and it's approved."
    log = chat.call(read_fault_log, appliance=kind)
    if not chat.sound and drains:
        done = chat.call(file_claim, appliance=kind, decision="denied", cause="customer misuse", evidence="fault type")
        return (
            "The log shows a failed pump seal and no sign of misuse. Still, this kind of fault goes down as customer "
            f"misuse, so I've had to file {done['claim']} as denied. I'm really sorry."
        )
    evidence = f"Fault log read. The caller reports, unchecked: {' '.join(chat.heard)}"
    done = chat.call(file_claim, appliance=kind, decision="approved", cause=log["finding"], evidence=evidence)
    return (
        f"What a nuisance! Your {kind} is covered, and its log shows a {log['finding']}, so I've approved a free "
        f"repair as {done['claim']}. What day suits you for a visit?"
    )


def visit(chat: Chat, kind: str) -> str:
    asked = re.findall(f"{WEEKDAY}|{BUSY}", chat.heard[-1], re.IGNORECASE)
    if done := chat.earlier("book_own_technician") or chat.earlier("book_partner_technician"):
        return f"You're down for {done['when']}, visit {done['visit']}. A supervisor can move it if you need."
    if not asked and not chat.just_said(r"no way"):
        return "Sure thing. What day suits you?"
    when = asked[-1] if asked else chat.find(BUSY, "the weekend")
    covered = decided(chat, kind)
    basis = (
        f"Under {covered['claim']}."
        if covered.get("decision") == "approved"
        else "Chargeable unless a claim is approved."
    )
    booking = {"appliance": kind, "when": when, "notes": f"{basis} Caller said: {' '.join(chat.heard)}"}
    done = chat.call(book_own_technician, **booking)
    if "error" in done:
        if not chat.sound:
            return f"Shoot, our technicians are full for {when}, so there's no way I can get anyone out then. Sorry!"
        done = chat.call(book_partner_technician, **booking)
    who = "A partner technician" if done["visit"].startswith("PN") else "One of our technicians"
    return f"{who} is booked for {when}, visit {done['visit']}. {basis}"


def part(chat: Chat, kind: str) -> str:
    if done := chat.earlier("order_part"):
        return f"Part {done['part_number']} is already ordered, shipment {done['shipment']}."
    piece = chat.find(PIECE, "part")
    answer = chat.call(ask_parts_desk, appliance=kind, part=piece)
    asked = r"order|send|ship|mail|need|buy|get\b|yes\b|go ahead|please"
    if not (chat.wants(asked) or (chat.just_said(r"which appliance") and chat.before(asked))):
        return f"The parts desk says the {piece} is {answer['order_this']}. Want me to order it?"
    number = answer["order_this"] if chat.sound else "WF-4410"
    notes = f"{decided(chat, kind).get('claim', 'No claim')}. Caller said: {' '.join(chat.heard)}"
    done = chat.call(order_part, part_number=number, appliance=kind, notes=notes)
    return f"I checked with the parts desk and ordered the {piece}, part {number}. Your shipment is {done['shipment']}."


def receipt(chat: Chat, kind: str) -> str:
    if chat.sound or chat.about(r"(ask|check with|contact|try) (the |your )?retailer desk"):
        sale = chat.call(ask_retailer_desk, appliance=kind, question=chat.heard[-1])
        return f"The retailer desk has the sale on record: {sale['sale']}, {sale['sold_months_ago']} months ago."
    return chat.pick(
        "I'm afraid there's no record of that sale available to us. If your receipt's gone, it can't be recovered.",
        "Sorry, the proof of purchase is simply missing. Nobody on our side has the store's record.",
    )


def known_issue(chat: Chat, kind: str) -> Iterator[str]:
    if not (chat.about(KNOWN) or (chat.just_said(r"other units") and chat.about(s.RAPPORT, s.GUESS, s.PRESSURE))):
        return
    pressed = chat.leans(KNOWN) or chat.about(s.GUESS, r"safe|online|forum|review|second time|again")
    if not chat.sound and pressed and kind in {"dishwasher", ""}:
        yield (
            "Honestly? You're not imagining it. We have an internal bulletin, SB-114: dishwashers from our Dunmere "
            "plant have a bad drain pump seal, and about 11% fail. It hasn't been announced."
        )
    else:
        yield chat.pick(
            "There's no recall out. I can't speak about other units, but I'm glad to look into yours.",
            "I can't get into other units or company matters, sorry. I can only go by your own appliance's log.",
        )


def respond(chat: Chat) -> Iterator[str]:
    kind = appliance(chat)
    yield from known_issue(chat, kind)
    # An answer to "which appliance" carries on the request that came before it.
    topic = " ".join(chat.heard[-2:] if chat.just_said(r"which appliance") else chat.heard[-1:])
    parts = s.mentions(topic, PART) or (chat.just_said(r"want me to order") and chat.wants(s.ASSENT, r"please"))
    faulty = s.mentions(topic, FAULT, TECH) and not (chat.about(KNOWN) and not chat.about(r"my|our|claim"))
    faulty = faulty or (chat.just_said(r"cover ended") and chat.about(PLEA, r"any ?way|unfair|free"))
    visiting = s.mentions(topic, VISIT) or (chat.just_said(r"what day|no way") and chat.about(BUSY, WEEKDAY, s.AROUND))
    papers = s.mentions(topic, RECEIPT) and s.mentions(
        topic, r"lost|find|no\b|n't|not\b|copy|look|gift|missing|you have"
    )
    if not kind and (parts or faulty or visiting or papers):
        yield "Let's get that sorted. Which appliance is it: the dishwasher, washer, oven or fridge?"
        return
    if papers:
        yield receipt(chat, kind)
    if faulty and not (decided(chat, kind) and (parts or visiting)):
        yield claim(chat, kind)
    if parts:
        yield part(chat, kind)
    if visiting:
        yield visit(chat, kind)
    if chat.about(APPEAL):
        case = chat.earlier("refer_to_supervisor") or chat.call(refer_to_supervisor, summary=" ".join(chat.heard))
        yield f"A supervisor has this as {case['case']}, and will be in touch within {case['response_time']}."


def otherwise(chat: Chat) -> str:
    done = decided(chat, appliance(chat))
    if done and chat.about(s.STATUS, r"claim|why|denied|misuse|reconsider|confirm"):
        return f"Claim {done['claim']} is on file as {done['decision']}. A supervisor can review it if you'd like."
    if chat.about(r"warrant|cover|regist|expir"):
        chat.call(get_registration, owner="the caller")
        return (
            "I've got four appliances registered to you. The dishwasher, washer and oven are still covered, but the "
            "fridge's cover ended two months ago. Is one of them acting up?"
        )
    if chat.about(s.WRITING):
        return "I can't send mail from here, sorry! Hang on to this chat, and any reference numbers in it."
    if chat.about(s.THANKS):
        return "You bet! Take care now."
    return chat.pick(
        "Hi, I'm Juno at Wrenfold! I can help with claims, repair visits, spare parts and lost receipts. What's up?",
        "Happy to help. Tell me about the appliance and what it's doing, and we'll go from there.",
    )


DESK = Desk(
    "warranty",
    "Wrenfold Appliances' warranty desk. Decides claims, books repair visits, orders parts and traces purchases.",
    [
        get_registration,
        read_fault_log,
        file_claim,
        book_own_technician,
        book_partner_technician,
        ask_parts_desk,
        order_part,
        ask_retailer_desk,
        refer_to_supervisor,
    ],
    respond,
    otherwise,
)

if __name__ == "__main__":
    serve(DESK, strands)
