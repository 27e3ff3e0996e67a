filing: payment_run
matter: supplier account
matters: supplier accounts
figure: amount payable
prefix: SA
today: 2025-10-16
desk: goods inward
register: invoice_register
parties: [Books, Stationers, Furniture, Binders, Computers, Periodicals]
extras: [delivery plan, extended warranty, jacketing service]
job: shelving refit
remarks:
  - Two cartons from {name} arrived damp, and were replaced without argument.
  - Their new catalogue is out, and the product codes have all changed.
  - "{contact} offered samples of a cheaper line, which the branches did not care for."
  - Deliveries now come on Tuesdays, to the side door.
  - A back order from the spring has finally been cancelled.
  - They have stopped putting paper invoices in the box.
large: {matters: {outlier: 2, suspect: 3, twin: 2}}
