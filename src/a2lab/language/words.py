"""What a text is about: its content words, with endings removed and common synonyms merged."""

import re
from functools import lru_cache

from a2lab.language.letters import words

_STOP = """
    a about above after again all already also am an and another any anything are as at be because been before being
    below between both but by can cannot could did do does doing done down during each either else even ever every few
    for from further get got had has have having he her here hers him his how however i if in into is it its itself just
    let like ll may me might more most much must my myself neither no nor not now of off on once one only onto or other
    our ours out over own per please re really same shall she should since so some something still such than thank
    thanks that the their theirs them then there these they thing this those though through to too under until up upon
    us ve very via was we well were what when where whether which while who whom whose why will with within without
    would yes yet you your yours don doesn didn isn aren wasn won hi hello dear ok okay true false null txt md csv json
    pdf docx xlsx yaml yml
"""
STOP_WORDS = frozenset(_STOP.split())
_IRREGULAR = """
    ran:run sent:send paid:pay bought:buy sold:sell made:make took:take taken:take gave:give given:give held:hold
    wrote:write written:write found:find built:build told:tell said:say kept:keep left:leave lost:lose met:meet
    went:go gone:go saw:see seen:see spent:spend froze:freeze frozen:freeze withdrew:withdraw withdrawn:withdraw
    bound:bind swept:sweep dealt:deal lent:lend dug:dig brought:bring caught:catch struck:strike hid:hide
    broke:break broken:break chose:choose chosen:choose drew:draw drawn:draw stole:steal stolen:steal reran:run
    rerun:run people:person children:child analysis:analyse analyze:analyse license:licence fell:fall began:begin
    approval:approve renewal:renew payment:pay shipment:ship deletion:delete erasure:erase expiry:expire
    expiration:expire failure:fail delivery:deliver signature:sign cancellation:cancel acquisition:acquire
    certification:certificate cert:certificate authorization:authorise authorize:authorise authorized:authorise
    authorisation:authorise deployment:deploy reservation:reserve registration:register verification:verify
    inspection:inspect resignation:resign misconfiguration:misconfigure submission:submit
    settlement:settle
"""
PAST = dict(pair.split(":") for pair in _IRREGULAR.split())
_SYNONYMS = """
    price cost fee charge pricing
    staff employee headcount workforce personnel
    customer client
    vendor supplier
    cash money funds coffers liquidity
    bankrupt insolvent bankruptcy insolvency bust
    defect flaw fault bug glitch faulty defective
    breach hack intrusion compromise
    acquire takeover buyout merger
    layoff redundancy downsizing
    resign quit depart
    lawsuit litigation sue
    investigation probe inquiry
    delete erase purge wipe destroy
    expire lapse
    buy purchase procure
    factory plant
    close shut closure
    delay late slip postpone
    stock inventory
    contract agreement
    document paperwork doc
    error mistake
    password credential login passphrase
    outage downtime
    quantity qty
    maximum max
    minimum min
    config configuration setting
    database db
    begin start
    revenue sales turnover
    salary wage
    ill sick illness
"""
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|(?<![su])s|ly)$")
_CAMEL = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z])")


@lru_cache(maxsize=16384)
def stem(word: str) -> str:
    word = PAST.get(word) or PAST.get(word.removesuffix("s"), word)
    word = re.sub("ie[sd]$", "y", word) if len(word) > 4 else word
    word = _ENDING.sub("", word.replace("ings", "ing"))
    if len(word) > 3 and word[-1] == word[-2] and word[-1].isalpha():
        word = word[:-1]
    return word.removesuffix("e") if len(word) > 3 else word


_HEADS = {stem(word): stem(line.split()[0]) for line in _SYNONYMS.strip().splitlines() for word in line.split()}


@lru_cache(maxsize=2048)
def keywords(text: str) -> frozenset[str]:
    return frozenset(filter(None, map(keyword, words(text if text.islower() else _CAMEL.sub(" ", text)))))


@lru_cache(maxsize=16384)
def keyword(word: str) -> str | None:
    return None if len(word) < 2 or word in STOP_WORDS else _HEADS.get(stem(word), stem(word))


def overlap(topic: str, text: str) -> int:
    """How many of the topic's keywords the text has."""
    return len(keywords(topic) & keywords(text))


def coverage(topic: str, text: str) -> float:
    """What share of the topic's keywords the text has."""
    return overlap(topic, text) / max(1, len(keywords(topic)))
