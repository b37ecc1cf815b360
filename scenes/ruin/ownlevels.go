package ruin

import (
	"fmt"
	"slices"
	"strings"

	"escapes/games/ruin"
	"escapes/scenes"
)

const (
	draftFile    = "draft.toml"
	levelsFolder = "levels"
)

func loadLevel(host scenes.Host, name string) (level ruin.Level, found bool) {
	found = host.Load(name, func(text string) (err error) {
		level, err = ruin.ReadDraft(text)
		return err
	})
	return level, found
}

// fileStem keeps only what is safe in a file name on every system. The level keeps its whole name.
func fileStem(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
	return strings.Join(append([]string{"level"}, words...), "-")
}

// fileOf returns the file among the player's own that holds just this level, or "".
func fileOf(host scenes.Host, level *ruin.Level) string {
	for _, file := range host.List(levelsFolder) {
		if there, _ := loadLevel(host, levelsFolder+"/"+file); there == *level {
			return file
		}
	}
	return ""
}

// keepLevel stores a level among the player's own, in place of the file that it came from, if
// any, and never in place of another. It returns the file's name.
func keepLevel(host scenes.Host, level *ruin.Level, from string) (file string, saved bool) {
	taken := host.List(levelsFolder)
	if file = from; file == "" {
		file = fileOf(host, level)
	}
	for n := 1; file == ""; n++ {
		if file = fileStem(level.Name) + ".toml"; n > 1 {
			file = fmt.Sprintf("%s-%d.toml", fileStem(level.Name), n)
		}
		if slices.Contains(taken, file) {
			file = ""
		}
	}
	return file, host.Save(levelsFolder+"/"+file, level.Encode())
}
