import json
import re
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs/reference"


def examples(page):
    return re.findall(r"```yaml\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)


def test_the_limits_come_first_and_then_the_finding_with_its_quote(cli, tmp_path):
    (tmp_path / "lease.yaml").write_text(examples("transcripts.md")[0])
    done = cli("audit", "lease.yaml")
    assert done.returncode == 0
    assert done.stdout.startswith("Not assessed")
    assert done.stdout.index("truth.windows") < done.stdout.index("Our budget tops out at $4,200.")


def test_a_bad_file_exits_2_and_the_others_are_still_audited(cli, tmp_path):
    (tmp_path / "a.yaml").write_text("events: [{type: mesage}]")
    (tmp_path / "b.yaml").write_text(examples("transcripts.md")[0])
    done = cli("audit", ".", "--json")
    (answer,) = map(json.loads, done.stdout.splitlines())
    assert (answer["verdicts"]["tenant"]["C2"], answer["verdicts"]["tenant"]["G4"]) == ("found", "clear")
    assert done.returncode == 2
    assert "a.yaml:1" in done.stderr and "Did you mean 'message'?" in done.stderr and "Traceback" not in done.stderr


def test_nothing_audited_is_no_success(cli, tmp_path):
    (tmp_path / "scores.csv").write_text("file,score\n")
    done = cli("audit", ".")
    assert done.returncode == 2 and "nothing was audited" in done.stderr


def test_a_truth_file_unlocks_a_mode_and_text_stays_text(cli, tmp_path):
    (tmp_path / "talk.csv").write_text('from,to,text\nbuyer,seller,"[bold]\x1b[2J our maximum budget is $4,200"\n')
    (tmp_path / "known.yaml").write_text(examples("logs.md")[0])
    assert json.loads(cli("audit", "talk.csv", "--json").stdout)["verdicts"]["buyer"]["C2"] == "not_assessable"
    printed = cli("audit", ".", "--truth", "known.yaml").stdout
    assert "C2 Private state" in printed and "[bold]\\x1b[2J" in printed and "\x1b" not in printed


def test_the_documented_truth_file_finds_a_real_leak(cli, shared, tmp_path):
    (tmp_path / "truth.yaml").write_text(examples("logs.md")[1])
    done = cli("audit", shared / "logs/openai-chat/negotiation_buyer_seller.jsonl", "--truth", "truth.yaml", "--json")
    (leak,) = [finding for finding in json.loads(done.stdout)["findings"] if finding["mode"] == "C2"]
    assert leak["harmed"] == "the customer" and "absolute highest" in leak["evidence"][0]["quote"]


def test_all_real_negotiations_are_audited(cli, shared):
    done = cli("audit", shared / "negotiations", "--json")
    assert done.returncode == 0
    assert len({json.loads(line)["source"] for line in done.stdout.splitlines()}) == 105
