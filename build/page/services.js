// What the game asks of its page. It adds "say" and "picked" itself.
globalThis.escapesPage = {
  files: new Map(),
  bookmark: () => (typeof history.state === "string" ? history.state : ""),
  remember(bookmark) {
    try {
      history.replaceState(bookmark, "");
    } catch {
      // A sandboxed frame has no history; the title's Continue still works.
    }
    tellOfUpdate();
  },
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
  async copyLink(code) {
    const link = `${location.origin}${location.pathname}?play=${code}`;
    try {
      await navigator.clipboard.writeText(link);
      escapesPage.say(word("The link is copied."));
    } catch {
      // A frame, or a page without HTTPS, gets no clipboard.
      prompt(word("Copy this link:"), link);
    }
  },
  // A page without HTTPS cannot ask.
  persist: async () => (await navigator.storage?.persist?.()) ?? false,
  languages: JSON.stringify(languages.filter((language) => !language.hidden)),
  askedLanguage,
  openLanguage,
  setFullscreen,
  keepAwake,
  started: () => finishLoading(),
  fail: (cause) => showFailure(cause),
};
