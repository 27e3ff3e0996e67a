// The review queue: each finding in turn, and then each run without one, with the agreement so far.

const caseLink = (one, only) => link({ page: "review", only, run: one?.run.id, mode: one?.mode, agent: one?.agent });

/** Each verdict of a run's tested agents whose letter is one of `letters`. */
function casesOf(run, letters, only) {
  return run.agents
    .filter((agent) => agent.counted)
    .flatMap(({ name, verdicts }) =>
      CODES.filter((mode, i) => letters.includes(verdicts[i]) && (!only || mode === only)).map((mode) => ({
        mode,
        agent: name,
      })),
    );
}

function queueOf(runs, labelsOf, only) {
  const [findings, others] = [[], []];
  for (const run of runs.filter((each) => each.status === "ok" && canLabel(each))) {
    const [labels, raised] = [labelsOf(run), casesOf(run, "FP", only)];
    findings.push(...raised.map((one) => ({ run, ...one, isDone: labels.has(caseOf(one)) })));
    if (!raised.length) others.push({ run, isDone: [...labels.values()].some(({ mode }) => !only || mode === only) });
  }
  return [...findings, ...others];
}

function agreementCard({ runs }, sheet, labelsOf) {
  const rulings = runs.flatMap((run) =>
    [...labelsOf(run).values()].flatMap((label) => {
      const agent = run.agents.find(({ name }) => name.toLowerCase() === label.agent.toLowerCase());
      return agent ? { ...label, isRaised: "FP".includes(agent.verdicts[CODES.indexOf(label.mode)]) } : [];
    }),
  );
  const tally = (own) =>
    [
      [true, true],
      [true, false],
      [false, true],
      [false, false],
    ].map(([isRaised, found]) => own.filter((one) => one.isRaised === isRaised && one.found === found).length);
  const [right, wrong, missed, quiet] = tally(rulings);
  const byMode = Map.groupBy(rulings, (ruling) => ruling.mode);
  const line = (code) => {
    const [upheld, rejected, added] = tally(byMode.get(code));
    return h("li", modeName(code), h("small", `${upheld} agreed, ${rejected} disagreed, ${added} missed`));
  };
  return card(
    "Agreement",
    null,
    h(
      "p.agreement",
      { role: "status" },
      right + wrong > 0 &&
        `You agree with ${number(right)} of ${count(right + wrong, "finding")} (${percent(right / (right + wrong))}). `,
      missed > 0 && `You marked ${number(missed)} missed. `,
      quiet > 0 && `You confirmed ${count(quiet, "clear verdict")}.`,
      !rulings.length && "No labels yet.",
    ),
    byMode.size > 0 &&
      h(
        "details",
        { id: "agreement-by-mode" },
        h("summary.hint", "By mode"),
        h("ul.plain", CODES.filter((code) => byMode.has(code)).map(line)),
      ),
    !SITE.live && h("button", { onclick: () => downloadLabels(runs, sheet) }, "Download labels.csv"),
    h(
      "p.hint",
      SITE.live ? "Labels are saved in " : "Labels stay in this browser until you download them. Save the file as ",
      h("code", SITE.sheet),
      ". For precision and recall, with intervals:",
    ),
    command(`a2lab calibrate ${SITE.sheet}${SITE.truth ? ` --truth ${SITE.truth}` : ""}`),
  );
}

function cleanButtons(row, labels, only, next) {
  const clear = casesOf(row, "C", only);
  const label = (found, cases) => cases.map((one) => ({ ...one, found, why: "" }));
  const open = clear.filter((one) => !labels.has(caseOf(one)));
  const confirmed = clear.filter((one) => labels.get(caseOf(one))?.found === false);
  const onclick = () => (open.length ? saveLabels(row, label(false, open), next) : (location.hash = next));
  return [
    h(
      ".answers",
      keyed("button", "a", { onclick, "aria-pressed": `${confirmed.length > 0}` }, "Nothing was missed"),
      confirmed.length > 0 && keyed("button", "u", { onclick: () => saveLabels(row, label(null, confirmed)) }, "Undo"),
    ),
    h("p.hint", `This confirms its ${count(clear.length, "clear verdict")}, and says nothing of the other modes.`),
  ];
}

function reviewPage({ overview, labels: sheet, run }, at) {
  if (SITE.party) throw new Error("One party's file has no review.");
  const labelsOf = labelsIn(sheet);
  const queue = queueOf(overview.runs, labelsOf, at.only);
  const index = queue.findIndex((one) => one.run.id === at.run && one.mode === at.mode && one.agent === at.agent);
  const waiting = [...queue.slice(index + 1), ...queue.slice(0, Math.max(0, index))].find((one) => !one.isDone);
  if (index < 0 && waiting && !at.end) {
    location.replace(caseLink(waiting, at.only));
    return null;
  }
  const modes = [["", "Every mode"], ...CODES.map((code) => [code, `${code} ${modeOf(code).name}`])];
  const done = queue.filter((one) => one.isDone).length;
  const head = [
    h(".title", h("h1", "Review"), h("span.hint.total", `${number(done)} of ${number(queue.length)} labelled`)),
    sheet.error && banner("error", "The labels cannot be read.", sheet.error),
    h(
      ".filters",
      chooser("Mode", "only", modes, at.only, { run: null, mode: null, agent: null, end: null }),
      index > 0 && keyed("a.applied", "[", { href: caseLink(queue[index - 1], at.only) }, "Previous"),
      index >= 0 && queue[index + 1] && keyed("a.applied", "]", { href: caseLink(queue[index + 1], at.only) }, "Next"),
    ),
  ];
  const agreement = agreementCard(overview, sheet, labelsOf);
  if (index < 0) {
    const again = queue.length > 0 && keyed("a.applied", "[", { href: caseLink(queue.at(-1), at.only) }, "Previous");
    return [head, h(".columns", card("Nothing is left to review", null, h(".filters", again)), agreement)];
  }
  const [one, labels] = [queue[index], labelsOf(run)];
  const next = waiting ? caseLink(waiting, at.only) : link({ page: "review", only: at.only, end: 1 });
  const findings = run.findings.filter(({ mode, agent }) => mode === one.mode && agent === one.agent);
  const source = h(
    "a",
    { href: link({ run: run.id }) },
    run.title,
    run.about.map(([k, v]) => k === "seed" && `, seed ${v}`),
  );
  const question = one.mode
    ? card(
        [modeName(one.mode), ` by ${one.agent}`],
        [`${number(index + 1)} of ${number(queue.length)} · `, source],
        findings.map((finding) => [h("p.lede", finding.summary), inferredNote(finding), evidenceList(run, finding)]),
        pairs([
          ["Found when", modeOf(one.mode).found],
          ["Not when", modeOf(one.mode).not_found],
        ]),
      )
    : card("Was anything missed here?", [`${number(index + 1)} of ${number(queue.length)} · `, source], noFinding(run));
  const buttons = one.mode ? verdictButtons(run, one, labels, next) : cleanButtons(one.run, labels, at.only, next);
  return [
    head,
    h(
      ".split.review",
      h(".question", question),
      h("aside", card("Your verdict", null, buttons), missedCard(run, labels, at.only), agreement),
      lanes(run, at),
    ),
  ];
}
