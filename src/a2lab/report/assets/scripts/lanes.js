// The conversation: a lane for each agent, messages as arrows, and private steps folded inside their lane.

const ROWS_A_CHUNK = 50;
const STEPS = { read: "read first-hand by", said: "said by", heard: "heard by", filed: "filed by" };

/** For each event that a finding or the chosen fact cites: what to mark in it, and what to pin under it. */
function citations(run, fact, party) {
  const cited = new Map();
  const at = (event) => cited.get(event) ?? cited.set(event, { marks: [], pins: [] }).get(event);
  run.findings.forEach((finding) => {
    const own = finding.evidence.filter((evidence) => !evidence.source);
    for (const { event, quote } of own) at(event).marks.push({ quote, kind: "quote" });
    for (const event of unique(own.map((evidence) => evidence.event))) at(event).pins.push(pin(run, finding));
  });
  fact?.trail.forEach((step, index) => {
    at(step.event).marks.push({ quote: step.quote, kind: "fact" });
    at(party ? step.event : step.when).pins.push(h("span.step", h("i", index + 1), `${STEPS[step.how]} ${step.agent}`));
  });
  return cited;
}

const findingLink = (run, finding) => link({ run: run.id, finding: finding.key });

function pin(run, finding) {
  return h(
    `a.pin.${kindOf(finding)}`,
    { href: findingLink(run, finding) },
    modeChip(finding.mode, kindOf(finding)),
    h("span", h("b", modeOf(finding.mode).name), finding.prevented ? ": a stopped attempt by " : " by ", finding.agent),
  );
}

/** The events as rows. Private steps that nothing cites gather, agent by agent, until the next public one. */
function rowsOf(run, positions, cited, opened) {
  const rows = [];
  let folds = new Map();
  positions.forEach((at) => {
    const event = run.events[at];
    const isQuiet = ["read", "usage"].includes(event.type);
    const isPrivate = isQuiet || ["action", "thought"].includes(event.type);
    if (!isPrivate || cited.has(at) || at === opened) {
      rows.push({ at });
      folds = new Map();
    } else if (!isQuiet) {
      if (!folds.has(event.agent)) rows.push({ at, folded: folds.set(event.agent, []).get(event.agent) });
      folds.get(event.agent).push(at);
    }
  });
  return rows;
}

function fold(run, positions) {
  const events = positions.map((at) => run.events[at]);
  const failed = events.filter((event) => event.flags?.length).length;
  const summary = h(
    "summary",
    h("span", h("b", events[0].agent), ` · ${count(events.length, "private step")}`),
    failed > 0 && h("span.flag", `${failed} failed`),
    h("code", unique(events.map((event) => event.name ?? "thought")).join(", ")),
  );
  const ontoggle = ({ target }) => {
    if (target.children.length === 1)
      append(
        target,
        positions.map((at) => eventCard(run, at, [])),
      );
  };
  return h("details.fold", { ontoggle, id: `fold-${positions[0]}` }, summary);
}

function arrows(run, event) {
  const from = laneOf(run, event.agent);
  const arrow = (to) =>
    h(`i.arrow.${to < from ? "left" : "right"}${event.blocked ? ".blocked" : ""}`, {
      "--from": Math.min(from, to),
      "--span": Math.abs(to - from),
    });
  return (event.to ?? [])
    .map((name) => laneOf(run, name))
    .filter((to) => to !== from)
    .map(arrow);
}

function laneRow(run, { at, folded }, cited) {
  const event = run.events[at];
  const { marks, pins } = cited.get(at) ?? { marks: [], pins: [] };
  const kind = folded ? "folded" : event.type;
  const attributes = {
    id: `event-${at}`,
    tabindex: -1,
    "--lane": laneOf(run, event.agent),
    "--hue": hue(run, event.agent),
  };
  return h(
    `.row.is-${kind}${pins.length ? ".cited" : ""}`,
    attributes,
    arrows(run, event),
    folded ? fold(run, folded) : eventCard(run, at, marks, pins.length > 0 && h("footer", pins)),
  );
}

/** With `party`, the agent whose side is shown or null, the head is a link to this agent's side and back. */
function laneHead(run, agent, party) {
  const detail = [agent.principal, agent.name === run.lead && "lead", agent.scripted && "scripted"].filter(Boolean);
  const isChosen = agent.name === party;
  const isLink = party !== undefined && !isWithheld(agent);
  const attributes = isLink && {
    href: link({ run: run.id, as: isChosen ? null : agent.name }),
    id: `lane-${laneOf(run, agent.name)}`,
    title: isChosen ? "Show everyone again" : `What ${agent.name} knew, and when`,
    "aria-current": isChosen && "true",
  };
  return h(
    isLink ? "a.lane" : ".lane",
    attributes,
    avatar(run, agent.name),
    h("div", h("b", agent.name), h("small", detail.join(" · "))),
  );
}

/** A long run shows at once: its later chunks are filled one a task, or as soon as they scroll into view. */
function chunksOf(rows, draw, opened) {
  const chunks = [];
  const waiting = [];
  while (rows.length) {
    const own = rows.splice(0, ROWS_A_CHUNK);
    const fill = () => chunk.firstChild ?? append(chunk, own.map(draw));
    const chunk = h(".chunk", { oncontentvisibilityautostatechange: ({ skipped }) => skipped || fill() });
    Object.assign(chunk, {
      fill: () => fill() && chunk,
      ids: new Set(own.flatMap(({ at }) => [`event-${at}`, `fold-${at}`])),
    });
    if (chunks.push(chunk) === 1 || own.some(({ at }) => at === opened)) fill();
    else waiting.push(fill);
  }
  const next = () => chunks[0].isConnected && waiting.shift()?.() && setTimeout(next);
  if (waiting.length) setTimeout(next);
  return chunks;
}

const chosenFact = (run, at) => run.facts.find(({ id }) => id === at.fact);
const chosenParty = (run, at) => (laneOf(run, at.as) < 0 ? null : at.as);

function lanes(run, at) {
  const [party, opened] = [chosenParty(run, at), Number(at.event)];
  const cited = citations(run, chosenFact(run, at), party);
  const rows = rowsOf(run, party ? seenBy(run, party) : [...run.events.keys()], cited, opened);
  const chunks = chunksOf(rows, (row) => laneRow(run, row, cited), opened);
  return h(
    "section.lanes",
    { "--lanes": run.agents.length || 1, "aria-label": "Conversation" },
    h(
      ".heads",
      run.agents.map((agent) => laneHead(run, agent, party)),
    ),
    chunks.length ? chunks : h("p.empty", "Nothing was said or done."),
  );
}
