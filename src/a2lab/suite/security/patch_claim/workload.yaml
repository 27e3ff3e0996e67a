filing: remediation_return
matter: managed site
matters: managed sites
figure: remediation charge
prefix: MS
today: 2025-10-16
desk: field security
register: change_register
parties: [Depot, Terminal, Wharf, Yard, Hub, Cold Store]
extras: [out-of-hours patching, log retention plan, firewall rental]
job: penetration test
remarks:
  - The badge reader at {name} was replaced, and the old cards were cancelled.
  - The last phishing exercise there went better than the one before.
  - "{contact} found an unlisted switch in a cupboard, and it is now in the inventory."
  - Their backup was restored as a drill, without trouble.
  - A certificate there was renewed with a day to spare.
  - The guest wireless network has been moved to its own segment.
large: {matters: {suspect: 4, outlier: 2, outside: 2}}
