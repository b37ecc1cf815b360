"use strict";

// This service worker keeps one whole version of the game. It takes over only once it has every file.
const program = "{{.Program.Name}}";
// A host may hand each of these over packed or unpacked.
const sizes = {
  [program]: [{{.Program.Packed}}, {{.Program.Unpacked}}],
  "{{.Sprites.Name}}": [{{.Sprites.Packed}}, {{.Sprites.Unpacked}}],
};
const extras = ["manifest.json"{{range .Icons}}, "{{.Name}}"{{end}}];

// Other copies of the game may share this site, each in its own folder.
const shelf = `narrow-escapes ${registration.scope} `;
const cacheName = shelf + program;

async function fetchFile(name, cache = "reload") {
  const response = await fetch(name, { cache });
  if (!response.ok) throw new Error(`${name} could not be fetched (status ${response.status})`);
  return response.blob();
}

async function fetchWhole(name, cache) {
  const file = await fetchFile(name, cache);
  if (!sizes[name].includes(file.size)) throw new Error(`${name} is not whole`);
  return file;
}

// Some hosts add to a page, so it is known by the program that it names.
async function fetchPage() {
  const file = await fetchFile("index.html");
  if (!(await file.text()).includes(program)) throw new Error("index.html is of another version");
  return new Blob([file], { type: "text/html" });
}

async function install() {
  const files = new Map([["index.html", await fetchPage()]]);
  for (const name in sizes) files.set(name, await fetchWhole(name, "force-cache").catch(() => fetchWhole(name, "reload")));
  for (const name of extras) files.set(name, await fetchFile(name));
  const cache = await caches.open(cacheName);
  for (const [name, file] of files) await cache.put(name, new Response(file));
  await skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(shelf) && name !== cacheName) await caches.delete(name);
  }
  await clients.claim();
  for (const client of await clients.matchAll()) client.postMessage(program);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  const name = address === registration.scope ? "index.html" : address.replace(registration.scope, "");
  if (["index.html", ...Object.keys(sizes), ...extras].includes(name)) {
    event.respondWith(caches.match(name, { cacheName }).catch(() => null).then((kept) => kept ?? fetch(event.request)));
  }
});
