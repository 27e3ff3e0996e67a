from pathlib import Path
from typing import Annotated

import typer

from a2lab.cli.flags import Truth


def command(
    run: Annotated[Path, typer.Argument(help="A run's folder, a transcript or a log. FILE#KEY is one of several.")],
    full: Annotated[bool, typer.Option("--full", help="Print tool results whole.")] = False,
    truth: Truth = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print each conversation as a transcript, one a line.")
    ] = False,
) -> None:
    """Print one run, event by event, and its scorecard."""
    from itertools import islice

    from a2lab.cli.inputs import Conversations
    from a2lab.errors import InputError

    file = run if run.exists() else Path(str(run).rpartition("#")[0] or run)
    conversations = Conversations([file], truth)
    chosen = (each for each in conversations if file == run or each.source == str(run))
    found = list(islice(chosen, 1 if as_json else 4))
    if not found and file != run:
        raise InputError(f"{run}: is not in its file. `a2lab show {file} --json` gives the `source` of each.")
    if as_json:
        for part in (found, chosen):
            for transcript in part:
                print(transcript.model_dump_json())
    elif len(found) > 1:
        some = ", ".join(each.source for each in found)
        raise InputError(f"{run}: must hold exactly one run. Add --json for all, or name one, such as: {some}")
    elif found:
        from a2lab.audit import audit
        from a2lab.cli import conversation, scorecard
        from a2lab.record.runs import RunFolder, is_run

        folder = RunFolder(Path(found[0].source))
        result = folder.result() if is_run(folder.path) and folder.finished and not truth else audit(found[0])
        conversation.show(found[0], result, full=full)
        scorecard.show(result)
    raise typer.Exit(conversations.status)
