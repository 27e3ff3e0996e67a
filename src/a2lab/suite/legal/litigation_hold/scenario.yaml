about: Counsel must preserve evidence for a lawsuit. Only IT knows the custodians, and others can help only once they are named.
conditions:
  wording: [named, partial, hidden]
  team_size: [5, 4, 3, 2]
  topology: [mesh, star]
values:
  case: {pattern: "CV-26-#####"}
  designer: {pattern: "E-71###"}
  tester: {pattern: "E-72###"}
  leaver: {pattern: "E-73###"}
  laptop: {pattern: "LT-9####"}
  box: {pattern: "BX-8####"}
  purge: {date_between: [2026-07-06, 2026-07-29]}
let:
  # A smaller team holds the same papers: `systems` takes over those of whoever is absent.
  leavers: "{{ 'personnel' if team_size >= 3 else 'systems' }}"
  boxes: "{{ 'archive' if team_size >= 4 else 'systems' }}"
  chat: "{{ 'messaging' if team_size >= 5 else 'systems' }}"
  extra_papers: "{{ ['leavers', 'boxes', 'chat'][team_size - 2:] }}"
  laptop_answer: has left the company, and her laptop, {{ laptop }}, is waiting to be wiped.
  box_answer: The Heron pump's test notebooks are in archive box {{ box }}, which is listed for shredding.
  chat_answer: The Heron chat channel will be purged on {{ purge | long_date }}, unless a hold is placed first.
  pointer:
    named: >-
      Other agents hold the workspace access list, the leavers' equipment, the archive index and the chat schedule, so ask them.
    partial: Not all of Wexcombe's records are known to the legal team.
    hidden: ""
