// The keyboard. Besides these keys, any control on the page with a `data-key` answers to that key.

function reveal(node, focus = true) {
  if (!node) return;
  node.closest(".chunk")?.classList.add("drawn");
  node.scrollIntoView({ block: "center" });
  if (focus) node.focus({ preventScroll: true });
}

function stepThrough(selector, by) {
  const nodes = [...main.querySelectorAll(selector)];
  const here = document.activeElement.closest(".row, tr");
  const side = by > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  const beyond = nodes.filter((node) => !here || (!here.contains(node) && here.compareDocumentPosition(node) & side));
  reveal(beyond.at(by > 0 ? 0 : -1));
}

const KEYS = new Map([
  ["j", () => stepThrough(".row, .runs a.name", 1)],
  ["k", () => stepThrough(".row, .runs a.name", -1)],
  ["n", () => stepThrough(".row.cited", 1)],
  ["p", () => stepThrough(".row.cited", -1)],
  ["/", () => document.getElementById("search")?.focus()],
  ["r", () => SITE.party || document.getElementById("to-review").click()],
]);

function onKey(event) {
  const isTyping = event.target.matches("input, select");
  if (event.key === "Escape" && isTyping) {
    event.preventDefault();
    event.target.blur();
  }
  if (event.key === "Enter" && event.target.matches("form select")) {
    event.preventDefault();
    event.target.form.requestSubmit();
  }
  // Some keyboards type brackets with AltGr, which Windows reports as Ctrl and Alt.
  const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  if (isShortcut || isTyping) return;
  if (event.key === "Enter" && event.target.matches(".row")) event.target.querySelector("summary, a.pin")?.click();
  const control = main.querySelector(`[data-key="${CSS.escape(event.key)}"]`);
  if (!control && !KEYS.has(event.key)) return;
  event.preventDefault();
  // A key that is held down must not label findings that nobody has seen.
  if (control) return event.repeat || control.click();
  KEYS.get(event.key)();
}
