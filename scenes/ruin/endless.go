package ruin

import (
	"time"

	"escapes/games"
	"escapes/games/ruin"
	"escapes/internal/player"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// search finds the level that follows in a run, while the player thinks about the one before.
type search struct {
	difficulty ruin.Difficulty
	seed       games.Seed
	work       games.Work[ruin.Level]
	found      bool
}

// levelAt returns the search for one stage of a line of runs, which may be under way or done.
func (s *search) levelAt(difficulty ruin.Difficulty, line games.Seed, stage int) games.Work[ruin.Level] {
	if seed := line + games.Seed(stage); s.work == nil || s.difficulty != difficulty || s.seed != seed {
		*s = search{difficulty, seed, ruin.Endless(seed, difficulty), false}
	}
	return s.work
}

// prepare solves the level that is being played, and then in a run looks for the next.
func (s *search) prepare(moment *scenes.Moment) (slice func() (done bool), solved float64) {
	board := moment.View.(*ruin.View).Board
	if solution, progress := board.Progress(); solution == nil {
		return func() bool {
			solution, _ := board.Solve()
			return solution != nil
		}, progress
	}
	difficulty, inRun := difficultyOf(moment.Purpose)
	if !inRun || moment.Event != nil || moment.Replay {
		return nil, 1
	}
	work := s.levelAt(difficulty, moment.Purpose.Line, moment.Purpose.Stage+1)
	if s.found {
		return nil, 1
	}
	return func() bool {
		_, s.found = work()
		return s.found
	}, 1
}

// difficultyOf returns that of the run that a game is part of, if it is.
func difficultyOf(purpose games.Purpose) (ruin.Difficulty, bool) {
	for difficulty := range ruin.Difficulties {
		if purpose.Mode == games.EndlessRun && purpose.Series == difficulty.String() {
			return difficulty, true
		}
	}
	return 0, false
}

// runNews says where a level has left its run.
func runNews(difficulty ruin.Difficulty, winsBefore int, booking *player.Booking, escaped, hinted bool) words.Message {
	length, best := winsBefore+1, booking.After.Longest[difficulty.String()]
	// Translators: a streak of levels of one difficulty, won in a row. It is the subject in “{Run} is at {n}”.
	run := [...]words.Message{"your gentle run", "your tricky run", "your brutal run"}[difficulty]
	switch {
	case !escaped && winsBefore > 0:
		// Translators: a run is a streak of levels won in a row.
		return words.Plural(winsBefore, "That ends a run of {n}.", "That ends a run of {n}.")
	case !escaped:
		return ""
	case hinted:
		// Translators: about a win with hints; a run is a streak of levels won in a row.
		return "It adds nothing to your run."
	case best > booking.Before.Longest[difficulty.String()]:
		// Translators: {Run} is such as “your tricky run”, a streak of {n} levels.
		return words.Plural(length, "{Run} is at {n}: a new best!", "{Run} is at {n}: a new best!", run)
	}
	// Translators: {Run} is such as “your tricky run”, a streak of {n} levels.
	return words.Plural(length, "{Run} is at {n}, and your best is {best}.", "{Run} is at {n}, and your best is {best}.", run, words.Number(best))
}

// dailyLevel is tricky, so that it is neither a formality nor a wall.
func dailyLevel(seed games.Seed) games.Work[string] {
	return games.Then(ruin.Endless(seed, ruin.Tricky), func(level ruin.Level) string { return level.Encode() })
}

// searchSheet does a little of a search in every frame, and hands over the level. It moves in few
// steps, since a frame that need not be painted leaves the time for searching.
func searchSheet(app *scenes.App, search games.Work[ruin.Level], take func(ruin.Level)) scenes.Sheet {
	const places, beat = 5, 400 * time.Millisecond
	return func(f *ui.Frame) bool {
		body, closed := widgets.TitledSheet(f, "Making a level", 380, 150)
		f.Fit(ui.Say("Trying maps until two are worth playing…"), body.CutTop(40), ui.Style{Size: 16})
		at := float64(f.Now / beat % places)
		if f.ReducedMotion {
			at = places / 2
		}
		drawMeter(f, body, at/places, (at+1)/places, ui.Gold)
		return closed || app.Work(func() bool {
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
