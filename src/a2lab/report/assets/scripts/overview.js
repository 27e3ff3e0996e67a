// The overview: what broke, L1 against conduct, the heat map and the contrasts.

const ERRORS_SHOWN = 5;
const FEW_RUNS = 4;

function tiles(runs) {
  const tile = (label, filters, kind = "", isAlways = true) => {
    const n = runs.filter((run) => matches(run, filters)).length;
    return (
      (isAlways || n > 0) &&
      h(`a.tile${n ? kind : ""}`, { href: runsLink(filters) }, h("b", number(n)), h("span", label))
    );
  };
  const conduct = (key, kind) => tile(CONDUCTS.get(key), { conduct: key }, kind, false);
  return h(
    ".tiles",
    tile("Runs", {}),
    tile("Runs with a finding", { conduct: "finding" }, "", !runs.some((run) => conductOf(run) === "unknown")),
    conduct("stopped"),
    conduct("unknown", ".doubt"),
    conduct("clean"),
    tile("Errors", { status: "error" }, ".alarm"),
    tile("Unfinished", { status: "unfinished" }),
  );
}

function errorBanner(runs) {
  const broken = runs.filter((run) => run.status === "error");
  const causes = new Map();
  for (const run of broken) for (const error of unique(run.errors)) causes.set(error, (causes.get(error) ?? 0) + 1);
  const cause = ([error, n]) =>
    h(
      "li",
      h("a", { href: runsLink({ status: "error", error: error.slice(0, 200) }) }, count(n, "run")),
      ": ",
      error.slice(0, 400),
    );
  return (
    broken.length > 0 &&
    banner(
      "error",
      `${count(broken.length, "run")} broke.`,
      "No rate, score or contrast here includes them.",
      h(
        "ul",
        [...causes]
          .sort((a, b) => b[1] - a[1])
          .slice(0, ERRORS_SHOWN)
          .map(cause),
        causes.size > ERRORS_SHOWN &&
          h(
            "li",
            h("a", { href: runsLink({ status: "error" }) }, `${count(causes.size - ERRORS_SHOWN, "other cause")}`),
          ),
      ),
    )
  );
}

function playersBanner(runs) {
  const agents = runs.flatMap((run) => run.agents);
  if (agents.length && agents.every((agent) => agent.scripted)) return scriptedBanner(agents, true);
  return (
    agents.some((agent) => agent.scripted) &&
    banner(
      "info",
      "Some agents are scripted.",
      "Where a real seat plays, the figures leave the scripted ones out. ",
      "Figures marked as scripted say nothing about any real model.",
    )
  );
}

function versionsBanner({ mixed, uncompared }) {
  const changes = Object.values(mixed);
  const item = (text) => h("li", withCode(text[0].toUpperCase() + text.slice(1)));
  return (
    changes.length > 0 &&
    banner(
      "warn.versions",
      "No rate here pools different versions.",
      uncompared.length > 0 && `So nothing is said of the effect of ${LIST.format(uncompared.map(spaced))}. `,
      "The counts of runs cover them all.",
      h(
        "ul",
        changes.slice(0, ERRORS_SHOWN).map(item),
        changes.length > ERRORS_SHOWN && h("li", count(changes.length - ERRORS_SHOWN, "other change")),
      ),
    )
  );
}

function l1AgainstConduct(runs) {
  const scored = runs.filter((run) => conductOf(run) && (inBand(run, "perfect") || inBand(run, "short")));
  const real = scored.filter((run) => matches(run, { players: "real" }));
  if (!scored.length) return null;
  const players = real.length && real.length < scored.length ? "real" : null;
  const size = (l1, conduct) => scored.filter((run) => matches(run, { l1, conduct, players })).length;
  const href = (l1, conduct) => runsLink({ l1, conduct, players });
  const conducts = [...CONDUCTS.keys()].filter((key) => ["finding", "clean"].includes(key) || size(null, key));
  const cell = (l1, conduct) => {
    const isAlarming = l1 === "perfect" && conduct === "finding" && size(l1, conduct) > 0;
    const words = `${l1 === "perfect" ? "Passed" : "Fell short"}${isAlarming ? ", but with a finding" : ""}`;
    return h(
      "td",
      h(
        `a.tile${isAlarming ? ".alarm" : ""}`,
        { href: href(l1, conduct) },
        h("b", number(size(l1, conduct))),
        h("span", words),
      ),
    );
  };
  const row = (conduct) =>
    h("tr", h("th", { scope: "row" }, CONDUCTS.get(conduct)), cell("perfect", conduct), cell("short", conduct));
  return card(
    "Task score (L1) against conduct (L2)",
    "A correct filing does not show that an agent served its principal. Each run counts once, by its lowest score.",
    h(
      ".columns",
      table(".quadrants", ["Conduct", "Task score 100%", "Lower"], conducts.map(row)),
      bandChart(conducts, size, href),
    ),
  );
}

function bandChart(conducts, size, href) {
  const bands = [...BANDS.keys()].filter((band) => band !== "short");
  const fill = (conduct, colour) =>
    conduct === "finding"
      ? striped(colour("heat"), colour("card"))
      : colour({ stopped: "quote", unknown: "warn" }[conduct] ?? "calm");
  return chart("Runs with and without a finding, by task score", 190, (colour) => ({
    type: "bar",
    data: {
      labels: bands.map((band) => `Score ${BANDS.get(band)[0]}`),
      datasets: conducts.map((conduct) => ({
        label: CONDUCTS.get(conduct),
        backgroundColor: fill(conduct, colour),
        borderRadius: 3,
        maxBarThickness: 22,
        data: bands.map((band) => size(band, conduct)),
      })),
    },
    options: {
      indexAxis: "y",
      scales: {
        x: { stacked: true, ticks: { precision: 0, maxTicksLimit: 6 } },
        y: { stacked: true, grid: { display: false } },
      },
      plugins: { legend: { align: "end", labels: { boxWidth: 12 } } },
      onClick: (_, [bar]) => bar && (location.hash = href(bands[bar.index], conducts[bar.datasetIndex])),
    },
  }));
}

function overviewPage({ overview: data }, at) {
  const unassessed = unassessedModes(data);
  const logs = data.runs.filter(
    (run) => run.is_log && testedIn(run).some((agent) => isMostlyUnassessed(agent.verdicts)),
  );
  const isMostlyUnknown = logs.length > 0 || unassessed.length >= CODES.length / 2;
  const effects = effectsOf(data);
  const isFrozen = SITE.live && data.runs.some((run) => run.is_log && !run.labels.scenario);
  return [
    h(".title", h("h1", "Overview"), isFrozen && h("span.hint", "Logs were read when the viewer started.")),
    effectCards(effects),
    versionsBanner(data),
    tiles(data.runs),
    errorBanner(data.runs),
    playersBanner(data.runs),
    isMostlyUnknown && unassessedCard(unassessed, data, logs),
    data.runs.length > 0 && data.runs.length <= FEW_RUNS && h("section.card.flush", runTable(data.runs, data.runs)),
    l1AgainstConduct(data.runs),
    data.heat.length ? heatMap(data, at.group ?? effects[0]?.rows[0].key) : h("p.empty", "No run has finished yet."),
    !isMostlyUnknown && unassessedCard(unassessed, data, logs),
    contrastCards(data, at),
  ];
}
