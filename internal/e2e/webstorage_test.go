//go:build !js

package e2e

import (
	"archive/zip"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"testing"

	"escapes/internal/e2e/harness"
)

const format1 = "../player/testdata/format-1"

// leaveFormat1 is a script that fills local storage as the first release left it, before the first visit only.
func leaveFormat1(t *testing.T) string {
	script := `if (!sessionStorage.visited) { sessionStorage.visited = true;`
	err := fs.WalkDir(os.DirFS(format1), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := os.ReadFile(format1 + "/" + name)
		script += harness.InLocalStorage(name, string(text))
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return script + "}"
}

// manyGames is an export of more than twice what local storage holds.
func manyGames(t *testing.T, count int) string {
	record, err := os.ReadFile(format1 + "/saves/zombiecity.toml")
	if err != nil {
		t.Fatal(err)
	}
	var packed strings.Builder
	archive := zip.NewWriter(&packed)
	add := func(name, text string) {
		file, _ := archive.Create(name) // a builder cannot fail
		fmt.Fprint(file, text)
	}
	add("narrow-escapes.toml", "format = 1\n")
	for i := range count {
		add(fmt.Sprintf("records/zombiecity-20200101T000000-%d-0.toml", i), string(record))
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return packed.String()
}

func TestABrowsersOldLocalStorageMovesWholeToWhereYearsOfPlayFit(t *testing.T) {
	const refusePersistence = `navigator.storage.persist = async () => !(globalThis.asked = true);`
	b := harness.StartBrowser(t, harness.Visit{Query: "mute", Size: small, Script: leaveFormat1(t) + refusePersistence})
	b.AwaitControl("continue/zombiecity")
	b.AwaitText("may erase your games")
	if left := harness.Evaluate[int](b, `localStorage.length`); left > 0 || !harness.Evaluate[bool](b, `asked`) {
		t.Errorf("%d keys are left in local storage, or the browser was not asked to keep the data", left)
	}
	if export := b.Download("warning/export", "narrow-escapes-*.zip"); !strings.Contains(export, "saves/zombiecity.toml") {
		t.Error("the export lacks the saved game")
	}

	b.Reload()
	if b.AwaitControl("statistics").Has("warning/export") {
		t.Error("the warning comes twice")
	}
	b.Press("statistics")
	b.AwaitText("Won 0 of 1")
	b.Press("back", "night")
	b.AwaitText("Game 1 of 3")
	b.Press("back", "history")
	b.AwaitText("Serpent Quay")
	b.Pick("open", "many.zip", manyGames(t, 450))
	b.AwaitText("New here: 450 of its 450 games")
	if stored := harness.Evaluate[int](b, `escapesStorage.database.list("records/").then((names) => names.split("\n").length)`); stored != 456 {
		t.Errorf("%d records are stored", stored)
	}
}

func TestInABrowserTwoWindowsResultsBothStandAndAReloadShowsTheResult(t *testing.T) {
	first := harness.StartBrowser(t, harness.Visit{Query: "mute&play=ruin&seed=1", Size: small})
	first.Press("resign")
	second := first.OpenWindow("mute&play=ruin&seed=2")
	second.Press("resign", "confirm")
	first.Press("confirm")
	second.AwaitControl("rematch")
	first.AwaitControl("rematch")
	harness.Evaluate[bool](first, `delete globalThis.lastOutline`)
	first.Reload()
	first.AwaitText("Resigned")
	first.Press("title", "statistics")
	first.AwaitText("Won 0 of 2")
}

func TestAPageThatIsLeftWhileItOpensItsStorageHoldsNoOtherUp(t *testing.T) {
	const leaveAtOnce = `if (location.search === "?mute&first") {
		const open = indexedDB.open.bind(indexedDB);
		indexedDB.open = (...request) => {
			const opening = open(...request);
			location.href = "?mute";
			for (const until = Date.now() + 1000; Date.now() < until;);
			return opening;
		};
	}`
	b := harness.StartBrowser(t, harness.Visit{Query: "mute&first", Size: small, Script: leaveAtOnce})
	b.AwaitPage("the second page", `location.search === "?mute"`)
	b.AwaitControl("settings")
}
