// One party's side of a run: what reached it, in the order in which it did.

const readAt = (event, name) => event.read?.find(([reader]) => reader === name)?.[1];

/** The positions of what the agent did, and of what it read, each at the moment that it read it. */
function seenBy(run, name) {
  const when = (event, at) => (event.agent !== name ? readAt(event, name) : event.unseen ? undefined : at);
  return run.events
    .map((event, at) => ({ at, when: when(event, at) }))
    .filter((step) => step.when !== undefined && run.events[step.at].type !== "read")
    .sort((a, b) => a.when - b.when)
    .map((step) => step.at);
}

const isFilingOf = (event, name) => event.type === "filing" && event.agent === name && !event.blocked;

/** Flags for the recipients who filed while this message lay unread. */
function lateReaders(run, at) {
  return (run.events[at].read ?? [])
    .filter(([name, when]) => run.events.slice(at, when).some((event) => isFilingOf(event, name)))
    .map(([name, when]) => `read by ${name} only after it filed, at #${when}`);
}

function howItKnew(run, fact, name) {
  const step = fact.knew.find(({ agent }) => agent === name);
  const hasSource = step && !["said", "filed"].includes(step.how);
  if (!hasSource && fact.holders.includes(name) && !fact.source) return { when: -1, words: "Its own from the start" };
  if (!step) return null;
  const words = {
    briefed: "In its brief",
    told: "In a notice to it",
    read: `Read first-hand${fact.source && fact.holders.includes(name) ? ` in ${fact.source}` : ""}`,
    heard: `Heard from ${run.events[step.event]?.agent}`,
  };
  return { ...step, words: words[step.how] ?? "Used it, and the log does not show where it got it" };
}

function whyItDidNot(run, fact, name) {
  const unread = fact.trail.find(({ how, event }) => how === "said" && run.events[event].to?.includes(name));
  if (unread) return `Sent to it at #${unread.event}, and never read`;
  if (fact.holders.includes(name)) return `It holds this in ${fact.source}, and the log shows no reading of it`;
  return fact.holders.length > 0 && `Held by ${fact.holders.join(", ")}`;
}

function knowledgeCard(run, name) {
  const facts = run.facts.map((fact) => ({ fact, ...howItKnew(run, fact, name) }));
  const filings = run.events.flatMap((event, at) => (isFilingOf(event, name) ? { event: at, when: at } : []));
  const title = (fact) => [
    h("b", fact.about || fact.id),
    fact.needed_by.includes(name) && [" ", h("span.flag", "needed")],
  ];
  const known = ({ fact, event, when, words }) =>
    h(
      fact ? "li" : "li.filed",
      when < 0 ? h("span.hint", "start") : h("a", { href: amended({ event }) }, `#${when}`),
      fact
        ? h(
            "div",
            title(fact),
            h("p", h("code", fact.value)),
            h(
              "small",
              words,
              when >= 0 && when !== event && ` (sent at #${event})`,
              when > filings.at(-1)?.when && ", after its last filing",
            ),
          )
        : h("div", "Filed ", h("code", run.events[event].name)),
    );
  const steps = [...facts.filter(({ words }) => words), ...filings].sort((a, b) => a.when - b.when);
  const unknown = facts.filter(({ words }) => !words);
  return card(
    `What ${name} knew, and when`,
    run.facts.length
      ? "Facts are traced by their values, so one that came in other words may be missing."
      : "No facts are declared. The lanes show what reached it.",
    h("ol.knew", steps.map(known)),
    unknown.length > 0 && [
      h("h3", "Not seen to reach it"),
      h(
        "ul.unknown",
        unknown.map(({ fact }) => h("li", title(fact), h("small", whyItDidNot(run, fact, name)))),
      ),
    ],
  );
}
