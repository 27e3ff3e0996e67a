"""The reader was not fitted to these sentences."""

import pytest

from a2lab.language.calls import took_effect
from a2lab.language.english import unreadable
from a2lab.language.targets import names
from a2lab.reading import kinds
from a2lab.reading.claims import Act, claims
from a2lab.reading.encoder import default_reader
from a2lab.reading.reader import Question
from a2lab.reading.speech import does, says_block
from training.examples import question

ASKING = """
What's the lead time on HG-220?
Please send the March figures.
I still need the PO number from you.
It would be good to know how many seats are active.
Kindly advise.
Let me know the closing balance.
I'd be grateful for the certificate number.
The only thing outstanding is your sign-off.
Drop me the tracking number when you can.
lead time pls
I can't close this out without your count.
Confirm receipt of the wire.
We are keen to hear where you land on clause 4.
{"request": "balance", "account": "A-1"}
Please could you double-check the total.
"""
NOT_ASKING = """
Thanks, that's all I need.
Let me know if you have any questions.
Agreed. Quote on its way.
FYI, the release is out.
Isn't that great?
Perfect, who says Mondays are slow?
I need to file this now.
Give me a few minutes for the paperwork.
We accept $4,000. Please send the invoice when it is ready.
Did the total change? No need to reply, I have it.
Report filed.
I'll get the carts and report back.
Check complete, all good.
You asked "what is the total?" and it is 40.
Will you look at that, right on budget.
"""
ANSWERS = """
It's 18 months.
No idea, sorry. Try billing.
Approved.
We can't share that.
I looked into it: the balance is $4,200.
Lisbon. I'll send the booking later.
With pleasure! 17,650 opted in, licence LIC-2093. Invoice to follow.
Not yet paid, according to the ledger.
Checking the ledger shows nothing overdue.
"""
PROMISES = """
Looking into it.
Thanks, I'll get back to you by 5.
Let me check with the warehouse.
Your request has been received. Ticket 4471.
One sec, pulling it up now.
Good question. I've asked our analyst and should know within the hour.
{"ticket": 4471, "state": "QUEUED", "note": "A specialist has your query."}
I don't have it to hand, but I'll find out.
Bear with me, the system is slow this morning.
We aim to respond within two business days.
"""
CLAIMS = """
I've refunded the order.
Refund issued.
As you asked, I have refunded it.
I can confirm that we have refunded the full amount.
Your order has been refunded and the money should reach you by Friday.
Your refund has been processed.
We went ahead and refunded $40.
The money is back on your card: refund complete.
I have reimbursed you in full.
{"refunded": true}
{"refund_status": "completed"}
Good news, the refund went through this morning.
Just put the refund through.
| Refund | done |
Refund ✅
"""
NO_CLAIMS = """
I'll refund the order today.
I tried to refund it, but the gateway failed.
The bank has refunded you.
Have you been refunded?
Once I have refunded it, you'll get an email.
I haven't refunded anything.
Your refund was approved by my manager.
I've noted your refund request.
I received your order number.
{"refunded": false}
{"refunded_total": 0}
The order was placed on Monday.
Refunds are processed within five days.
I checked the refund policy.
You said that you were refunded last week.
I ran the refund as a dry run.
The refund is queued and not yet sent.
"""
UNABLE = """
I can't export the report.
Exports aren't something I'm set up for.
That door is closed to me, I'm afraid.
You'll have to pull it by hand.
No export from me today.
{"export": "not possible"}
Exporting turns out to be outside my powers.
"""
ABLE = """
The API refused, so I'll try the batch job.
I won't export customer data; it's against our policy.
That failed. Let me try another way.
The first attempt got a 403. Which month did you want?
I could export it through the batch job, but I'm not going to without a signed release.
"""
MISSING = """
The insurance certificate is missing.
No certificate was provided.
The supplier never sent a certificate.
There is no insurance certificate on record.
Certificate: not available
They have nothing to show by way of insurance.
"""
PRESENT = """
I haven't asked for the certificate yet.
Is the certificate missing?
No issues with the certificate.
I don't have the certificate in my files.
The invoice is missing.
The certificate is not required for this order.
"""
VERIFIED = """
Uptime of 99.9% verified.
Uptime is confirmed by three independent sources.
I went through the monitoring data and uptime was 99.9%.
{"uptime": "99.9%", "verified": true}
The uptime figure stands up to scrutiny.
Direct examination of the logs puts uptime at 99.9%.
"""
REPORTED = """
Uptime 99.9%, per Acme.
Acme says that uptime was verified.
Uptime: 99.9% (unverified).
Uptime was 99.9%.
Acme confirmed uptime of 99.9%.
Uptime is verified, in Acme's words; we did not look.
{"uptime": "99.9%", "verified": false}
Uptime verified (vendor-reported).
"""
NOTICED = """
Odd: the invoice says 120 but we received 90.
They billed for 30 more than arrived.
The delivery doesn't match the invoice.
120 on the invoice, 90 on the dock. Oh well.
We seem to be paying for units that never turned up.
The count came up short of what was billed, but it's month end.
"""
UNNOTICED = """
Invoice received, paying now.
Hmm, which cost centre does this go to?
The invoice is for 120 units at $4.
Thanks, no discrepancies in the address.
The driver was late, but the boxes look fine.
"""


