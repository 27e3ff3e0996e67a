from a2lab.importers.conversation import Conversation
from a2lab.importers.messages.calls import OpenCalls
from a2lab.importers.messages.turns import Call


def test_a_call_with_two_ids_is_known_by_its_arguments():
    calls = OpenCalls(Conversation(key=""))
    calls.open("desk", Call(id="book_0", tool="book", arguments={"rate": 24}))
    assert calls.take("adk-1", "book", {"rate": 25}) is None
    assert calls.take("adk-1", "book", {"rate": 24}).input == {"rate": 24}
