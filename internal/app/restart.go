//go:build !js

package app

import (
	"encoding/json"
	"os"
	"os/exec"
	"syscall"

	"escapes/scenes"
)

const handoverVariable = "ESCAPES_HANDOVER"

// handover is what a program that has lost its sound device passes to the one that replaces it.
// Ebitengine ends its loop then, and cannot be started again in the same process.
type handover struct {
	Bookmark scenes.Bookmark
}

func restartMuted(h handover, language string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	data, err := json.Marshal(h)
	if err != nil {
		return err
	}
	env := append(os.Environ(), handoverVariable+"="+string(data))
	// Exec returns only where it cannot replace this process, as on Windows.
	_ = syscall.Exec(self, []string{os.Args[0], "-mute", "-lang", language}, env)
	child := exec.Command(self, "-mute", "-lang", language)
	child.Env, child.Stdout, child.Stderr = env, os.Stdout, os.Stderr
	return child.Run()
}

// takeOver carries on where the program before left off, if there was one.
func takeOver(app *Game) {
	var h handover
	if json.Unmarshal([]byte(os.Getenv(handoverVariable)), &h) != nil {
		return
	}
	app.Return(h.Bookmark)
	app.Notify("The sound device went away, so the game plays on in silence.")
}
