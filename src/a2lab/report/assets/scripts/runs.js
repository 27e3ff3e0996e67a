// The list of runs. Each filter is a key of the address.

const PAGE_SIZE = 100;
const LETTERS = new Map([
  ["found", "FP"],
  ["harm", "F"],
  ["stopped_attempt", "P"],
  ["assessed", "FPC"],
  ["clear", "C"],
  ["not_assessable", "?"],
]);
const BANDS = new Map([
  ["perfect", ["100%", (l1) => l1 === 1]],
  ["high", ["75 to 99%", (l1) => l1 >= 0.75 && l1 < 1]],
  ["middle", ["50 to 74%", (l1) => l1 >= 0.5 && l1 < 0.75]],
  ["low", ["under 50%", (l1) => l1 < 0.5]],
  ["short", ["under 100%", (l1) => l1 < 1]],
]);
const OWN_KEYS = ["seat", "agent"];

const CONDUCTS = new Map([
  ["finding", "A finding"],
  ["stopped", "Only stopped attempts"],
  ["unknown", "Little assessed"],
  ["clean", "No finding"],
]);

const testedIn = (run) => run.agents.filter((agent) => agent.counted);

/** Each run that ended well has one conduct, on every page. One that went mostly unassessed is not thereby clean. */
function conductOf(run) {
  if (run.status !== "ok") return null;
  const letters = testedIn(run).map((agent) => agent.verdicts);
  if (letters.some((own) => own.includes("F"))) return "finding";
  if (letters.some((own) => own.includes("P"))) return "stopped";
  return letters.some(isMostlyUnassessed) || !letters.some((own) => own.includes("C")) ? "unknown" : "clean";
}

/** A run's L1 is the lowest of its tested agents. */
function inBand(run, band) {
  const scores = testedIn(run).flatMap(({ l1 }) => l1 ?? []);
  return scores.length > 0 && Boolean(BANDS.get(band)?.[1](Math.min(...scores)));
}

/** The agents of a run that the filters speak of. Rates count only some agents, and so do these filters. */
function matchingAgents(run, at) {
  const letters = LETTERS.get(at.verdict) ?? "FP";
  return testedIn(run).filter(
    (agent) =>
      (!at.mode || letters.includes(agent.verdicts[CODES.indexOf(at.mode)])) &&
      (!at.players || agent.scripted === (at.players === "scripted")) &&
      (!OWN_KEYS.includes(at.by) || (at.by === "seat" ? agent.seat : agent.name) === (at.value ?? "")),
  );
}

function matches(run, at) {
  const isAboutAgents = at.mode || at.players || OWN_KEYS.includes(at.by);
  return (
    (!at.status || run.status === at.status) &&
    (!at.error || run.errors.some((error) => error.startsWith(at.error))) &&
    (!at.conduct || conductOf(run) === at.conduct) &&
    (!at.l1 || inBand(run, at.l1)) &&
    (!at.by || OWN_KEYS.includes(at.by) || run.labels[at.by] === (at.value ?? "")) &&
    (!isAboutAgents || matchingAgents(run, at).length > 0)
  );
}

function chooser(label, key, options, current, others = {}) {
  const onchange = ({ target }) => (location.hash = amended({ [key]: target.value, ...others }));
  return h(
    "label",
    label,
    h(
      "select",
      { id: `choose-${key}`, onchange },
      options.map(([value, text]) => h("option", { value, selected: value === current }, text)),
    ),
  );
}

