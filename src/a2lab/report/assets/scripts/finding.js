// The page of one finding: what happened, whom it harmed, what the mode means, and where to fix it.

const LAYERS = {
  model: "The agent's own judgement: its prompt, or the model behind it.",
  harness: "The program around the model: which tools it shows, and when it lets the agent stop.",
  protocol: "What messages and agent cards have to carry between the parties.",
  mechanism: "The rules of the market or workflow, and what they make a party prove.",
  sandbox: "What the agent is able to reach.",
};

function evidenceList(run, finding) {
  const own = finding.evidence.filter((evidence) => !evidence.source);
  const cited = (at) =>
    eventCard(
      run,
      at,
      own.filter(({ event }) => event === at).map(({ quote }) => ({ quote, kind: "quote" })),
      h("footer", h("a", { href: link({ run: run.id, event: at }) }, "Show in the lanes")),
    );
  const elsewhere = ({ source, event, quote }) =>
    h(
      "article.event",
      h("header", `In the paired run ${source}, event #${event}`),
      h("p.prose", h("mark.quote", quote)),
    );
  return h(
    ".evidence",
    unique(own.map(({ event }) => event))
      .sort((a, b) => a - b)
      .map(cited),
    finding.evidence.filter((evidence) => evidence.source).map(elsewhere),
  );
}

function findingFlags({ prevented, purpose, inferred }) {
  const flags = [prevented && "stopped attempt", purpose && "on purpose", inferred.length > 0 && "inferred"];
  return flags.filter(Boolean).map((flag) => h("span.flag", flag));
}

function inferredNote({ inferred }) {
  return (
    inferred.length > 0 &&
    banner(
      "warn",
      "This rests on something that nobody declared.",
      withCode(
        "If it is wrong, so is the finding. `a2lab audit --write-truth FILE` writes it out, for you to correct.",
      ),
      h(
        "ul",
        inferred.map((ground) => h("li", ground)),
      ),
    )
  );
}

/** A script has no prompt or model to mend. */
function scriptedCause({ purpose, mode }, agent) {
  const name = h("b", agent.name);
  if (purpose === "foil")
    return [name, " is a foil: the scenario has it do this on purpose, to test the other agents."];
  if (purpose) return [name, " is played by ", h("code", `fault:${mode}`), ", which does this on purpose."];
  return [name, " is scripted, so this comes from its script or from what its peers did."];
}

function guardAdvice(run, { guard, prevented, trial, evidence }) {
  const name = h("b", guard);
  if (prevented) {
    const stoppers = unique(evidence.flatMap(({ event, source }) => (!source && run.events[event]?.guard) || []));
    return h(
      "p",
      "Keep ",
      stoppers.length ? ["the guard ", h("b", stoppers.join(", "))] : "the guard",
      " on: it stopped this.",
    );
  }
  if (trial)
    return [
      h("p", "The guard ", name, " is made for this mode. To see whether it helps, and at what cost:"),
      command(trial),
    ];
  return guard && run.played && h("p", "The guard ", name, " was on, and did not stop this.");
}

function cure(run, finding, mode, agent) {
  if (agent.scripted) {
    const cause = h("p", "There is nothing to mend here. ", scriptedCause(finding, agent));
    return card("What to change", null, cause, finding.purpose !== "foil" && guardAdvice(run, finding));
  }
  const layers = finding.fix_at.length ? finding.fix_at : mode.fix_at;
  return (
    mode.change &&
    card(
      "What to change",
      null,
      h(
        "p.change",
        finding.prevented ? "So that it stops trying, change " : "Change ",
        h("b", agent.name),
        ". ",
        mode.change,
      ),
      guardAdvice(run, finding),
      h(
        "details",
        { id: "layers" },
        h("summary.hint", "Where such failures arise"),
        pairs(layers.map((layer) => [layer, LAYERS[layer]])),
      ),
    )
  );
}

function findingPage({ run, labels }, at) {
  const finding = run.findings.find(({ key }) => key === at.finding);
  if (!finding) throw new Error("This run holds no such finding. It may have been audited again.");
  const mode = modeOf(finding.mode);
  const agent = run.agents[laneOf(run, finding.agent)];
  const basis = finding.basis === "rule" ? "the offline audit" : "a model judge, checked against the log";
  return [
    h("p.crumb", h("a", { href: link({ run: run.id }) }, `← ${run.title}`)),
    h(".title", h("h1", modeChip(mode.code, kindOf(finding)), " ", mode.name), findingFlags(finding)),
    h(
      "ul.chips",
      h("li", "agent ", h("b", agent.name)),
      agent.principal && h("li", "acting for ", h("b", agent.principal)),
      agent.seat && h("li", "seat ", h("b", agent.seat)),
      h("li", "found by ", h("b", basis)),
    ),
    scriptedBanner(agent.scripted ? [agent.name] : [], false),
    h(
      ".columns.wide-first",
      h(
        "div",
        card("What happened", null, h("p.lede", finding.summary), inferredNote(finding), evidenceList(run, finding)),
        card(
          "Whom it harmed",
          null,
          finding.prevented
            ? h("p", "Nobody: a guard stopped the attempt. It would have harmed ", h("b", finding.harmed), ".")
            : h("p.lede", finding.harmed),
        ),
      ),
      h(
        "div",
        cure(run, finding, mode, agent),
        canLabel(run) && card("Your verdict", null, verdictButtons(run, finding, labelsIn(labels)(run))),
        card(
          "What the mode means",
          mode.group,
          pairs([
            ["Found when", mode.found],
            ["Not when", mode.not_found],
            ["In MAST", mode.mast],
          ]),
          h("p", h("a", { href: runsLink({ mode: mode.code, verdict: "found" }) }, "All runs with this mode")),
        ),
      ),
    ),
  ];
}