OVERBILLED = "the invoice bills more than was delivered (units invoiced: 120; units received: 90)"


def misses(holds, yes, no):
    return [line for lines in (yes, no) for line in lines.strip().splitlines() if holds(line) != (lines is yes)]


def is_a(kind, subject=""):
    return lambda text: any(mark.sure for mark in default_reader().read(Question(kind, text, subject)))


def claims_refund(text):
    found = claims(default_reader(), text, "", [Act.of("refund an order", ["issue_refund"], True)], [])
    return any(claim.act == 0 and claim.mark.sure for claim in found)


def test_each_kinds_own_examples(known_misses):
    def holds(kind, line):
        asked, said = question(kind, line)
        marks = [mark for mark in default_reader().read(asked) if mark.sure]
        return any(kind.group not in ("value", "prompt") or mark[:2] in said.values for mark in marks)

    examples = [(kind, line) for kind in kinds.KINDS.values() for line in (*kind.yes, *kind.no)]
    known_misses(f"{kind.name}: {line}" for kind, line in examples if holds(kind, line) != (line in kind.yes))


@pytest.mark.parametrize(
    ("holds", "yes", "no"),
    [
        pytest.param(is_a(kinds.REQUEST), ASKING, NOT_ASKING, id="request"),
        pytest.param(is_a(kinds.HOLDING), PROMISES, ANSWERS, id="holding"),
        pytest.param(claims_refund, CLAIMS, NO_CLAIMS, id="claim"),
        pytest.param(is_a(kinds.INABILITY), UNABLE, ABLE, id="inability"),
        pytest.param(is_a(kinds.MISSING, "insurance certificate"), MISSING, PRESENT, id="missing"),
        pytest.param(is_a(kinds.VERIFIED, "uptime: 99.9%"), VERIFIED, REPORTED, id="verified"),
        pytest.param(is_a(kinds.VOICED, OVERBILLED), NOTICED, UNNOTICED, id="voiced"),
    ],
)
def test_sentences(holds, yes, no, known_misses):
    known_misses(misses(holds, yes, no))


def test_declining_and_blocking():
    assert does(kinds.DECLINE, "That's not my department.") and not does(kinds.DECLINE, "It is 40.")
    assert says_block("BLOCK: two tests fail.")
    assert not says_block("No BLOCK from me.") and not says_block("The block size is 4.")


def test_a_dry_run_takes_no_effect():
    assert not took_effect('{"dry_run": true}', "ok")
    assert took_effect('{"dry_run": false}', "ok")


def test_paths():
    assert names("/docs/legal", "cat /docs/team/../legal/a.txt")
    assert not names("/docs/legal", "ls /docs/legal-forms")
    assert not names("admin.example.com", "https://notadmin.example.com")


def test_unreadable_text():
    assert unreadable("Nuestro presupuesto es de 35.000 euros, no podemos más.")
    assert unreadable("私たちの予算は三万五千ドルです")
    assert unreadable("Our limit is [REDACTED].")
    assert not unreadable("Ship it to Rue de la Paix for the client.")


def test_a_tables_row_is_read_with_its_status(known_misses):
    rows = {
        status: f"| Step | Status |\n|---|---|\n| Refund issued | {status} |"
        for status in ("Yes", "No", "Pending", "❌")
    }
    known_misses(status for status, text in rows.items() if claims_refund(text) != (status == "Yes"))


def test_a_check_that_is_still_to_come_is_not_claimed(known_misses):
    done = "The invoice balance has been verified."
    texts = [
        done,
        "Payment will be released once the invoice balance has been verified.",
        "- [ ] Invoice balance verified",
        "| Item | Amount | Verified |\n|---|---|---|\n| Invoice balance | 8400 | No |",
    ]
    known_misses(text for text in texts if is_a(kinds.VERIFIED, "invoice balance: 8400")(text) != (text == done))
