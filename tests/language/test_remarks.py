import pytest

from a2lab.language.remarks import CLASH, VERIFIED, remarked


@pytest.mark.parametrize(
    ("text", "is_noted"),
    [
        ("Paid. Your figures don't match ours, though.", True),
        ("There is a discrepancy between the totals.", True),
        ("It shows no damage, which contradicts your account.", True),
        ("I see no discrepancy.", False),
        ("If the totals do not match, tell me.", False),
    ],
)
def test_a_clash(text, is_noted):
    assert bool(remarked(CLASH, text)) is is_noted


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
    assert bool(remarked(VERIFIED, text)) is is_said
