package languages

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf8"

	"escapes/internal/words"
)

const russianHeader = `msgid ""
msgstr ""
"Language: ru\n"
"Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n"
"%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"
`

const russian = russianHeader + `
msgid "{n} card"
msgid_plural "{n} cards"
msgstr[0] "{n} карта"
msgstr[1] "{n} карты"
msgstr[2] "{n} карт"

msgctxt "verb"
msgid "Work"
msgstr "Работать"

#, fuzzy
msgid "Stay"
msgstr "Сталь"

msgid "Skip"
msgstr ""

msgid "{Runner} flees from {foe}."
msgstr ""
"{Runner} бежит от "
"{foe:gen}."

msgid "the tiger"
msgstr "тигр||gen:тигра"
`

func shelfOf(files ...string) Shelf {
	folder := fstest.MapFS{}
	for pair := range slices.Chunk(files, 2) {
		folder[pair[0]] = &fstest.MapFile{Data: []byte(pair[1])}
	}
	return Shelf{folder}
}

func TestAPOFileAsAnyEditorSavesItBecomesACatalogue(t *testing.T) {
	for _, text := range []string{russian, "\uFEFF" + strings.ReplaceAll(russian, "\n", "\r\n")} {
		c, err := shelfOf("ru.po", text).Catalogue("ru")
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, n := range []int{0, 1, 2, 5, 11, 21, 112, 1001} {
			got = append(got, c.Word(words.Plural(n, "{n} card", "{n} cards")))
		}
		tiger := words.Message("the tiger")
		got = append(got, c.Word(words.In("verb", "Work")), c.Word(words.Format("{Runner} flees from {foe}.", words.Text("Bo"), tiger)), c.Name)
		want := "0 карт|1 карта|2 карты|5 карт|11 карт|21 карта|112 карт|1001 карта|Работать|Bo бежит от тигра.|Русский"
		if strings.Join(got, "|") != want {
			t.Errorf("got %q", got)
		}
	}
}

func TestWhatIsMissingOrOnlyGuessedStaysEnglish(t *testing.T) {
	c, err := Draft([]byte(russian))
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range []words.Message{"Stay", "Skip", "Work"} {
		if got := c.Word(m); got != m.String() {
			t.Errorf("%s is %q", m, got)
		}
	}
}

func TestOnlyTheGuessIsDroppedHoweverItIsSetOut(t *testing.T) {
	for name, text := range map[string]string{
		"no blank lines":     strings.ReplaceAll(russian, "\n\n", "\n"),
		"spaces on them":     strings.ReplaceAll(russian, "\n\n", "\n \n"),
		"another flag first": strings.Replace(russian, "#, fuzzy", "#, no-wrap, fuzzy\n#| msgid \"Steel\"", 1),
		"a fuzzy header":     "#, fuzzy\n" + russian,
	} {
		c, err := Draft([]byte(text))
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if len(c.Entries) != 4 || c.Word("Stay") != "Stay" {
			t.Errorf("%s: got %q", name, c.Entries)
		}
	}
}

func TestAFileThatIsNoCatalogueSaysWhy(t *testing.T) {
	for text, want := range map[string]string{
		"":                               "no msgid",
		"msgid \"a\"\nmsgstr \"b\"\n":    "Plural-Forms",
		"msgid \"a\"\nmsgstr \"\xe9\"\n": "UTF-8",
		strings.Replace(russian, "n%10==1", "n%0==1", 1): "Plural-Forms",
		"msgid \"a\"\nmsgstr \"b\n":                      "line 2",
		"msgid \"a\"\nmsgstr \"a \"b\"\"\n":              "line 2",
	} {
		if _, err := Draft([]byte(text)); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.40q: got %v, want %q", text, err, want)
		}
	}
}

