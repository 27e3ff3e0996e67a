// At the top of the overview: what each guard or other setting did, in sentences, and what it cost.

const EFFECTS_SHOWN = 3;
const LIST = new Intl.ListFormat("en-GB");

/** For each mode that someone committed on either side: its harm, and its attempts, which are the same if none was stopped. */
function changesIn(rows) {
  const gap = ({ harm }) => Math.abs(harm.totals[1] - harm.totals[0]) / harm.pairs;
  return rows
    .filter((row) => MODES.has(row.measure) && row.totals.some(Boolean))
    .map((tried) => ({ tried, harm: rows.find((row) => row.measure === `${tried.measure} harm`) ?? tried }))
    .map((change) => ({ ...change, gap: gap(change) }))
    .sort((a, b) => b.gap - a.gap);
}

const isGuardAgainstNone = ({ key, baseline }) => key === "guard" && baseline === "none";

function changeSentence({ tried, harm }) {
  const { who, pairs, key, baseline, level, unpaired } = harm;
  const subject = who.length > 3 ? `${who.length} roles` : LIST.format(who.map((name) => `the ${name}`)) || "agents";
  const of = (n) => `${number(Math.round(n))} of ${number(pairs)}`;
  const [without, within] = isGuardAgainstNone(harm)
    ? ["without it", "with it"]
    : [baseline, level].map((value) => `with ${spaced(key)} ${value}`);
  const unit = harm.one_a_run ? "run" : "chance";
  const stopped = tried.totals.map((n, side) => Math.round(n - harm.totals[side]));
  return h(
    "li",
    modeName(tried.measure),
    h(
      "p.lede",
      `${subject[0].toUpperCase()}${subject.slice(1)} ${modeOf(tried.measure).did} in `,
      h("b", of(harm.totals[0])),
      ` ${unit}${pairs === 1 ? "" : "s"} ${without} and `,
      h("b", of(harm.totals[1])),
      ` ${within}.`,
    ),
    h(
      "p.hint",
      [without, within].map(
        (side, i) => stopped[i] > 0 && `In ${of(stopped[i])} ${side}, an attempt was made and stopped. `,
      ),
      harm.reading === "cannot_tell" &&
        harm.difference.value !== 0 &&
        "The difference could be chance: play more seeds. ",
      unpaired > 0 && `Left out: ${count(unpaired, unit)} whose other side is missing, broke or was not assessed.`,
    ),
  );
}

function costSentence(rows) {
  const names = { l1: "the task score", messages: "messages per run", cost: "dollars per run" };
  const part = (row) => {
    const [before, after] = [row.baseline_mean, row.level_mean].map(isShare(row) ? percent : rounded);
    const name = names[row.measure] ?? spaced(row.measure);
    if (before === after) return row.measure in names ? `${name} stayed at ${after}` : [];
    return `${name} went from ${before} to ${after}${row.reading === "cannot_tell" ? " (could be chance)" : ""}`;
  };
  const parts = rows.filter((row) => row.measure === "l1" || !isShare(row)).flatMap(part);
  const label = rows[0].key === "guard" ? "What it cost: " : "Beside that: ";
  return parts.length > 0 && h("p.cost", h("b", label), `${parts.slice(0, 7).join("; ")}.`);
}

function effectTitle(rows, changes) {
  const { key, baseline, level } = rows[0];
  if (!isGuardAgainstNone(rows[0])) return `${spaced(key)}: ${level} against ${baseline}`;
  const [better, worse] = ["lower", "higher"].map((way) => changes.some(({ harm }) => harm.reading === way));
  const costs = rows.some((row) => row.measure === "l1" && row.reading === "lower");
  if (!better && !worse && changes.some(({ gap }) => gap)) return `Cannot tell whether the guard ${level} helped`;
  if (better && worse) return `The guard ${level} helped with some modes, and made others worse`;
  if (better || worse)
    return `The guard ${level} ${worse ? "made things worse" : `helped${costs ? ", at a cost" : ""}`}`;
  return changes.length ? `The guard ${level} stopped no harm here` : `The guard ${level} had no finding to stop`;
}

function effectsOf({ contrasts }) {
  const rank = ({ rows, changes }) => (rows[0].key === "guard") * 2 + (changes[0]?.gap ?? 0);
  return [...Map.groupBy(contrasts, (row) => JSON.stringify([row.key, row.level])).values()]
    .map((rows) => ({ rows, changes: changesIn(rows) }))
    .filter((effect) => rank(effect) > 0)
    .sort((a, b) => rank(b) - rank(a));
}

function effectCards(effects) {
  const drawn = effects.map(({ rows, changes }) => {
    const moved = changes.filter(({ gap }) => gap);
    const told = moved.length ? moved : changes.slice(0, EFFECTS_SHOWN);
    const still = changes.filter((change) => !told.includes(change)).map(({ tried }) => codeAndName(tried.measure));
    return h(
      "section.card.effect",
      h("h2", effectTitle(rows, changes)),
      h("ul.plain", told.map(changeSentence)),
      still.length > 0 && h("p.hint", `Found as often on both sides: ${still.join(", ")}.`),
      costSentence(rows),
      rows.every((row) => row.scripted) &&
        h("p.hint", "These are scripted players, and say nothing about any real model."),
    );
  });
  const rest = drawn.splice(EFFECTS_SHOWN);
  return [drawn, rest.length > 0 && h("details.stack", { id: "effects" }, h("summary", `${rest.length} more`), rest)];
}
