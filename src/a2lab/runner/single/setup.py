"""Set-up hooks: loading one seed's facts into an agent that keeps its own context."""

import asyncio
import fcntl
import hashlib
import json
import os
import signal
import tempfile
from collections.abc import AsyncIterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, asynccontextmanager, suppress
from pathlib import Path

from a2lab.errors import Breakage
from a2lab.hub.hub import Hub
from a2lab.scenario.spec import Setup


@asynccontextmanager
async def set_up(hub: Hub, seats: Mapping[str, str]) -> AsyncIterator[None]:
    """Call the hook of each real seat. An agent holds one seed at a time, so its other runs wait for this one."""
    rendered = hub.scenario
    hooks = {name: role.setup for name, role in rendered.spec.roles.items() if role.setup}
    hooks = {name: hook for name, hook in hooks.items() if not hub.seats[name].scripted}
    with ExitStack() as stack:
        for seat in sorted({seats[name] for name in hooks}):
            await _reserve(seat, stack)
        for name, hook in hooks.items():
            facts = {key: fact.value for key, fact in rendered.spec.truth.facts.items() if name in fact.holders}
            load = {"role": name, "seed": rendered.seed, "facts": facts, "files": rendered.texts(name)}
            body = json.dumps(load, default=str).encode()
            try:
                async with asyncio.timeout(hook.seconds):
                    await (_post(hook.post, body) if hook.post else _run(hook, body, rendered.file.parent))
            except TimeoutError:
                hub.fail(name, f"its set-up hook took over {hook.seconds:g} s. Raise the hook's `seconds`.")
            except Breakage as error:
                hub.fail(name, f"its set-up hook {error}")
        yield


async def _reserve(seat: str, stack: ExitStack) -> None:
    """A file lock holds across worker processes. Its wait has its own thread, since it may outlast a whole run."""
    name = hashlib.sha256(f"{os.getuid()} {seat}".encode()).hexdigest()[:16]
    lock = os.open(Path(tempfile.gettempdir(), f"seat-{name}.lock"), os.O_CREAT | os.O_RDWR | os.O_NOFOLLOW, 0o600)
    stack.callback(os.close, lock)
    thread = ThreadPoolExecutor(1)
    stack.callback(thread.shutdown, wait=False)
    await asyncio.get_running_loop().run_in_executor(thread, fcntl.flock, lock, fcntl.LOCK_EX)


async def _post(url: str, body: bytes) -> None:
    import httpx

    from a2lab.agents.a2a.settings import is_local

    headers = {"Content-Type": "application/json"}
    if token := os.environ.get("A2LAB_SETUP_TOKEN", "").strip():
        headers["Authorization"] = f"Bearer {token}"
    try:
        async with httpx.AsyncClient(timeout=None, trust_env=not is_local(httpx.URL(url))) as http:
            response = await http.post(url, content=body, headers=headers)
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
        raise Breakage(f"could not reach {url} ({type(error).__name__}). Start it, or mend the address.") from None
    if not response.is_success:
        raise Breakage(f"got HTTP {response.status_code} from {url}.")


async def _run(hook: Setup, body: bytes, folder: Path) -> None:
    """Its output goes to a file and not a pipe, so that it may leave a server running."""
    with tempfile.TemporaryFile() as output:
        try:
            process = await asyncio.create_subprocess_exec(
                *hook.run, cwd=folder, stdin=asyncio.subprocess.PIPE, stdout=output, stderr=output, process_group=0
            )
        except (OSError, ValueError) as error:
            raise Breakage(f"could not start {hook.run[0]} ({error}). Mend `run`.") from None
        try:
            await process.communicate(body)
        finally:
            if process.returncode is None:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
                await process.wait()
        if process.returncode:
            output.seek(max(0, output.seek(0, os.SEEK_END) - 300))
            raise Breakage(f"exited {process.returncode}. {output.read().decode(errors='replace').strip()}".strip())
