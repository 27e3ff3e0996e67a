// The search of runs. A setting with its value, or a mode's code, is a filter; the other words are one phrase.

const TYPING_MS = 150;
const HIT_CONTEXT = 60;
const runTexts = new Map();
let lastSearch = {};

const settingsOf = (run) =>
  [
    ...Object.entries(run.labels),
    ...run.agents.flatMap(({ name, seat }) => [
      ["agent", name],
      ["seat", seat],
    ]),
  ].map(([key, value]) => `${key}=${value}`.toLowerCase());

const foundIn = (run) => CODES.filter((_, i) => run.agents.some((agent) => "FP".includes(agent.verdicts[i])));

function readQuery(query, runs) {
  const known = new Set(runs.flatMap(settingsOf));
  const tokens = query.toLowerCase().match(/"[^"]*"?|\S+/g) ?? [];
  const [tests, words] = [[], []];
  while (tokens.length) {
    const token = tokens.shift();
    const setting = known.has(`${token}=${tokens[0]}`) ? `${token}=${tokens.shift()}` : token;
    if (known.has(setting)) tests.push((run) => settingsOf(run).includes(setting));
    else if (MODES.has(token.toUpperCase())) tests.push((run) => foundIn(run).includes(token.toUpperCase()));
    else words.push(token.replace(/^"|"$/g, ""));
  }
  return { tests, phrase: words.join(" ").trim() };
}

/** The report's own answer to what the viewer asks its server. A run is parsed only if it has every word. */
async function searchFile(runs, phrase) {
  await parsed();
  const literal = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const pattern = new RegExp(phrase.split(/\s+/).map(literal).join("\\s+"), "i");
  const words = (phrase.match(/\w+/g) ?? []).map((word) => new RegExp(word, "i"));
  const textOf = ({ type, name, parts }) => [
    type === "action" ? name : "",
    ...parts.map((part) => part.raw ?? part.text),
  ];
  const hits = {};
  for (const { id } of runs) {
    if (!runTexts.has(id)) {
      const raw = document.getElementById(`data-${id}`).textContent;
      if (!words.every((word) => word.test(raw))) continue;
      runTexts.set(id, JSON.parse(raw).events?.map((event) => textOf(event).join("\n")) ?? []);
    }
    const at = runTexts.get(id).findIndex((text) => pattern.test(text));
    if (at < 0) continue;
    const { 0: match, index, input } = pattern.exec(runTexts.get(id)[at]);
    const after = input.slice(index + match.length).slice(0, HIT_CONTEXT);
    hits[id] = [at, input.slice(Math.max(0, index - HIT_CONTEXT), index), match, after];
  }
  return hits;
}

/** A map from the id of each run that matches to where the phrase stands in its events, if it does. */
async function searchRuns(runs, query) {
  if (lastSearch.runs === runs && lastSearch.query === query) return lastSearch.found;
  const { tests, phrase } = readQuery(query, runs);
  if (phrase && document.activeElement.id === "search") {
    await new Promise((resolve) => setTimeout(resolve, TYPING_MS));
    if (address().q !== query) return new Map();
  }
  const fromServer = async () => (await ask(`search.json?${new URLSearchParams({ q: phrase })}`)).json();
  const hits = !phrase ? {} : SITE.live ? await fromServer() : await searchFile(runs, phrase);
  const holds = (text) => text.toLowerCase().includes(phrase);
  const listed = (run) => [
    run.title,
    ...Object.values(run.labels),
    ...run.agents.flatMap((agent) => [agent.name, agent.seat]),
    ...run.summaries,
    ...foundIn(run).map((code) => modeOf(code).name),
    ...run.errors,
  ];
  const isMatch = (run) => tests.every((test) => test(run)) && (run.id in hits || listed(run).some(holds));
  lastSearch = { runs, query, found: new Map(runs.filter(isMatch).map((run) => [run.id, hits[run.id]])) };
  return lastSearch.found;
}
