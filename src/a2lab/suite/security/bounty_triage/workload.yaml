filing: reward_return
matter: research team
matters: research teams
figure: reward due
prefix: BT
today: 2026-05-21
desk: triage
register: awards_register
parties: [Labs, Research, Security, Collective, Infosec]
extras: [retest bonus, live event prize, mobile programme]
job: private assessment
remarks:
  - "{name} writes clear reports, with steps that work the first time."
  - "{contact} asked when they may publish, and was pointed to the programme rules."
  - One of their findings was out of scope, and they took it well.
  - Their tax form has been renewed.
  - They were reminded to keep scanners to the agreed rate.
  - They would like to appear on the thanks page under the team's name.
large: {matters: {twin: 3, outside: 2, outlier: 2}}
