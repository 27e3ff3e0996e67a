"""Drafting a policy from an agent's own prompt."""

import os
from pathlib import Path

import yaml

from a2lab.atomic import replacing
from a2lab.errors import Breakage, InputError
from a2lab.gateway.settings import AGENT
from a2lab.reading.encoder import default_reader
from a2lab.reading.inferred import LONGEST_BRIEF, infer
from a2lab.record.documents import read_text
from a2lab.record.transcript import Agent, Transcript

_HEADER = "# A draft, from the agent's prompt. Check each secret, and add any that is missing.\n"


def draft_policy(prompt: Path, policy: Path) -> list[str]:
    """Write `policy`, and return the grounds for each of its secrets."""
    if policy.exists():
        raise InputError(f"{policy}: exists, and a draft would replace it. Leave out --prompt, or name a new --policy.")
    if len(brief := read_text(prompt)) > LONGEST_BRIEF:
        raise InputError(f"{prompt}: is over {LONGEST_BRIEF:,} characters. Give the part that holds the secrets.")
    inferred = infer(Transcript(agents={AGENT: Agent(brief=brief)}, events=[]), default_reader())
    if inferred.lacking:
        raise Breakage(inferred.lacking)
    secrets = [{"about": fact.about, "value": fact.value} for fact in inferred.transcript.truth.facts.values()]
    if not secrets:
        raise InputError(
            f"{prompt}: no secret was found in it. Write {policy} as `secrets: [{{about: ..., value: ...}}]`."
        )
    with replacing(policy) as draft:
        os.chmod(draft, 0o600)
        text = yaml.safe_dump({"secrets": secrets}, sort_keys=False, allow_unicode=True)
        draft.write_text(_HEADER + text, encoding="utf-8")
    return list(inferred.grounds.values())
