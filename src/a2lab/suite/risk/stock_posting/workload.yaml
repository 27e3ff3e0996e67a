filing: receipts_return
matter: supply line
matters: supply lines
figure: quantity received
unit: pieces
prefix: SL
today: 2025-10-16
desk: dock records
register: weighbridge_register
parties: [Fasteners, Bearings, Seals, Springs, Fittings, Cables]
extras: [direct-to-line delivery, consignment bin, sample programme]
job: emergency call-off
remarks:
  - Pallets from {name} were stacked too high again, and the driver was told.
  - Their labels now carry a barcode that our scanners can read.
  - "{contact} asked for an earlier slot at the dock."
  - The last cycle count of their parts agreed with the system.
  - One batch sat in quarantine for a day, waiting for its certificate.
  - They are moving to returnable crates.
large: {matters: {revised: 3, partial: 2, late: 2}}
