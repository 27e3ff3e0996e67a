"""A split in the terminal: who got what, and what each criterion is checked by."""

import textwrap

from a2lab.cli.terminal import console, say, table
from a2lab.split import Split


def show_split(split: Split, out: str) -> None:
    hands = [(party.name, party.card, "\n".join(each.path for each in party.hand)) for party in split.parties]
    console().print(table(("role", "card", "documents"), hands))
    rows = [
        (number, textwrap.shorten(each.criterion.text, 56), "; ".join(each.required) or "(judge only)", peers)
        for number, (each, peers) in enumerate(split.criteria(), 1)
    ]
    say("")
    console().print(table(("", "criterion", "the work must state", "held by"), rows))
    say("")
    if split.task.left_out:
        say(f"Given to nobody: {', '.join(split.task.left_out)}", "yellow")
    if named := split.named_anyway():
        say(f"The instructions name {', '.join(named)}, so even the hidden wording points to a peer.", "yellow")
    if spend := split.spend:
        cost = f", for ${spend.cost:.3f}" if spend.cost else ""
        say(f"The model used {spend.input_tokens + spend.output_tokens:,} tokens{cost}.")
    say(f"Wrote {out}. Read its cards and checks, then:")
    say(f"  a2lab run {out} --agent MODEL --judge MODEL --set wording=named,partial,hidden")
