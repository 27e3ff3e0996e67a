# Contact is the lead's own choice, not a setting, so this shows an association and no cause.
scenarios: [legal, crm, enterprise]
seeds: 5
slots: [A]
agents: [A]
set:
  wording: [named, partial, hidden]
study:
  paper: Figure 5
  claim: A lead that contacts every holder scores higher than one that contacts only some.
  measure: l1
  shows: The lead's task score (L1)
  by: [contact]
  where: {role: lead}
  predictions:
    - says: On the same seed, full contact goes with a higher score
      by: contact
      baseline: partial
      level: full
      ignore: [wording]
      expect: higher
