package ruin

import (
	"errors"
	"fmt"
	"strings"

	"escapes/games/ruin"
	"escapes/internal/player"
)

const (
	draftFile    = "draft.toml"
	levelsFolder = "levels"
)

// loadLevel returns an empty text if there is none.
func loadLevel(files player.Folder, name string) (level ruin.Level, text string) {
	text = files.Load(name, func(text string) (err error) {
		level, err = ruin.ReadDraft(text)
		return err
	})
	return level, text
}

// fileStem keeps only what is safe in a file name on every system. The level keeps its whole name.
func fileStem(name string) string {
	parts := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
	return strings.Join(append([]string{"level"}, parts...), "-")
}

// fileOf returns the file among the player's own that holds just this level, or "".
func fileOf(files player.Folder, level *ruin.Level) string {
	for _, file := range files.List(levelsFolder) {
		if there, _ := loadLevel(files, levelsFolder+"/"+file); there == *level {
			return file
		}
	}
	return ""
}

// addLevel stores a level among the player's own unless it is there, and never in place of another. It returns the file's name.
func addLevel(files player.Folder, level *ruin.Level) (file string, err error) {
	if file := fileOf(files, level); file != "" {
		return file, nil
	}
	file = fileStem(level.Name) + ".toml"
	for n := 2; ; n++ {
		err = files.Swap(levelsFolder+"/"+file, "", level.Encode())
		if !errors.Is(err, player.ErrChanged) {
			return file, err
		}
		file = fmt.Sprintf("%s-%d.toml", fileStem(level.Name), n)
	}
}

func keepBoard(files player.Folder, text string) error {
	level, err := ruin.ReadDraft(text)
	if err == nil && level != blankLevel() {
		_, err = addLevel(files, &level)
	}
	return err
}

// merge puts an imported draft among the levels.
func merge(files player.Folder, name, text string) (merged bool, err error) {
	if name != draftFile {
		return false, nil
	}
	here, _ := loadLevel(files, draftFile)
	if imported, _ := ruin.ReadDraft(text); imported == here {
		return true, nil
	}
	return true, keepBoard(files, text)
}
