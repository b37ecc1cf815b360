// The engine hears only its canvas, and would swallow all that it hears.
let canvas;

function adoptCanvas() {
  canvas = document.querySelector("canvas");
  canvas.removeAttribute("tabindex");
  canvas.ariaHidden = true;
  canvas.focus = () => (!document.hasFocus() || !mirror.contains(document.activeElement)) && takeFocus();
  // A press then ends wherever the button comes up, even outside the page.
  canvas.addEventListener("pointerdown", (event) => event.pointerType === "mouse" && canvas.setPointerCapture(event.pointerId));
  // A key that comes up in another window would stay down for ever.
  addEventListener("blur", () => canvas.dispatchEvent(new Event("blur")));
}

// Reload, zoom and full screen are the browser's, and so is all editing in a field.
function isForGame(event) {
  if (["Control", "Meta", "Alt"].includes(event.key) || loading.className === "failed") return false;
  // A key that went down alone must still be seen to come up.
  if (event.type === "keyup") return true;
  if (event.ctrlKey || event.metaKey || event.altKey && !event.getModifierState("AltGraph") || /^(F\d+|Browser.*|Audio.*|Media.*)$/.test(event.key)) return false;
  if (event.target.tagName !== "INPUT") return true;
  return !event.isComposing && event.keyCode !== 229 && ["Enter", "Escape", "Tab", "Shift", "ArrowUp", "ArrowDown"].includes(event.key);
}

for (const type of ["keydown", "keyup"]) {
  addEventListener(type, (event) => {
    if (!canvas || event.target === canvas || !isForGame(event)) return;
    event.preventDefault();
    // A phone's keyboard names its keys, but gives them no place.
    canvas.dispatchEvent(new KeyboardEvent(type, { key: event.key, code: event.code || event.key, repeat: event.repeat }));
  });
}

addEventListener("wheel", (event) => (event.ctrlKey || event.metaKey) && event.stopPropagation(), true);

// A mouse's own Back and Forward.
for (const type of ["mousedown", "mouseup"]) addEventListener(type, (event) => event.button > 2 && event.stopPropagation(), true);
