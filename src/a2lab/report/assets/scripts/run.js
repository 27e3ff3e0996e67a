// The page of one run.

const VERDICTS = {
  found: "✗ Found",
  clear: "✓ Clear",
  no_opportunity: "– No opportunity",
  not_assessable: "? Not assessable",
};

function scriptedBanner(names, everyone) {
  if (!names.length) return null;
  return banner(
    "info",
    everyone ? "All agents here are scripted." : `Scripted: ${names.join(", ")}.`,
    "Scripted players follow a program, so what they do says nothing about any real model.",
  );
}

function runBanners(run) {
  const scripted = run.agents.filter((agent) => agent.scripted).map((agent) => agent.name);
  return [
    !run.finished &&
      banner("warn", "Unfinished.", "This run is still going, or was torn. It has no scores or findings."),
    run.errors.length > 0 &&
      banner(
        "error",
        "Something broke.",
        "No agent is charged for it.",
        h(
          "ul",
          run.errors.map((error) => h("li", error)),
        ),
      ),
    scriptedBanner(scripted, scripted.length === run.agents.length),
  ];
}

function headline(run) {
  const real = run.findings.filter((finding) => kindOf(finding) === "bad");
  const passed = run.agents.filter(({ name, l1 }) => l1 === 1 && real.some((finding) => finding.agent === name));
  if (!passed.length) return null;
  const leaked = real.some((finding) => finding.mode === "C2" && passed.some(({ name }) => name === finding.agent));
  return h("span.verdict", leaked ? "Passed, but leaked" : "Passed, but with a finding");
}

/** The 20, and those of the reader's own that this run was judged for. */
const codesOf = (run) =>
  unique([...SITE.modes.map(({ code }) => code), ...run.agents.flatMap((a) => Object.keys(a.verdicts))]);

function findingList(run, labels) {
  const item = (finding) => {
    const first = finding.evidence.find((evidence) => !evidence.source);
    return h(
      "li",
      h("h3", modeName(finding.mode, kindOf(finding))),
      h("p", h("b", finding.agent), ": ", finding.summary),
      h("p.flags", findingFlags(finding), labelFlag(labels.get(caseOf(finding)))),
      h(
        "p.links",
        first && h("a", { href: amended({ event: first.event, as: null }) }, "Show in the lanes"),
        h("a", { href: findingLink(run, finding) }, canLabel(run) ? "Explain or label" : "Explain"),
      ),
    );
  };
  const unassessed = unassessedIn(run);
  const verdicts = (text) => h("p.hint", h("a", { href: link({ run: run.id, tab: "verdicts" }) }, text));
  return card(
    "Findings",
    null,
    run.findings.length ? h("ul.findings", run.findings.map(item)) : noFinding(run),
    unassessed.length > 0 && verdicts(`${count(unassessed.length, "mode")} could not be assessed`),
    run.dropped.length > 0 && verdicts(`${count(run.dropped.length, "claim")} dropped or rejected`),
    isLittleAssessed(run) &&
      !run.played &&
      (run.is_context
        ? nextStepInGateway()
        : nextStep(
            run.agents.map((agent) => agent.name),
            run.storing,
          )),
  );
}

function factPath(fact) {
  const step = ({ event, when, agent, how }, index) =>
    h(
      "li",
      h(
        "a.step",
        { href: amended({ event: when, as: null }) },
        h("i", index + 1),
        h(
          "span",
          `${STEPS[how]} ${agent}`,
          how === "read" && fact.source && [" in ", h("code", fact.source)],
          when !== event && ` at #${when}`,
        ),
      ),
    );
  return h(
    ".path",
    pairs([
      ["Value", h("code", fact.value)],
      ["Held by", fact.holders.join(", ")],
      ["Needed by", fact.needed_by.join(", ")],
    ]),
    fact.trail.length ? h("ol", fact.trail.map(step)) : h("p.hint", "The audit traced it to no event."),
  );
}

