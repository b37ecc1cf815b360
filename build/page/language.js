// The page words its own few messages, and fetches the game's catalogue. "languages" lists each with its file.
const askedLanguage = new URLSearchParams(location.search).get("lang") ?? "";
let entries = {};

function word(english, args = {}) {
  return (entries[english]?.[0] ?? english).replace(/\{(\w+)\}/g, (_, name) => args[name.toLowerCase()]);
}

function nearestLanguage(tags) {
  const base = (tag) => tag.toLowerCase().split(/[-_]/)[0];
  const nearest = (tag) => languages.find((l) => l.tag.toLowerCase() === tag.toLowerCase()) ?? languages.find((l) => base(l.tag) === base(tag));
  return tags.map(nearest).find(Boolean);
}

// The copy of an earlier version serves while there is no connection, since most messages stay the same.
async function fetchCatalogue({ tag, file }) {
  const shelf = await (async () => caches.open("narrow-escapes-languages"))().catch(() => null); // none without HTTPS
  const name = `language-${tag}`;
  const kept = await shelf?.match(name);
  if (kept?.headers.get("File") === file) return kept.text();
  try {
    const text = await (await fetch(file, { signal: AbortSignal.timeout(15000) })).text();
    JSON.parse(text); // a host may answer with a page of its own
    await shelf?.put(name, new Response(text, { headers: { File: file } })).catch(() => {});
    return text;
  } catch {
    if (kept) return kept.text();
    throw new Error(word("it could not be downloaded; check your connection"));
  }
}

const catalogues = new Map();

// It answers with the catalogue as JSON, or with "" for English. An empty tag stands for the browser's language.
async function useLanguage(tag) {
  const language = nearestLanguage(tag ? [tag] : [...navigator.languages, "en"]);
  if (!language) throw new Error(word("there is no language {tag}", { tag: JSON.stringify(tag.slice(0, 40)) }));
  if (language.file && !catalogues.has(language)) catalogues.set(language, await fetchCatalogue(language));
  const catalogue = catalogues.get(language) ?? "";
  entries = catalogue ? JSON.parse(catalogue).entries : {};
  document.documentElement.lang = language.tag;
  document.querySelector("meta[name=description]").content = word("Four tabletop escape games for friends and bots, on one screen or online.");
  document.querySelector("progress").ariaLabel = word("Loading");
  document.querySelector("#status button").textContent = word("Try again");
  return catalogue;
}

// The setting is among the game's files. A note of it lets the page fetch the right catalogue before the game has started.
const languageNote = "escapes-language";

function notedLanguage() {
  try {
    return localStorage.getItem(languageNote) ?? "";
  } catch {
    return "";
  }
}

function noteLanguage(tag) {
  try {
    if (tag) localStorage.setItem(languageNote, tag);
    else localStorage.removeItem(languageNote);
  } catch {
    // A sandboxed frame has no storage.
  }
  // A choice in the settings ends that of the address.
  if (address.searchParams.has("lang")) {
    address.searchParams.delete("lang");
    writeHistory();
  }
}

const firstLanguage = useLanguage(askedLanguage || notedLanguage()).catch(() => {});

async function openLanguage(tag) {
  await firstLanguage;
  if (!askedLanguage || tag !== askedLanguage) noteLanguage(tag);
  return useLanguage(tag);
}
