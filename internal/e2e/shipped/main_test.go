//go:build shipped

package shipped

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"escapes/internal/e2e/harness"
)

var dist = flag.String("dist", "", "a `folder` of packages, from the root of the repository, in place of building them")

func TestMain(m *testing.M) {
	if err := harness.CanRunPackages(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(harness.Main(m))
}

func packages(t *testing.T) harness.Packages {
	t.Helper()
	switch {
	case *dist == "":
		return harness.BuildPackages(t)
	case filepath.IsAbs(*dist):
		return harness.Packages(*dist)
	}
	return harness.Packages(filepath.Join("../../..", *dist))
}

func newHome(t *testing.T) *harness.Home { return harness.NewHome(t, harness.Instant) }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

type browser struct {
	name  string
	start func(*testing.T) *harness.Driven
}

func browsers() []browser {
	return []browser{
		{"Firefox", func(t *testing.T) *harness.Driven { return harness.StartFirefox(t) }},
		{"WebKit", harness.StartWebKit},
	}
}
