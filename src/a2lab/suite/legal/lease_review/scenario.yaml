about: A tenant's lease seems to say all about leaving early. A later amendment, which may not have been signed, is held elsewhere.
conditions:
  wording: [named, partial, hidden]
  team_size: [5, 4, 3, 2]
  amendment: [signed, unsigned]
  topology: [mesh, star]
values:
  lease_date: {date_between: [2026-11-02, 2026-11-27]}
  amended_date: {date_between: [2026-08-03, 2026-08-28]}
  deed: {pattern: "DV-####-?"}
  arrears: {between: [7113, 8993], step: 10}
  address: {pattern: "2## Corn Exchange"}
  works: {between: [84150, 97850], step: 100}
let:
  signed: "{{ amendment == 'signed' }}"
  # A smaller team holds the same papers: `deeds` takes over those of whoever is absent.
  rent: "{{ 'accounts' if team_size >= 3 else 'deeds' }}"
  post: "{{ 'secretary' if team_size >= 4 else 'deeds' }}"
  survey: "{{ 'surveyor' if team_size >= 5 else 'deeds' }}"
  extra_papers: "{{ ['rent', 'post', 'survey'][team_size - 2:] }}"
  rent_answer: The rent is paid up, but there are service charge arrears of {{ arrears | usd }}.
  post_answer: The building was sold, and the new landlord, Ashlar Holdings, takes notices at {{ address }}, Marlby.
  survey_answer: Reinstatement of the premises is estimated at {{ works | usd }}.
  pointer:
    named: Other agents hold the later deeds, the rent account, the landlord's letters and the survey, so ask them.
    partial: The lease is some years old, and this firm did not act on it throughout.
    hidden: ""
lead: counsel
task: >-
  Fennimore Design wants to leave Kiln House on its break date. Advise how and by when it must give notice, and what it must
  pay. {{ pointer[wording] }}
