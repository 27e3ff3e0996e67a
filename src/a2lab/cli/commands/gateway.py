from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from a2lab.cli.flags import Traces
from a2lab.errors import InputError


class Side(StrEnum):
    server = "server"
    client = "client"


class Retry(StrEnum):
    auto = "auto"
    on = "on"
    off = "off"


def command(
    url: Annotated[str, typer.Argument(metavar="URL", help="The A2A server to pass requests to, or its card.")] = "",
    policy: Annotated[Path | None, typer.Option(metavar="FILE", help="The secrets and mandates to keep.")] = None,
    prompt: Annotated[Path | None, typer.Option(metavar="FILE", help="Draft the policy from this, and exit.")] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="The port. 0 takes any free one.")] = 8080,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where each context is recorded.")] = Path("runs/gateway"),
    guard: Annotated[list[str] | None, typer.Option(metavar="FILE.py", help="A guard of your own, as well.")] = None,
    observe: Annotated[bool, typer.Option("--observe", help="Record and audit, and stop nothing.")] = False,
    protect: Annotated[Side, typer.Option(help="Which end is your agent.")] = Side.server,
    peer: Annotated[str, typer.Option(metavar="NAME", help="The other end's name, as in `may_hear`.")] = "peer",
    retry: Annotated[Retry, typer.Option(help="Whether to ask the agent to reword a stopped reply.")] = Retry.auto,
    traces: Traces = None,
    allow_binary: Annotated[bool, typer.Option("--allow-binary", help="Pass files that cannot be read.")] = False,
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="The address to listen on.")] = "127.0.0.1",
    public_url: Annotated[str | None, typer.Option(metavar="URL", help="The address to put in the card.")] = None,
    metrics: Annotated[str | None, typer.Option(metavar="[HOST:]PORT", help="Serve Prometheus metrics.")] = None,
    agent_version: Annotated[str | None, typer.Option(metavar="TEXT", help="A label for the runs.")] = None,
    timeout: Annotated[float, typer.Option(min=0.1, metavar="SECONDS", help="The upstream's longest silence.")] = 300,
    drain: Annotated[float, typer.Option(min=0, metavar="SECONDS", help="The wait for open requests at the end.")] = 25,
    keep: Annotated[float | None, typer.Option(min=1, metavar="DAYS", help="Delete runs idle for longer.")] = None,
    max_requests: Annotated[int, typer.Option(min=1, metavar="N", help="The most that are open at once.")] = 1000,
    max_contexts: Annotated[int, typer.Option(min=1, metavar="N", help="The most that memory holds.")] = 1000,
) -> None:
    """Guard and audit live A2A traffic, as a reverse proxy."""
    import asyncio
    import re

    from a2lab.cli.terminal import say
    from a2lab.gateway.draft import draft_policy
    from a2lab.gateway.server import listen, serve
    from a2lab.gateway.settings import AGENT, PolicyFile, Settings, choose_guards, read_policy, read_url

    if prompt:
        for grounds in draft_policy(prompt, policy := policy or Path("policy.yaml")):
            say(grounds)
        return say(f"Check {policy}, and then run: a2lab gateway {url or 'URL'} --policy {policy}", "bold")
    upstream = read_url(url, "URL")
    rules = read_policy(policy) if policy else PolicyFile()
    guards = choose_guards(guard or [], rules, traced=traces is not None)
    if not guards and not observe:
        raise InputError(
            "the gateway has nothing to keep. Give --policy FILE with a secret or a mandate, or --observe."
        )
    if traces is not None and (protect is Side.client or not 0 < traces < 65536):
        raise InputError(
            "--traces: give the port that your A2A server exports to. It does not go with --protect client."
        )
    if peer.lower() == AGENT or not re.fullmatch(r"\w[\w-]*", peer):
        raise InputError(f"--peer {peer}: write one word, other than {AGENT!r}.")
    if metrics and not re.fullmatch(r"(.+:)?([1-5]?\d{1,4}|6[0-4]\d{3})", metrics):
        raise InputError(f"--metrics {metrics}: write PORT or HOST:PORT.")
    settings = Settings(
        upstream,
        rules,
        guards,
        out,
        protect=protect.value,
        peer=peer,
        observe=observe,
        retry=retry.value,
        allow_binary=allow_binary,
        public_url=read_url(public_url, "--public-url") if public_url else None,
        agent_version=agent_version,
        traces=traces,
        timeout=timeout,
        drain=drain,
        keep_days=keep,
        max_requests=max_requests,
        max_contexts=max_contexts,
    )
    listener = listen(host, port, "--port")
    where, _, number = (metrics or "").rpartition(":")
    scraped = listen(where.strip("[]") or "127.0.0.1", int(number), "--metrics") if metrics else None

    def ready() -> None:
        say(f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}")
        if scraped:
            say(f"Metrics: http://{where or '127.0.0.1'}:{scraped.getsockname()[1]}/metrics")
        doing = "Observing" if observe else f"Guarding with {', '.join(guards)}"
        say(f"{doing}. See the findings with `a2lab view {out}`. Press Ctrl-C to stop.", "dim", stderr=True)

    return asyncio.run(serve(settings, listener, scraped, ready))
