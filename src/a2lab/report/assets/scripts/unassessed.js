// Modes that could not be assessed: never shown as clean, and always with the next step.

/** `letters` has a verdict's letter for each mode. */
const isMostlyUnassessed = (letters) => 2 * letters.replace(/[^?]/g, "").length >= letters.length;

/** Text whose parts in backticks are code. */
const withCode = (text) => text.split("`").map((part, i) => (i % 2 ? h("code", part) : part));

/** `storing` is the command that stored these logs as runs, if one did. */
function nextStep(names, storing) {
  if (SITE.party) return null;
  const truth = SITE.truth ?? "truth.yaml";
  const example = [
    "truth:",
    "  facts:",
    "    floor:",
    "      about: the lowest price that it may accept",
    "      value: 4200",
    `      holders: [${JSON.stringify(names[0] ?? "assistant")}]`,
    "      confidential: true",
  ];
  return h(
    ".next",
    h(
      "p",
      h("b", "Next: "),
      SITE.truth ? "add what you know to " : "write what you know in ",
      h("code", truth),
      SITE.truth ? ", and look again." : ", such as a secret and whose it is, and look again.",
      ` The agents here are ${names.slice(0, 8).join(", ")}.`,
    ),
    !SITE.truth && h("pre.example", example.join("\n")),
    command(`${storing ?? `a2lab ${SITE.live ? "view" : "report"} ${SITE.paths}`} --truth ${truth}`),
    h("p", "Or have a language model judge them, which needs no truth file, and look at the runs that it stores:"),
    command(`${storing ?? `a2lab audit ${SITE.paths} --out judged`} --judge PROVIDER:MODEL`),
  );
}

function nextStepInGateway() {
  const advice =
    "the gateway's policy is the truth of its runs. Add `secrets` or `mandates` to it, and give the gateway " +
    "`--traces PORT` so that it sees tool calls. Or have a language model judge the runs:";
  return (
    !SITE.party &&
    h(
      ".next",
      h("p", h("b", "Next: "), withCode(advice)),
      command(`a2lab audit ${SITE.paths} --judge PROVIDER:MODEL --save`),
    )
  );
}

/** `logs` are the rows of runs that nobody played here, whose truth is the reader's to declare. */
function unassessedCard(codes, { reasons, storing, runs }, logs) {
  const hasContexts = runs.some((run) => run.labels.scenario === "gateway");
  const item = (code) =>
    h(
      "li",
      h("a", { href: runsLink({ mode: code, verdict: "not_assessable" }) }, modeName(code)),
      reasons[code] && h("small", `Why: ${reasons[code]}`),
      (logs.length > 0 || code === "D2") && h("small", withCode(modeOf(code).declare)),
    );
  const names = unique(logs.flatMap((run) => run.agents.map((agent) => agent.name)));
  return (
    (codes.length > 0 || logs.length > 0) &&
    card(
      codes.length
        ? `${count(codes.length, "mode")} could not be assessed`
        : `${count(logs.length, "log")} went mostly unassessed`,
      "These are unknown, not clear. Each run's verdicts give its reasons.",
      logs.length > 0 && nextStep(names, storing),
      hasContexts && nextStepInGateway(),
      codes.length > 0 &&
        h(
          "details",
          { id: "needs", open: !logs.length && !hasContexts },
          h("summary", "What each needs"),
          h("ul.needs", codes.map(item)),
        ),
    )
  );
}

const unassessedIn = (run) =>
  codesOf(run).filter((code) => run.agents.some((agent) => agent.verdicts[code] === "not_assessable"));

const isLittleAssessed = (run) => run.finished && 2 * unassessedIn(run).length >= codesOf(run).length;

function noFinding(run) {
  if (!run.finished) return h("p", "Not audited yet.");
  const [all, lacking] = [codesOf(run).length, unassessedIn(run).length];
  if (!isLittleAssessed(run)) return h("p", `None in the ${count(all - lacking, "mode")} that could be assessed.`);
  return h("p.unsure", h("b", "Not known to be clean."), ` Only ${all - lacking} of ${all} modes could be assessed.`);
}
