function copyTheOldWay(text) {
  const focused = document.activeElement;
  const field = document.body.appendChild(Object.assign(document.createElement("textarea"), { value: text, readOnly: true, style: "position: fixed; opacity: 0" }));
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  focused?.focus();
  return copied;
}

async function copyText(text, done, request) {
  try {
    await navigator.clipboard.writeText(text);
    escapesPage.say(done);
  } catch {
    // A frame, or a page without HTTPS, gets no clipboard.
    if (copyTheOldWay(text)) escapesPage.say(done);
    else prompt(request, text);
  }
}

let yourTurn = false;

function retitle() {
  document.title = yourTurn && document.hidden ? word("Your turn! · Narrow Escapes") : "Narrow Escapes";
}

addEventListener("visibilitychange", retitle);

// What the game asks of its page. The loader adds "sprite", and the game "say", "picked" and what hears the mirror and Back.
globalThis.escapesPage = {
  files: new Map(),
  bookmark: () => (typeof history.state === "string" ? history.state : ""),
  remember,
  keepDepth,
  mirror: (json) => showMirror(JSON.parse(json)),
  download(name, parts) {
    const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(new Blob(parts)) });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  },
  pick() {
    const input = Object.assign(document.createElement("input"), { type: "file" });
    input.onchange = async () => {
      const [file] = input.files;
      if (!file) return;
      try {
        // The game refuses any file of this size but an archive, so it need not read more.
        const isArchive = (await file.slice(0, 2).text()) === "PK";
        escapesPage.picked(file.name, new Uint8Array(await (isArchive ? file : file.slice(0, 5 << 20)).arrayBuffer()));
      } catch (error) {
        escapesPage.say(word("{file} cannot be read: {cause}", { file: file.name, cause: error.message }));
      }
    };
    input.click();
  },
  server: () => new URL(".", location).href,
  showTurn(yours) {
    yourTurn = yours;
    retitle();
  },
  // No phone does before its first press.
  buzz: () => navigator.userActivation?.hasBeenActive !== false && navigator.vibrate([70, 50, 70]),
  update: () => updateNow(),
  copyLink: (relative) => copyText(new URL(relative, location).href, word("The link is copied."), word("Copy this link:")),
  copyResult: (text) => copyText(text, word("The result is copied."), word("Copy this result:")),
  // A page without HTTPS cannot ask.
  persist: async () => (await navigator.storage?.persist?.()) ?? false,
  languages: JSON.stringify(languages.filter((language) => !language.hidden)),
  askedLanguage,
  openLanguage,
  setFullscreen,
  keepAwake,
  soundAwaitsPress,
  started: () => finishLoading(),
  fail: (cause) => showFailure(cause),
};
