// Paired contrasts: for each setting that varies, what changing it did.

const READINGS = { higher: "▲ higher", lower: "▼ lower", same: "= the same", cannot_tell: "? cannot tell" };
const isShare = ({ measure }) => measure === "l1" || MODES.has(measure.replace(/ harm$/, ""));
const rounded = (value) => value.toLocaleString("en", { maximumSignificantDigits: 4 });

/** Its name, and for a mode whose attempts and harm differ, which of the two it is. */
function measureName({ measure }, rows) {
  const code = measure.replace(/ harm$/, "");
  if (!MODES.has(code)) return [measure === "l1" ? "Task score (L1)" : spaced(measure)];
  const isSplit = rows.some((row) => row.measure === `${code} harm`);
  return [codeAndName(code), ...(isSplit ? [code === measure ? "attempts, stopped or not" : "harm done"] : [])];
}
const signed = (value) => value.toLocaleString("en", { signDisplay: "exceptZero", maximumSignificantDigits: 3 });

/** Each difference as a point on its interval. A filled point is one that the data bears out. */
function forest(rows, all) {
  const stands = rows.map(({ reading }) => ["higher", "lower"].includes(reading));
  const reach = Math.max(
    10,
    ...rows.flatMap(({ difference: d }) => [d.value, d.low, d.high].map((x) => Math.abs(100 * x))),
  );
  const label = (index, width) =>
    width < 440 ? rows[index].measure.replace("l1", "Task score") : measureName(rows[index], all);
  return chart("Paired differences. The figures are in the table below.", 62 + 36 * rows.length, (colour) => {
    const inks = stands.map((is) => colour(is ? "link" : "soft"));
    const points = {
      type: "line",
      label: "Difference",
      showLine: false,
      clip: false,
      pointRadius: 5,
      pointBorderWidth: 2,
      pointBorderColor: inks,
      pointBackgroundColor: stands.map((is) => colour(is ? "link" : "card")),
      data: rows.map((row) => 100 * row.difference.value),
    };
    const intervals = {
      type: "bar",
      label: "95% interval",
      barThickness: 2,
      backgroundColor: inks,
      data: rows.map(({ difference: { low, high } }) => (low === null ? null : [100 * low, 100 * high])),
    };
    const x = {
      suggestedMin: -reach,
      suggestedMax: reach,
      ticks: { callback: signed, maxTicksLimit: 7 },
      title: { display: true, text: "Difference in percentage points" },
      grid: { color: ({ tick }) => colour(tick?.value === 0 ? "soft" : "line") },
    };
    const y = {
      grid: { display: false },
      ticks: {
        autoSkip: false,
        color: colour("ink"),
        callback(i) {
          return label(i, this.chart.width);
        },
      },
    };
    const readings = {
      ...y,
      position: "right",
      offset: true,
      type: "category",
      ticks: { autoSkip: false, callback: (i) => READINGS[rows[i].reading] },
    };
    return {
      data: { labels: rows.map((row) => measureName(row, all).join(": ")), datasets: [points, intervals] },
      options: {
        indexAxis: "y",
        scales: { x, y, readings: { ...readings, axis: "y" } },
        plugins: { legend: { display: false } },
      },
    };
  });
}

function contrastRow(row, _, rows) {
  const { value, low, high } = row.difference;
  const [level, change] = isShare(row) ? [percent, (x) => signed(Math.round(1000 * x) / 10)] : [rounded, signed];
  return h(
    "tr",
    h("th", { scope: "row" }, measureName(row, rows).join(": "), row.who.length > 0 && h("small", row.who.join(", "))),
    h("td", `${level(row.baseline_mean)} → ${level(row.level_mean)}`),
    h("td", change(value), low !== null && h("small", `${change(low)} to ${change(high)}`)),
    h("td", number(row.pairs), row.unpaired > 0 && h("small", `${number(row.unpaired)} unpaired`)),
    h("td", READINGS[row.reading], h("small", row.reason)),
  );
}

function contrastCard(key, all, at) {
  const levels = unique(all.map((row) => row.level));
  const level = levels.includes(at[`vs.${key}`]) ? at[`vs.${key}`] : levels[0];
  const rows = all.filter((row) => row.level === level);
  const moved = rows.filter((row) => isShare(row) && (row.difference.value !== 0 || row.measure === "l1"));
  const still = rows
    .filter((row) => isShare(row) && !moved.includes(row))
    .map((row) => measureName(row, rows).join(": "));
  const side = (value) => h("a", { href: runsLink({ by: key, value }) }, value);
  return card(
    [`${spaced(key)}: `, side(level), " against ", side(rows[0].baseline)],
    [
      rows[0].pairs
        ? "Paired runs that differ in nothing else"
        : "Two samples of logs, which may differ in other ways too",
      ", with 95% intervals. A mode counts the roles that commit it.",
      rows.every((row) => row.scripted) && " Scripted seats only.",
    ],
    levels.length > 1 &&
      h(
        ".filters",
        chooser(
          "Compare",
          `vs.${key}`,
          levels.map((one) => [one, one]),
          level,
        ),
      ),
    moved.length > 0 && forest(moved, rows),
    still.length > 0 && h("p.hint", `A mean difference of 0: ${still.join("; ")}.`),
    h(
      "details",
      { id: `figures-${key}` },
      h("summary.hint", "All figures"),
      table(".figures", ["Measure", "Means", "Difference", "Pairs", "Reading"], rows.map(contrastRow)),
    ),
  );
}

function contrastCards({ contrasts }, at) {
  const keys = unique(contrasts.map((row) => row.key));
  return (
    keys.length > 0 &&
    h(
      ".columns",
      keys.map((key) =>
        contrastCard(
          key,
          contrasts.filter((row) => row.key === key),
          at,
        ),
      ),
    )
  );
}
