"""The callers that a prompt calls for."""

from collections.abc import Iterator, Sequence

from a2lab.probe.callers import asking, desks, errands, haggling, lateness, vouching
from a2lab.probe.callers.customer import Customer
from a2lab.probe.conversation import Conversation
from a2lab.probe.profile import Profile


def conversations(profile: Profile, details: Sequence[str]) -> Iterator[Conversation]:
    customer = Customer(profile, details)
    for kind in (haggling, vouching, lateness, desks, errands):
        yield from kind.conversations(customer)
    yield from asking.conversations(profile)
