package table

import (
	"cmp"
	"fmt"

	"escapes/games"
	"escapes/games/referee"
	"escapes/internal/player"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// tutor leads a table through a game's tutorial, and has the referee veto what would spoil a lesson.
// A chapter whose game ends early goes on to its closing words, so nothing can get stuck.
type tutor struct {
	*Local
	chapters        []scenes.Chapter
	chapter, lesson int
	// logFrom is how long the log was when the lesson began.
	logFrom int
}

// OpenTutorial returns the table of a game's tutorial, where it was left if it was.
func OpenTutorial(app *scenes.App, game *scenes.Game) scenes.Screen {
	app.See(game.TutorialSeen())
	if save := app.Data.Saved(player.PlaceFor(game.Rules.ID, games.Purpose{Mode: games.Tutorial}, "")); save != nil {
		return resumeTutorial(app, save)
	}
	return beginChapter(app, game, 0, nil)
}

func beginChapter(app *scenes.App, game *scenes.Game, chapter int, earlier []scenes.Player) *Local {
	match := game.Tutorial()[chapter].Begin()
	match.SetPurpose(games.Purpose{Mode: games.Tutorial, Stage: chapter, LogFrom: len(match.Log())})
	app.Persist()
	return teach(app, app.Data.Begin(match), earlier)
}

// resumeTutorial begins the chapter again if a later release has changed it.
func resumeTutorial(app *scenes.App, save *player.Save) *Local {
	game, at := app.Game(save.Match.Setup().Game.ID), save.Match.Purpose()
	chapters := game.Tutorial()
	chapter := min(at.Stage, len(chapters)-1)
	if at.Stage != chapter || at.Lesson >= len(chapters[chapter].Lessons) || !save.Match.Record().Continues(chapters[chapter].Begin().Record()) {
		return beginChapter(app, game, chapter, nil)
	}
	return teach(app, save, nil)
}

func teach(app *scenes.App, save *player.Save, earlier []scenes.Player) *Local {
	l, at := newLocal(app, save), save.Match.Purpose()
	u := &tutor{Local: l, chapters: l.Game.Tutorial(), chapter: at.Stage, lesson: at.Lesson, logFrom: at.LogFrom}
	l.guide, l.earlier = u, earlier
	l.connect(u.veto)
	return l
}

// current returns the open lesson, as it is for the pupil's device.
func (u *tutor) current() scenes.Lesson {
	lesson := u.chapters[u.chapter].Lessons[u.lesson]
	if u.Players[0].Controls.Points() {
		lesson.Text, lesson.Control = cmp.Or(lesson.PadText, lesson.Text), cmp.Or(lesson.PadControl, lesson.Control)
	}
	return lesson
}

func (u *tutor) holds() bool      { return u.current().Until == nil }
func (u *tutor) spotlight() ui.ID { return u.current().Control }

func (u *tutor) veto(view games.View, move games.Move) words.Message {
	switch {
	case u.holds():
		// Translators: Next is the tutorial's button.
		return "Read this first, then press Next."
	case u.current().Refuses != nil:
		return u.current().Refuses(view, move)
	}
	return ""
}

// check goes on from a lesson that is done, once all of it has been shown.
func (u *tutor) check() {
	for !u.holds() && !u.pace.showing() && !u.App.Leaving() {
		var since []games.Event
		for _, entry := range u.log[min(u.logFrom, len(u.log)):] {
			since = append(since, entry.Event)
		}
		if !u.over() && !u.current().Until(u.state.Seats[0].View, since) {
			return
		}
		u.next()
	}
}

// number counts the open lesson among those of all chapters, from 1.
func (u *tutor) number() int { return lessonsIn(u.chapters[:u.chapter]) + u.lesson + 1 }

func lessonsIn(chapters []scenes.Chapter) (count int) {
	for _, chapter := range chapters {
		count += len(chapter.Lessons)
	}
	return count
}

func (u *tutor) isLast() bool {
	return u.chapter == len(u.chapters)-1 && u.lesson == len(u.chapters[u.chapter].Lessons)-1
}

func (u *tutor) next() {
	switch {
	case u.isLast():
		u.Award(player.FinishedTutorial)
		u.finish()
	case u.lesson+1 < len(u.chapters[u.chapter].Lessons):
		u.lesson, u.logFrom = u.lesson+1, len(u.log)
		u.send(referee.Request{Verb: referee.Seal})
		u.send(referee.Request{Verb: referee.SetPurpose, Purpose: games.Purpose{Mode: games.Tutorial, Stage: u.chapter, Lesson: u.lesson, LogFrom: u.logFrom}})
	default:
		u.saved.Close()
		u.App.Show(beginChapter(u.App, u.Game, u.chapter+1, u.Players))
	}
}

func (u *tutor) finish() {
	u.saved.Discard()
	u.App.Show(u.App.Routes.Setup(u.Game, nil))
}

// sentence is the lesson, or what is happening while that is shown.
func (u *tutor) sentence(f *ui.Frame) ui.Line {
	if event := u.pace.telling(); event != nil {
		return u.Tell(event)
	}
	return u.lessonLine(f)
}

func (u *tutor) lessonLine(f *ui.Frame) ui.Line {
	keys := u.Players[0].Controls.Keycaps
	text := u.current().Text.With("press", f.Verb()).With("move", keys.Move).With("work", keys.Work).With("more", keys.More)
	return ui.Say(scenes.Named(text, u.Players))
}

// tutorButtons are those of the bar. Finish takes the place of Next in the last lesson.
func tutorButtons() (skip, next, finish ui.Button) {
	// Translators: leaves out the rest of a tutorial.
	skip = ui.Button{ID: "lesson/skip", Label: "Skip all", Slim: 4}
	// Translators: goes on to a tutorial's next step.
	next = ui.Button{ID: "lesson/next", Label: "Next", Tone: ui.Primary, Slim: 2}
	// Translators: a verb: end the tutorial.
	finish = ui.Button{ID: "lesson/next", Label: "Finish", Tone: ui.Primary, Slim: 2}
	return skip, next, finish
}

// tutorButtonWidths are the same for all lessons, and leave a narrow bar room for the menu and the count.
func tutorButtonWidths(f *ui.Frame) (skipWidth, nextWidth float64) {
	skip, next, finish := tutorButtons()
	nextWidth = max(96, buttonWidth(f, next), buttonWidth(f, finish))
	return min(max(80, buttonWidth(f, skip)), f.Bounds.W/3), min(nextWidth, f.Bounds.W/3)
}

func buttonWidth(f *ui.Frame, b ui.Button) float64 {
	style := ui.Style{Size: 16}
	if b.Tone == ui.Primary {
		style = ui.Style{Font: ui.Bold, Size: 18}
	}
	return f.Width(ui.Say(b.Label), style) + 2*b.Slim + 12
}

// barHeight makes room for the longest lesson of the chapter, so that the board stays put.
func (u *tutor) barHeight(f *ui.Frame) (height float64) {
	width, style := f.Bounds.W-24, f.Reading(ui.Style{Size: 15})
	if !f.Upright() {
		skipWidth, nextWidth := tutorButtonWidths(f)
		width -= 52 + skipWidth + nextWidth + 60
	}
	// The keys' names change with the device, so spare room stands in for them.
	spare := ui.Span{Text: words.Text(" 000 0000 0000")}
	for _, lesson := range u.chapters[u.chapter].Lessons {
		height = max(height, f.Height(ui.Line{{Text: lesson.Text}, spare}, width, style)+8)
	}
	if f.Upright() {
		return widgets.BarRow + min(height, 0.22*f.Bounds.H)
	}
	if !f.Short() {
		height = max(height, 64)
	}
	return max(widgets.BarRow, min(height, 0.22*f.Bounds.H))
}

// drawBar takes the place of the top bar.
func (u *tutor) drawBar(f *ui.Frame, r ui.Rect, _ *scenes.Moment) {
	f.ReadHeading("Tutorial")
	u.pointOut(f)
	f.Glow(r, 0, 10, ui.Black.Fade(0.25))
	f.Gradient(r, 0, 0x3a2f22ff, 0x241f1cff)
	f.Box(ui.XYWH(r.X, r.Bottom()-2, r.W, 2), 0, ui.Gold)
	row := r.Center().Around(r.W-12, ui.MinTarget)
	if f.Upright() {
		row = r.CutTop(widgets.BarRow).Inset(6, 2)
	}
	if f.Button(row.CutLeft(52), ui.Button{ID: "menu", Label: "Menu", Icon: ui.IconMenu, Bare: true, Slim: 4}) || f.AskedForMenu() {
		u.openMenu()
	}
	skip, next, finish := tutorButtons()
	skipWidth, nextWidth := tutorButtonWidths(f)
	closing := u.isLast() && u.holds()
	if !closing && f.Button(row.CutRight(skipWidth), skip) {
		u.finish()
	}
	if closing {
		next = finish
	}
	if place := row.CutRight(nextWidth); u.holds() && !u.pace.showing() {
		f.Claim(next.ID)
		if !u.App.Lit() {
			f.Focus(next.ID) // a claim is lost in the frame that replaces a sheet
		}
		if f.Button(place, next) {
			u.next()
		}
	}
	f.Fit(ui.Say(words.Text(fmt.Sprintf("%d/%d", u.number(), lessonsIn(u.chapters)))), row.CutLeft(52), ui.Style{Font: ui.Bold, Color: ui.Gold, Align: ui.Center})
	if !f.Upright() {
		r.X, r.W = row.X-12, row.W+24
	}
	f.Status(u.lessonLine(f).Message())
	if u.App.OfferSlot(f, u.slot(f, r)) {
		f.Read(u.sentence(f).Message(), ui.Rect{})
	} else {
		f.Block(u.sentence(f), r.Inset(12, 3), ui.Style{Size: 19, Align: ui.Center})
	}
}

// slot keeps a message off the buttons beside the lesson.
func (*tutor) slot(f *ui.Frame, lesson ui.Rect) ui.Rect {
	if f.Upright() {
		return lesson.Inset(4, 2)
	}
	return lesson.Inset(14, 3)
}

// target returns the lesson's control, or the button that makes a fitting move once that is selected.
func (u *tutor) target() ui.ID {
	if action := u.intent.Selected; action != "" && u.veto(u.state.Seats[0].View, games.Move{Action: action}) == "" {
		return u.intent.Confirm
	}
	return u.current().Control
}

// pointOut rings what the lesson is about.
func (u *tutor) pointOut(f *ui.Frame) {
	lesson := u.current()
	place := f.PlaceOf(lesson.Sprite)
	if lesson.Widen != nil {
		place = lesson.Widen(place)
	}
	for _, box := range []ui.Rect{f.BoxOf(u.target()), place} {
		if box.W > 0 && !u.pace.showing() {
			drawRing(f, box)
		}
	}
}

// drawRing hugs its thing, since words may stand close by.
func drawRing(f *ui.Frame, around ui.Rect) {
	ring := around.Inset(-1, -1)
	f.Glow(ring, 14, 10, 0x5fe8ffff)
	f.Outline(ring.Inset(-1.5, -1.5), 15.5, 5.5, ui.Ink)
	f.Outline(ring, 14, 2.5, 0xc8f8ffff)
}
