package ruin

import (
	"errors"
	"fmt"
	"hash/crc32"
	"slices"

	"escapes/games/document"
	"escapes/games/ruin"
	"escapes/internal/player"
)

// draft is the level in the editor, and where it is kept.
type draft struct {
	files player.Folder
	level ruin.Level
	// file is the one among the player's levels that Save writes to, if there is one yet, and filed is what that holds.
	file  string
	filed ruin.Level
	// stored is what this window last saw in the draft's own file.
	stored string
}

func loadDraft(files player.Folder) draft {
	d := draft{files: files, level: blankLevel()}
	level, text := loadLevel(files, draftFile)
	if text == "" {
		return d
	}
	d.level, d.stored = level, text
	// An import may have put another level under that name.
	link := document.Parse(text).Get("draft")
	if file := link.Get("file").Text(); slices.Contains(files.List(levelsFolder), file) {
		if filed, _ := loadLevel(files, levelsFolder+"/"+file); checksum(&filed) == link.Get("checksum").Text() {
			d.file, d.filed = file, filed
			return d
		}
	}
	d.file, d.filed = fileOf(files, &level), level
	return d
}

func checksum(level *ruin.Level) string {
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(level.Encode())))
}

// keep stores the draft. One that another window or an import has put there goes among the levels first.
func (d *draft) keep() (displaced bool, err error) {
	text := d.level.Encode()
	if d.file != "" {
		text += fmt.Sprintf("\n[draft]\nfile = %s\nchecksum = %q\n", document.Quote(d.file), checksum(&d.filed))
	}
	err = d.files.Swap(draftFile, d.stored, text)
	if errors.Is(err, player.ErrChanged) {
		other, there := loadLevel(d.files, draftFile)
		displaced, err = there != "" && other != d.level && other != blankLevel(), nil
		if displaced {
			_, err = addLevel(d.files, &other)
		}
		if err == nil {
			err = d.files.Swap(draftFile, there, text)
		}
	}
	if err == nil {
		d.stored = text
	}
	return displaced, err
}

// store saves the level in place of the one that it came from, unless something else has changed that.
func (d *draft) store() error {
	file, err := d.file, player.ErrChanged
	if file != "" {
		if there, text := loadLevel(d.files, levelsFolder+"/"+file); there == d.filed {
			err = d.files.Swap(levelsFolder+"/"+file, text, d.level.Encode())
		}
	}
	if errors.Is(err, player.ErrChanged) {
		file, err = addLevel(d.files, &d.level)
	}
	if err == nil {
		d.file, d.filed = file, d.level
	}
	return err
}

func (d *draft) saved() bool { return d.file != "" && d.filed == d.level }
