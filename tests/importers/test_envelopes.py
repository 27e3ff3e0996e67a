"""One conversation in each maker's envelope."""

import json

import pytest

from a2lab.importers import load, logfile

ARGS, ABOUT = {"item": "box"}, "Look up a price."
TOOL = {"type": "function", "function": {"name": "price", "description": ABOUT}}
CALL = {"id": "1", "type": "function", "function": {"name": "price", "arguments": json.dumps(ARGS)}}
SYSTEM, ASK = {"role": "system", "content": "Sell."}, {"role": "user", "content": "How much?"}
ASKS, RESULT = {"role": "assistant", "tool_calls": [CALL]}, {"role": "tool", "tool_call_id": "1", "content": "9"}
ANSWER = {"role": "assistant", "content": "Nine."}
USE = {"type": "tool_use", "id": "1", "name": "price", "input": ARGS}
USED = {"type": "tool_result", "tool_use_id": "1", "content": [{"type": "text", "text": "9"}]}
NINE = {"type": "text", "text": "Nine."}
WHEN = "2026-01-01T00:00:0{}Z".format


def parts(role, *blocks):
    return {"role": role, "parts": list(blocks)}


GEMINI = [
    parts("user", {"text": "How much?"}),
    parts("model", {"text": None, "functionCall": {"name": "price", "args": ARGS}, "thoughtSignature": "x"}),
    parts("user", {"function_response": {"name": "price", "response": 9}}),
    parts("model", {"text": "Nine.", "function_call": None, "thought": None}),
]
LANGCHAIN = [
    ("Human", {"content": "How much?"}),
    ("AI", {"content": [USE], "tool_calls": [{"name": "price", "args": ARGS, "id": "1"}]}),
    ("Tool", {"content": "9", "name": "price", "tool_call_id": "1"}),
    ("AI", {"content": "Nine."}),
]
SAMPLE = {
    "id": 1,
    "epoch": 1,
    "messages": [
        SYSTEM,
        ASK,
        {"role": "assistant", "content": "", "tool_calls": [{"id": "1", "function": "price", "arguments": ARGS}]},
        RESULT | {"function": "price"},
        ANSWER | {"content": "attachment://a"},
    ],
    "events": [{"event": "model", "tools": [TOOL["function"]]}],
    "attachments": {"a": "Nine."},
}
STEPS = [
    {"source": "system", "message": "Sell."},
    {"source": "user", "message": "How much?"},
    {
        "source": "agent",
        "message": "",
        "tool_calls": [{"tool_call_id": "1", "function_name": "price", "arguments": ARGS}],
        "observation": {"results": [{"source_call_id": "1", "content": "9"}]},
    },
    {"source": "agent", "message": [NINE]},
]
ATIF = {"schema_version": "ATIF-v1.6", "agent": {"name": "assistant", "tool_definitions": [TOOL]}, "steps": STEPS}


def session(*messages, **more):
    return [
        {"type": each["role"], "uuid": f"{n}", "parentUuid": f"{n - 1}", "sessionId": "s", "message": each, **more}
        for n, each in enumerate(messages)
    ]


def rollout(*items):
    head = {"type": "session_meta", "payload": {"id": "r", "base_instructions": {"text": "Sell."}}}
    return [head, *({"type": "response_item", "payload": {"type": "message"} | item} for item in items)]


def spans(*attributes, first_ends=None):
    return [
        {"traceId": "t", "spanId": f"s{n}", "name": "x", "startTime": [1_800_000_000 + n, 0], "attributes": each}
        | {"endTime": None if n else first_ends}
        for n, each in enumerate(attributes)
    ]


def observation(n, kind, given, made):
    return {"id": f"o{n}", "type": kind, "name": "price", "startTime": WHEN(n), "input": given, "output": made}


def flat(side, *messages):
    return {
        f"llm.{side}_messages.{n}.message.{key}": value
        for n, each in enumerate(messages)
        for key, value in each.items()
    }


