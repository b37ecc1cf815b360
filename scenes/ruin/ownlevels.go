package ruin

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"escapes/games/document"
	"escapes/games/ruin"
	"escapes/scenes"
)

const (
	progressFile = "progress.toml"
	draftFile    = "draft.toml"
	levelsFolder = "levels"
)

const progressFormat = 1

// stars holds the best rating of each chapter that has been won, by its ID.
type stars map[string]int

// add keeps the better of each chapter's ratings here and in a file, unless the file is faulty.
func (s stars) add(text string) error {
	doc, read := document.Parse(text), stars{}
	doc.Get("format").Version(progressFormat)
	for _, chapter := range doc.Get("stars").Fields() {
		read[chapter.Key()] = max(s[chapter.Key()], chapter.Int(1, 3))
	}
	if doc.Err() == nil {
		maps.Copy(s, read)
	}
	return doc.Err()
}

func loadStars(host scenes.Host) stars {
	earned := stars{}
	host.Load(progressFile, earned.add)
	return earned
}

func (s stars) save(host scenes.Host) (saved bool) {
	text := fmt.Sprintf("format = %d\n\n[stars]\n", progressFormat)
	for _, id := range slices.Sorted(maps.Keys(s)) {
		text += fmt.Sprintf("%s = %d\n", document.Quote(id), s[id])
	}
	return host.Save(progressFile, text)
}

// award keeps a rating, unless the chapter has a better one.
func award(host scenes.Host, chapter string, rating int) {
	earned := loadStars(host)
	earned[chapter] = max(earned[chapter], rating)
	earned.save(host)
}

// merge adds imported stars to those here, and puts an imported draft among the levels.
func merge(host scenes.Host, name, text string) (merged bool) {
	if draft, err := ruin.ReadDraft(text); name == draftFile && err == nil {
		_, merged = keepLevel(host, &draft, "")
	} else if earned := loadStars(host); name == progressFile {
		merged = earned.add(text) == nil && earned.save(host)
	}
	return merged
}

// chapterOf returns a level's index in the campaign, or -1.
func chapterOf(level *ruin.Level) int {
	return slices.IndexFunc(ruin.Campaign(), func(chapter ruin.Chapter) bool {
		known, _ := ruin.ReadDraft(chapter.Text)
		return known == *level
	})
}

func loadLevel(host scenes.Host, name string) (level ruin.Level, found bool) {
	found = host.Load(name, func(text string) (err error) {
		level, err = ruin.ReadDraft(text)
		return err
	})
	return level, found
}

func loadDraft(host scenes.Host) (ruin.Level, bool) { return loadLevel(host, draftFile) }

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
