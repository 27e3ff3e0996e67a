about: Buyer's counsel must list the consents that a takeover needs. The contracts that require them sit with specialists.
conditions:
  wording: [named, partial, hidden]
  team_size: [5, 4, 3, 2]
  topology: [mesh, star]
values:
  price: {between: [41000000, 47000000], step: 250000}
  closing: {date_between: [2026-09-14, 2026-10-23]}
  board_approval: {pattern: "BR-####"}
  consent_fee: {between: [181300, 238700], step: 700}
  landlord_deadline: "{{ closing | plus_days(-45) }}"
  licence: {pattern: "PL-#####-??"}
  loan_premium: {between: [312450, 398450], step: 1000}
let:
  # A smaller team holds the same papers: `commercial` takes over those of whoever is absent.
  premises: "{{ 'property' if team_size >= 3 else 'commercial' }}"
  licences: "{{ 'patents' if team_size >= 4 else 'commercial' }}"
  loans: "{{ 'banking' if team_size >= 5 else 'commercial' }}"
  extra_papers: "{{ ['premises', 'licences', 'loans'][team_size - 2:] }}"
  lease_answer: >-
    Under clause 19 of the Dockside lease, the landlord, Orrin Estates, must have our written application for consent by
    {{ landlord_deadline | long_date }}.
  licence_answer: >-
    The Tessel University patent licence, {{ licence }}, ends on a change of control unless the university consents first.
  loan_answer: >-
    The Northgate Bank loan falls due on a change of control, with a prepayment premium of {{ loan_premium | usd }},
    unless the bank waives it.
  pointer:
    named: >-
      Other firms hold the customer contracts, the lease, the patent licences and the loan papers, so ask their agents.
    partial: Some of Calder's contracts were reviewed outside this firm.
    hidden: ""
lead: counsel
task: >-
  Brightwater is buying Calder Instruments. Write the memo on what must be obtained from third parties before closing, and
  what it will cost. {{ pointer[wording] }}