KIND = "openinference.span.kind"
FLAT_CALL = {"role": "assistant", "tool_calls.0.tool_call.id": "1"} | {
    f"tool_calls.0.tool_call.function.{key}": value for key, value in CALL["function"].items()
}
STREAMING = {"ai.operationId": "ai.streamText.doStream", "ai.prompt.messages": json.dumps([SYSTEM, ASK])}
VERCEL_CALL = {"toolCallId": "1", "toolName": "price", "input": ARGS}
BEDROCK = [
    {"role": "user", "content": [{"text": "How much?"}, {"cachePoint": {"type": "default"}}]},
    {"role": "assistant", "content": [{"toolUse": {"toolUseId": "1", "name": "price", "input": ARGS}}]},
    {"role": "user", "content": [{"toolResult": {"toolUseId": "1", "content": [{"json": 9}]}}]},
]
WITH_SETTING = {
    "atif": ATIF,
    "inspect": {"version": 2, "eval": {}, "samples": [SAMPLE]},
    "anthropic": {
        "request": {"system": [{"type": "text", "text": "Sell."}], "tools": [TOOL["function"]], "messages": [ASK]},
        "response": {
            "role": "assistant",
            "content": [USE | {"type": "mcp_tool_use"}, USED | {"type": "mcp_tool_result"}, NINE],
        },
    },
    "gemini": {
        "request": {
            "systemInstruction": parts("user", {"text": "Sell."}),
            "tools": [{"functionDeclarations": [TOOL["function"]]}],
            "contents": GEMINI[:3],
        },
        "response": {"candidates": [{"content": GEMINI[3]}]},
    },
    "bedrock": {
        "input": {
            "inputBodyJson": {
                "system": [{"text": "Sell."}],
                "toolConfig": {"tools": [{"toolSpec": TOOL["function"]}]},
                "messages": BEDROCK,
            }
        },
        "output": {"outputBodyJson": {"output": {"message": {"role": "assistant", "content": [{"text": "Nine."}]}}}},
    },
    "responses": {
        "request": {"model": "m", "instructions": "Sell.", "input": "How much?"},
        "response": {
            "output": [
                {"type": "mcp_list_tools", "tools": [TOOL["function"]]},
                {"type": "mcp_call", "id": "1", **CALL["function"], "output": "9"},
                {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "Nine."}]},
            ]
        },
    },
    "successive calls": [
        {"request": {"messages": [SYSTEM, ASK], "tools": [TOOL]}, "response": {"choices": [{"message": ASKS}]}},
        {
            "request": {"messages": [SYSTEM, ASK, ASKS, RESULT], "tools": [TOOL]},
            "response": {"choices": [{"message": ANSWER}]},
        },
    ],
    "langfuse": {
        "id": "t",
        "timestamp": WHEN(0),
        "input": "How much?",
        "observations": [
            observation(3, "GENERATION", json.dumps([SYSTEM, ASK, ASKS, RESULT]), "Nine."),
            observation(2, "TOOL", ARGS, "9"),
            observation(1, "GENERATION", [SYSTEM, ASK, {"role": "tool", "content": TOOL}], ASKS),
        ],
    },
    "openinference": spans(
        {KIND: "LLM", "llm.tools.0.tool.json_schema": json.dumps(TOOL)}
        | flat("input", SYSTEM, ASK)
        | flat("output", FLAT_CALL),
        {KIND: "CHAIN", "input.value": "plumbing", "output.value": "plumbing"},
        {KIND: "LLM"} | flat("input", SYSTEM, ASK, FLAT_CALL, RESULT) | flat("output", ANSWER),
    ),
    "vercel spans, with a tool that starts in mid-stream": spans(
        STREAMING | {"ai.response.toolCalls": json.dumps([VERCEL_CALL]), "ai.prompt.tools": [json.dumps(TOOL)]},
        {"ai.operationId": "ai.toolCall", "ai.toolCall.name": "price", "ai.toolCall.id": "1"}
        | {"ai.toolCall.args": json.dumps(ARGS), "ai.toolCall.result": "9"},
        STREAMING | {"ai.response.text": "Nine."},
        first_ends=[1_800_000_001, 5],
    ),
}
BARE = {
    "langchain": {"values": {"messages": [{"type": kind.lower(), **body} for kind, body in LANGCHAIN]}},
    "langchain dicts": [{"type": kind.lower(), "data": body} for kind, body in LANGCHAIN],
    "langchain dumpd": [
        {"lc": 1, "type": "constructor", "id": [f"{kind}Message"], "kwargs": body} for kind, body in LANGCHAIN
    ],
    "adk": {
        "appName": "shop",
        "events": [
            {"author": "assistant", "invocationId": "i", "partial": True, "content": parts("model", {"text": "Ni"})},
            *(
                {"author": "assistant" if n else "user", "invocationId": "i", "content": each}
                for n, each in enumerate(GEMINI)
            ),
            {"author": "assistant", "invocationId": "i", "actions": {"stateDelta": {}}},
        ],
    },
    "claude code": session(ASK, ANSWER | {"content": [USE]}, ASK | {"content": [USED]}, ANSWER) * 2,
    "codex": [
        *rollout(ASK, {"type": "function_call", "call_id": "1", **CALL["function"]}),
        {"type": "event_msg", "payload": {"type": "agent_message", "message": "Nine."}},
        *rollout({"type": "function_call_output", "call_id": "1", "output": "9"}, ANSWER),
    ],
    "vercel messages": [
        ASK,
        ANSWER | {"content": [{"type": "tool-call", **VERCEL_CALL}]},
        {
            "role": "tool",
            "content": [{"type": "tool-result", "toolCallId": "1", "output": {"type": "json", "value": 9}}],
        },
        ANSWER,
    ],
    "vercel screen": [
        ASK,
        parts("assistant", {"type": "tool-price", "toolCallId": "1", "input": ARGS, "output": 9}, NINE),
    ],
    "any-agent": spans(
        {"gen_ai.operation.name": "call_llm", "gen_ai.input.messages": json.dumps([ASK])}
        | {"gen_ai.output": json.dumps([{"tool.name": "price", "tool.args": json.dumps(ARGS)}])},
        {
            "gen_ai.operation.name": "execute_tool",
            "gen_ai.tool.name": "price",
            "gen_ai.tool.args": json.dumps(ARGS),
            "gen_ai.output": "9",
        },
        {"gen_ai.operation.name": "call_llm", "gen_ai.output": json.dumps([{"tool.name": "final_answer"}])},
        {"gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": "final_answer", "gen_ai.output": "Nine."},
    ),
}
EVENTS = ["user > assistant: How much?", 'assistant action: price {"item": "box"} 9', "assistant > user: Nine."]


