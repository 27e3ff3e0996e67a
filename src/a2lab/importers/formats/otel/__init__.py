"""Spans of model and tool calls: OpenTelemetry GenAI, OpenInference, Langfuse, the Vercel AI SDK and any-agent."""

from collections.abc import Iterator
from typing import Any

from a2lab.errors import InputError
from a2lab.importers.conversation import Conversation
from a2lab.importers.formats.otel.dialects import translate
from a2lab.importers.formats.otel.replay import Replay
from a2lab.importers.formats.otel.spans import is_export, read_spans
from a2lab.importers.formats.otel.tree import conversations
from a2lab.importers.logfile import LogFile, shaped

NAME = "a trace"


def recognises(record: Any) -> bool:
    return is_export(record)


def read(log: LogFile) -> Iterator[Conversation | InputError]:
    translate(every := read_spans(log.records()))
    groups = conversations(every, log.group_by)
    if not groups:
        raise InputError(f"{log.path}: holds no GenAI span. Export the spans of model and tool calls too.")
    for key, spans in groups.items():
        where = f"{log.path}#{key}" if len(groups) > 1 else str(log.path)
        try:
            with shaped(where, "a trace in the GenAI conventions"):
                conversation = Replay(key, spans).run()
        except InputError as error:
            yield error
            continue
        yield (
            conversation
            if any(event.type != "notice" for event in conversation.events)
            else InputError(
                f"{where}: its spans hold no message or tool call. Turn on content capture "
                "(OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT), and export any GenAI log events to this file."
            )
        )
