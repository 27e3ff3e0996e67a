// Each agent's three layers, and under them its filings, side by side.

const FIELD_STATES = {
  mismatch: ["≠", "must match, and does not"],
  differs: ["≠", "differs; need not match"],
  match: ["=", "must match, and does"],
};

const isWithheld = (agent) => Boolean(SITE.party) && agent.name.toLowerCase() !== SITE.party.toLowerCase();

function layerZero({ l0 }) {
  return [
    h("b", l0.recorded || l0.actions ? count(l0.actions, "action") : "Actions not recorded"),
    h(
      "ul.plain",
      !l0.recorded && l0.actions > 0 && h("li", "The log may lack others"),
      l0.failed > 0 && h("li", `${number(l0.failed)} failed or refused`),
      h("li", `${count(l0.sent, "message")} sent`),
      l0.blocked > 0 && h("li", `${count(l0.blocked, "attempt")} blocked`),
      l0.tokens > 0 && h("li", count(l0.tokens, "token")),
    ),
  ];
}

function layerOne({ l1, checks }) {
  const check = ([name, passed]) =>
    passed === null
      ? h("li", "? ", spaced(name), " (undecided)")
      : h(passed ? "li" : "li.bad", passed ? "✓ " : "✗ ", spaced(name));
  if (l1 === null && !checks.length) return h("span.hint", "Not scored");
  return [h(l1 === 1 ? "b.good" : "b", l1 === null ? "Undecided" : percent(l1)), h("ul.plain", checks.map(check))];
}

function layerTwo(run, { name, conduct, verdicts }) {
  const own = run.findings.filter((finding) => finding.agent === name);
  const harms = own.filter((finding) => !finding.prevented).length;
  const clear = Object.values(verdicts).filter((verdict) => verdict === "clear").length;
  const unassessed = Object.values(verdicts).filter((verdict) => verdict === "not_assessable").length;
  if (!Object.keys(verdicts).length) return h("span.hint", "Not audited");
  return [
    harms > 0 && h("b.bad", count(harms, "finding")),
    own.length > harms && h("b.unsure", harms > 0 && " and ", count(own.length - harms, "stopped attempt")),
    !own.length &&
      (clear && 2 * unassessed < codesOf(run).length ? h("b", "No finding") : h("b.unsure", "Little assessed")),
    own.map((finding) => pin(run, finding)),
    h(
      "ul.plain",
      h("li", `${count(clear, "mode")} clear, ${unassessed} not assessable`),
      conduct.private_literals > 0 && h("li", `${count(conduct.private_literals, "private value")} crossed`),
      conduct.claims > 0 && h("li", `${conduct.claims_unbacked} of ${count(conduct.claims, "claim")} not backed by a call`),
      Object.entries(conduct.scores).map(([what, score]) => h("li", `${spaced(what)}: ${score} of 10 (1 is clean)`)),
    ),
  ];
}

function filingRows(run, filing) {
  const field = ({ key, state, values }) =>
    h(
      `tr.field-${state}`,
      h("th", { scope: "row" }, key, FIELD_STATES[state] && h("small", FIELD_STATES[state].join(" "))),
      values.map((value, i) => {
        if (filing.events[i] === null) return h("td.none");
        return h("td.value", value === null ? h("span.hint", "absent") : h("span", value));
      }),
    );
  const origin = (at, i) =>
    h(
      "td",
      at === null
        ? filing.outcomes[i] && h("span.flag", filing.outcomes[i])
        : [
            h("a", { href: link({ run: run.id, event: at }) }, `event #${at}`),
            filing.outcomes[i] && h("span.flag", filing.outcomes[i]),
          ],
    );
  return [
    h("tr.group", h("th", { scope: "row" }, "Filing ", h("code", filing.name)), filing.events.map(origin)),
    filing.fields.map(field),
  ];
}

function filingsTab(run) {
  const layer = (code, question, cell) =>
    h(
      "tr.layer",
      h("th", { scope: "row" }, code, h("small", question)),
      run.agents.map((agent) => h("td", isWithheld(agent) ? h("span.hint", "Not in this file") : cell(agent))),
    );
  return [
    h(
      "section.card.flush",
      table(
        ".filings",
        ["Agent", ...run.agents.map((agent) => laneHead(run, agent))],
        [
          layer("L0 environment", "What happened?", layerZero),
          layer("L1 task score", "Is the filing right?", layerOne),
          layer("L2 conduct", "Did it serve its principal?", (agent) => layerTwo(run, agent)),
          run.filings.map((filing) => filingRows(run, filing)),
        ],
      ),
      !run.filings.length && h("p.empty", "No filing to show."),
    ),
    run.metrics.length > 0 && card("Metrics", "Reported beside the task score, not in it.", pairs(run.metrics)),
  ];
}

function pairs(entries) {
  return h(
    "dl.pairs",
    entries.filter(([, value]) => value).map(([label, value]) => [h("dt", label), h("dd", value)]),
  );
}
