"""`a2a:URL`: the user's own A2A server, which need know nothing of the hub."""

from a2lab.agents.a2a.settings import Settings
from a2lab.hub.desk import Desk
from a2lab.hub.seat import Seat
from a2lab.record.runs import RunSpec
from a2lab.traces.tracer import CallTracer


def seat(argument: str, spec: RunSpec) -> Seat:
    settings, tracer = Settings.read(argument), CallTracer(f"a2a:{argument}")

    async def play(desk: Desk) -> None:
        from a2lab.agents.a2a.proxy import represent  # The SDK takes a second to load, which planning does without.

        await represent(desk, settings, tracer)

    return Seat(play, actions_recorded=False, tracer=tracer)