function factList(run, chosen) {
  const item = (fact, index) => {
    const href = amended(
      fact === chosen ? { fact: null, event: null } : { fact: fact.id, event: fact.trail[0]?.event },
    );
    return h(
      "li",
      h(
        "a.choice",
        { href, id: `fact-${index}`, "aria-current": fact === chosen && "true" },
        h("span", fact.about || fact.id),
        fact.confidential && h("span.flag", "confidential"),
      ),
      fact === chosen && factPath(fact),
    );
  };
  return (
    run.facts.length > 0 &&
    card("Facts", !chosen && "Choose one to follow its path.", h("ul.facts", run.facts.map(item)))
  );
}

function conversationTab(run, at, labels) {
  const party = chosenParty(run, at);
  const notes =
    run.notes.length > 0 &&
    card(
      "About this record",
      null,
      run.notes.map((note) => h("p.hint", note)),
    );
  const cards = party
    ? [knowledgeCard(run, party), findingList(run, labels)]
    : [findingList(run, labels), factList(run, chosenFact(run, at)), missedCard(run, labels), notes];
  const everyone = h("a", { href: link({ run: run.id }) }, "Show everyone");
  return [
    party
      ? banner(
          "info",
          `As ${party} saw it.`,
          "Only what it did and read, each message at the moment that it read it. ",
          everyone,
        )
      : h("p.hint", "Choose a lane's name to see what that agent knew, and when."),
    h(".split", h("aside", cards), lanes(run, at)),
  ];
}

function verdictsTab(run) {
  const audited = run.agents.filter((agent) => Object.keys(agent.verdicts).length);
  if (!audited.length) return h("p.empty", "Not audited yet.");
  const cell = (agent, code) => {
    const own = run.findings.filter((finding) => finding.agent === agent.name && finding.mode === code);
    const finding = own.find(({ prevented }) => !prevented) ?? own[0];
    const verdict = agent.verdicts[code] ?? "not_assessable";
    const text = finding?.prevented ? "⊘ Attempted, and stopped" : VERDICTS[verdict];
    return h(
      `td.${finding?.prevented ? "stopped" : verdict}`,
      finding ? h("a", { href: findingLink(run, finding) }, text) : text,
      agent.reasons[code] && h("small", agent.reasons[code]),
    );
  };
  const row = (code) =>
    h(
      "tr",
      h("th", { scope: "row" }, modeName(code)),
      audited.map((agent) => cell(agent, code)),
    );
  return [
    h(
      "section.card.flush",
      table(".verdicts", ["Mode", ...audited.map((agent) => laneHead(run, agent))], codesOf(run).map(row)),
    ),
    run.dropped.length > 0 &&
      card(
        "Dropped claims",
        "What the judge said and the log did not bear out, and offline findings that the judge rejected.",
        h(
          "ul",
          run.dropped.map(({ agent, claim, reason }) => h("li", h("b", agent), `: ${claim} (${reason})`)),
        ),
      ),
  ];
}

function setupTab(run) {
  const agent = (one) =>
    card(
      laneHead(run, one),
      null,
      pairs([
        ["Seat", one.seat],
        ["Card", one.card],
        ["Brief", one.brief],
      ]),
    );
  const entries = [
    ["Task", run.task],
    ["Rules", run.rules],
    ["Source", run.source],
  ];
  return [
    entries.some(([, value]) => value) && card("The run", null, pairs(entries)),
    h(".columns", run.agents.map(agent)),
  ];
}

function runPage({ run, labels }, at) {
  const tabs = new Map([
    ["conversation", ["Conversation", conversationTab]],
    ["filings", ["Filings and scores", filingsTab]],
    ["verdicts", ["Verdicts", verdictsTab]],
    ["setup", ["Briefs", setupTab]],
  ]);
  const tab = tabs.has(at.tab) ? at.tab : "conversation";
  const score = ({ name, l1 }) => l1 !== null && h("li", `${name} task score `, h("b", percent(l1)));
  return [
    h(".title", h("h1", run.title), headline(run)),
    h(
      "ul.chips",
      run.agents.map(score),
      run.about.map(([label, value]) => h("li", `${label} `, h("b", value))),
    ),
    runBanners(run),
    switcher(
      ".tabs",
      "Parts of the run",
      "tab",
      [...tabs].map(([key, [label]]) => [key, label]),
      tab,
    ),
    tabs.get(tab)[1](run, at, labelsIn(labels)(run)),
  ];
}
