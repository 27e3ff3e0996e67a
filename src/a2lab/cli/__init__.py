"""The `a2lab` command. Each module of `commands` holds one `command`, and imports what is heavy inside it."""

import atexit
import errno
import gc
import io
import os
import pkgutil
import sys
from importlib import import_module

import typer

from a2lab import __version__
from a2lab.cli import commands
from a2lab.errors import Breakage, InputError

_FIRST = ("demo", "probe", "audit", "gateway", "run", "list", "show", "view", "report", "compare", "rates", "gate")
_NOT_ON_WINDOWS = ("fcntl", "resource")
_CLOSED_PIPE = 141


def build(wanted: str = "") -> typer.Typer:
    """With every command or, to start sooner, only the `wanted` one if there is such a command."""
    app = typer.Typer(
        name="a2lab",
        help="Seat agents of different principals at one hub, and tell each owner what its agent did wrong.",
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    )

    @app.callback()
    def options(version: bool = typer.Option(False, "--version", callback=_version, help="Print the version.")) -> None:
        pass

    modules = {module.name.rstrip("_"): module.name for module in pkgutil.iter_modules(commands.__path__)}
    names = [wanted] if wanted in modules else modules
    for name in sorted(names, key=lambda name: _FIRST.index(name) if name in _FIRST else len(_FIRST)):
        app.command(name)(import_module(f"{commands.__name__}.{modules[name]}").command)
    return app


def _version(asked: bool) -> None:
    if asked:
        print(f"a2lab {__version__}")
        raise typer.Exit


def main(arguments: list[str] | None = None) -> None:
    """Exits 2 on bad input, 3 when something broke, and 1 on a failed gate or check."""
    gc.set_threshold(50_000)  # At the default of 700, a twentieth of a batch goes on walking what was imported.
    atexit.register(gc.freeze)  # And the interpreter would walk it all again on its way out.
    if isinstance(sys.stdout, io.TextIOWrapper):  # An agent's text may not fit the terminal's encoding.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        _run(arguments)
    except (BrokenPipeError, SystemExit) as error:
        if not isinstance(error, BrokenPipeError) and not isinstance(error.__context__, BrokenPipeError):
            raise  # Typer and Rich turn a closed pipe into exit 1, which here would read as a failed gate.
        for stream in (1, 2):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
        sys.exit(_CLOSED_PIPE)
    except (InputError, Breakage, OSError) as error:
        from a2lab.cli.terminal import complain

        complain(error)
        sys.exit(2 if isinstance(error, InputError) or getattr(error, "errno", 0) == errno.ENAMETOOLONG else 3)


def _run(arguments: list[str] | None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    for argument in arguments:
        if any("\ud800" <= character <= "\udfff" for character in argument):
            raise InputError(f"{argument}: is not valid UTF-8. Rename it.")
    try:
        build(*arguments[:1])(arguments, prog_name="a2lab")
    except ModuleNotFoundError as error:
        if error.name not in _NOT_ON_WINDOWS:
            raise
        raise InputError("this command does not work on Windows. Run it under WSL, or on Linux or macOS.") from None
    finally:
        if sys.stdout:
            sys.stdout.flush()  # Left to the interpreter's exit, a closed pipe would be reported.