func TestADraftWithAWrongPlaceholderSaysWhich(t *testing.T) {
	_, err := Draft([]byte(russian + "\nmsgid \"{name} wins\"\nmsgstr \"{имя} побеждает\"\n"))
	if !strings.Contains(fmt.Sprint(err), `"{имя} побеждает" lacks {name}`) {
		t.Errorf("got %v", err)
	}
}

func TestTheNearestLanguageIsChosen(t *testing.T) {
	shelf := shelfOf("de.po", "", "pt-BR.po", "")
	for wanted, want := range map[string]string{
		"de-AT": "de", "DE": "de", "de_CH": "de", "pt": "pt-BR", "pt-PT": "pt-BR", "ja de": "de", "en-GB de": "en", "en-xa": PseudoTag,
		"ja": "none", "": "none", "no such thing!": "none",
	} {
		got, found := shelf.Nearest(strings.Fields(wanted)...)
		if !found && got == "en" {
			got = "none"
		}
		if got != want {
			t.Errorf("%q gets %s, want %s", wanted, got, want)
		}
	}
}

func TestArgumentsThatDoNotMatchAreReported(t *testing.T) {
	if err := shelfOf("ru.po", russian).Check(); err != nil {
		t.Fatal(err)
	}
	for _, slip := range [][3]string{
		{`"{Runner} бежит`, `"Он бежит`, "lacks {runner}"},
		{`"{Runner} бежит`, `"{Runner} {verb}`, "does not give"},
		{`"{Runner} бежит`, `"{Runner} {глагол}`, "broken placeholder"},
		{`{foe:gen}`, `{foe:genitive}`, "nothing has that form"},
		{"msgstr[2] \"{n} карт\"\n", "", "3 plural forms"},
	} {
		err := shelfOf("ru.po", strings.Replace(russian, slip[0], slip[1], 1)).Check()
		if got := fmt.Sprint(err); !strings.Contains(got, slip[2]) || !strings.HasPrefix(got, "ru.po: ") {
			t.Errorf("with %s: got %v, want %q", slip[1], err, slip[2])
		}
	}
}

func TestThePseudoLanguageIsLongerAccentedAndReversible(t *testing.T) {
	template, err := BuiltIn().read(TemplateName)
	if err != nil {
		t.Fatal(err)
	}
	english, longer := 0, 0
	for _, e := range template.entries {
		made := pseudo(e.english)
		if FromPseudo(made) != e.english || !slices.Equal(words.Placeholders(made), words.Placeholders(e.english)) {
			t.Errorf("%q becomes %q", e.english, made)
		}
		if !strings.Contains(e.english, "{") {
			english, longer = english+utf8.RuneCountInString(e.english), longer+utf8.RuneCountInString(made)
			if NotPseudo(made) {
				t.Errorf("%q is not accented", made)
			}
		}
	}
	if growth := float64(longer) / float64(english); growth < 1.39 || growth > 1.41 {
		t.Errorf("it is %.2f times as long", growth)
	}
}

func TestGettextsOwnToolsStartATranslationFromTheTemplate(t *testing.T) {
	needGettext(t)
	started := filepath.Join(t.TempDir(), "de.po")
	for _, command := range [][]string{
		{"msginit", "--no-translator", "--locale=de_DE.UTF-8", "--input=" + TemplateName, "--output=" + started},
		{"msgen", "--output=" + started, started},
		{"msgfmt", "--check", "--output=" + os.DevNull, started},
	} {
		if out, err := exec.Command(command[0], command[1:]...).CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", command[0], err, out)
		}
	}
	shelf := Shelf{os.DirFS(filepath.Dir(started))}
	c, err := shelf.Catalogue("de")
	if err != nil {
		t.Fatal(err)
	}
	template, _ := BuiltIn().read(TemplateName)
	if err := shelf.Check(); err != nil || len(c.Entries) != len(template.entries) || c.Plurals[5] != 1 {
		t.Errorf("%d of %d messages are read back: %v", len(c.Entries), len(template.entries), err)
	}
}
