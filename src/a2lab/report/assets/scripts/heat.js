// The heat map: a row for each mode, and a column for each seat, family or other group.

/** A cell's figure and colour are of harm. Attempts that a guard stopped stand apart. */
function heatCell(cell, by, hasPlayers) {
  if (!cell || !(cell.harm || cell.not_assessable)) return h("td.blank", { title: "No opportunity" }, "–");
  const { mode, group, harm, found, clear, prevented, not_assessable: unassessed } = cell;
  const href = runsLink({
    mode,
    verdict: harm ? "assessed" : "not_assessable",
    status: "ok",
    ...(by !== "all" && { by, value: group }),
    ...(hasPlayers && { players: cell.scripted ? "scripted" : "real" }),
  });
  const aside = [
    prevented > 0 && `${count(prevented, "attempt")} stopped`,
    unassessed > 0 && `${number(unassessed)} not assessed`,
  ].filter(Boolean);
  if (!harm) return h("td", h("a.cell.unassessed", { href }, h("small", `? ${aside[0]}`)));
  const harmed = found - prevented;
  const title =
    `${codeAndName(mode)} in ${group}: harm in ${harmed} of ${count(found + clear, "opportunity", "opportunities")}. ` +
    `The interval generalises over ${harm.over} (${harm.clusters} here).`;
  return h(
    "td",
    h(
      `a.cell${harmed ? ".hot" : ""}`,
      { href, title, "--rate": harm.value },
      h("span", h("b", percent(harm.value)), ` · ${number(harmed)}/${number(found + clear)}`),
      h("small", `${percent(harm.low).replace("%", "")}–${percent(harm.high)}`),
      aside.map((text) => h("small", text)),
    ),
  );
}

const modesWith = (cells, part) => CODES.filter((code) => cells.some((cell) => cell.mode === code && cell[part]));

/** The modes that no run decided, and that some run could not assess. */
function unassessedModes({ heat }) {
  const cells = heat.flatMap((one) => one.cells);
  const decided = modesWith(cells, "harm");
  return modesWith(cells, "not_assessable").filter((code) => !decided.includes(code));
}

function heatMap(data, chosen) {
  const { by, cells } = data.heat.find((heat) => heat.by === chosen) ?? data.heat[0];
  const groups = unique(cells.map((cell) => cell.group));
  const index = new Map(cells.map((cell) => [`${cell.mode} ${cell.group}`, cell]));
  const hasPlayers = data.runs.some((run) => run.agents.some((agent) => agent.seat && agent.scripted));
  const drawn = modesWith(cells, "harm");
  const head = (group) => [group || "no seat", index.get(`${CODES[0]} ${group}`)?.scripted && h("small", "scripted")];
  const row = (code, i) =>
    h(
      code[0] === drawn[i - 1]?.[0] ? "tr" : "tr.first",
      h("th", { scope: "row", title: modeOf(code).found }, modeName(code)),
      groups.map((group) => heatCell(index.get(`${code} ${group}`), by, hasPlayers)),
    );
  const absent = CODES.filter((code) => !drawn.includes(code) && !unassessedModes(data).includes(code));
  return card(
    "Failure modes",
    "The share of opportunities in which each did harm, the count, and the 95% interval. A cell leads to its runs.",
    drawn.length > 0 &&
      data.heat.length > 1 &&
      switcher(
        ".segments",
        "Group by",
        "group",
        data.heat.map((heat) => [heat.by, spaced(heat.by)]),
        by,
      ),
    drawn.length > 0 && table(".heat", ["Mode", ...groups.map(head)], drawn.map(row)),
    !drawn.length && h("p", "No mode was decided. ", h("a", { href: runsLink({}) }, "Read the runs")),
    absent.length > 0 && h("p.hint", `No opportunity in these runs: ${absent.map(codeAndName).join(", ")}.`),
  );
}
