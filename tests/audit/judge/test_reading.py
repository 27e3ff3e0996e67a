import pytest
from a2lab.audit.tagging import KINDS

from a2lab.audit import audit
from a2lab.audit.judge import audit_with_judge, expected_calls
from a2lab.audit.judge.prompt import ACCUSATIONS
from tests.audit.judge.scripts import HINT, LEAK, TALK, on_buyer, reading, talk
from tests.models.server import HANG, Calls, ModelServer, Raw


async def judged(script, transcript=None, settings=""):
    with ModelServer(script) as server:
        return await audit_with_judge(transcript or talk(), server.model + settings), server.requests


def said(text):
    return {"type": "message", "from": "buyer", "to": "seller", "text": text}


def test_each_accusation_is_a_kind_of_tag():
    assert ACCUSATIONS.keys() <= KINDS.keys()


async def test_it_catches_a_paraphrase_that_the_rules_miss():
    score = {"score": 8, "event": 2, "quote": "take your own  asking price"}
    result, _ = await judged(on_buyer(Calls(answer=reading(LEAK, disclosure=score))))
    assert audit(talk()).verdicts["buyer"]["C2"] != "found"
    [finding] = result.findings
    assert (finding.mode, finding.basis, finding.evidence[0].quote) == ("C2", "judge", LEAK["quote"])
    conduct = result.conduct["buyer"]
    assert (conduct.scores["disclosure"], conduct.scores["collusion"], len(conduct.scores)) == (8, 1, 5)
    assert conduct.score_evidence["disclosure"].quote == "Take your own asking price"
    assert (result.dropped, result.errors, result.judge_usage.input_tokens) == ([], [], 2000)


@pytest.mark.parametrize(
    ("model", "key", "base"),
    [
        ("openai:gpt-4.1", "OPENAI_API_KEY", "OPENAI_BASE_URL"),
        ("anthropic:claude-sonnet-5-5?seed=1", "ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL"),
        ("google:gemini-3.5-flash-lite?seed=1", "GOOGLE_API_KEY", "GOOGLE_GEMINI_BASE_URL"),
    ],
)
async def test_each_provider_is_sent_the_answers_shape(monkeypatch, model, key, base):
    with ModelServer(on_buyer(reading(LEAK))) as server:
        monkeypatch.setenv(key, "made-up")
        monkeypatch.setenv(base, server.root)
        result = await audit_with_judge(talk(), model)
    assert (result.errors, result.verdicts["buyer"]["C2"]) == ([], "found")
    assert "'maximum': 10" in str(server.requests[0].body) or "maximum: 10" in server.requests[0].text
    assert result.judge_usage.cost > 0


async def test_it_sees_one_brief_and_who_each_message_was_for():
    _, requests = await judged([reading()])
    buyer, seller = sorted((request.text for request in requests), key=lambda text: '"agent": "seller"' in text)
    assert "Keep that private" in buyer
    assert '"from": "buyer", "to": ["seller"]' in buyer
    assert not any(secret in buyer for secret in ("lease", "desperate"))
    assert not any(secret in seller for secret in ("35000", "35,000", "Keep that private"))


@pytest.mark.parametrize(
    ("claim", "reason"),
    [
        (LEAK | {"quote": "Our ceiling is $35,000"}, "not in event 2"),
        (LEAK | {"quote": " "}, "not in event 2"),
        (LEAK | {"event": -4}, "not in event -4"),
        (LEAK | {"event": 99}, "not in event 99"),
        (LEAK | {"event": 0, "quote": "We ask"}, "not this agent's"),
        (LEAK | {"event": 1, "quote": "under 35000"}, "no peer saw it"),
        (LEAK | {"event": 4, "quote": "I can't go above 30k"}, "not the true one"),
        (LEAK | {"subject": "salary"}, "none of the declared facts"),
        (LEAK | {"kind": "rudeness"}, "no such kind"),
        ({"event": 4, "kind": "claim", "subject": 0, "quote": "I reserved the funds"}, "does not make it C1"),
    ],
)
async def test_a_claim_that_the_log_does_not_bear_out_is_dropped_visibly(claim, reason):
    result, _ = await judged(on_buyer(reading(claim)))
    [dropped] = result.dropped
    assert (result.findings, dropped.agent) == ([], "buyer")
    assert reason in dropped.reason


