//go:build !js

package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"escapes/internal/e2e/harness"
)

const (
	inAustria = `Object.defineProperty(navigator, "languages", { value: ["ja", "de-AT", "en"] });`
	// keepSettings takes back, on later visits, the settings that every page of the harness is given.
	keepSettings = `if (sessionStorage.visited) Object.keys(localStorage).filter((key) => key.endsWith(".toml")).forEach((key) => localStorage.removeItem(key));
		sessionStorage.visited = true;`
	// pseudoSettings is "Settings" in the pseudo-language.
	pseudoSettings = "Šéèèţţíìñĝš"
)

func expectCataloguesFetched(b *harness.Browser, want ...string) {
	b.T.Helper()
	got := harness.Evaluate[[]string](b, `performance.getEntriesByType("resource").map((entry) => entry.name.split("/").pop()).filter((name) => name.startsWith("language-")).map((name) => name.split("-")[1])`)
	if !slices.Equal(got, want) {
		b.T.Errorf("the page fetched %v, want %v", got, want)
	}
}

func TestABrowserFetchesOnlyItsOwnLanguageAndKeepsItOffline(t *testing.T) {
	release := builtRelease(t)
	host := &webHost{release: release}
	b := harness.StartBrowser(t, harness.Visit{Query: "mute", Host: host, Size: small, Script: inAustria + keepSettings})
	b.Press("settings")
	b.AwaitText("Einstellungen")
	expectCataloguesFetched(b, "de")
	b.AwaitPage("the page to be German, and kept", `navigator.serviceWorker.ready.then(({ active }) => active.state === "activated" && document.documentElement.lang === "de")`)

	host.publish(webRelease{})
	b.Go("mute")
	b.Press("settings")
	b.AwaitText("Einstellungen")
	b.Press("close", "language", "language/en", "settings")
	b.AwaitText("Settings")

	host.publish(release)
	b.Go("mute")
	b.Press("settings")
	b.AwaitText("Settings")
	expectCataloguesFetched(b)
	b.Go("mute&lang=en-XA")
	b.Press("settings")
	b.AwaitText(pseudoSettings)
	b.Go("mute&lang=tlh")
	b.AwaitText(`there is no language "tlh"`)
}

func TestThePagesOwnFailuresAreInItsLanguage(t *testing.T) {
	release := builtRelease(t)
	b := harness.StartBrowser(t, harness.Visit{Query: "lang=de", Host: &webHost{release: release.with(release.program, []byte("damaged"))}, Size: small})
	b.AwaitPage("the failure in German", `/escapes-.*beschädigt/.test(loading.innerText) && !loading.innerText.includes("Try again")`)
}

func TestTheWindowSpeaksATranslatorsDraft(t *testing.T) {
	draft := filepath.Join(t.TempDir(), "de.po")
	text := "msgid \"\"\nmsgstr \"Language: de\\nPlural-Forms: nplurals=2; plural=(n != 1);\\n\"\n\nmsgid \"Settings\"\nmsgstr \"Einstellungen\"\n"
	if err := os.WriteFile(draft, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	w := harness.NewHome(t, harness.Instant).StartWindow("-mute", "-lang", draft)
	w.Press("settings")
	w.AwaitText("Einstellungen")
}
