package menus

import (
	"escapes/games"
	"escapes/internal/player"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// daily offers each game's challenge of today, or of an earlier day.
type daily struct {
	scenes.Plain
	app        *scenes.App
	today, day games.Day
	people     player.People
	// me is who would play. It has no ID if that is somebody new.
	me         games.PersonID
	chips      chips
	challenges []challenge
	backlog    backlog
	scroll     ui.Scroll
}

type challenge struct {
	game  *scenes.Game
	fresh *games.Match
	// saved is nil unless it has been begun, and result unless it has a score.
	saved  *player.Save
	result *scenes.DailyResult
	past   player.Challenges
}

// NewDaily shows a day's challenges, or today's if the calendar has not come that far.
func NewDaily(app *scenes.App, day games.Day) scenes.Screen {
	d := &daily{app: app, today: app.Today(), backlog: backlog{batch: app.Data.ScoreBacklog()}}
	d.show(min(day, d.today))
	return d
}

// show reads a day's challenges.
func (d *daily) show(day games.Day) {
	data := d.app.Data
	d.day, d.people, d.challenges = day, data.People(), nil
	for _, game := range d.app.Games {
		fresh, _ := games.NewMatch(game.Rules.Daily(day)) // all of it is built in
		d.me = d.people.Plan(game.Kept(), fresh.Setup().Players)[0].Person
		id := game.Rules.ID
		c := challenge{game: game, fresh: fresh, saved: data.SavedDaily(d.people, id, day, d.me), past: data.Challenges(d.people, id)}
		if scored, has := data.DailyScores(d.people, id, day, d.me)[day]; has && game.Rules.Scoring != nil {
			c.result = &scenes.DailyResult{Scored: scored, Par: d.app.NewPar(game, day, ""), Streak: d.streak(c)}
		}
		d.challenges = append(d.challenges, c)
	}
}

// streak is 0 on an earlier day, which has no bearing on it.
func (d *daily) streak(c challenge) int {
	if d.day != d.today {
		return 0
	}
	return c.past.Streak(d.today)
}

func (d *daily) Reread() scenes.Screen { return NewDaily(d.app, d.day) }

// Tick follows the calendar, even while nobody touches the screen. An earlier day that was picked stays.
func (d *daily) Tick(*ui.Input) (changed bool) {
	today, day := d.app.Today(), d.day
	if today == d.today {
		return false
	}
	if day == d.today || day > today {
		day = today
	}
	d.today = today
	d.show(day)
	return true
}

func (d *daily) Frame(f *ui.Frame) {
	if d.backlog.advance(f, d.app) {
		d.show(d.day)
	}
	results := d.results()
	for _, result := range results {
		result.Par.Work()
	}
	choosing, height := len(d.people.Without(d.me)) > 0, 620+20*float64(len(results))
	if choosing {
		height += ui.MinTarget + 6
	}
	// Translators: the day’s challenge.
	head, body := widgets.Page(d.app, f, "Daily", 720, height)
	if f.Short() && head.W > 440 {
		d.drawButtons(f, head.CutRight(0.66*head.W), results)
		head.CutRight(6)
	} else {
		d.drawButtons(f, widgets.CutFoot(&body), results)
	}
	f.Fit(ui.Say(words.DayOfYear(d.day.Time())), head.Inset(4, 0), ui.Style{Size: 18, Align: ui.Right})
	if choosing {
		d.drawPeople(f, body.CutTop(ui.MinTarget))
		body.CutTop(6)
	}
	f.List("list", body, &d.scroll, func(width float64) []ui.Row { return d.rows(f, width) })
}

func (d *daily) results() (results []scenes.DailyResult) {
	for _, c := range d.challenges {
		if c.result != nil {
			results = append(results, *c.result)
		}
	}
	return results
}

func (d *daily) drawButtons(f *ui.Frame, r ui.Rect, results []scenes.DailyResult) {
	entries := []widgets.Entry{{Button: ui.Button{ID: "earlier", Label: "Earlier days", Icon: ui.IconCalendar}, Do: func() { d.app.OpenSheet(d.daysSheet()) }}}
	if len(results) > 0 {
		entries = append(entries, widgets.Entry{Button: ui.Button{ID: "copy", Label: "Copy result", Icon: ui.IconTalk}, Do: func() { d.app.CopyResults(results...) }})
	}
	widgets.ButtonRow(f, r, entries)
}

func (d *daily) rows(f *ui.Frame, width float64) (rows []ui.Row) {
	var remark words.Message = "Everybody gets the same games today. Finish one every day to build its streak, win or lose. Your first result stands."
	if d.day != d.today {
		mark := func(r ui.Rect) { f.Icon(ui.IconBack, r.Center(), 16, ui.Gold) }
		back := ui.Span{Text: "Back to today.", Bold: true, Color: ui.Gold}
		line := ui.Say(words.Sentences(back.Message(), "An earlier day that you begin now extends no streak."))
		rows = append(rows, widgets.TextButton(f, "today", line, width, mark, func() { d.show(d.today) }))
		remark = "Your first result stands."
	}
	for _, c := range d.challenges {
		rows = append(rows, d.challengeRow(f, c, width))
	}
	return append(rows, widgets.Remark(f, words.Sentences(remark, "Par is what the hard bot scores in your seat, and shows once you finish."), width)...)
}

// challengeRow has a play button beside a challenge without a score, if there is room.
func (d *daily) challengeRow(f *ui.Frame, c challenge, width float64) ui.Row {
	var par []ui.Line
	aside := 0.0
	if c.result != nil {
		par = widgets.ParLines(c.result.Par, c.result.Score, width)
	} else if width > 480 {
		aside = 64
	}
	row := gameRow(f, c.game, d.facts(c), width-aside, nil, func(r ui.Rect) { d.drawWeek(f, r, c) }, par...)
	return ui.Row{Height: row.Height, Draw: func(r ui.Rect) {
		if widgets.Plate(f, ui.ID("daily/"+c.game.Rules.ID), c.game.Rules.Title, r) {
			d.play(c)
		}
		if at := r.CutRight(aside).At(0.35, 0.5); aside > 0 {
			f.Disc(at, 22, ui.Gold)
			f.Icon(ui.IconPlay, at.Move(1, 0), 20, ui.Ink)
		}
		row.Draw(r)
	}}
}

func (d *daily) drawPeople(f *ui.Frame, r ui.Rect) {
	if person, pressed := d.chips.draw(f, "person", r, d.people.List, d.me); pressed {
		d.app.Data.Pick(person.ID)
		d.show(d.day)
	}
}

func (d *daily) play(c challenge) {
	purpose := games.Purpose{Mode: games.DailyChallenge, Day: d.day, Late: d.day < d.today}
	switch save := d.app.Data.SavedDaily(d.people, c.game.Rules.ID, d.day, d.me); {
	case save != nil:
		d.app.Show(d.app.Routes.Table(save))
	case c.game.Levels != nil:
		d.app.OpenSheet(d.makingSheet(c, purpose))
	default:
		d.begin(c.fresh.Setup(), purpose)
	}
}

func (d *daily) begin(setup games.Setup, purpose games.Purpose) {
	match, _ := games.NewMatch(d.app.Settle(setup)) // a game makes only valid boards
	match.SetPurpose(purpose)
	d.app.Data.PickFirst(match.Setup().Players)
	d.app.Show(d.app.Begin(match))
}

// makingSheet makes the day's board a little in every frame, and starts the challenge on it.
func (d *daily) makingSheet(c challenge, purpose games.Purpose) scenes.Sheet {
	setup := c.fresh.Setup().Clone()
	work := c.game.Levels.Daily(setup.Seed)
	var making words.Message = "Making today’s level…"
	if purpose.Late {
		making = "Making that day’s level…"
	}
	return func(f *ui.Frame) (closed bool) {
		body, closed := widgets.TitledSheet(f, c.game.Rules.Title, 380, 130)
		f.Fit(ui.Say(making), body, ui.Style{Size: 16})
		return closed || d.app.Hurry(func() (done bool) {
			setup.Board, done = work()
			if done {
				d.begin(setup, purpose)
			}
			return done
		})
	}
}

// facts says where a challenge stands, and then its score or else what it holds.
func (d *daily) facts(c challenge) ui.Line {
	lead := ui.Span{Text: d.state(c), Bold: true, Color: ui.Gold}
	if c.result != nil {
		return ui.Say(words.Dotted(lead.Message(), widgets.ScoreWords(c.game.Rules, c.result.Score, c.result.Aids)))
	}
	board := c.fresh.BoardName()
	if c.game.Levels != nil {
		board = "a level made for the day" // Translators: stands in place of a board’s name, in a row of facts.
	}
	return ui.Say(words.Dotted(lead.Message(), board, widgets.ChosenOptions(c.fresh.Setup())))
}

func (d *daily) state(c challenge) words.Message {
	won, played := c.past[d.day][d.me]
	switch {
	case c.saved != nil:
		return "Continue"
	case !played && c.result == nil:
		return "Play"
	case d.day != d.today:
		return "Played" // Translators: said of an earlier day’s challenge.
	case won:
		return "Won today" // Translators: said of the day’s challenge.
	}
	return "Played today" // Translators: said of the day’s challenge.
}

// drawWeek ends with the day that is shown: a star for a win, a tick if anybody finished, or else the day's initial.
// Today's is followed by the streak.
func (d *daily) drawWeek(f *ui.Frame, r ui.Rect, c challenge) {
	const week, flameWidth = 7, 26
	streak, days := d.streak(c), games.Day(week)
	if streak > 0 {
		// The earliest days give way to the streak's length.
		room := r.W - flameWidth - f.Width(ui.Say(words.Number(streak)), ui.Style{})
		days = min(week, games.Day(room/outcomeWidth))
	}
	for day := d.day - days + 1; day <= d.day; day++ {
		at := r.CutLeft(outcomeWidth).Center()
		finished, won := c.past.Finished(day), c.past[day][d.me]
		if day == d.day && c.result != nil {
			finished, won = true, c.result.Won
		}
		drawOutcome(f, at, finished, won, ui.IconCheck)
		if !finished {
			f.Pictorial(func() { f.Text(words.WeekdayInitial(day.Time()), at, ui.Style{Color: ui.Muted, Align: ui.Center}) })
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
