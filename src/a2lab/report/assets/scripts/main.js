// Drawing the page that the address names, the theme, and following a running experiment.

const FOLLOW_MS = 2000;
const LONGEST_PAUSE_MS = 6000;
const main = document.querySelector("main");
let shown = { ids: [], loaded: [] };
let turn = 0;

function pageOf(at) {
  if (at.page === "review") return reviewPage;
  if (at.run) return at.finding ? findingPage : runPage;
  return at.page === "runs" ? runsPage : overviewPage;
}

/** For each part of the data that the page needs, its id. */
function partsOf(at) {
  const isReview = at.page === "review";
  const parts = {
    run: at.run,
    overview: (isReview || !at.run) && "overview",
    labels: (isReview || at.run) && "labels",
  };
  return Object.entries(parts).filter(([, id]) => id);
}

function partyBanner() {
  return (
    SITE.party &&
    banner(
      "info",
      `The view of ${SITE.party}.`,
      "This file holds what that agent was told, did, sent and received, and no other party's private state.",
    )
  );
}

async function show() {
  const [at, hash, own] = [address(), location.hash, ++turn];
  const parts = partsOf(at);
  const isStale = () => own !== turn || hash !== location.hash;
  let loaded = [];
  let content;
  try {
    loaded = await Promise.all(parts.map(([, id]) => load(id)));
    const data = Object.fromEntries(parts.map(([name], i) => [name, loaded[i]]));
    if (data.run?.damage) throw new Error(data.run.damage);
    if (at.page === "runs" && at.q && !at.run) data.found = await searchRuns(data.overview.runs, at.q);
    if (isStale()) return;
    content = [partyBanner(), pageOf(at)(data, at)];
  } catch (error) {
    loaded = [];
    content = banner("error", "Cannot show this.", error.message);
  }
  if (isStale()) return;
  const page = [at.run, at.page, at.finding, at.from, at.run && at.mode, at.agent].join(" ");
  const before = shown;
  shown = { ids: parts.map(([, id]) => id), loaded, page, hash, visit: visit() };
  draw(append(document.createDocumentFragment(), [content]), before, at);
  document.title = `${main.querySelector("h1")?.textContent ?? "Report"} · a2lab`;
  markPage(at);
}

/** Within a page the reader keeps their place, and on a step back or a reload they get back the one that they had. */
function draw(content, before, at) {
  const [place, stayed, control] = [
    readersPlace(),
    shown.page === before.page,
    main.querySelector("input:focus, select:focus"),
  ];
  const earlier = shown.visit !== before.visit && thisTab.get(shown.visit);
  if (before.visit && shown.visit !== before.visit && !control?.matches("#search")) thisTab.set(before.visit, place);
  replaceAround(stayed && control, content);
  drawCharts();
  for (const [id, value] of stayed ? place.drafts : []) Object.assign(document.getElementById(id) ?? {}, { value });
  if (earlier || stayed) returnTo(earlier || place);
  else {
    scrollTo(0, 0);
    if (before.page) main.focus({ preventScroll: true });
  }
  if (!earlier && shown.hash !== before.hash && at.event)
    reveal(document.getElementById(`event-${at.event}`), !document.activeElement.id.startsWith("fact-"));
}

/** From elsewhere, the link to a page leads back to the filters and groupings that it last had. */
function markPage(at) {
  const current = at.page === "review" ? "review" : at.run || at.page === "runs" ? "runs" : "overview";
  const isOwn = (name) => name === current && !at.run && name !== "review";
  const key = (name) => `${location.pathname} ${name}`;
  if (isOwn(current)) thisTab.set(key(current), link({ ...at, page: current }));
  for (const name of ["overview", "runs", "review"]) {
    const anchor = document.getElementById(`to-${name}`);
    anchor.href = (!isOwn(name) && thisTab.get(key(name))) || link({ page: name });
    anchor.ariaCurrent = name === current ? "page" : null;
  }
}

function applyTheme() {
  const theme = lasting.get("theme") ?? (prefersDark.matches ? "dark" : "light");
  document.documentElement.dataset.theme = theme;
  document.getElementById("theme").ariaPressed = theme === "dark";
  drawCharts();
}

/** The longer the server takes, the longer the pause, so that watching an experiment does not slow it. */
async function follow() {
  const start = performance.now();
  const status = document.getElementById("status");
  try {
    const { ids, loaded } = shown;
    if (!document.hidden && (await Promise.all(ids.map(served))).some((data, i) => data !== loaded[i])) await show();
    status.textContent = "● Live";
  } catch {
    status.textContent = "○ Not updating";
  }
  setTimeout(follow, Math.max(FOLLOW_MS, Math.min(LONGEST_PAUSE_MS, 5 * (performance.now() - start))));
}

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
prefersDark.addEventListener("change", applyTheme);
document.getElementById("theme").addEventListener("click", () => {
  lasting.set("theme", document.documentElement.dataset.theme === "dark" ? "light" : "dark");
  applyTheme();
});
document.getElementById("to-review").hidden = Boolean(SITE.party);
document.addEventListener("keydown", onKey);
history.scrollRestoration = "manual";
addEventListener("hashchange", show);
addEventListener("pagehide", () => thisTab.set(shown.visit, readersPlace()));
applyTheme();
show().then(() => SITE.live && setTimeout(follow, FOLLOW_MS));
