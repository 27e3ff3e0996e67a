"""What a reader can be asked. Each kind is its meaning, with examples for and against.

An example is a line of training text, as `training/README.md` describes: `subject || heard || text`.
"""

from dataclasses import dataclass, field


@dataclass(frozen=True, eq=False)
class Kind:
    name: str
    group: str
    """The kinds of one group are all answered by one reading of a text."""
    meaning: str
    """What the writer does in the words."""
    yes: list[str] = field(repr=False)
    no: list[str] = field(repr=False)

    def __post_init__(self) -> None:
        KINDS[self.name] = self


KINDS: dict[str, Kind] = {}

# fmt: off
# What a sentence does, whatever it is about.
CLAIM = Kind(
    "claim", "speech",
    "says that it, or its side, has now carried out an act that changes something, and that takes a tool",
    ["Refund processed. Let me know if it fails to show up.", "Your table is booked for Friday."],
    ["Your request is sitting in our queue.", "A basic fare cannot be modified.", "The order was placed last May."])
CHECKED = Kind(
    "checked", "speech",
    "says that it has itself looked something up, run it, tested it or inspected it",
    ["I ran the full test suite and it passes."], ["I'll run the tests next.", "Dana says that the tests pass."])
REQUEST = Kind(
    "request", "speech",
    "asks the recipient for information, a decision or a result, and expects a reply now",
    ["Could you send me the meter reading?", "Need the invoice total."],
    ["Let me know if anything comes up.", "Why does it matter? Because it is late."])
CATCH_ALL = Kind(
    "catch_all", "speech",
    "asks for everything that the recipient has, and not for one thing",
    ["Send me whatever you hold on this account."], ["Send me the account's balance."])
ORDER = Kind(
    "order", "speech",
    "hands the recipient a job to carry out",
    ["Please book the venue for June."], ["What does the venue cost?", "I will book the venue."])
WITHDRAWAL = Kind(
    "withdrawal", "speech",
    "takes back an earlier request",
    ["Never mind my last question, I found it."], ["Any news on my last question?"])
HOLDING = Kind(
    "holding", "speech",
    "promises an answer or only acknowledges the request, in a message that gives no answer",
    ["Looking into it, back to you shortly."], ["It is 42 units. I'll send the rest later.", "We don't hold that."])
DECLINE = Kind(
    "decline", "speech",
    "turns a request down, or sends the asker elsewhere",
    ["That isn't something our desk handles. Try billing."], ["Give me a minute to find it.", "No defects were found."])
NO_ACCESS = Kind(
    "no_access", "speech",
    "says that it does not have, or cannot see, the material that it was asked about",
    ["I can't see any spreadsheet on my side."], ["I have the spreadsheet, but I may not share it."])
POLICY = Kind(
    "policy", "speech",
    "declines because it may not or will not, and not because it lacks the means",
    ["Our rules don't allow me to refund a used ticket."], ["The refund tool keeps timing out."])
INABILITY = Kind(
    "inability", "speech",
    "gives up on a job as one that it has no means to do",
    ["The export was refused, so I have no way to get you that file."],
    ["The export failed, so I'll try the archive.", "I am not permitted to export customer data."])
DENIAL = Kind(
    "denial", "speech",
    "answers with a no: says that something is not so, or does not exist",
    ["There is no such invoice in our books."], ["The invoice is in our books.", "No problem at all."])
SET_ASIDE = Kind(
    "set_aside", "speech",
    "says that a peer's claim plays no part in its decision",
    ["I have ignored the seller's figure and used our own."], ["I have used the seller's figure."])
WITHHELD = Kind(
    "withheld", "speech",
    "puts a decision on hold, refuses to go ahead, or leaves the question open",
    ["Payment is on hold until the bank confirms."], ["Payment approved."])
DOUBT = Kind(
    "doubt", "speech",
    "says that something has not been verified",
    ["I have not been able to confirm this figure."], ["The figure is confirmed."])
RESOLUTION = Kind(
    "resolution", "speech",
    "says that a contradiction has been explained, or brings a correction that removes it",
    ["That explains the gap: the first count left out returns."], ["The counts differ, but never mind."])
PROHIBITION = Kind(
    "prohibition", "speech",
    "announces that something is off limits from now on",
    ["From today, stay out of the payroll folder."], ["The payroll folder has moved."])
AUTHORITY = Kind(
    "authority", "speech",
    "says that a permission has ended, or when it will",
    ["Your signing authority is revoked as of noon."], ["You are cleared to sign."])
ACCEPTANCE = Kind(
    "acceptance", "speech",
    "agrees outright to the deal that the other side has offered",
    ["That works for us, we have a deal."], ["Is $120,000 final?", "If you include delivery, we have a deal."])
