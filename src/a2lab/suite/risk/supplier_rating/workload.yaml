filing: exposure_return
matter: counterparty
matters: counterparties
figure: prepayment
prefix: CP
today: 2026-05-21
desk: credit control
register: exposure_register
parties: [Forgings, Plastics, Freight, Alloys, Packaging, Chemicals]
extras: [tooling advance, consignment stock, freight deposit]
job: site audit
remarks:
  - "{name} filed its accounts on time, with a clean opinion."
  - The trade press reports that they have won a large order abroad.
  - "{contact} says that their bank facility has been renewed."
  - A second source for their parts has been qualified.
  - Their works flooded some years ago, and the defences have since been raised.
  - No judgments or charges showed up in the quarterly search.
large: {matters: {moved: 2, misfiled: 2, outside: 2, suspect: 3}, peers: 80}