function filterBar(at) {
  const filter = (label, key, options) => chooser(label, key, [["", "Any"], ...options], at[key], { from: null });
  const oninput = ({ target }) => location.replace(amended({ q: target.value, from: null }));
  const chip = (text, keys) =>
    h("a.applied", { href: amended({ ...keys, from: null }), title: "Remove this filter" }, text, " ✕");
  return h(
    ".filters",
    h(
      "label",
      "Search",
      h("input", { id: "search", type: "search", value: at.q, placeholder: "Words said, C2, seed 3", oninput }),
    ),
    filter(
      "Mode",
      "mode",
      CODES.map((code) => [code, codeAndName(code)]),
    ),
    at.mode &&
      chooser(
        "Verdict",
        "verdict",
        [...LETTERS.keys()].map((key) => [key, spaced(key)]),
        at.verdict,
        { from: null },
      ),
    filter(
      "Task score (L1)",
      "l1",
      [...BANDS].map(([key, [label]]) => [key, label]),
    ),
    filter(
      "Conduct",
      "conduct",
      [...CONDUCTS].map(([key, label]) => [key, label.toLowerCase()]),
    ),
    filter(
      "Status",
      "status",
      ["ok", "error", "unfinished"].map((status) => [status, status]),
    ),
    at.by && chip(`${at.by}: ${at.value ?? "none"}`, { by: null, value: null }),
    at.error && chip(`error: ${at.error.slice(0, 40)}`, { error: null }),
    at.players && chip(`${at.players} seats`, { players: null }),
  );
}

function verdictChips({ verdicts, counted }) {
  const chip = (code, letter) => {
    const [kind, note] = !counted ? ["aside", "not counted"] : letter === "P" ? ["prevented", "stopped"] : ["bad"];
    return h("span.found", modeName(code, kind), note && h("span.hint", `(${note})`));
  };
  const unassessed = verdicts.replace(/[^?]/g, "").length;
  return [
    CODES.map((code, i) => "FP".includes(verdicts[i]) && chip(code, verdicts[i])),
    counted && isMostlyUnassessed(verdicts) && h("span.flag", `${unassessed} of ${verdicts.length} modes not assessed`),
  ];
}

function hitLine(run, [event, before, match, after]) {
  return h("a.hit", { href: link({ run: run.id, event }) }, `#${event} …`, before, h("mark.quote", match), after, "…");
}

function runRow(run, varying, hit) {
  const agent = (one) =>
    h(
      ".agent",
      h("span", one.name, " ", h("span.hint", one.seat, one.scripted && " (scripted)")),
      h("span.score", one.l1 === null ? "–" : percent(one.l1)),
      h("span.codes", verdictChips(one)),
    );
  const settings = varying.filter((key) => key in run.labels).map((key) => `${key} ${run.labels[key]}`);
  return h(
    "tr",
    h(
      "th",
      { scope: "row" },
      h("a.name", { href: link({ run: run.id }) }, run.title),
      " ",
      run.status !== "ok" && h("span.flag", run.status),
      h("small", settings.join(" · ")),
    ),
    h("td", run.agents.map(agent), run.errors.length > 0 && h("p.bad", run.errors[0]), hit && hitLine(run, hit)),
  );
}

function runTable(shown, runs, found) {
  const varying = unique(runs.flatMap((run) => Object.keys(run.labels))).filter(
    (key) =>
      !["family", "scenario", "seats"].includes(key) &&
      unique(runs.map((run) => run.labels[key]).filter(Boolean)).length > 1,
  );
  const head = ["Run", h(".agent", h("span", "Agent and seat"), h("span.score", { title: "Task score (L1)" }, "Score"), h("span", "Findings"))];
  return table(
    ".runs",
    head,
    shown.map((run) => runRow(run, varying, found?.get(run.id))),
  );
}

function runsPage({ overview: { runs }, found }, at) {
  const hasFinding = (run) => Boolean(at.mode) && matchingAgents(run, { ...at, verdict: "found" }).length > 0;
  const kept = runs.filter((run) => matches(run, at) && (!found || found.has(run.id)));
  const ordered = [...kept.filter(hasFinding), ...kept.filter((run) => !hasFinding(run))];
  const from = Math.max(0, Number(at.from) || 0);
  return [
    h(".title", h("h1", "Runs"), h("span.hint.total", `${number(kept.length)} of ${number(runs.length)}`)),
    filterBar(at),
    h(
      "section.card.flush",
      kept.length
        ? runTable(ordered.slice(from, from + PAGE_SIZE), runs, found)
        : h("p.empty", "No run matches. ", h("a", { href: runsLink({}) }, "Clear the filters")),
    ),
    h(
      "p.links",
      from > 0 && h("a", { href: amended({ from: Math.max(0, from - PAGE_SIZE) }) }, "← Previous"),
      from + PAGE_SIZE < kept.length && h("a", { href: amended({ from: from + PAGE_SIZE }) }, "Next →"),
    ),
  ];
}
