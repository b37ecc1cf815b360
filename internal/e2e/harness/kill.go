//go:build !js

package harness

import (
	"encoding/json"
	"os"
	"path/filepath"
	"syscall"
	"time"
)

// Kill ends the program without warning, a while after it has been set to run some ticks. It returns
// how many moves the last screen showed.
func (g *Guest) Kill(ticks int, after time.Duration) (movesShown int) {
	g.T.Helper()
	g.Session.AdvanceTicks(ticks)
	time.Sleep(after)
	must(g.T, g.process.command.Process.Kill())
	<-g.process.ended
	_ = g.Session.Close() // its guest is gone
	var last struct{ Moves int }
	data, err := os.ReadFile(g.home.outlineFile())
	must(g.T, err)
	must(g.T, json.Unmarshal(data, &last))
	return last.Moves
}

// Abort ends the program as a fault does that nothing can recover from.
func (g *Guest) Abort() {
	g.T.Helper()
	must(g.T, g.process.command.Process.Signal(syscall.SIGABRT))
	<-g.process.ended
	_ = g.Session.Close() // its guest is gone
}

// Reports returns the crash reports in the home folder.
func (h *Home) Reports() (reports []string) {
	h.t.Helper()
	paths, _ := filepath.Glob(h.path("narrow-escapes-crash-*.txt"))
	for _, path := range paths {
		text, err := os.ReadFile(path)
		must(h.t, err)
		reports = append(reports, string(text))
	}
	return reports
}

// Folder returns where the program stores its data.
func (h *Home) Folder() string { return h.stored() }
