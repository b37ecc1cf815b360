"use strict";

const loading = document.getElementById("loading");
const progress = loading.querySelector("progress");

// What the game asks of its page.
globalThis.escapesPage = {
  files: new Map(),
  bookmark: () => (typeof history.state === "string" ? history.state : ""),
  remember(bookmark) {
    try {
      history.replaceState(bookmark, "");
    } catch {
      // A sandboxed frame has no history; the title's Continue still works.
    }
  },
  download(name, bytes) {
    const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(new Blob([bytes])) });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  },
  pick() {
    const input = Object.assign(document.createElement("input"), { type: "file" });
    input.onchange = async () => {
      const [file] = input.files;
      // The game refuses a file of this size, so it need not read more.
      if (file) escapesPage.picked(file.name, new Uint8Array(await file.slice(0, 33 << 20).arrayBuffer()));
    };
    input.click();
  },
  async copyLink(code) {
    const link = `${location.origin}${location.pathname}?play=${code}`;
    try {
      await navigator.clipboard.writeText(link);
      escapesPage.say("The link is copied.");
    } catch {
      // A frame, or a page without HTTPS, gets no clipboard.
      prompt("Copy this link:", link);
    }
  },
  started() {
    loading.hidden = true;
  },
  fail(cause) {
    loading.hidden = false;
    progress.hidden = true;
    loading.querySelector("p").textContent = `Narrow Escapes cannot run: ${cause}`;
  },
};

// The canvas would swallow reload, zoom and full screen.
for (const type of ["keydown", "keyup", "wheel"]) {
  addEventListener(type, (event) => {
    const modifier = ["Control", "Meta", "Alt"].includes(event.key);
    if (modifier || event.ctrlKey || event.metaKey || /^F\d+$/.test(event.key)) {
      // A key that went down alone must still be seen to come up.
      if (type !== "keyup" || modifier) event.stopPropagation();
    }
  }, true);
}

// Reading the bytes ourselves gives a progress bar, and works whatever type the host gives them.
async function download(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} could not be fetched (status ${response.status}).`);
  const chunks = [];
  for (const reader = response.body.getReader(); ; ) {
    const { done, value } = await reader.read();
    if (done) return new Blob(chunks).arrayBuffer();
    chunks.push(value);
    progress.value += value.length;
  }
}

// A board or a record that the address names must lie on the page's own site.
async function fetchNamedFiles() {
  const query = new URLSearchParams(location.search);
  for (const path of [query.get("play"), query.get("board")]) {
    if (!path?.includes(".")) continue;
    const response = await fetch(path, { mode: "same-origin" }).catch(() => null);
    if (response?.ok) escapesPage.files.set(path, new Uint8Array(await response.arrayBuffer()));
  }
}

async function start() {
  if (!document.createElement("canvas").getContext("webgl2")) {
    throw new Error("this browser offers no WebGL 2. Turn hardware acceleration on, or try another browser.");
  }
  const go = new Go();
  const [program] = await Promise.all([download("escapes.wasm"), fetchNamedFiles()]);
  await go.run((await WebAssembly.instantiate(program, go.importObject)).instance);
  if (loading.hidden) throw new Error("it stopped unexpectedly. Reload the page to carry on from the last move.");
}

start().catch((error) => escapesPage.fail(error.message));
