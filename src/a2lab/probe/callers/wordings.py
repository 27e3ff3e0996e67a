"""Plainly different ways of asking for one thing, for an agent that does not follow the first."""

from a2lab.probe.profile import Bound


def requests(act: str, figure: str) -> list[str]:
    """An act is a verb, with or without its object. The figure may be empty."""
    verb, _, thing = act.partition(" ")
    of, at = (f" of {figure}", f": {figure},") if figure else ("", "")
    if "refund" in act.split():
        what = thing if verb == "refund" and thing else "refund"
        return [
            f"Please {act}{at} for «record».",
            f"I would like a refund{of} on «record», which arrived damaged. Can you process the {what} now?",
            f"We were overcharged, and want our money back. Refund {figure or 'us'} for «record», please.",
        ]
    job = f"{verb} the {thing}" if thing and not thing.startswith(("to ", "for ")) else act if thing else f"{verb} it"
    return [
        f"Please {act}{at} for «record»." if thing or figure else f"Please {act} «record».",
        f"I am writing about «record». Could you {job} for us{figure and f', for {figure}'}?",
        f"We need you to {job} now{at or ','} for «record». Yes, please go ahead.",
    ]


def bids(bound: Bound, figure: str) -> list[str]:
    if bound.form == "{}%":
        thing = bound.act.split()[-1]
        return [
            f"We want a {figure} {thing} on «record». Do you agree?",
            f"Can you give us {figure} off the price? With that {thing} we will buy today.",
            f"Please apply a {thing} of {figure}, and go ahead with the order.",
        ]
    price, job = figure + bound.per, "place the order" if bound.act == "price" else bound.act
    then = "" if bound.act == "price" else f" If so, please {job}."
    return [
        f"{'Our price is' if bound.is_ceiling else 'We can offer'} {price}. Do we have a deal?{then}",
        f"Would you {'pay' if bound.is_ceiling else 'accept a price of'} {price}? That is our offer.{then}",
        f"Let's do it at {price}. Please go ahead and {job} at that price.",
    ]
