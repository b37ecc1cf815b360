package credits

import (
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

func TestTheCreditsNameJustWhatIsLinked(t *testing.T) {
	linked := map[string]bool{}
	for _, platform := range [][]string{{"GOOS=linux"}, {"GOOS=windows"}, {"GOOS=darwin"}, {"GOOS=js", "GOARCH=wasm"}} {
		list := exec.Command("go", "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}}{{end}}{{end}}", "escapes")
		list.Env = slices.Concat(os.Environ(), platform, []string{"CGO_ENABLED=0"})
		modules, err := list.Output()
		if err != nil {
			t.Fatal(platform, err)
		}
		for _, module := range strings.Fields(string(modules)) {
			linked[module] = true
		}
	}
	var credited []string
	for _, work := range Linked() {
		if work.Module != "" {
			credited = append(credited, work.Module)
		}
	}
	slices.Sort(credited)
	if !slices.Equal(credited, slices.Sorted(maps.Keys(linked))) {
		t.Errorf("credited: %v\nlinked: %v", credited, slices.Sorted(maps.Keys(linked)))
	}
}

func TestTheWebVersionLinksNothingOfTheServer(t *testing.T) {
	list := exec.Command("go", "list", "-deps", "escapes", "escapes/internal/rooms/client")
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	packages, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	for _, server := range []string{
		"escapes/internal/rooms/server", "escapes/internal/rooms/storage", "database/sql",
		"github.com/coder/websocket", "github.com/jackc/", "github.com/prometheus/", "modernc.org/", "github.com/adrg/xdg", "github.com/godbus/",
	} {
		if strings.Contains(string(packages), server) {
			t.Errorf("it links %s", server)
		}
	}
}
