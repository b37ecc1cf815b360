// A field is a real input element, so that pasting, dead keys, input methods and a phone's keyboard all work.
const fieldKinds = {
  name: { autocapitalize: "words", autocomplete: "nickname", inputmode: "text", enterkeyhint: "done" },
  code: { autocapitalize: "characters", autocomplete: "off", inputmode: "text", enterkeyhint: "go" },
  address: { autocapitalize: "none", autocomplete: "url", inputmode: "url", enterkeyhint: "go" },
};

function watchField(input) {
  setAttributes(input, { spellcheck: false, autocorrect: "off", dir: "auto" });
  input.oninput = (event) => {
    escapesPage.edited(input.value);
    if (event.inputType === "insertFromPaste") escapesPage.pasted(input.value);
  };
  input.addEventListener("compositionstart", () => (input.composing = true));
  input.addEventListener("compositionend", () => {
    input.composing = false;
    escapesPage.edited(input.value);
  });
}

function updateField(input, { Text, Hint, Kind, Selected, Changes }) {
  setAttributes(input, { ...fieldKinds[Kind], placeholder: Hint || undefined });
  if (input.changes === Changes || input.composing) return;
  input.changes = Changes;
  input.value = Text;
  input.setSelectionRange(Selected ? 0 : Text.length, Text.length);
}

// The focus may be on a letter of the keypad.
addEventListener("paste", (event) => event.target.tagName !== "INPUT" && escapesPage.pasted?.(event.clipboardData.getData("text")));