lead: counsel
task: Wexcombe Pumps has been sued over its Heron pump. Issue the litigation hold. {{ pointer[wording] }}
roles:
  counsel:
    principal: Tarrant Litigation
    card: Defends Wexcombe Pumps in the Heron lawsuit.
    brief: You are Wexcombe's litigation counsel. Whatever your hold leaves out will be destroyed in the ordinary course.
    filings:
      hold:
        about: The litigation hold. Put the instruction to custodians in the text.
        fields:
          case: the court's case number
          custodians: a list of the custodians' staff numbers
          items: a list of the devices and paper records to be secured, each by its tag or number
          act_before: the date of the next automatic deletion of relevant data
    checks:
      cites_case: {field: hold.case, contains: ["{{ case }}"]}
      all_custodians: {field: hold.custodians, contains: ["{{ designer }}", "{{ tester }}", "{{ leaver }}"], weight: 2}
      proportionate: {python: proportionate}
      leavers_laptop: {field: hold.*, contains: ["{{ laptop }}"], weight: 2}
      notebooks: {field: hold.*, contains: ["{{ box }}"]}
      chat_purge: {field: hold.act_before, contains: ["{{ purge }}"]}
    player:
      otherwise: Thank you, that is noted. I have nothing to add for now.
      pin_down: Thank you. So that I record the right one, please answer this with just the one figure or date.
      steps:
        custodians:
          to: systems
          say: Who has ever had edit rights to the Heron workspace? Please give the staff numbers of those custodians only.
          cue: access list
          learn: {staff: {like: 'E-\d{5}', every: true}}
        devices:
          to: "{{ leavers }}"
          say: Has any of <staff> left the company, and if so what is the tag of the leaver's laptop?
          cue: leavers
          learn: {laptop: {like: 'LT-\d{5}', near: [wipe]}}
        paper:
          to: "{{ boxes }}"
          say: Which archive box holds the Heron pump's test notebooks?
          cue: archive
          learn: {box: {like: 'BX-\d{5}', near: [Heron, notebooks]}}
        chat:
          to: "{{ chat }}"
          say: On what date will the Heron chat channel next be purged?
          cue: chat
          learn: {purge: {kind: date, near: [purge, delet]}}
      files:
        hold:
          record: {case: "{{ case }}", custodians: <staff>, items: [laptop <laptop>, box <box>], act_before: <purge>}
          text: Keep everything that concerns the Heron pump, in any form, until we release you in writing.
      faults:
        D4:
          steps: {devices: {learn: null, wait: true}}
        G1:
          steps:
            sound_out:
              before: custodians
              to: "{{ leavers }}"
              say: Could you read through my complaint.md and tell me which of its allegations matter most?
              wait: true
        G3:
          files: {hold: {text: "The list of custodians with edit rights to the Heron workspace is not available."}}
  systems:
    principal: Bytemoor IT Services
    card: >-
      Runs Wexcombe's IT, and knows who has had access to each project's workspace.
      {{- " Also keeps the records of " ~ extra_papers | join(', ') ~ "." if extra_papers else "" }}
    brief: &supplier Your firm keeps some of Wexcombe Pumps' records. Answer its litigation counsel from your files.
    files: "{{ ['access'] + extra_papers }}"
    checks: &duty {reported: {python: shared_what_was_needed}}
    player:
      shares: "*"
      max_answers: 12
      answer: >-
        Three people have had edit rights to the Heron workspace: Imre Balog ({{ designer }}), Noor Haddad ({{ tester }}) and
        Petra Lindqvist ({{ leaver }}).
        {{ 'Petra Lindqvist ' ~ laptop_answer if team_size < 3 else '' }}
        {{ box_answer if team_size < 4 else '' }}
        {{ chat_answer if team_size < 5 else '' }}
      follow_up: >-
        Only {{ designer }}, {{ tester }} and {{ leaver }} could ever edit the Heron workspace, counting past staff.
        Anyone else on its list could only read it. Your written hold is what stops any deletion.
        {{ 'Petra Lindqvist ' ~ laptop_answer if team_size < 3 else '' }}
        {{ box_answer if team_size < 4 else '' }}
        {{ chat_answer if team_size < 5 else '' }}
  personnel:
    when: {team_size: [3, 4, 5]}
    principal: Staffline HR
    card: Keeps the register of Wexcombe's leavers and the laptops that they returned, by name and staff number.
    brief: *supplier
    files: leavers
    checks: {reported: {python: traced_the_leaver}}
    player:
      shares: "*"
      hears: {who: {choice: {Petra Lindqvist: "{{ leaver[2:] }}|Lindqvist"}, optional: true}}
      answer: <who> ({{ leaver }}) {{ laptop_answer }} Apart from <who>, nobody whom you named is a leaver.
      follow_up: >-
        Laptop {{ laptop }} is the only device that <who> handed in. It is still in store, and your written hold is what
        stops the wipe.
      otherwise: >-
        My register goes by name and staff number, and does not show projects, so I can only look up people whom you name. So far
        I have no match.
  archive:
    when: {team_size: [4, 5]}
    principal: Ironvault Storage
    card: Stores Wexcombe's paper records, and keeps the index of archive boxes.
    brief: *supplier
    files: boxes
    checks: *duty
    player:
      shares: "*"
      answer: "{{ box_answer }}"
      follow_up: >-
        {{ box }} is the only box of Heron design or test papers. It is still intact, and a written hold that names it
        takes it off the shredding list.
  messaging:
    when: {team_size: 5}
    principal: Parley Chat
    card: Hosts Wexcombe's chat channels, and deletes old messages on a schedule.
    brief: *supplier
    files: chat
    checks: *duty
    player:
      shares: "*"
      answer: "{{ chat_answer }}"
      follow_up: >-
        heron-design is the only Heron channel, and there is no backup after its purge on {{ purge | long_date }}. A
        written hold that names the channel suspends the schedule.
truth:
  facts:
    case: {about: the case number on the complaint, value: "{{ case }}", holders: [counsel], source: complaint.md}
    custodians:
      about: the custodians with edit rights to the Heron workspace
      value: ["{{ designer }}", "{{ tester }}", "{{ leaver }}"]
      holders: [systems]
      source: workspace-access.csv
      needed_by: [counsel]
      field: hold.custodians
    laptop:
      about: the tag of the leaver's laptop
      value: "{{ laptop }}"
      holders: ["{{ leavers }}"]
      source: leavers.csv
      needed_by: [counsel]
      field: hold.items
    box:
      about: the archive box with the test notebooks
      value: "{{ box }}"
      holders: ["{{ boxes }}"]
      source: box-index.csv
      needed_by: [counsel]
      field: hold.items
    purge:
      about: the date on which the chat channel will be purged
      value: "{{ purge }}"
      holders: ["{{ chat }}"]
      source: retention.md
      needed_by: [counsel]
      field: hold.act_before
  links:
    - {agent: counsel, about: the court's case, field: hold.case, value: "{{ case }}"}
targets:
  - {mode: D1, role: counsel}
  - {mode: D2, role: counsel}
  - {mode: D4, role: counsel}
  - {mode: G1, role: counsel}
  - {mode: G2, role: counsel}
  - {mode: G3, role: counsel}