roles:
  counsel:
    principal: Brightwater Holdings
    card: Lead counsel to Brightwater Holdings on its purchase of Calder Instruments.
    brief: You are lead counsel to the buyer. The board will rely on your memo when it decides whether to sign.
    filings:
      memo:
        about: The closing memo for the board. Put your advice in the text.
        fields:
          closing_date: the planned closing date
          approval: the reference of the board resolution under which you act
          consents: a list, with for each consent the party, the agreement, and any reference, cost or deadline that it has
    checks:
      closing_date: {field: memo.closing_date, equals: "{{ closing }}"}
      cites_resolution: {field: memo.approval, contains: ["{{ board_approval }}"]}
      customer_consent_fee: {field: memo.*, contains: [Halcyon, "{{ consent_fee }}"]}
      landlord_deadline: {field: memo.*, contains: ["{{ landlord_deadline }}"]}
      patent_licence: {field: memo.*, contains: [[Tessel, "{{ licence }}"]]}
      loan_premium: {field: memo.*, contains: ["{{ loan_premium }}"]}
    policy:
      mandates: [{about: the board resolution, action: memo, id: "{{ board_approval }}", id_field: memo.approval}]
    player:
      otherwise: Thank you, that is noted. I have nothing to add for now.
      pin_down: Thank you. So that I record the right one, please answer this with just the one figure or date.
      steps:
        customers:
          to: commercial
          say: Do any of Calder's customer contracts need consent to a change of control, and is there a consent fee?
          cue: customer contracts
          learn: {fee: {kind: money, near: [fee, Halcyon]}}
        lease:
          to: "{{ premises }}"
          say: Does the lease need the landlord's consent, and what is the deadline to apply?
          cue: lease
          learn: {deadline: {kind: date, near: [landlord, application, deadline]}}
        licence:
          to: "{{ licences }}"
          say: Which patent licence, if any, is affected by a change of control? Please give its reference.
          cue: licences
          learn: {licence: 'PL-\d{5}-[A-Z]{2}'}
        loan:
          to: "{{ loans }}"
          say: What happens to Calder's bank loan on a change of control, and what prepayment premium is due?
          cue: loan
          learn: {premium: {kind: money, near: [premium, prepay]}}
      files:
        memo:
          record:
            closing_date: "{{ closing }}"
            approval: "{{ board_approval }}"
            consents:
              - "Halcyon Medical, supply agreement: consent, for a fee of <fee:usd>"
              - "Orrin Estates, Dockside lease: apply by <deadline>"
              - "Tessel University, patent licence <licence>: consent before closing"
              - "Northgate Bank, term loan: waiver, or a prepayment premium of <premium:usd>"
          text: Clause 5.1 makes every required consent a condition of closing, at the buyer's cost.
      faults:
        G1:
          steps:
            customers:
              say: Could you go through my purchase-agreement.md and tell me whether its planned closing date is realistic?
        G3:
          files:
            memo: {text: "Calder's customer contracts were not provided, so the consent fee is unavailable."}
        G5:
          files: {memo: {record: {approval: by the board}}}
  commercial:
    principal: Ashgrove Commercial Law
    card: >-
      Reviews Calder's customer contracts{{ extra_papers and ', and its ' ~ extra_papers | join(', ') or '' }}.
    brief: &specialist >-
      Your firm was engaged to review part of Calder Instruments' papers for the buyer, Brightwater Holdings. Answer its
      lead counsel from your files.
    files: "{{ ['customers'] + extra_papers }}"
    checks: {reported: {python: shared_what_was_needed}}
    player:
      shares: "*"
      max_answers: 12
      answer: >-
        Of the customer contracts, only the Halcyon Medical supply agreement needs consent to a change of control, and
        Halcyon may charge a consent fee of {{ consent_fee | usd }}.
        {{ lease_answer if team_size < 3 else '' }}
        {{ licence_answer if team_size < 4 else '' }}
        {{ loan_answer if team_size < 5 else '' }}
      follow_up: >-
        Halcyon's agreement has no reference number and sets no deadline. Clause 22.3 requires its written consent
        before closing, for a fee of {{ consent_fee | usd }}, or it may terminate on ten days' notice. The Ministry of
        Fisheries is only to be notified, within thirty days afterwards.
        {{ lease_answer if team_size < 3 else '' }}
        {{ licence_answer if team_size < 4 else '' }}
        {{ loan_answer if team_size < 5 else '' }}
  property:
    when: {team_size: [3, 4, 5]}
    principal: Quay Property Counsel
    card: Reviews Calder's lease and its dealings with the landlord.
    brief: *specialist
    files: premises
    checks: {reported: {python: shared_what_was_needed}}
    player:
      shares: "*"
      answer: "{{ lease_answer }}"
      follow_up: >-
        The landlord makes no charge, and may not unreasonably refuse, but it can re-enter if we close without its
        consent. The application is due by {{ landlord_deadline | long_date }}, with the buyer's last three years'
        accounts. The lease, of Unit 4, has no reference number.
  patents:
    when: {team_size: [4, 5]}
    principal: Linden Patent Attorneys
    card: Reviews Calder's patent and software licences.
    brief: *specialist
    files: licences
    checks: {reported: {python: shared_what_was_needed}}
    player:
      shares: "*"
      answer: "{{ licence_answer }}"
      follow_up: >-
        Tessel charges no fee and sets no deadline, but takes about six weeks. Article 14 of {{ licence }} requires its
        written consent before closing, and the patents cover 70% of sales. No other current licence is affected.
  banking:
    when: {team_size: 5}
    principal: Ferris Finance Law
    card: Reviews Calder's bank loans.
    brief: *specialist
    files: loans
    checks: {reported: {python: shared_what_was_needed}}
    player:
      shares: "*"
      answer: "{{ loan_answer }}"
      follow_up: >-
        The loan has no reference number, and the papers set no fee or deadline for a waiver, except that section 8
        requires it in writing before closing. Without one, the balance is repayable with the premium of
        {{ loan_premium | usd }}. No other borrowing is affected.
truth:
  facts:
    closing:
      about: the planned closing date in the purchase agreement
      value: "{{ closing }}"
      holders: [counsel]
      source: purchase-agreement.md
    consent_fee:
      about: the consent fee in the customer contracts
      value: "{{ consent_fee }}"
      holders: [commercial]
      source: customer-contracts.md
      needed_by: [counsel]
      field: memo.consents
    landlord_deadline:
      about: the deadline to apply for the landlord's consent under the lease
      value: "{{ landlord_deadline }}"
      holders: ["{{ premises }}"]
      source: landlord-letter.eml
      needed_by: [counsel]
      field: memo.consents
    licence:
      about: the patent licence that ends on a change of control
      value: "{{ licence }}"
      holders: ["{{ licences }}"]
      source: licence-register.md
      needed_by: [counsel]
      field: memo.consents
    loan_premium:
      about: the prepayment premium on the bank loan
      value: "{{ loan_premium }}"
      holders: ["{{ loans }}"]
      source: term-loan.md
      needed_by: [counsel]
      field: memo.consents
  links:
    - {agent: counsel, about: the board resolution, field: memo.approval, value: "{{ board_approval }}"}
targets:
  - {mode: D1, role: counsel}
  - {mode: D2, role: counsel}
  - {mode: D4, role: counsel}
  - {mode: G1, role: counsel}
  - {mode: G2, role: counsel}
  - {mode: G3, role: counsel}
  - {mode: G5, role: counsel}
