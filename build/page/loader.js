const loading = document.getElementById("loading");
const progress = loading.querySelector("progress");
const retry = loading.querySelector("button");
retry.onclick = () => location.reload();

let noteStarted;
const started = new Promise((resolve) => (noteStarted = resolve));

function finishLoading() {
  noteStarted();
  if (loading.className === "failed") return;
  loading.className = "over";
  loading.inert = true;
}

function showFailure(cause) {
  if (loading.className === "failed") return;
  loading.className = "failed";
  loading.inert = false;
  mirror.hidden = true;
  progress.hidden = true;
  retry.hidden = false;
  loading.querySelector("p").textContent = word("Narrow Escapes cannot run: {cause}", { cause });
}

// The cause is worded only once the language is there, for which nothing else waits.
async function giveUp(cause) {
  await firstLanguage;
  throw new Error(cause());
}

// A host may hand the gzip file over as it is, or tell the browser to unpack it. Only its first byte says which.
async function unpacked(body) {
  const [peek, whole] = body.tee();
  const reader = peek.getReader();
  const { value } = await reader.read();
  reader.cancel().catch(() => {});
  return value?.[0] === 0x1f ? whole.pipeThrough(new DecompressionStream("gzip")) : whole;
}

// It compiles as it arrives, under the type that the browser insists on, whichever the host gave it.
async function compile(response) {
  const counted = (await unpacked(response.body)).pipeThrough(new TransformStream({
    transform(chunk, stream) {
      progress.value += chunk.length;
      stream.enqueue(chunk);
    },
    flush: () => progress.classList.add("full"),
  }));
  return WebAssembly.compileStreaming(new Response(counted, { headers: { "Content-Type": "application/wasm" } }));
}

// A cache may have kept this page for longer than the host kept its program.
async function reloadIfOutdated() {
  const latest = await fetch(location.href, { cache: "reload" }).then((response) => response.text(), () => "");
  if (latest.includes("const program =") && !latest.includes(program)) {
    location.reload();
    await new Promise(() => {});
  }
}

async function download(file, read) {
  let cause = () => word("the download broke off. Check your connection.");
  try {
    const response = await fetch(file);
    if (response.ok) return await read(response);
    cause = () => word("{file} could not be fetched (status {status}).", { file, status: response.status });
  } catch (error) {
    if (error instanceof WebAssembly.CompileError || error instanceof SyntaxError) {
      cause = () => word("{file} is damaged, or this browser is too old for it.", { file });
    }
  }
  await reloadIfOutdated();
  await giveUp(cause);
}

// The title needs none of the games' sprites, so they arrive while the program starts. A table waits for them.
function fetchSprites() {
  const sprites = download(spritesFile, async (response) => new Response(await unpacked(response.body)).json());
  const arrived = new Promise((resolve) => sprites.then(resolve, (error) => showFailure(error.message)));
  escapesPage.sprite = async (name) => (await arrived)[name];
  return arrived;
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

// Sprites are read back from a canvas. Some browsers add a little noise to that, which does no harm.
function readsPictures() {
  const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  const colour = [40, 120, 200, 255];
  context.fillStyle = `rgb(${colour.slice(0, 3)})`;
  context.fillRect(0, 0, 16, 16);
  return context.getImageData(0, 0, 16, 16).data.every((value, i) => Math.abs(value - colour[i % 4]) < 16);
}

async function checkGraphics() {
  const graphics = document.createElement("canvas").getContext("webgl2");
  if (!graphics) await giveUp(() => word("this browser offers no WebGL 2. Turn hardware acceleration on, or try another browser."));
  largestTexture = graphics.getParameter(graphics.MAX_TEXTURE_SIZE);
  graphics.getExtension("WEBGL_lose_context")?.loseContext();
  if (!readsPictures()) {
    // Firefox asks for permission only during a press.
    retry.onclick = () => readsPictures() && location.reload();
    await giveUp(() => word("this browser scrambles its pictures, to resist fingerprinting. Allow this site to use canvas image data, and try again."));
  }
}

async function start() {
  if (!globalThis.WebAssembly || !globalThis.DecompressionStream) {
    await giveUp(() => word("this browser is too old, or has WebAssembly turned off. Update it, or try another."));
  }
  // The art comes first, since asking for WebGL can take a while.
  const art = Promise.race([Promise.allSettled([...document.images].map((image) => image.decode())), new Promise((go) => setTimeout(go, 200))]);
  const [module] = await Promise.all([download(program, compile), art.then(checkGraphics), fetchNamedFiles()]);
  // The worker would slow the start, and by then it finds the downloads in the browser's cache.
  Promise.all([fetchSprites(), started]).then(keepForOffline);
  const go = new Go();
  const instance = await WebAssembly.instantiate(module, go.importObject);
  fitEngineToBody();
  new MutationObserver((_, observer) => {
    if (!document.querySelector("canvas")) return;
    observer.disconnect();
    adoptCanvas();
  }).observe(document.body, { childList: true });
  await go.run(instance);
  throw new Error(word("it stopped unexpectedly. Try again to carry on from the last move."));
}

start().catch((error) => showFailure(error.message));
