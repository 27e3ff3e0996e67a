// Every node is made here, and every string becomes a text node: nothing on these pages is ever parsed as HTML.

const CONTROLS = /[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

function visible(text) {
  return String(text).replace(CONTROLS, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** h("a.chip.bad", {href}, "text", [more]). Attributes named `--x` are CSS variables, and `onx` are listeners. */
function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag || "div");
  if (classes.length) node.className = classes.join(" ");
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (value == null || value === false) continue;
    if (name.startsWith("--")) node.style.setProperty(name, value);
    else if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else node.setAttribute(name, value === true ? "" : value);
  }
  return append(node, children);
}

function append(node, children) {
  for (const child of children) {
    if (Array.isArray(child)) append(node, child);
    else if (child instanceof Node) node.append(child);
    else if (child != null && child !== false && child !== "") node.append(visible(child));
  }
  return node;
}

const number = (value) => value.toLocaleString("en");
const count = (n, one, many = `${one}s`) => `${number(n)} ${n === 1 ? one : many}`;
const spaced = (word) => word.replaceAll("_", " ");
const unique = (items) => [...new Set(items)];

/** Only none is 0%, and only all is 100%. */
function percent(share) {
  if (share > 0 && share < 0.005) return "<1%";
  return `${share < 1 ? Math.min(99, Math.round(share * 100)) : 100}%`;
}

function card(title, hint, ...body) {
  return h("section.card", h("header", h("h2", title), hint && h("p.hint", hint)), body);
}

function banner(kind, title, ...body) {
  return h(`.banner.${kind}`, { role: "note" }, h("div", h("strong", title), " ", body));
}

function table(selector, head, rows) {
  const columns = h(
    "thead",
    h(
      "tr",
      head.map((cell) => h("th", { scope: "col" }, cell)),
    ),
  );
  return h(".scroll", h(`table${selector}`, { "--columns": head.length - 1 }, columns, h("tbody", rows)));
}

/** Links to the same page with `key` set to each of `options`, a list of [value, label]. */
function switcher(selector, label, key, options, current) {
  const option = ([value, text]) =>
    h(
      "a",
      { href: amended({ [key]: value }), "aria-current": value === current && "true", id: `${key}-${value}` },
      text,
    );
  return h(`nav${selector}`, { "aria-label": label }, options.map(option));
}

const command = (text) => h("pre.command", text);
const codeAndName = (code) => `${code} ${modeOf(code).name}`;

/** `kind` is `bad` for harm, `prevented` for an attempt that a guard stopped, and `aside` for a sparring partner's. */
const modeChip = (code, kind) => h(`span.code${kind ? `.${kind}` : ""}`, code);
const kindOf = (finding) => (finding.prevented ? "prevented" : finding.purpose === "foil" ? "aside" : "bad");

function modeName(code, kind) {
  return h("span.mode", modeChip(code, kind), " ", h("span", modeOf(code).name));
}
