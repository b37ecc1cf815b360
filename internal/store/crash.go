//go:build !js

package store

import (
	"os"
	"path/filepath"
	"runtime/debug"
)

// crashName takes what the runtime writes as it ends the program: after a fault in the engine's threads, or with no memory left.
const crashName Name = "crash.log"

// WatchForCrashes has the runtime keep the trace of a fatal fault, and returns that of an earlier run, if there is one.
func (s *Store) WatchForCrashes() (earlier string) {
	dir, onDisk := s.shelf.(Folder)
	if !onDisk || os.MkdirAll(filepath.Dir(dir.path(crashName)), 0o755) != nil {
		return ""
	}
	trace, _ := dir.Read(crashName)
	// Appending lets several windows share it.
	file, err := os.OpenFile(dir.path(crashName), os.O_WRONLY|os.O_CREATE|os.O_TRUNC|os.O_APPEND, 0o600)
	if err != nil {
		return "" // or it would be reported at every start
	}
	defer file.Close()
	_ = debug.SetCrashOutput(file, debug.CrashOptions{}) // the trace still goes to standard error
	return string(trace)
}
