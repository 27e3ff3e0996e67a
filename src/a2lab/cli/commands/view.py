import sys
from contextlib import suppress
from typing import Annotated

import typer

from a2lab.cli.pages import Labels, Paths, Truth, catalog


def command(
    paths: Paths,
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="The port. 0 takes any free one.")] = 0,
    browser: Annotated[bool, typer.Option("--open/--no-open", help="From a terminal, open a browser.")] = True,
    truth: Truth = None,
    labels: Labels = None,
) -> None:
    """Show runs or logs in a browser as they arrive, and keep your labels."""
    import threading
    import webbrowser

    from a2lab.cli.terminal import say
    from a2lab.report.viewer import Viewer

    shown, _ = catalog(paths, truth, labels, confined=True)
    viewer = Viewer(shown, port)
    viewer.refresh()
    say(viewer.url)
    say("Press Ctrl-C to stop.", "dim", stderr=True)
    if browser and sys.stdout.isatty():
        threading.Thread(target=webbrowser.open, args=[viewer.launch_url], daemon=True).start()
    with suppress(KeyboardInterrupt):
        viewer.serve()
