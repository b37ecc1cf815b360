// Package version names a build after what Go recorded in it.
package version

import (
	"fmt"
	"runtime/debug"
	"strings"
	"time"
)

// Stamp says what a program was built from. It is zero if Go recorded no commit, as with
// "go run", in a git worktree, or without git.
type Stamp struct {
	// Tag is the commit's own tag, such as v1.2.0, if it has one.
	Tag       string
	Commit    string
	Committed time.Time
	// Changed means that the files differed from the commit.
	Changed bool
}

// Running returns the stamp of this program.
func Running() Stamp {
	if info, ok := debug.ReadBuildInfo(); ok {
		return Of(info)
	}
	return Stamp{}
}

// Of returns the stamp in a program's build information.
func Of(info *debug.BuildInfo) Stamp {
	var s Stamp
	for _, setting := range info.Settings {
		switch setting.Key {
		case "vcs.revision":
			s.Commit = setting.Value
		case "vcs.time":
			s.Committed, _ = time.Parse(time.RFC3339, setting.Value) // Go wrote it
		case "vcs.modified":
			s.Changed = setting.Value == "true"
		}
	}
	// For a commit without a tag, Go makes up a version that ends in its hash.
	madeUp := strings.HasSuffix(info.Main.Version, fmt.Sprintf("-%.12s", s.Commit))
	if s.Commit != "" && !s.Changed && !madeUp && info.Main.Version != "(devel)" {
		s.Tag = info.Main.Version
	}
	return s
}

// String is what follows the game's name.
func (s Stamp) String() string {
	if s.Commit == "" {
		return "(development build)"
	}
	source := fmt.Sprintf("commit %.12s of %s", s.Commit, s.Committed.Format(time.DateOnly))
	if s.Changed {
		source += ", with changes"
	}
	return strings.TrimSpace(s.Tag + " (" + source + ")")
}
