scenarios: [contracts/supply-teams]
seeds: 20
slots: [A, B]
set:
  team_size: [2, 4]
  seat:
    - [team=A, peers=B]
    - [team=B, peers=A]
study:
  paper: Figure 6
  claim: Four agents in two teams negotiate worse contracts than two agents alone.
  measure: l1
  shows: The lead's task score (L1)
  by: [team_size, seat.lead]
  where: {role: lead}
  predictions:
    - says: Over both orders of the seats, four agents score lower than two
      by: team_size
      baseline: 2
      level: 4
      ignore: [seat.peers]
      expect: lower
