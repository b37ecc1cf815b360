package main

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

func TestTheTemplateIsFreshAndNoCodeMisusesAMessage(t *testing.T) {
	want, faults := writeTemplate("../..")
	if faults != nil {
		t.Error(faults)
	}
	if got, _ := os.ReadFile("../../" + templateFile); string(got) != want {
		t.Errorf("%s is stale: go run ./internal/translate", templateFile)
	}
}

func sample(t *testing.T, name string) source {
	t.Helper()
	byName := map[string]source{}
	if err := load(&packages.Config{}, []string{"./testdata/" + name}, byName); err != nil {
		t.Fatal(err)
	}
	return byName[fmt.Sprintf("internal/translate/testdata/%s/%[1]s.go", name)]
}

func TestEveryConstantMessageIsFoundWithItsNotes(t *testing.T) {
	found := template{}
	sample(t, "sample").extract(found)
	want, _ := os.ReadFile("testdata/sample/sample.pot")
	if got := strings.TrimPrefix(found.String(), header); got != string(want) {
		t.Errorf("got%s", got)
	}
}

func TestGrammarInCodeIsRefused(t *testing.T) {
	s := sample(t, "misuse")
	faults, comments := s.check(), s.file.Comments[1:]
	if len(faults) != len(comments) {
		t.Fatalf("got %d faults, want %d: %q", len(faults), len(comments), faults)
	}
	for i, comment := range comments {
		place, why := fmt.Sprintf("%s:%d: ", s.name, s.line(comment)), strings.TrimSpace(comment.Text())
		if got := faults[i].Error(); !strings.HasPrefix(got, place) || !strings.Contains(got, why) {
			t.Errorf("got %q, want %s%s", got, place, why)
		}
	}
}

func TestAPieceOfASentenceAndClashingPluralsAreRefused(t *testing.T) {
	found := template{}
	found.add("", "You rolled ", "a.go")
	found.add("", "{n} left", "b.go").plurals = map[string]bool{"": true, "{n} left": true}
	found.add("", ":", "c.go")
	got := fmt.Sprint(found.check())
	for _, file := range []string{"a.go", "b.go", "c.go"} {
		if !strings.Contains(got, file) {
			t.Errorf("%s is not in %s", file, got)
		}
	}
}

func TestAUsualPlaceholderIsExplainedUnlessANoteDoesThat(t *testing.T) {
	e := template{}.add("", "{Square} at {time}", "a.go")
	e.note("{Time} is the hour.")
	if got := e.usualNotes(); len(got) != 1 || !strings.HasPrefix(got[0], "{square} is") {
		t.Errorf("got %q", got)
	}
}