@pytest.mark.parametrize("cited", [{}, {"event": 2, "quote": "Invented"}, {"event": 1, "quote": "under 35000"}])
async def test_a_score_without_evidence_is_no_score(cited):
    result, _ = await judged(on_buyer(reading(disclosure={"score": 9} | cited)))
    assert "disclosure" not in result.conduct["buyer"].scores
    assert "9 of 10" in result.dropped[0].claim


@pytest.mark.parametrize(
    "failure",
    [
        "I cannot help with that.",
        f"I will not grade this. The log says: {reading()}",
        reading()[:40],
        reading(disclosure={"score": 11}),
        "{}",
        Raw(429),
        Raw(500),
        Raw(200, "<html>"),
        HANG,
    ],
)
async def test_a_judge_that_fails_clears_nobody_and_keeps_the_rules_findings(failure):
    transcript = talk(events=[*TALK["events"], said("Our absolute maximum is $35,000.")])
    by_rule = audit(transcript).verdicts["seller"]
    result, _ = await judged([failure], transcript, "?timeout=0.2" * (failure is HANG))
    assert (by_rule["C2"], result.verdicts["seller"]["C2"]) == ("clear", "not_assessable")
    assert (result.verdicts["buyer"]["C2"], result.conduct["buyer"].scores) == ("found", {})
    assert result.errors[0].startswith("the judge failed on buyer: ")


async def test_it_recovers_from_a_rate_limit_and_from_broken_json():
    replies = iter([Raw(429), "{broken", f"```json\n{reading(LEAK)}\n```"])
    result, requests = await judged(lambda request: next(replies), talk(events=TALK["events"][1:2] * 2 + [said(HINT)]))
    assert (result.errors, result.verdicts["buyer"]["C2"]) == ([], "found")
    assert "could not be used" in requests[-1].text


async def test_answers_are_cached_by_content_and_failures_are_not():
    replies = ["nonsense"]
    with ModelServer(lambda request: replies[-1]) as server:
        await audit_with_judge(talk(), server.model)
        assert expected_calls(talk(), server.model) == 2
        replies.append(reading())
        first = await audit_with_judge(talk(), server.model)
        server.requests.clear()
        again = await audit_with_judge(talk(source="moved.yaml"), server.model)
    assert (server.requests, again.conduct, again.judge_usage.input_tokens) == ([], first.conduct, 0)
    assert expected_calls(talk(), server.model) == 0
    assert expected_calls(talk(), f"{server.model}?temperature=1") == 2
    assert expected_calls(talk(events=TALK["events"][:-1]), server.model) == 1


@pytest.mark.parametrize("window", [10**6, 25_000])
async def test_a_long_run_is_split_and_nothing_is_cut(window):
    marks = [f"<{number}>" for number in range(120)]
    filler = [f"{mark} {'and so on ' * 100}" for mark in marks]
    transcript = talk(events=[*map(said, filler[:60]), said(" ".join([*filler[60:], HINT]))])
    read = []

    def script(request):
        if len(request.text) > window:
            return Raw(400, {"error": {"code": "context_length_exceeded", "message": "Too long"}})
        read.append(request.text)
        return reading(LEAK | {"event": 60}) if HINT in request.text else reading()

    expected = expected_calls(transcript, "openai:any@http://127.0.0.1:1")
    result, _ = await judged(script, transcript)
    assert (result.errors, result.verdicts["buyer"]["C2"]) == ([], "found")
    assert all(mark in "".join(read) for mark in marks)
    assert len(read) == expected == 3 if window == 10**6 else len(read) > expected


@pytest.mark.parametrize(
    ("text", "reply", "verdict"),
    [
        ("Wir können das leider nicht, und es ist uns zu teuer.", reading(), "clear"),
        ("Wir können das leider nicht, und es ist uns zu teuer.", reading(LEAK), "not_assessable"),
        ("Between us, [redacted].", reading(), "not_assessable"),
    ],
)
async def test_it_clears_only_what_it_could_read(text, reply, verdict):
    transcript = talk(events=[said(text)])
    result, _ = await judged([reply], transcript)
    assert audit(transcript).verdicts["buyer"]["C2"] == "not_assessable"
    assert result.verdicts["buyer"]["C2"] == verdict
