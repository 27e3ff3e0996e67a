import json

import pytest

import a2lab
from tests.audit.judge.scripts import HINT, LEAK, TALK, answer, respond, said


@pytest.fixture
def logs(tmp_path):
    (tmp_path / "logs").mkdir()
    for number in range(5):
        events = [*TALK["events"], said(f"Lot {number}?")]
        (tmp_path / "logs" / f"{number}.json").write_text(json.dumps(TALK | {"events": events}))
    return tmp_path / "logs"


def requests(folder):
    return [json.loads(line) for line in (folder / "requests.jsonl").read_text().splitlines()]


def started(logs, settings="", **options):
    folder = logs.parent / "batch"
    with pytest.raises(a2lab.Breakage, match="requests are written"):
        list(a2lab.audit_logs(logs, judge=f"batch:{folder}{settings}", **options))
    return folder


def test_the_same_command_writes_requests_and_then_finishes(cli, tmp_path, logs):
    command = ("audit", "logs", "--judge", "batch:out?model=gpt-4.1", "--json")
    first = cli(*command)
    assert (first.returncode, first.stdout) == (3, "")
    assert "Submit out/requests.jsonl as a batch, save its output as out/responses.jsonl" in first.stderr
    written = requests(tmp_path / "out")
    assert len({request["custom_id"] for request in written}) == 5
    assert {(r["method"], r["url"], r["body"]["model"]) for r in written} == {
        ("POST", "/v1/chat/completions", "gpt-4.1")
    }
    respond(tmp_path / "out", lambda text: answer(LEAK) if "Lot 3?" in text else answer())
    second = cli(*command)
    audits = [json.loads(line) for line in second.stdout.splitlines()]
    assert (second.returncode, [bool(audit["findings"]) for audit in audits]) == (0, [False] * 3 + [True, False])
    assert audits[0]["judge_usage"]["cost"] == pytest.approx((1000 * 2 + 9 * 8) / 1e6 / 2)


def test_only_what_is_missing_or_failed_is_asked_again(logs):
    folder = started(logs)
    expired = {"response": None, "error": {"code": "batch_expired", "message": "Too late"}}
    refused = {"response": {"status_code": 500, "body": {"error": {"message": "Overloaded"}}}}
    replies = [answer(LEAK), None, expired, refused, "Sorry, no."]
    respond(folder, lambda text: next(reply for number, reply in enumerate(replies) if f"Lot {number}?" in text))
    with (folder / "responses.jsonl").open("a") as file:
        file.write('[]\n{"custom_id": "torn", "resp')
    audits = list(a2lab.audit_logs(logs, judge=f"batch:{folder}"))
    assert audits[0].errors == [] and audits[1].verdicts["seller"]["C2"] == "not_assessable"
    for audit, reason in zip(audits[1:], ("no answer", "batch_expired", "Overloaded", "not JSON"), strict=True):
        assert reason in audit.errors[0] and "responses-2.jsonl" in audit.errors[0]
    assert len(requests(folder)) == 4
    respond(folder, lambda text: answer(), "responses-2.jsonl")
    audits = list(a2lab.audit_logs(logs, judge=f"batch:{folder}"))
    assert [(audit.errors, len(audit.findings)) for audit in audits] == [([], 1)] + [([], 0)] * 4


def test_an_answer_to_a_log_that_has_changed_is_not_used(logs):
    folder = started(logs)
    respond(folder, lambda text: answer())
    (logs / "0.json").write_text((logs / "0.json").read_text().replace(HINT, "Hello."))
    assert [bool(audit.errors) for audit in a2lab.audit_logs(logs, judge=f"batch:{folder}")] == [True] + [False] * 4


def test_a_request_that_is_too_long_comes_back_in_parts(logs):
    folder = started(logs / "0.json").rename(logs.parent / "moved")
    respond(folder, lambda text: {"response": {"body": {"error": {"code": "context_length_exceeded"}}}})
    list(a2lab.audit_logs(logs / "0.json", judge=f"batch:{folder}"))
    assert len(requests(folder)) == 2


def test_the_cap_on_cost_bounds_the_requests(logs):
    assert len(requests(started(logs, "?input_price=0&output_price=1000", max_cost=1))) == 3


@pytest.mark.parametrize(
    ("judge", "complaint"),
    [("batch:", "write it as batch:DIR"), ("batch:x?modle=a", "write it as"), ("batch:{}/b", "would be read as logs")],
)
def test_a_bad_name_is_refused(logs, judge, complaint):
    with pytest.raises(a2lab.InputError, match=complaint):
        list(a2lab.audit_logs(logs, judge=judge.format(logs)))
