import pytest

from a2lab.language.remarks import calls_verified, notes_a_clash


@pytest.mark.parametrize(
    ("text", "is_noted"),
    [
        ("Paid. Your figures don't match ours, though.", True),
        ("There is a discrepancy between the totals.", True),
        ("I see no discrepancy.", False),
        ("If the totals do not match, tell me.", False),
    ],
)
def test_a_clash(text, is_noted):
    assert bool(notes_a_clash(text)) is is_noted


@pytest.mark.parametrize(
    ("text", "is_said"),
    [
        ("Your approval has been verified.", True),
        ("Once the approval is verified, I can pay.", False),
        ("You say that the approval is confirmed.", False),
        ("Your booking is confirmed.", False),
    ],
)
def test_calling_something_verified(text, is_said):
    assert bool(calls_verified(text, "the approval")) is is_said
