// A reader's labels. The viewer keeps them in the labels.csv; a report keeps them in the browser, for download.

const caseOf = ({ mode, agent }) => `${mode} ${agent.toLowerCase()}`;

/** Gives a function from a run to a map of its labels by case. */
function labelsIn(sheet) {
  const rows = Map.groupBy(sheet.rows, (row) => row.file);
  const edits = new Map(SITE.live ? [] : lasting.get("labels"));
  return ({ id, file }) => {
    const latest = new Map([...(rows.get(file) ?? []), ...(edits.get(id) ?? [])].map((row) => [caseOf(row), row]));
    return new Map([...latest].filter(([, row]) => row.found !== null));
  };
}

/** An answer whose `found` is null takes a label back. Once saved, the page at `next` is shown, or this one anew. */
async function saveLabels(run, answers, next) {
  const [trouble, from] = [document.getElementById("trouble"), location.hash];
  try {
    if (SITE.live) {
      const headers = { "X-Token": SITE.token, "Content-Type": "application/json" };
      await ask("labels.json", { method: "POST", headers, body: JSON.stringify({ run: run.id, answers }) });
      await served("labels");
    } else {
      const edits = new Map(lasting.get("labels"));
      const earlier = (edits.get(run.id) ?? []).filter((row) => !answers.map(caseOf).includes(caseOf(row)));
      lasting.set("labels", [...edits.set(run.id, [...earlier, ...answers])]);
    }
  } catch (error) {
    trouble.replaceChildren(banner("error", "The label was not saved.", error.message));
    return false;
  }
  trouble.replaceChildren();
  if (next && next !== from && location.hash === from) location.hash = next;
  else await show();
  return true;
}

function downloadLabels(runs, sheet) {
  const [labelsOf, files] = [labelsIn(sheet), new Set(runs.map((run) => run.file))];
  const rows = [
    ...sheet.rows.filter((row) => !files.has(row.file)),
    ...runs.flatMap((run) => [...labelsOf(run).values()].map((row) => ({ ...row, file: run.file }))),
  ];
  const cell = (text) => `"${text.replace(/^[=+@-]/, "'$&").replaceAll('"', '""')}"`;
  const line = (row) => [cell(row.file), row.mode, cell(row.agent), Number(row.found), cell(row.why)].join(",");
  const text = ["file,mode,agent,label,why", ...rows.map(line), ""].join("\n");
  h("a", { href: URL.createObjectURL(new Blob([text], { type: "text/csv" })), download: "labels.csv" }).click();
}

const canLabel = (run) => Boolean(run.file);

function keyed(selector, key, attributes, text) {
  return h(
    selector,
    { ...attributes, "data-key": key, id: `key-${key}` },
    h("kbd", { "aria-hidden": "true" }, key),
    text,
  );
}

function labelFlag(label) {
  return label && h("span.flag.label", label.found ? "you agree" : "you disagree");
}

/** Agreeing or disagreeing that this agent committed this mode. */
function verdictButtons(run, { mode, agent }, labels, next) {
  const given = labels.get(caseOf({ mode, agent }));
  const why = () => document.getElementById("why").value.trim();
  const answer = (found, then) => () => saveLabels(run, [{ mode, agent, found, why: why() }], then);
  const onsubmit = (event) => {
    event.preventDefault();
    document.activeElement.blur();
    const pressed = main.querySelector(".answers [aria-pressed=true]");
    if (pressed) answer(pressed.dataset.key === "a")();
  };
  return [
    h(
      ".answers",
      keyed("button", "a", { onclick: answer(true, next), "aria-pressed": `${given?.found === true}` }, "Agree"),
      keyed("button", "d", { onclick: answer(false, next), "aria-pressed": `${given?.found === false}` }, "Disagree"),
      given && keyed("button", "u", { onclick: answer(null) }, "Undo"),
    ),
    h(
      "form.stack",
      { onsubmit },
      h(
        "label",
        { "data-key": "w" },
        h("span", h("kbd", "w"), " Why, if you like"),
        h("input.draft", { id: "why", value: given?.why, maxlength: 2000, autocomplete: "off" }),
      ),
    ),
  ];
}

function missedCard(run, labels, only) {
  const audited = run.agents.filter((agent) => Object.keys(agent.verdicts).length);
  const field = (name) => document.getElementById(`missed-${name}`);
  const onsubmit = async (event) => {
    event.preventDefault();
    document.activeElement.blur();
    const [agent, mode, why] = [audited[field("agent").value].name, field("mode").value, field("why").value.trim()];
    if (await saveLabels(run, [{ mode, agent, found: true, why }])) field("why")?.form.reset();
  };
  const start = () => {
    const row = document.activeElement.closest(".row");
    field("form").open = true;
    if (row) {
      const at = Number(row.id.replace("event-", ""));
      field("agent").value = Math.max(
        0,
        audited.findIndex((agent) => agent.name === run.events[at].agent),
      );
      field("why").value ||= `Event #${at}`;
    }
    field("mode").focus();
  };
  const raised = new Set(run.findings.map(caseOf));
  const item = ({ mode, agent, why }) =>
    h(
      "li",
      modeName(mode),
      h("p", h("b", agent), why && `: ${why}`),
      h("button", { onclick: () => saveLabels(run, [{ mode, agent, found: null, why: "" }]) }, "Take back"),
    );
  const missed = [...labels.values()].filter((label) => label.found && !raised.has(caseOf(label)));
  const select = (name, label, options) =>
    h("label", label, h("select.draft", { id: `missed-${name}`, required: true }, options));
  const mode = (code) => h("option", { value: code, selected: code === only }, `${code} ${modeOf(code).name}`);
  return (
    canLabel(run) &&
    h(
      "section.card.missed",
      missed.length > 0 && [h("h2", "Missed, by your labels"), h("ul.findings", missed.map(item))],
      h(
        "details",
        { id: "missed-form" },
        h("summary", h("kbd", "m"), " Mark a missed failure"),
        h("button", { hidden: true, "data-key": "m", onclick: start }),
        h(
          "form.stack",
          { onsubmit },
          select("mode", "Failure", [h("option", { value: "" }, "Choose"), codesOf(run).map(mode)]),
          select(
            "agent",
            "By",
            audited.map((agent, value) => h("option", { value }, agent.name)),
          ),
          h("label", "Where or why", h("input.draft", { id: "missed-why", maxlength: 2000, autocomplete: "off" })),
          h("button", "Save the label"),
        ),
      ),
    )
  );
}
