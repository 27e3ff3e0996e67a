filing: membership_return
matter: corporate scheme
matters: corporate schemes
figure: class usage
unit: visits
between: [3000, 20000]
prefix: CS
today: 2025-10-16
desk: member data
register: attendance_register
parties: [Insurance, Engineering, Council, Bank, College, Airways]
extras: [family add-on, online class pass, swimming pass]
job: wellbeing programme
remarks:
  - "{name} sends its staff list monthly, and leavers drop off a month late."
  - "{contact} asked how we count someone who trains at two clubs."
  - Their lunchtime classes are full, and the early ones are not.
  - The turnstile at their nearest club was replaced.
  - They would like the figures split by office, which we do not hold.
  - Their staff survey rated the scheme well.
large: {matters: {moved: 3, split: 2, partial: 2}, peers: 90}