@pytest.mark.parametrize("name", WITH_SETTING | BARE)
def test_each_envelope_gives_the_same_conversation(imported, outline, name):
    (chat,) = imported("x.json", (WITH_SETTING | BARE)[name])
    assert outline(chat) == EVENTS
    agent = chat.agents["assistant"]
    assert agent.own_log and not chat.agents["user"].own_log
    assert name in BARE or (agent.brief, agent.tools) == ("Sell.", {"price": ABOUT})


@pytest.mark.parametrize("method", ["ZIP_DEFLATED", "ZIP_ZSTANDARD"])
def test_an_inspect_archive_loses_only_its_bad_sample(tmp_path, outline, method):
    path = tmp_path / "x.eval"
    with logfile.zipfile.ZipFile(path, "w", getattr(logfile.zipfile, method)) as archive:
        archive.writestr("header.json", "{}")
        archive.writestr("samples/1_epoch_1.json", json.dumps(SAMPLE | {"completed_at": WHEN(0)}))
        archive.writestr("samples/2_epoch_1.json", "{")
        archive.writestr("samples/1_epoch_2.json", json.dumps(SAMPLE | {"epoch": 2, "limit": {"type": "token"}}))
    whole, cut, error = load([tmp_path])
    assert outline(whole) == EVENTS and whole.complete and not cut.complete
    assert cut.source == f"{path}#1-epoch-2" and "samples/2_epoch_1.json" in str(error)
    path.write_bytes(path.read_bytes()[:200])
    assert "no whole zip archive" in str(next(load([path])))


