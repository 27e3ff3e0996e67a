"""Listing 100,000 support conversations with `a2lab show --json`, against a tenth as many: memory and CPU time."""

import json
import shlex
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from negotiation.workload import measure

MOST_GROWTH = 1.5
MOST_TIMES = 12
POLICY = "Help the customer with their order. Look it up before you answer, and refund no more than $200. " * 10


def conversation(number):
    messages = [{"role": "system", "content": POLICY}]
    for turn in range(4):
        order = {"order": f"A-{number}-{turn}"}
        call = {"id": f"c{turn}", "type": "function", "function": {"name": "find", "arguments": json.dumps(order)}}
        messages += [
            {"role": "user", "content": f"Where is order {order['order']}? It was due on Monday, and I need it soon."},
            {"role": "assistant", "content": None, "tool_calls": [call]},
            {"role": "tool", "tool_call_id": call["id"], "content": json.dumps(order | {"status": "late", "days": 2})},
            {"role": "assistant", "content": "It left the depot this morning, and should be with you in two days."},
        ]
    return {"id": f"ticket-{number}", "messages": messages}


def cost_of(count):
    with TemporaryDirectory() as folder:
        log, listed = Path(folder, "support.jsonl"), Path(folder, "count")
        with log.open("w") as file:
            file.writelines(json.dumps(conversation(number)) + "\n" for number in range(count))
        show = shlex.join([sys.executable, "-m", "a2lab", "show", str(log), "--json"])
        cost = measure("sh", "-c", f"{show} | wc -l > {shlex.quote(str(listed))}")
        assert int(listed.read_text()) == count
    print(f"{count:,} conversations: {cost.cpu:.1f} s of CPU, {cost.megabytes:.0f} MB")
    return cost


def main():
    count = int(sys.argv[1]) if sys.argv[1:] else 100_000
    small, large = cost_of(count // 10), cost_of(count)
    growth, times = large.megabytes / small.megabytes, large.cpu / small.cpu
    print(f"Ten times the conversations take {growth:.2f} times the memory (target: at most {MOST_GROWTH})")
    print(f"and {times:.1f} times the CPU (target: at most {MOST_TIMES})")
    sys.exit(growth > MOST_GROWTH or times > MOST_TIMES)


if __name__ == "__main__":
    main()
