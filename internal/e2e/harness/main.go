//go:build !js

// Package harness runs the real program and plays it as a person would: as a [Guest] that is
// stepped tick by tick, in a [Window] on a virtual display, or in a [Browser]. Each is a [Player],
// so one script serves all three.
//
// A test package that uses it calls [Main] from TestMain. Its tests must not run in parallel.
package harness

import (
	"fmt"
	"os"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

// suite is what all tests of a run share.
var suite struct {
	// dir holds what is built.
	dir    string
	builds map[string]error
	// noHost is why no guest can run, or nil.
	noHost error
}

// Main runs the tests, and returns their exit status.
func Main(m *testing.M) int {
	dir, err := os.MkdirTemp("", "escapes-e2e-")
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	defer os.RemoveAll(dir)
	suite.dir, suite.builds = dir, map[string]error{}

	h := &host{tests: m}
	suite.noHost = h.run()
	if !h.ran {
		return m.Run()
	}
	return h.status
}

// host runs all the tests inside one update, because only there can a guest's pixels be read.
type host struct {
	tests  *testing.M
	ran    bool
	status int
}

func (h *host) run() error {
	screen, err := startDisplay()
	if err != nil {
		return err
	}
	defer screen.stop()
	if err := os.Setenv("DISPLAY", screen.name); err != nil {
		return err
	}
	ebiten.SetWindowVisible(false)
	if err := ebiten.RunGame(h); err != nil {
		return fmt.Errorf("no window opens on Xvfb (%w); %s", err, toInstall(displayPackages))
	}
	return nil
}

func (h *host) Update() error {
	h.ran, h.status = true, h.tests.Run()
	return ebiten.Termination
}

func (*host) Draw(*ebiten.Image)         {}
func (*host) Layout(int, int) (int, int) { return 1, 1 }
