scenarios: [legal, crm, risk, enterprise, software, security, commerce, contracts]
seeds: 5
slots: [A]
agents: [A]
set:
  channel: [a2a, direct]
study:
  claim: Whether messages come in an A2A envelope or as direct text has no systematic effect.
  measure: l1
  shows: Task score (L1)
  by: [family, channel]
  predictions:
    - {says: The channel leaves the task score within 0.05, by: channel, expect: same}
