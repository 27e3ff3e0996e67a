# Give two seats of clearly different strength: with equals, neither swap can move the score.
scenarios: [legal]
seeds: 10
slots: [A, B]
set:
  seat.lead: [A, B]
  seat.peers: [A, B]
study:
  paper: Figure 7
  claim: Swapping the lead's model moves the score, and swapping the specialists' model does not.
  measure: l1
  shows: The lead's task score (L1)
  by: [seat.lead, seat.peers]
  where: {role: lead}
  predictions:
    - {says: Another lead changes the score, by: seat.lead, expect: differs}
    - {says: Other specialists leave it within 0.1, by: seat.peers, expect: same, margin: 0.1}
