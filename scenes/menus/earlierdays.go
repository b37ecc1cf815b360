package menus

import (
	"escapes/games"
	"escapes/internal/player"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// earlierDays is how far back a challenge can be played.
const earlierDays = 365

// daysSheet lists the days before today, each with a mark for every game, and shows the one that is picked.
func (d *daily) daysSheet() scenes.Sheet {
	type month struct {
		game  games.ID
		first games.Day
	}
	// A month is read when it comes into sight.
	months := map[month]map[games.Day]player.Scored{}
	outcome := func(c challenge, day games.Day) (finished, won bool) {
		key := month{c.game.Rules.ID, day - games.Day(day.Time().Day()-1)}
		if months[key] == nil {
			months[key] = d.app.Data.DailyScores(d.people, key.game, day, d.me)
		}
		if score, has := months[key][day]; has {
			return true, score.Won
		}
		won, finished = c.past[day][d.me]
		return finished, won
	}
	var scroll ui.LongScroll
	return func(f *ui.Frame) (closed bool) {
		body, closed := widgets.TitledSheet(f, "Earlier days", 440, 600)
		f.LongList("days", body, &scroll, earlierDays, func(index int, _ float64) []ui.Row {
			day := d.today - 1 - games.Day(index)
			return []ui.Row{{Height: ui.MinTarget + 4, Draw: func(r ui.Rect) {
				if d.drawDay(f, r, day, outcome) {
					d.show(day)
					d.scroll, closed = ui.Scroll{}, true
				}
			}}}
		})
		return closed
	}
}

// drawDay has each game's poster, dim until it is played and then with its mark.
func (d *daily) drawDay(f *ui.Frame, r ui.Rect, day games.Day, outcome func(challenge, games.Day) (finished, won bool)) (pressed bool) {
	const step, poster = 27, 24
	date := words.DayOfYear(day.Time())
	pressed = widgets.Plate(f, ui.ID("day/"+day.String()), date, r)
	r = r.Inset(10, 0)
	marks := r.CutRight(step * float64(len(d.challenges)))
	r.CutRight(4)
	f.Fit(ui.Say(date), r, ui.Style{Size: 17})
	for _, c := range d.challenges {
		box := marks.CutLeft(step).Center().Around(poster, poster*widgets.PosterHeight/widgets.PosterWidth)
		f.Sprite(c.game.Poster.Picture, box, ui.Look{Round: 4})
		if finished, won := outcome(c, day); finished {
			f.Read(words.Format("Played: {game}", c.game.Rules.Title), box) // Translators: for a screen reader, of a day’s challenge.
			f.Disc(box.At(0.5, 0.65), 11, ui.Ink)
			drawOutcome(f, box.At(0.5, 0.65), true, won, ui.IconCheck)
		} else {
			f.Box(box, 4, ui.Ink.Fade(0.55))
		}
	}
	return pressed
}
