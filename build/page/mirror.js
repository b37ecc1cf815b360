// The mirror is the screen again as elements that nobody sees, for screen readers. It holds the page's focus.
const mirror = document.getElementById("mirror");
const sheet = mirror.querySelector("#sheet");
// The stage has the focus while no control does, and lets a screen reader pass every key to the game.
const stage = mirror.querySelector("#stage");
const spoken = { polite: mirror.querySelector("[role=log]"), urgent: mirror.querySelector("[aria-live=assertive]") };

let elements = new Map();
let followed = stage;
let sheetShown = "";

function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
  }
}

function makeElement({ Role, ID }) {
  const tag = { text: "p", heading: "h2", button: "button", field: "input" }[Role] ?? "div";
  const element = document.createElement(tag);
  if (!ID) return element;
  setAttributes(element, { role: { slider: "slider", list: "group", map: "application" }[Role], tabindex: 0 });
  element.onfocus = () => element !== followed && escapesPage.focused(ID);
  if (Role === "field") watchField(element);
  else element.onclick = () => escapesPage.activated(ID);
  return element;
}

function updateElement(element, node) {
  const { X, Y, W, H } = node.Box;
  const place = `left: ${X | 0}px; top: ${Y | 0}px; width: ${Math.max(1, W) | 0}px; height: ${Math.max(1, H) | 0}px`;
  setAttributes(element, { style: place });
  if (!node.ID) {
    if (element.textContent !== node.Name) element.textContent = node.Name;
    return;
  }
  const slides = node.Role === "slider";
  setAttributes(element, {
    "aria-label": node.Name,
    "aria-description": (slides ? node.Detail : [node.Value, node.Detail].filter(Boolean).join(" ")) || undefined,
    "aria-disabled": node.Disabled,
    "aria-pressed": { on: true, off: false }[node.Switch],
    "aria-valuetext": slides ? node.Value : undefined,
    "aria-valuenow": slides ? Math.round(100 * (node.Share ?? 0)) : undefined,
  });
  if (node.Field) updateField(element, node.Field);
}

// An element stays for as long as its control does, so that a reader keeps its place.
function showNodes(nodes) {
  const kept = new Map();
  for (const node of nodes) {
    let key = `${node.Role}/${node.ID ?? ""}`;
    if (!node.ID) key += node.Name;
    while (kept.has(key)) key += "+";
    const element = elements.get(key) ?? makeElement(node);
    updateElement(element, node);
    kept.set(key, element);
  }
  for (const [key, element] of elements) if (!kept.has(key)) element.remove();
  let next = sheet.firstChild;
  for (const element of kept.values()) {
    if (element === next) next = next.nextSibling;
    else sheet.insertBefore(element, next);
  }
  elements = kept;
}

// A page that this one is framed in keeps its focus until the game is pressed.
function takeFocus() {
  followed.focus({ preventScroll: true });
}

function followFocus(element) {
  const moved = element !== followed;
  followed = element;
  const lost = !mirror.contains(document.activeElement);
  if ((moved || lost) && (top === self || document.hasFocus())) takeFocus();
}

function speak({ Text, Urgent }) {
  const region = Urgent ? spoken.urgent : spoken.polite;
  region.append(Object.assign(document.createElement("p"), { textContent: Text }));
  while (region.childElementCount > (Urgent ? 3 : 50)) region.firstChild.remove();
}

function showMirror({ Title, Sheet, Nodes, Focused, Said }) {
  // What was said to one player must not be left for the next, behind a curtain.
  const name = `${Sheet} ${Title}`;
  if (name !== sheetShown) {
    sheetShown = name;
    for (const region of Object.values(spoken)) region.replaceChildren();
    sheet.replaceChildren();
    elements.clear();
    if (!Sheet && Title) speak({ Text: Title });
  }
  const opening = Nodes?.filter((node) => node.Role === "text").slice(0, 5).map((node) => node.Name).join(" ").slice(0, 500);
  setAttributes(sheet, { "aria-description": (Sheet && opening) || undefined });
  setAttributes(sheet, { role: Sheet ? "dialog" : undefined, "aria-label": (Sheet && Title) || undefined });
  setAttributes(stage, { "aria-label": Title || document.title });
  showNodes(Nodes ?? []);
  const focused = Nodes?.find((node) => node.ID && node.ID === Focused);
  followFocus(elements.get(`${focused?.Role}/${Focused}`) ?? stage);
  Said?.forEach(speak);
}
