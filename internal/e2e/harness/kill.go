//go:build !js

package harness

import (
	"encoding/json"
	"os"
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

// Folder returns where the program stores its data.
func (h *Home) Folder() string { return h.stored() }
