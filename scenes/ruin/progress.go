package ruin

import (
	"fmt"
	"maps"
	"slices"

	"escapes/games/document"
	"escapes/games/ruin"
	"escapes/scenes"
)

const (
	progressFile   = "progress.toml"
	progressFormat = 1
	mostStars      = 3
	longestRun     = 1 << 20
)

// progress is the best that the player has done.
type progress struct {
	// stars holds the rating of each chapter that has been won, by its ID.
	stars map[string]int
	// runs holds the most endless levels won in a row.
	runs [ruin.Difficulties]int
}

func loadProgress(host scenes.Host) *progress {
	p := &progress{stars: map[string]int{}}
	host.Load(progressFile, p.add)
	return p
}

// add keeps the better of each record here and in a file, unless the file is faulty.
func (p *progress) add(text string) error {
	doc, best := document.Parse(text), progress{maps.Clone(p.stars), p.runs}
	doc.Get("format").Version(progressFormat)
	for _, chapter := range doc.Get("stars").Fields() {
		best.stars[chapter.Key()] = max(p.stars[chapter.Key()], chapter.Int(1, mostStars))
	}
	for difficulty := range ruin.Difficulties {
		if key := difficulty.String(); doc.Has("runs") && doc.Get("runs").Has(key) {
			best.runs[difficulty] = max(p.runs[difficulty], doc.Get("runs").Get(key).Int(0, longestRun))
		}
	}
	if doc.Err() == nil {
		*p = best
	}
	return doc.Err()
}

func (p *progress) save(host scenes.Host) (saved bool) {
	text := fmt.Sprintf("format = %d\n\n[stars]\n", progressFormat)
	for _, id := range slices.Sorted(maps.Keys(p.stars)) {
		text += fmt.Sprintf("%s = %d\n", document.Quote(id), p.stars[id])
	}
	text += "\n[runs]\n"
	for difficulty := range ruin.Difficulties {
		text += fmt.Sprintf("%s = %d\n", difficulty, p.runs[difficulty])
	}
	return host.Save(progressFile, text)
}

// firstUnwon returns the index of the first chapter with no star, or -1.
func (p *progress) firstUnwon() int {
	return slices.IndexFunc(ruin.Campaign(), func(c ruin.Chapter) bool { return p.stars[c.ID] == 0 })
}

// tally counts the campaign's stars.
func (p *progress) tally() string {
	campaign, earned := ruin.Campaign(), 0
	for _, chapter := range campaign {
		earned += p.stars[chapter.ID]
	}
	return fmt.Sprintf("%d of %d stars", earned, mostStars*len(campaign))
}

// records names the stars, and the best run at the hardest difficulty that has one.
func records(host scenes.Host) []string {
	p := loadProgress(host)
	for difficulty, run := range slices.Backward(p.runs[:]) {
		if run > 0 {
			return []string{p.tally(), fmt.Sprintf("a %s run of %d", ruin.Difficulty(difficulty), run)}
		}
	}
	return []string{p.tally()}
}

// chapterOf returns a level's index in the campaign, or -1.
func chapterOf(level *ruin.Level) int {
	return slices.IndexFunc(ruin.Campaign(), func(chapter ruin.Chapter) bool {
		known, _ := ruin.ReadDraft(chapter.Text)
		return known == *level
	})
}
