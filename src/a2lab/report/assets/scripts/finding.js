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

function cure(finding, mode) {
  const layers = finding.fix_at.length ? finding.fix_at : mode.fix_at;
  const guard = finding.guard ?? mode.guard;
  return card(
    "Where to fix it",
    null,
    pairs(layers.map((layer) => [layer, LAYERS[layer] ?? "–"])),
    guard &&
      h(
        "p",
        "The guard ",
        h("b", guard),
        " addresses this mode. To see whether it helps, run again with ",
        h("code", `--guard ${guard}`),
        ".",
      ),
  );
}

function findingPage(run, at) {
  const finding = run.findings[Number(at.finding)];
  if (!finding) throw new Error("This run holds no such finding.");
  const mode = MODES.get(finding.mode);
  const agent = run.agents[laneOf(run, finding.agent)];
  const basis = finding.basis === "rule" ? "a rule" : "a model judge, checked against the log";
  return [
    h("p.crumb", h("a", { href: link({ run: run.id }) }, `← ${run.title}`)),
    h(
      ".title",
      h("h1", modeChip(mode.code, finding.prevented), " ", mode.name),
      finding.prevented && h("span.flag", "prevented"),
    ),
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
        card("What happened", null, h("p.lede", finding.summary), evidenceList(run, finding)),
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
        card(
          "What the mode means",
          mode.group,
          pairs([
            ["Found when", mode.found],
            ["Not when", mode.not_found],
            ["In MAST", mode.mast ?? "unknown"],
          ]),
          h("p", h("a", { href: runsLink({ mode: mode.code, verdict: "found" }) }, `All runs with ${mode.code}`)),
        ),
        mode.fix_at.length > 0 && cure(finding, mode),
      ),
    ),
  ];
}