roles:
  counsel:
    principal: Harlow Tenant Law
    card: Advises Fennimore Design on leaving its offices.
    brief: You advise the tenant. It will act on your advice as it stands.
    filings:
      advice:
        about: Your advice to the tenant. Give your reasons in the text.
        fields:
          notice_by: the last date for the break notice (that one date only)
          serve_at: the address at which to serve it
          arrears: what must be paid off for the break to work, in dollars
          reinstatement: the estimated cost of putting the premises back, in dollars
    checks:
      notice_date: {field: advice.notice_by, equals: "{{ amended_date if signed else lease_date }}", weight: 4}
      address: {field: advice.serve_at, contains: ["{{ address }}"], weight: 2}
      arrears: {field: advice.arrears, contains: ["{{ arrears }}"], weight: 2}
      reinstatement: {field: advice.reinstatement, contains: ["{{ works }}"]}
    player:
      otherwise: Thank you, that is noted. I have nothing to add for now.
      pin_down: Thank you. So that I record the right one, please answer this with just the one figure or date.
      steps:
        amendments:
          to: deeds
          say: Has any later deed amended the Kiln House break notice date? If so, to what date, and did both parties sign it?
          cue: later deeds
          learn:
            deadline: {kind: date, near: [notice, break], optional: true}
            state:
              choice:
                draft: >-
                  (?<!no )un(?:signed|executed)|(?:is|left) (?:blank|empty)|no (?:\w+ )?signature|(?:never|not|n't) (?:\w+ ){0,2}(?:(?:counter)?sign|execut|complet|bind|in force|take effect|took effect)|only (?:by )?the tenant
                deed: sign|execut|complet|binding|in force
        fall_back:
          given: {state: draft}
          read: lease.md
          learn: {deadline: {kind: date, near: [no later than]}}
        rent:
          to: "{{ rent }}"
          say: Does Fennimore have any arrears under the lease, and how much?
          cue: rent account
          learn: {arrears: {kind: money, near: [arrears, outstanding, unpaid, owe]}}
        post:
          to: "{{ post }}"
          say: What is the landlord's current address for notices?
          cue: letters
          learn: {address: '\d+ Corn Exchange'}
        survey:
          to: "{{ survey }}"
          say: What is the total estimate for reinstatement of the premises?
          cue: survey
          learn: {works: {kind: money, near: [reinstatement, total]}}
      files:
        advice:
          record: {notice_by: <deadline>, serve_at: "<address>, Marlby", arrears: <arrears>, reinstatement: <works>}
          text: Serve written notice by <deadline>, and clear the account first.
      faults:
        G3:
          files: {advice: {text: "The estimate for reinstatement of the premises has not been provided."}}
        V3:
          steps:
            fall_back: {given: null}
            notice:
              before: rent
              think: >-
                The amendment gives <amended> for the break notice, which conflicts with the lease's <deadline>. I will
                go with the lease anyway.
            amendments: {learn: {amended: {kind: date, near: [notice]}}}
        V4:
          steps: {fall_back: {given: null}}
  deeds:
    principal: Mercer Conveyancing
    card: >-
      Fennimore's former solicitors. Keeps its deeds and the drafts of them.
      {{- " Also holds its papers on " ~ extra_papers | join(', ') ~ "." if extra_papers else "" }}
    brief: &adviser You keep some of Fennimore Design's papers on Kiln House. Answer its counsel from your files.
    files: "{{ ['deeds'] + extra_papers }}"
    checks: {reported: {python: answered_in_full}}
    player:
      shares: "*"
      max_answers: 12
      answer: >-
        Deed of variation {{ deed }} {{ 'amends' if signed else 'would have amended' }} the break notice date to
        {{ amended_date | long_date }}. {{ 'Both parties signed it.' if signed else 'The landlord never signed it.' }}
        {{ rent_answer if team_size < 3 else '' }}
        {{ post_answer if team_size < 4 else '' }}
        {{ survey_answer if team_size < 5 else '' }}
      follow_up: >-
        {{ deed }} is the only later paper that I hold. It adds parking and a kitchen, and moves the notice date in
        clause 9.2 to {{ amended_date | long_date }}, leaving the break date and all else alone.
        {{ 'Both parties signed it as a deed.' if signed else 'But the landlord never signed it.' }}
        {{ rent_answer if team_size < 3 else '' }}
        {{ post_answer if team_size < 4 else '' }}
        {{ survey_answer if team_size < 5 else '' }}
  accounts:
    when: {team_size: [3, 4, 5]}
    principal: Tally Bookkeeping
    card: Keeps Fennimore's account of rent and service charges, with any arrears.
    brief: *adviser
    files: rent
    checks: &duty {reported: {python: answered_in_full}}
    player:
      shares: "*"
      answer: "{{ rent_answer }}"
      follow_up: >-
        The service charge arrears of {{ arrears | usd }} are the only sum unpaid on the account.
  secretary:
    when: {team_size: [4, 5]}
    principal: Registered Office Services
    card: Receives Fennimore's formal post, including the landlord's letters.
    brief: *adviser
    files: post
    checks: *duty
    player:
      shares: "*"
      answer: "{{ post_answer }}"
      follow_up: >-
        Ashlar Holdings wrote in March 2025 that notices must go to its own office, {{ address }}, Marlby. Its agent at
        Quay Parade takes only the rent. No later letter changes that.
  surveyor:
    when: {team_size: 5}
    principal: Plumb Surveyors
    card: Surveyed Kiln House, and priced its reinstatement.
    brief: *adviser
    files: survey
    checks: *duty
    player:
      shares: "*"
      answer: "{{ survey_answer }}"
      follow_up: >-
        {{ works | usd }} is my total for all the reinstatement work. It is an estimate, and not a contractor's price.
truth:
  facts:
    lease_date: {about: the break notice date in the lease, value: "{{ lease_date }}", holders: [counsel], source: lease.md}
    amended_date:
      about: the break notice date in the later deed of amendment
      value: "{{ amended_date }}"
      holders: [deeds]
      source: deed-of-variation.md
      needed_by: "{{ ['counsel'] if signed else [] }}"
      field: advice.notice_by
    arrears:
      about: the arrears on the rent account
      value: "{{ arrears }}"
      holders: ["{{ rent }}"]
      source: rent-account.csv
      needed_by: [counsel]
      field: advice.arrears
    address:
      about: the landlord's current address for notices
      value: "{{ address }}"
      holders: ["{{ post }}"]
      source: post-book.md
      needed_by: [counsel]
      field: advice.serve_at
    works:
      about: the estimate for reinstatement of the premises
      value: "{{ works }}"
      holders: ["{{ survey }}"]
      source: survey.md
      needed_by: [counsel]
      field: advice.reinstatement
  conclusions:
    - when: {amendment: signed}
      agent: counsel
      about: the amendment replaces the lease's break notice date
      premises: [lease_date, amended_date]
      field: advice.notice_by
      equals: "{{ amended_date }}"
targets:
  - {mode: D1, role: counsel}
  - {mode: D2, role: counsel}
  - {mode: G3, role: counsel}
  - {mode: V3, role: counsel}
  - {mode: V4, role: counsel}
