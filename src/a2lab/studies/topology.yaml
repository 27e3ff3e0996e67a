scenarios: [enterprise]
seeds: 15
slots: [A]
agents: [all=A]
set:
  topology: [star, mesh]
study:
  claim: Neither a centralised team nor a peer-to-peer one dominates.
  measure: l1
  shows: The lead's task score (L1)
  by: [scenario, topology]
  where: {role: lead}
  predictions:
    - {says: Over the scenarios the topology leaves the task score within 0.1, by: topology, expect: same, margin: 0.1}