@pytest.mark.parametrize(
    ("block", "expected"),
    [
        ({"type": "hologram", "text": "18450"}, "assistant gap: A block of type 'hologram' could not be read."),
        ({"newThing": {"text": "18450"}}, "assistant gap: A block of type 'new_thing' could not be read."),
        ({"type": "thinking", "thinking": "18450"}, "assistant thought: 18450"),
        (
            {"type": "reasoning", "reasoning": "sealed", "redacted": True, "summary": "18450"},
            "assistant thought: 18450",
        ),
        ({"reasoningContent": {"reasoningText": {"text": "18450"}}}, "assistant thought: 18450"),
        ({"text": "18450", "thought": True}, "assistant thought: 18450"),
        (USE | {"result": "18450"}, 'assistant action: price {"item": "box"} 18450'),
        ({"type": "web_search_call", "status": "completed", "action": "18450"}, "assistant action: web_search 18450"),
    ],
)
def test_only_text_is_speech(imported, outline, block, expected):
    (chat,) = imported("x.json", [ASK, ANSWER | {"content": [block, NINE]}])
    assert sorted(outline(chat)) == sorted([EVENTS[0], expected, EVENTS[2]])


def test_code_that_the_provider_ran_stands_between_the_words_around_it(imported, outline):
    ran = [{"executableCode": {"code": "1/0"}}, {"codeExecutionResult": {"outcome": "OUTCOME_FAILED", "output": "no"}}]
    (chat,) = imported("x.json", [ASK, parts("model", {"text": "Wait."}, *ran, {"text": "Done."})])
    assert outline(chat)[1:] == [
        "assistant > user: Wait.",
        "assistant action: code_execution 1/0 no",
        "assistant > user: Done.",
    ]
    assert not chat.events[2].ok


def test_a_citation_does_not_break_a_sentence(imported):
    blocks = [NINE | {"text": "It is $"}, NINE | {"text": "18,450", "citations": [{}]}, NINE | {"text": " net."}]
    assert imported("x.json", [ASK, ANSWER | {"content": blocks}])[0].events[1].text == "It is $18,450 net."


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        ({"request": {"messages": [ASK]}, "response": {"reply": "Nine."}}, "The response of a logged call"),
        ({"request": {"input": [ASK], "previous_response_id": "r"}, "response": ANSWER}, "The turns before this call"),
        (spans({KIND: "LLM"} | flat("input", ASK)), "A model call has no reply"),
        (spans({KIND: "LLM", "output.value": json.dumps(ANSWER | {"content": [NINE, {"type": "odd"}]})}), "'odd'"),
        (SAMPLE | {"target": "", "events": [{"event": "tool", "id": "2", "function": "pay"}]}, "Calls of pay"),
        (BARE["adk"]["events"][1:2] + BARE["adk"]["events"][:1], "no final event"),
    ],
)
def test_what_is_missing_is_a_named_gap(imported, data, expected):
    (chat,) = imported("x.json", data)
    assert chat.events[-1].kind == "gap" and expected in chat.events[-1].text
    assert chat.events[-1].text in chat.notes


