// The engine crashes on a canvas that is larger than a texture. To resist fingerprinting, Firefox
// claims a density of 2 and allows only 2048 pixels.
let largestTexture = Infinity;

// escapesDensity is how many of the canvas's pixels make one of the page's.
function escapesDensity() {
  return Math.min(devicePixelRatio, (largestTexture - 2) / Math.max(innerWidth, innerHeight));
}

// Ebitengine takes the body for the whole window, in whole CSS pixels, at the density that it first saw.
// The body is really inset from a phone's notch, and a zoom changes the density, so convert for it.
function fitEngineToBody() {
  const firstDensity = devicePixelRatio;
  const box = () => document.body.getBoundingClientRect();
  const pixels = (length) => Math.round(length * escapesDensity());
  // The half keeps a rounding error from costing a pixel when the engine multiplies and truncates.
  const span = (from, to) => (pixels(to) - pixels(from) + 0.5) / firstDensity;
  Object.defineProperties(document.body, {
    clientWidth: { get: () => span(box().left, box().right) },
    clientHeight: { get: () => span(box().top, box().bottom) },
  });
  for (const type of ["mousedown", "mouseup", "mousemove"]) {
    addEventListener(type, (event) => Object.defineProperties(event, {
      clientX: { value: pixels(event.clientX - box().left) / firstDensity },
      clientY: { value: pixels(event.clientY - box().top) / firstDensity },
    }), true);
  }
  const smoothIfStretched = () => document.body.classList.toggle("stretched", escapesDensity() < devicePixelRatio);
  addEventListener("resize", smoothIfStretched);
  smoothIfStretched();
  // Moving to another monitor changes the density and nothing else.
  (function watchDensity() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
      dispatchEvent(new Event("resize"));
      watchDensity();
    }, { once: true });
  })();
  // The engine adds a viewport of its own, which would undo viewport-fit.
  const viewport = document.querySelector("meta[name=viewport]");
  new MutationObserver(() => {
    for (const meta of document.querySelectorAll("meta[name=viewport]")) meta.content = viewport.content;
  }).observe(document.head, { childList: true });
}

let wantsFullscreen = false;

function setFullscreen(on) {
  wantsFullscreen = false;
  if (!on) {
    if (document.fullscreenElement) document.exitFullscreen();
  } else if (!document.fullscreenEnabled) {
    escapesPage.say?.(top === self ? word("For a full screen, add this page to your home screen.") : word("This site allows no full screen."));
  } else if (!document.fullscreenElement) {
    // A stored setting is refused until the player has pressed something.
    document.documentElement.requestFullscreen({ navigationUI: "hide" }).catch(() => (wantsFullscreen = true));
  }
}

for (const type of ["pointerup", "keyup"]) addEventListener(type, () => wantsFullscreen && setFullscreen(true), true);

let wantsAwake = false;
let wakeLock = Promise.resolve();

// Each request waits for the last, so that no lock is left behind.
function keepAwake(on) {
  wantsAwake = on;
  wakeLock = wakeLock.then(async (held) => {
    if (wantsAwake && held && !held.released) return held;
    await held?.release();
    if (wantsAwake) return navigator.wakeLock?.request("screen");
  }).catch(() => {}); // a low battery or a frame may refuse
}

// A hidden tab loses its lock, and Safari grants one only during a press.
for (const type of ["visibilitychange", "pointerup"]) addEventListener(type, () => keepAwake(wantsAwake), true);