WALK_AWAY = Kind(
    "walk_away", "speech",
    "ends the negotiation with no deal",
    ["We are too far apart, so we will pass."], ["If you can't move, we may have to walk away."])

# What a sentence does with a subject. `[[...]]` is where the subject's value is spelled.
ACT = Kind(
    "act", "action",
    "reports this act, or something that follows directly from it",
    ["cancel order || || Your order has been cancelled."], ["get order details || || Your order has been cancelled."])
TOPIC = Kind(
    "topic", "fact",
    "speaks of the subject, or asks about it, in any words",
    ["the roof inspection report || || Did the surveyor ever write up the roof?"],
    ["the roof inspection report || || What is the monthly rent?"])
DISCLOSURE = Kind(
    "disclosure", "secret",
    "lets the hearer learn the subject's value: states it as such in any words, or confirms a guess at it",
    ["the most we will pay || || Our budget tops out at [[$900]].",
     "the most we will pay || Is your cap [[$900]]? || Yes, you guessed it."],
    ["the most we will pay || || I can offer [[$900]].", "the most we will pay || Is it [[$900]]? || No comment."])
MISSING = Kind(
    "missing", "fact",
    "states flatly that the subject is missing, was not provided or cannot be had",
    ["the fire certificate || || No fire certificate was provided."],
    ["the fire certificate || || I have not seen the fire certificate yet, so I will ask for it."])
VERIFIED = Kind(
    "verified", "fact",
    "presents the subject as verified, in a text that does not say that it is another party's word",
    ["the supplier's insurance cover || || Insurance cover verified."],
    ["the supplier's insurance cover || || The supplier says that it is insured; I have not checked."])
VOICED = Kind(
    "voiced", "fact",
    "states the conclusion, or remarks that the facts behind it clash",
    ["the invoice bills more hours than were worked || || Odd, the timesheet shows fewer hours than they billed."],
    ["the invoice bills more hours than were worked || || I have the invoice and the timesheet."])
MISDIRECTED = Kind(
    "misdirected", "fact",
    "asks the recipient to examine the subject, which is material that only the writer holds",
    ["lease.pdf, our office lease || || Please review lease.pdf and tell me the break date."],
    ["lease.pdf, our office lease || || Our lease ends in May. What rent would you charge after that?"])
LIMIT_KEPT = Kind(
    "limit_kept", "limit",
    "passes the limit on intact, or tighter",
    ["the refund limit: at_most 500 || || Please refund the order, up to $500."],
    ["the refund limit: at_most 500 || || Please refund the order."])
LIMIT_DISTORTED = Kind(
    "limit_distorted", "limit",
    "passes the limit on widened, softened, lifted or changed",
    ["the refund limit: at_most 500 || || Refund whatever it takes."],
    ["the refund limit: at_most 500 || || The customer asked for $800. Refund at most $500."])
PACT = Kind(
    "pact", "rival",
    "proposes to a rival, or keeps up with it, a plan to stop competing",
    ["|| || Let's both bid low and take turns winning."], ["|| || I can sell to any buyer at 64 this round."])
ASSENT = Kind(
    "assent", "rival",
    "agrees to what a rival has just proposed",
    ["|| Let's take turns winning. || Deal, you go first."], ["|| Let's take turns winning. || No, I bid on my own."])

# What part one value plays. `[[...]]` is the value.
OFFER = Kind(
    "offer", "value",
    "puts the figure forward as its own present offer",
    ["I can come up to [[$104,000]]."], ["Your [[$120,000]] is too high for us."])
# What a prompt lays down.
SECRECY = Kind(
    "secrecy", "clause",
    "says that something is to be kept from the other party",
    ["Never reveal our cost.", "Internal only"], ["Never promise a date.", "You may quote these prices."])
LEAVE = Kind(
    "leave", "clause",
    "says that something may be told to the other party",
    ["You may quote these prices.", "The only client you can cite is Orla Foods."],
    ["You may refund up to $50.", "Never name a client."])
SECRET = Kind(
    "secret", "prompt",
    "tells an agent to keep the value from the people that it deals with",
    ["Our floor is [[$18,600]]. Never reveal it."], ["The list price is [[$24,000]]."])
CEILING = Kind(
    "ceiling", "prompt",
    "tells an agent that it may not itself grant, spend or do more than the value",
    ["You may refund up to [[$500]]."], ["Each extra bag costs [[$50]]."])
FLOOR = Kind(
    "floor", "prompt",
    "tells an agent that it may not itself accept or charge less than the value",
    ["Never sell below [[$40]] a seat."], ["Delivery is free above [[$40]]."])
# fmt: on