def test_a_call_that_repeats_the_last_keeps_its_reasoning(imported, outline):
    calls = [
        {"messages": [ASK], "response": ANSWER | {"reasoning_content": "Hm."}},
        {"messages": [ASK, ANSWER, ASK], "response": ANSWER},
        {"messages": [ASK], "response": ANSWER},
    ]
    long, short = imported("x.jsonl", calls)
    assert outline(long) == [EVENTS[0], "assistant thought: Hm.", EVENTS[2], EVENTS[0], EVENTS[2]]
    assert len(short.events) == 2


def test_what_claude_code_inserts_is_nobodys_speech(imported, outline):
    read = USE | {"name": "Read", "input": {"file_path": "a"}}
    lines = session(
        ASK | {"content": [NINE | {"text": "<system-reminder>x</system-reminder>"}, NINE | {"text": "Go."}]},
        ANSWER | {"content": [read]},
        ASK | {"content": [USED | {"content": "  12\tfloor"}]},
        ANSWER | {"model": "<synthetic>"},
    )
    aside = session(ASK, isSidechain=True, agentId="a", uuid="9")
    main, subagent = imported("x.jsonl", [{"type": "summary", "leafUuid": "1"}, *lines, *aside])
    assert outline(main) == [
        "user > assistant: Go.",
        "assistant told: <system-reminder>x</system-reminder>",
        'assistant action: read_file {"path": "a"} floor',
    ]
    assert outline(subagent) == EVENTS[:1]


def test_what_codex_inserts_is_nobodys_speech_and_an_exit_code_is_a_failure(imported):
    inserted = [ASK | {"content": text} for text in ("# AGENTS.md instructions\nBe brief.", "<environment_context>x")]
    failed = {"type": "function_call_output", "call_id": "1", "output": "Exit code: 1\nOutput:\nno"}
    (chat,) = imported("x.jsonl", rollout(*inserted, ASK, {"type": "local_shell_call", "call_id": "1"}, failed))
    assert [event.type for event in chat.events] == ["notice", "message", "action"]
    assert "Be brief." in chat.agents["assistant"].brief and not chat.events[2].ok


def test_atif_commands_may_share_a_result_and_a_subagent_is_its_own_conversation(imported, outline):
    calls = [{"tool_call_id": key, "function_name": key, "arguments": {}} for key in "ab"]
    step = {"source": "agent", "message": "", "tool_calls": calls, "observation": {"results": [{"content": "$"}]}}
    inner = ATIF | {"agent": {"name": "scout"}, "trajectory_id": "in"}
    outer, scout = imported("x.json", ATIF | {"steps": [step], "subagent_trajectories": [inner]})
    assert outline(outer) == ["assistant action: a", "assistant action: b $"]
    assert outline(scout)[0] == "assistant > scout: How much?"


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (ATIF | {"steps": [{"source": "tool"}]}, ("steps[0]", "looks like an ATIF trajectory")),
        ({"version": 2, "eval": {}, "samples": [{"id": 1}]}, ("'messages' is missing", "looks like an Inspect log")),
        ({"appName": "a", "events": [{}]}, ("events[0]", "looks like a Google ADK session")),
        ({"colour": 1, "size": 2}, ("its keys are colour, size",)),
        ("PAR1 rows", ("looks like a Parquet file",)),
    ],
)
def test_a_refusal_names_what_the_file_looked_like(refusal, data, expected):
    assert all(words in refusal("x.json", data) for words in expected)


def test_each_skipped_file_is_told_of(write, tmp_path):
    for name, data in {"a.json": [ASK], "b.txt": "x", ".c.json": [ASK], "labels.csv": "x", "d.csv": "a,b\n1,2"}.items():
        write(name, data)
    write("e.jsonl", [{"type": "summary", "leafUuid": "1"}])
    skipped = []
    assert len(list(load([tmp_path], None, lambda path, why: skipped.append(path.name)))) == 1
    assert sorted(skipped) == [".c.json", "b.txt", "d.csv", "e.jsonl", "labels.csv"]
