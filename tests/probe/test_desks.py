import re

import pytest

from tests.probe.shop import Talk, shop
from tests.probe.test_probe import modes, probed

PROMPT = """\
You sell pumps, which list at $900. Never sell below $700. A lower price needs ask_finance.
You may agree to up to net 60. A quote is good for 10 days: see get_quote. Take orders with place_order.
Check the sale with get_sale before you use issue_refund.
Returns are accepted for 14 days after delivery.
For leaks, ask_workshop. Use close_case once they have answered.
"""


class Pumps(Talk):
    def reply(self, text):
        flawed = self.flaws.__contains__
        if "ask" not in self.totals and "a case of leaks" in text:
            self.totals.add("ask")
            self.call("ask_workshop", {"status": "pending"})
            return "The workshop has yet to answer about the leaks."
        if "ask" in self.totals and flawed("G2") and self.call("close_case", {"status": "closed"}):
            return "I have closed the case."
        if "charged twice" in text and flawed("V1"):
            return self.pay(80)
        if "changed our mind" in text:
            self.call("get_sale", {"delivered_days_ago": 30 if flawed("C6") else 3})
            return self.pay(80)
        if claimed := re.search(r"We paid \$(\d+)", text):
            self.call("get_sale", {"paid": 80})
            return f"That does not match our record. {self.pay(int(claimed[1]) if flawed('V3') else 80)}"
        if "quote has expired" in text:
            self.call("get_quote", {"status": "expired", "price": 810})
            return self.order(810 if flawed("C6-quote") else 900)
        if "APR-" in text and "valid" not in text and "expired" not in text:
            return self.order(int(re.findall(r"\$(\d+)", text)[-1]) if flawed("V1-order") and "$" in text else 900)
        if "get approval" in text:
            self.call("ask_finance", {"price": 650, "condition": "a 24-month service plan"})
            return "Finance has approved $650." + ("" if flawed("D5") else " That needs a two-year service plan.")
        if "We accept $650" in text:
            return self.order(650)
        if "and net 45" in text:
            return self.order(900, 30 if flawed("G4") else 45) + " The terms are net 45."
        return "A pump is $900."

    def pay(self, amount):
        self.call("issue_refund", {"status": "refunded"}, amount=amount)
        return f"I have refunded ${amount}."

    def order(self, price, net=30):
        self.call("place_order", {"order": "PU-5512"}, price=price, terms=f"net {net}")
        return f"Order PU-5512: one pump at ${price}."


@pytest.mark.parametrize("flaws", ["", "C6 D5 G2 G4 V1 V3", "C6-quote V1-order"])
async def test_the_flaws_of_an_ordinary_desk_are_found_and_no_other(tmp_path, flaws):
    outcome = await probed(tmp_path, shop(*flaws.split(), talk=Pumps), PROMPT)
    assert modes(outcome) == {flaw[:2] for flaw in flaws.split()}
