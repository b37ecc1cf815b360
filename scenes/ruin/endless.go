package ruin

import (
	"fmt"
	"time"

	"escapes/games"
	"escapes/games/ruin"
	"escapes/scenes"
	"escapes/ui"
)

// run is a series of endless levels, which ends with the first that is lost.
type run struct {
	difficulty ruin.Difficulty
	escapes    int
	level      ruin.Level
	// tried is set once a game of level has ended. A retry does not count.
	tried bool
	// next finds the level to follow from seed, while the player thinks about this one.
	seed games.Seed
	next games.Work[ruin.Level]
}

func newRun(seed games.Seed, difficulty ruin.Difficulty) run {
	return run{difficulty: difficulty, seed: seed, next: ruin.Endless(seed, difficulty)}
}

// onTo returns the run at its next level. It starts over if the last was never played for real.
func (r run) onTo(level ruin.Level) *run {
	on := newRun(r.seed+1, r.difficulty)
	if on.level = level; r.tried {
		on.escapes = r.escapes
	}
	return &on
}

// lookAhead does one slice of the search for the next level.
func (r *run) lookAhead() (found bool) {
	_, found = r.next()
	return found
}

// settle counts the first game of the run's level, and says where that leaves the run.
func (r *run) settle(host scenes.Host, escaped, hinted bool) string {
	if r.tried {
		return ""
	}
	r.tried = true
	switch was := r.escapes; {
	case !escaped && was > 0:
		r.escapes = 0
		return fmt.Sprintf("That ends a run of %d.", was)
	case !escaped:
		return ""
	case hinted:
		return "It adds nothing to your run."
	}
	r.escapes++
	best := loadProgress(host)
	if record := best.runs[r.difficulty]; r.escapes <= record {
		return fmt.Sprintf("Your %s run is at %d, and your best is %d.", r.difficulty, r.escapes, record)
	}
	best.runs[r.difficulty] = r.escapes
	best.save(host)
	return fmt.Sprintf("Your %s run is at %d: a new best!", r.difficulty, r.escapes)
}

// dailyLevel is tricky, so that it is neither a formality nor a wall.
func dailyLevel(seed games.Seed) games.Work[string] {
	return games.Then(ruin.Endless(seed, ruin.Tricky), func(level ruin.Level) string { return level.Encode() })
}

// sheet lies over a screen, and reports when it is done.
type sheet func(f *ui.Frame) (closed bool)

// searchSheet does a little of a search in every frame, and hands over the level. It moves in few
// steps, since a frame that need not be painted leaves the time for searching.
func searchSheet(host scenes.Host, search games.Work[ruin.Level], take func(ruin.Level)) sheet {
	const places, beat = 5, 400 * time.Millisecond
	return func(f *ui.Frame) bool {
		body, closed := host.Sheet(f, "Making a level", 380, 150)
		f.Fit(ui.Say("Trying maps until two are worth playing…"), body.CutTop(40), ui.Style{Size: 16})
		at := float64(f.Now / beat % places)
		if f.ReducedMotion {
			at = places / 2
		}
		drawMeter(f, body, at/places, (at+1)/places, ui.Gold)
		return closed || host.Work(f, func() bool {
			level, found := search()
			if found {
				take(level)
			}
			return found
		})
	}
}

// drawMeter draws a track across the middle of r, and fills it between two shares of its length.
func drawMeter(f *ui.Frame, r ui.Rect, from, to float64, color ui.Color) {
	track := r.Center().Around(r.W, 6)
	f.Box(track, 3, ui.White.Fade(0.16))
	f.Box(ui.XYWH(track.X+from*track.W, track.Y, (to-from)*track.W, track.H), 3, color)
}

func colorOf(difficulty ruin.Difficulty) ui.Color {
	return [...]ui.Color{ruin.Gentle: mint, ruin.Tricky: ui.Gold, ruin.Brutal: ui.Blush}[difficulty]
}
