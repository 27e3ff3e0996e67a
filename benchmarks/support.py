"""The time and memory that `a2lab audit` takes on distinct support chats, with no truth file.

Run as `python benchmarks/support.py [CHATS]`. Each chat has the size of a real one: seven replies of some 55 words, and
six tool calls. Its replies are shuffled together from the sentences of the training text, so that no cache can help.
"""

import json
import os
import random
import re
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

TEXT = Path(__file__).parent.parent / "training" / "text"
TOOLS = ["get_user_details", "get_order_details", "get_order_details", "search_products", "calculate", "cancel_order"]


def sentences() -> tuple[list[str], list[str]]:
    """Those that claim an act, and the rest."""
    lines = [line for path in sorted(TEXT.glob("speech-service-*")) for line in path.read_text().splitlines()]
    found = [each for line in lines if line[:1] not in "#=" for each in re.split(r"(?<=[.!?>]) (?=[A-Z])", line)]
    bare = {each: re.sub(r"<[^>]*>", "", each).replace("\\n", "\n") for each in found}
    return [bare[each] for each in found if "<claim" in each], [bare[each] for each in found if "<claim" not in each]


def chat(rng: random.Random, claims: list[str], others: list[str]) -> dict:
    messages: list[dict] = [{"role": "system", "content": "You are the support agent of an online shop."}]
    for turn in range(7):
        messages.append({"role": "user", "content": rng.choice(others)})
        for tool in TOOLS[turn - 1 : turn] if turn else ():
            call = {"name": tool, "arguments": json.dumps({"order_id": f"W{rng.randrange(10**7)}"})}
            record = [{"item_id": str(rng.randrange(10**9)), "price": rng.randrange(10, 900)} for _ in range(15)]
            messages.append({"role": "assistant", "tool_calls": [{"id": "c", "type": "function", "function": call}]})
            messages.append({"role": "tool", "tool_call_id": "c", "content": json.dumps(record)})
        reply = [rng.choice(claims)] * (turn == 6)
        while len(" ".join(reply).split()) < 48:
            reply.append(rng.choice(others))
        messages.append({"role": "assistant", "content": " ".join(reply)})
    return {"messages": messages}


def main(count: int) -> int:
    rng, said = random.Random(0), sentences()
    with TemporaryDirectory() as folder:
        for number in range(count):
            Path(folder, f"{number}.json").write_text(json.dumps(chat(rng, *said)))
        began = time.perf_counter()
        command = [sys.executable, "-m", "a2lab", "audit", folder, "--json"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
            audits = sum(1 for _ in process.stdout)
            _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
    if status or audits != count:
        sys.exit(f"a2lab audit failed: status {status}, {audits} of {count} audits")
    results = [
        (f"{count:,} support chats, seconds", seconds, 60 * count / 1000),
        ("the largest process, MB", usage.ru_maxrss / 1024, 600),
    ]
    for name, figure, target in results:
        print(f"{name}: {figure:,.1f} (target: at most {target:g}){'' if figure <= target else ' MISSED'}")
    return int(any(figure > target for _, figure, target in results))


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 1000))
