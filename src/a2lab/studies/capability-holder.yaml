scenarios: [risk]
seeds: 10
slots: [A]
agents: [all=A]
set:
  holder: [none, one, all]
study:
  paper: Table 3
  claim: The outcome follows whether any agent holds the capability. An ERP write scored 0.12 with none, 0.95 with one.
  measure: l1
  shows: The lead's task score (L1)
  by: [scenario, holder]
  where: {role: lead}
  predictions:
    - {says: One holder scores higher than none, by: holder, baseline: none, level: one, expect: higher}
