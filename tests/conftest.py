import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")

os.environ["A2LAB_LOCAL_MODELS_ONLY"] = "1"  # No test, nor any process that it starts, can call a real provider.

ROOT = Path(__file__).parent.parent


@pytest.fixture(autouse=True)
def own_cache(tmp_path_factory, monkeypatch, request):
    """The judge's answers stay out of the user's cache, and out of other tests."""
    monkeypatch.setenv("A2LAB_CACHE", str(tmp_path_factory.getbasetemp() / f"cache{hash(request.node.nodeid)}"))


@pytest.fixture
def shared():
    """Third-party data beside the checkout. Tests that read it skip where it is absent."""
    path = ROOT.parent / "shared" / "data"
    if not path.is_dir():
        pytest.skip("third-party samples are not beside this checkout")
    return path


@pytest.fixture
def cli(tmp_path):
    """Run `a2lab ARGUMENTS` in a scratch folder."""

    def run(*arguments, **options):
        command = [sys.executable, "-m", "a2lab", *map(str, arguments)]
        return subprocess.run(
            command, **{"capture_output": True, "text": True, "cwd": tmp_path, "timeout": 600} | options
        )

    return run


def pytest_configure():
    """A shell's background job ignores Ctrl-C, and the commands that tests interrupt would inherit that."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def known_misses(request):
    """Hold a test's misses to those named in known_misses.json. After a refit, RECORD_MISSES=1 rewrites them."""
    path = ROOT / "tests" / "known_misses.json"

    def check(misses):
        known, name, misses = json.loads(path.read_text()), request.node.name, sorted(misses)
        if os.environ.get("RECORD_MISSES"):
            known = {key: each for key, each in (known | {name: misses}).items() if each}
            path.write_text(json.dumps(known, indent=1, sort_keys=True, ensure_ascii=False) + "\n")
        assert misses == known.get(name, [])

    return check
