"""What the terminal says of a judge: an estimate before, and its spend after."""

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING

import typer

from a2lab.analysis.phrases import counted
from a2lab.cli.terminal import say
from a2lab.errors import InputError
from a2lab.record.results import Audit, Spend
from a2lab.runner.batch.tally import dollars

if TYPE_CHECKING:
    from a2lab.audit.judge.asking import Estimate


def announcer(dry_run: bool) -> "Callable[[Estimate], None]":
    def announce(estimate: "Estimate") -> None:
        size = f"{counted(estimate.calls, 'call')} and read {estimate.input_tokens:,} tokens"
        line = f"The judge will make about {size}, for {_price(estimate.cost)}. Answers that it gave before are reused."
        say(line if estimate.calls else "The judge's answers are all at hand.", stderr=True)
        if dry_run:
            raise typer.Exit

    return announce


def metered(items: Iterable[Audit | InputError]) -> Iterator[Audit | InputError]:
    """The same items, and at their end a line with what the judge used."""
    total = Spend()
    for item in items:
        if isinstance(item, Audit):
            total.add(item.judge_usage.input_tokens, item.judge_usage.output_tokens, item.judge_usage.cost)
        yield item
    say_spend(total)


def say_spend(total: Spend) -> None:
    tokens = f"read {total.input_tokens:,} tokens and wrote {total.output_tokens:,}"
    say(f"The judge {tokens}, for {_price(total.cost)}.", stderr=True)


def _price(cost: float | None) -> str:
    return "an unknown price" if cost is None else dollars(cost)
