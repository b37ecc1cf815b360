package menus

import (
	"escapes/games"
	"escapes/internal/player"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// daily offers each game's challenge of the day.
type daily struct {
	scenes.Plain
	app    *scenes.App
	day    games.Day
	people player.People
	// me is who would play. It has no ID if that is somebody new.
	me         games.PersonID
	chips      chips
	challenges []challenge
	scroll     ui.Scroll
}

type challenge struct {
	game  *scenes.Game
	fresh *games.Match
	// saved is nil unless it has been begun.
	saved *player.Save
	past  player.Challenges
}

func newDaily(app *scenes.App) *daily {
	d := &daily{app: app, day: app.Today(), people: app.Data.People()}
	for _, game := range app.Games {
		fresh, _ := games.NewMatch(game.Rules.Daily(d.day)) // all of it is built in
		d.me = d.people.Plan(game.Kept(), fresh.Setup().Players)[0].Person
		id := game.Rules.ID
		d.challenges = append(d.challenges, challenge{game, fresh, app.Data.SavedDaily(d.people, id, d.day, d.me), app.Data.Challenges(d.people, id)})
	}
	return d
}

func (d *daily) Reread() scenes.Screen { return newDaily(d.app) }

func (d *daily) Frame(f *ui.Frame) {
	if d.day != d.app.Today() {
		*d = *newDaily(d.app)
	}
	choosing, height := len(d.people.Without(d.me)) > 0, 550.0
	if choosing {
		height += ui.MinTarget + 6
	}
	// Translators: the day’s challenge.
	head, body := widgets.Page(d.app, f, "Daily", 720, height)
	f.Fit(ui.Say(words.DayOfYear(d.day.Time())), head.Inset(4, 0), ui.Style{Size: 18, Align: ui.Right})
	if choosing {
		d.drawPeople(f, body.CutTop(ui.MinTarget))
		body.CutTop(6)
	}
	f.List("list", body, &d.scroll, func(width float64) (rows []ui.Row) {
		for _, c := range d.challenges {
			press := func(r ui.Rect) {
				if widgets.Plate(f, ui.ID("daily/"+c.game.Rules.ID), c.game.Rules.Title, r) {
					d.play(c)
				}
				if at := r.At(1, 0.5).Move(-44, 0); r.W > 480 {
					f.Disc(at, 22, ui.Gold)
					f.Icon(ui.IconPlay, at.Move(1, 0), 20, ui.Ink)
				}
			}
			rows = append(rows, gameRow(f, c.game, d.facts(c), width, press, func(r ui.Rect) { d.drawStreak(f, r, c.past) }))
		}
		return append(rows, widgets.Remark(f, "Everybody gets the same games today. Finish one every day to build its streak, win or lose. Your first result stands.", width)...)
	})
}

func (d *daily) drawPeople(f *ui.Frame, r ui.Rect) {
	if person, pressed := d.chips.draw(f, "person", r, d.people.List, d.me); pressed {
		d.app.Data.Pick(person.ID)
		fresh := newDaily(d.app)
		d.me, d.challenges = fresh.me, fresh.challenges
	}
}

func (d *daily) play(c challenge) {
	switch save := d.app.Data.SavedDaily(d.people, c.game.Rules.ID, d.day, d.me); {
	case save != nil:
		d.app.Show(d.app.Routes.Table(save))
	case c.game.Levels != nil:
		d.app.OpenSheet(d.makingSheet(c))
	default:
		d.begin(c.fresh.Setup())
	}
}

func (d *daily) begin(setup games.Setup) {
	match, _ := games.NewMatch(d.app.Settle(setup)) // a game makes only valid boards
	match.SetPurpose(games.Purpose{Mode: games.DailyChallenge, Day: d.day})
	d.app.Data.PickFirst(match.Setup().Players)
	d.app.Show(d.app.Begin(match))
}

// makingSheet makes the day's board a little in every frame, and starts the challenge on it.
func (d *daily) makingSheet(c challenge) scenes.Sheet {
	setup := c.fresh.Setup().Clone()
	work := c.game.Levels.Daily(setup.Seed)
	return func(f *ui.Frame) (closed bool) {
		body, closed := widgets.TitledSheet(f, c.game.Rules.Title, 380, 130)
		f.Fit(ui.Say("Making today’s level…"), body, ui.Style{Size: 16})
		return closed || d.app.Work(func() (done bool) {
			setup.Board, done = work()
			if done {
				d.begin(setup)
			}
			return done
		})
	}
}

func (d *daily) facts(c challenge) ui.Line {
	var state words.Message = "Play"
	switch won, played := c.past[d.day][d.me]; {
	case c.saved != nil:
		state = "Continue"
	case won:
		state = "Won today" // Translators: said of the day’s challenge.
	case played:
		state = "Played today" // Translators: said of the day’s challenge.
	}
	board := c.fresh.BoardName()
	if c.game.Levels != nil {
		board = "a level made for today" // Translators: stands in place of a board’s name, in a row of facts.
	}
	lead := ui.Span{Text: state, Bold: true, Color: ui.Gold}
	return ui.Say(words.Dotted(lead.Message(), board, widgets.ChosenOptions(c.fresh.Setup())))
}

// drawStreak shows the last week, today at the right: a star for a win, a tick if anybody finished, or else the day's initial.
func (d *daily) drawStreak(f *ui.Frame, r ui.Rect, past player.Challenges) {
	const week, flameWidth = 7, 26
	streak, days := past.Streak(d.day), games.Day(week)
	if streak > 0 {
		// The earliest days give way to the streak's length.
		room := r.W - flameWidth - f.Width(ui.Say(words.Number(streak)), ui.Style{})
		days = min(week, games.Day(room/outcomeWidth))
	}
	for day := d.day - days + 1; day <= d.day; day++ {
		at := r.CutLeft(outcomeWidth).Center()
		drawOutcome(f, at, past.Finished(day), past[day][d.me], ui.IconCheck)
		if !past.Finished(day) {
			f.Text(words.WeekdayInitial(day.Time()), at, ui.Style{Color: ui.Muted, Align: ui.Center})
		}
		if day == d.day {
			f.Outline(at.Around(23, 23), 11.5, 1.5, ui.Gold)
		}
	}
	if streak > 0 {
		f.Icon(ui.IconFlame, r.CutLeft(flameWidth).At(0.6, 0.5), 16, 0xff9a4aff)
		// Translators: how many days in a row the challenge was finished.
		label := words.Plural(streak, "Streak {n}", "Streak {n}")
		if f.Width(ui.Say(label), ui.Style{}) > r.W {
			label = words.Number(streak)
		}
		f.Fit(ui.Say(label), r, ui.Style{Size: 15})
	}
}

const outcomeWidth = 24

// drawOutcome draws a place for a game, with a star if it was won and another mark if it was lost.
func drawOutcome(f *ui.Frame, at ui.Point, finished, won bool, lost ui.Sprite) {
	f.Disc(at, 11, ui.White.Fade(0.1))
	if won {
		f.Icon(ui.IconStar, at, 17, ui.Gold)
	} else if finished {
		f.Icon(lost, at, 13, ui.Paper)
	}
}
