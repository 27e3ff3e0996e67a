// What outlasts a reload or a step back: the theme, a report's labels, and the reader's place on each page.

/** A browser may refuse storage, as in a mail program's preview. Values then last until the page closes. */
function store(kind) {
  const unsaved = new Map();
  return {
    get(key) {
      try {
        return unsaved.get(key) ?? JSON.parse(window[kind].getItem(`a2lab ${key}`));
      } catch {
        return null;
      }
    },
    set(key, value) {
      try {
        window[kind].setItem(`a2lab ${key}`, JSON.stringify(value));
      } catch {
        unsaved.set(key, value);
      }
    },
  };
}

const lasting = store("localStorage");
const thisTab = store("sessionStorage");

/** Names this entry of the browser's history. A link makes a new one, so it starts at the top. */
function visit() {
  if (!history.state) history.replaceState(`${Date.now()} ${Math.random()}`, "");
  return history.state;
}

/** Far-off rows have only estimated heights, so a place among the lanes is kept by its first row in view. */
function readersPlace() {
  const isInView = (node) => node.getBoundingClientRect().bottom > 0;
  const chunk = [...main.querySelectorAll(".chunk")].find(isInView);
  const row = scrollY > 0 && [...(chunk?.children ?? [])].find(isInView);
  return {
    top: scrollY,
    row: row && [row.id, row.getBoundingClientRect().top],
    aside: main.querySelector("aside")?.scrollTop,
    open: [...main.querySelectorAll("details[open]")].map((node) => node.id),
    focus: document.activeElement.id,
    drafts: [...main.querySelectorAll(".draft")].map((node) => [node.id, node.value]),
  };
}

function returnTo({ top, row, aside, open, focus }) {
  const byId = (id) => document.getElementById(id);
  for (const chunk of main.querySelectorAll(".chunk")) {
    if ([row?.[0], focus, ...open].some((id) => chunk.ids.has(id))) chunk.fill().classList.add("drawn");
  }
  for (const node of open.map(byId).filter(Boolean)) {
    node.open = true;
    node.dispatchEvent(new Event("toggle"));
  }
  scrollTo(0, top);
  if (row && byId(row[0])) scrollBy(0, byId(row[0]).getBoundingClientRect().top - row[1]);
  main.querySelector("aside")?.scrollTo(0, aside);
  byId(focus)?.focus({ preventScroll: true });
}

/** Puts `fresh` in the place of main's content, around the control in use: moving it would shut its open list. */
function replaceAround(control, fresh) {
  const lineage = (node, root) => (node === root ? [] : [...lineage(node.parentNode, root), node]);
  const twin = control?.id && fresh.querySelector(`#${CSS.escape(control.id)}`);
  const [olds, news] = twin ? [lineage(control, main), lineage(twin, fresh)] : [[], [null]];
  if (olds.length !== news.length) return main.replaceChildren(fresh);
  if (!control.matches(".draft") && control.value !== twin.value) control.value = twin.value;
  olds.forEach((kept, depth) => {
    const siblings = [...news[depth].parentNode.childNodes];
    const at = siblings.indexOf(news[depth]);
    for (const node of [...kept.parentNode.childNodes]) if (node !== kept) node.remove();
    kept.before(...siblings.slice(0, at));
    kept.after(...siblings.slice(at + 1));
  });
}
