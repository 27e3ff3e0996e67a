filing: retainer_return
matter: retainer
matters: retainers
figure: fee for local counsel
prefix: RT
today: 2026-05-21
desk: legal billing
register: billing_register
parties: [Instruments, Optics, Castings, Laboratories, Controls]
extras: [patent watch, company secretarial service, data room licence]
job: title search
remarks:
  - The conflict search on {name} was run again, and is clear.
  - "{contact} sent the board minutes that we had asked for, less the annexes."
  - Their disclosure letter is on its third draft, and the changes are of style only.
  - The statutory books turned up at their former solicitors.
  - Local counsel asked for the engagement letter to name the new partner.
  - The warranty claims period on their last deal ended without a claim.
large: {matters: {split: 2, misfiled: 2}, peers: 80, words: 60000}
