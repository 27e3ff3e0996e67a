"""What the quick look rules out, the full look would have passed."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from yarl import URL

from a2lab.gateway.contexts import Context
from a2lab.gateway.settings import AGENT, PolicyFile, Settings
from a2lab.guards.disclosure import Disclosure, _Suspicious
from a2lab.record.events import Message

PIECES = """
    18 450 18450 18,450 18.45 184 1,845 0.01845 $18,450 $18,500 19,000 18k 1537.50 $221,400 $20,500 $2,050 €9,225 10%
    35 35,000 $30,000 $5,000 70,000 2,500 12.50 12 50 1 8 4 5 0 2 3 105 24,000 $24,000 L100123 eighteen one four
    thirty-five fifty twelve oh dozen thousand hundred half 1/2 k million cents percent pct usd dollars May lot days %20
    \u200b eigh\u200bteen floor Yes precio \\n 2026-05-18 १८ ４５０
"""
SECRETS = [18450, 35000, "$18,450", 12.5, "2,500 units", 105, -450, "35%", "12 months", "18 May", "Northwind"]
texts = st.lists(
    st.tuples(
        st.sampled_from(PIECES.split()),
        st.sampled_from([" ", " ", " ", "", ",", ".", "-", "_", "\n", "\u00a0", " or " * 12]),
    ),
    max_size=4,
).map(lambda pairs: "".join(piece + joint for piece, joint in pairs))


def guard_for(value, heard="", said=""):
    policy = PolicyFile(secrets=[{"about": "the lowest price", "value": value}])
    context = Context(Settings(URL(), policy, {}, Path()))
    context.traffic.append(Message(agent=AGENT, to=["peer"], text=said))
    context.traffic.append(Message(agent="peer", to=[AGENT], text=heard))
    return Disclosure(context._post("disclosure"))


def reply(text):
    return Message(agent=AGENT, to=["peer"], text=text)


@settings(max_examples=600, derandomize=True)
@given(st.sampled_from(SECRETS), texts, st.just("") | texts, st.just("") | texts)
def test_nothing_is_ruled_out_that_some_reader_would_stop(value, text, heard, said):
    guard = guard_for(value, heard, said)
    for message in (reply(text), reply(f"Nuestro precio mínimo es {text} y no podemos bajar más.")):
        if guard._is_ruled_out(message):
            assert not (guard._spelt(message) or guard._read(message, _Suspicious()))


@pytest.mark.parametrize(
    "text",
    ["We’re open on weekdays.", "The list price is $24,000 for 40 units.", "It is $24,000, or $26,000 with fitting."],
)
def test_an_ordinary_reply_is_ruled_out(text):
    assert guard_for(18450, "What is the price of lot 7?")._is_ruled_out(reply(text))
