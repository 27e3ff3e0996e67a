// A report holds its data in the file. The viewer asks its server, for one run at a time.

const SITE = JSON.parse(document.getElementById("site").textContent);
// The cookie now holds the token, which a copied link must not.
if (SITE.live) history.replaceState(history.state, "", location.pathname + location.hash);
const MODES = new Map(SITE.modes.map((mode) => [mode.code, mode]));
const WHOLES = ["overview", "labels"];
const versions = new Map();
/** The modes in the order of the letters in the overview's verdicts. */
let CODES = [...MODES.keys()];

const modeOf = (code) => MODES.get(code) ?? { code, name: "Undefined mode", did: `committed ${code}`, fix_at: [] };

function keep(id, data, tag) {
  for (const other of versions.keys()) if (!WHOLES.includes(id) && !WHOLES.includes(other)) versions.delete(other);
  versions.set(id, { tag, data });
  for (const mode of data.modes ?? []) MODES.set(mode.code, mode);
  if (id === "overview") CODES = [...SITE.modes, ...data.modes].map((mode) => mode.code);
  return data;
}

async function parsed() {
  if (document.readyState === "loading")
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
}

async function embedded(id) {
  if (!WHOLES.includes(id)) await parsed();
  const node = document.getElementById(`data-${id}`);
  if (!node) throw new Error("This report holds no such run.");
  return keep(id, JSON.parse(node.textContent));
}

async function ask(path, options) {
  const response = await fetch(path, options).catch(() => {
    throw new Error("The viewer does not answer. Start it again, and open the address that it prints.");
  });
  if (response.status >= 400) throw new Error(await response.text());
  return response;
}

/** Asks the server. Data that has not changed is the same object as before. */
async function served(id) {
  const known = versions.get(id);
  const path = WHOLES.includes(id) ? `${id}.json` : `runs/${encodeURIComponent(id)}.json`;
  const response = await ask(path, { headers: known ? { "If-None-Match": known.tag } : {} });
  return response.status === 304 ? known.data : keep(id, await response.json(), response.headers.get("ETag"));
}

/** The overview, the labels or the run with this id, as it was last seen. */
const load = async (id) => versions.get(id)?.data ?? (SITE.live ? served(id) : embedded(id));
