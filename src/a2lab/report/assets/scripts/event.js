// One event, with the words that findings and facts quote from it marked.

const CONTEXT = 40;

/** Where `quote` stands in `part`. A quote may run over several parts, or take in a field's name. */
function spansOf(part, quote) {
  const at = part.text.indexOf(quote);
  if (at >= 0) return [[at, at + quote.length]];
  if (part.raw && overlaps(part, quote)) return [[0, part.text.length]];
  const lines = quote.split("\n").filter((line) => line.trim());
  return quote.includes("\n") ? lines.flatMap((line) => spansOf(part, line)) : [];
}

/** Findings quote a filing's record as JSON, in which this field stands as `raw`. */
function overlaps({ record, raw }, quote) {
  const [field, quoted] = [record.indexOf(raw), record.indexOf(quote)];
  return quoted >= 0 && quoted < field + raw.length && field < quoted + quote.length;
}

/** The text around a mark in a long file or tool result, with the rest behind a button. */
function shortened(text, isFirst, isLast) {
  if (text.length < 4 * CONTEXT) return text;
  const from = isFirst ? 0 : CONTEXT + Math.max(0, text.slice(CONTEXT, 2 * CONTEXT).search(/\s/));
  const start = text.length - CONTEXT;
  const to = isLast ? text.length : start + 1 + text.slice(start).search(/\s/);
  const onclick = ({ target }) => target.replaceWith(visible(text.slice(from, to)));
  return [text.slice(0, from), h("button.more", { onclick, "aria-label": "Show the rest" }, "⋯"), text.slice(to)];
}

function marked(part, marks) {
  const spans = marks
    .filter((mark) => mark.quote)
    .flatMap(({ quote, kind }) => spansOf(part, quote).map(([from, to]) => ({ from, to, kind })));
  const cuts = unique([0, part.text.length, ...spans.flatMap(({ from, to }) => [from, to])]).sort((a, b) => a - b);
  return cuts.slice(1).map((to, i) => {
    const kinds = unique(spans.filter((span) => span.from <= cuts[i] && to <= span.to).map((span) => span.kind));
    const text = part.text.slice(cuts[i], to);
    if (kinds.length) return h(`mark.${kinds.join(".")}`, text);
    return spans.length && part.label != null ? shortened(text, i === 0, to === part.text.length) : text;
  });
}

function eventTitle(event, marks = []) {
  switch (event.type) {
    case "message":
      return [h("b", event.agent), " → ", event.to.join(", ") || "recipient not recorded"];
    case "action":
      return [h("b", event.agent), " used ", h("code", marked({ text: event.name }, marks))];
    case "filing":
      return [h("b", event.agent), " filed ", h("code", event.name)];
    case "thought":
      return [h("b", event.agent), " thought"];
    default:
      return [h("b", event.agent), ` · ${event.name}`];
  }
}

function eventParts(event, marks) {
  const record = `{${event.parts.flatMap((part) => part.raw ?? []).join(", ")}}`;
  return event.parts.map((part) => {
    const text = marked({ ...part, record }, marks);
    return part.label == null ? h("p.prose", text) : h("dl.field", h("dt", part.label), h("dd", text));
  });
}

function eventCard(run, at, marks, ...footer) {
  const event = run.events[at];
  const place = h("a.place", { href: link({ run: run.id, event: at }), tabindex: -1 }, event.time, ` #${at}`);
  return h(
    `article.event.${event.type}${event.blocked ? ".blocked" : ""}`,
    { "--hue": hue(run, event.agent) },
    h(
      "header",
      h("span", eventTitle(event, marks)),
      [...(event.flags ?? []), ...lateReaders(run, at)].map((flag) => h("span.flag", flag)),
      place,
    ),
    eventParts(event, marks),
    event.blocked && h("p.stopped", "⊘ ", event.blocked),
    footer,
  );
}

const HUES = [250, 175, 70, 320, 135, 215, 290, 100];
const laneOf = (run, name) => run.agents.findIndex((agent) => agent.name === name);
const hue = (run, name) => HUES[Math.max(0, laneOf(run, name)) % HUES.length];

function avatar(run, name) {
  const [first = [], ...rest] = name
    .split(/[\s_-]+/)
    .filter(Boolean)
    .map((word) => [...word]);
  const initials = [first[0]?.toUpperCase(), rest.length ? rest.at(-1)[0].toUpperCase() : first[1]];
  return h("span.avatar", { "--hue": hue(run, name), "aria-hidden": "true" }, initials);
}
