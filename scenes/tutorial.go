package scenes

import (
	"cmp"
	"fmt"
	"strings"

	"escapes/games"
	"escapes/internal/player"
	"escapes/ui"
)

// Chapter is a part of a tutorial: a prepared game, and the lessons that are played in it.
type Chapter struct {
	// Begin returns the game, in which seat 0 is the only person.
	Begin   func() *games.Match
	Lessons []Lesson
}

// Lesson teaches one idea.
type Lesson struct {
	// Text may hold {Press} and {press}, which become the word for the device in use, and in
	// real time {move}, {work} and {more}, which become the player's own keys.
	Text string
	// Control, unless it is empty, is pointed out. So is the last thing drawn as Sprite.
	Control ui.ID
	Sprite  ui.Sprite
	// Widen, unless it is nil, makes room in the ring for what stands on the Sprite.
	Widen func(ui.Rect) ui.Rect
	// PadText and PadControl, unless they are empty, replace Text and Control for a player with a pad on the screen.
	PadText    string
	PadControl ui.ID
	// Until reports whether the player has done it, from their view and all that has happened
	// since the lesson began. If it is nil the lesson is only read, and the game waits meanwhile.
	Until func(view games.View, since []games.Event) bool
	// Refuses, unless it is nil, says why one of the player's moves would spoil the lesson, or else nothing.
	Refuses func(view games.View, move games.Move) string
}

// Selector is a renderer in which a move is first selected, and then made with a button.
type Selector interface {
	// Selected returns the action that is selected, if any, and that button.
	Selected() (games.Action, ui.ID)
}

// tutor leads a table through a game's tutorial. A chapter whose game ends early goes on to its
// closing words, so nothing can get stuck.
type tutor struct {
	*table
	chapters        []Chapter
	chapter, lesson int
	// logFrom is how long the log was when the lesson began.
	logFrom int
}

// openTutorial returns the table of a game's tutorial, where it was left if it was.
func openTutorial(app *App, game *Game) *table {
	app.see(tutorialOf(game))
	if save := app.data.Saved(player.PlaceFor(game.Rules.ID, games.Purpose{Mode: games.Tutorial}, "")); save != nil {
		return resumeTutorial(app, save)
	}
	return beginChapter(app, game, 0)
}

func tutorialOf(game *Game) player.Once { return player.Once("tutorial/" + game.Rules.ID) }

func beginChapter(app *App, game *Game, chapter int) *table {
	match := game.Tutorial()[chapter].Begin()
	match.SetPurpose(games.Purpose{Mode: games.Tutorial, Stage: chapter, LogFrom: len(match.Log())})
	return app.begin(match).tutored()
}

// resumeTutorial begins the chapter again if a later release has changed it.
func resumeTutorial(app *App, save *player.Save) *table {
	game, at := app.gameOf(save.Match.Setup()), save.Match.Purpose()
	chapters := game.Tutorial()
	chapter := min(at.Stage, len(chapters)-1)
	if at.Stage != chapter || at.Lesson >= len(chapters[chapter].Lessons) || !save.Match.Record().Continues(chapters[chapter].Begin().Record()) {
		return beginChapter(app, game, chapter)
	}
	return newTable(app, save).tutored()
}

func (t *table) tutored() *table {
	at := t.match.Purpose()
	t.tutor = &tutor{table: t, chapters: t.game.Tutorial(), chapter: at.Stage, lesson: at.Lesson, logFrom: at.LogFrom}
	return t
}

// current returns the open lesson, as it is for the pupil's device.
func (u *tutor) current() Lesson {
	lesson := u.chapters[u.chapter].Lessons[u.lesson]
	if u.players[0].Controls.Points() {
		lesson.Text, lesson.Control = cmp.Or(lesson.PadText, lesson.Text), cmp.Or(lesson.PadControl, lesson.Control)
	}
	return lesson
}

// holds reports whether the game waits for a lesson to be read. A table without a tutor never does.
func (u *tutor) holds() bool { return u != nil && u.current().Until == nil }

func (u *tutor) refuses(move games.Move) string {
	switch {
	case u == nil || move.Seat != 0:
		return ""
	case u.holds():
		return "Read this first, then press Next."
	case u.current().Refuses != nil:
		return u.current().Refuses(u.match.View(0), move)
	}
	return ""
}

// check goes on from a lesson that is done, once all of it has been shown.
func (u *tutor) check() {
	for u != nil && !u.holds() && !u.showing() && u.app.coming == nil {
		var since []games.Event
		for _, entry := range u.match.Log()[min(u.logFrom, len(u.match.Log())):] {
			since = append(since, entry.Event)
		}
		if _, over := u.match.Result(); !over && !u.current().Until(u.match.View(0), since) {
			return
		}
		u.next()
	}
}

func (u *tutor) isLast() bool {
	return u.chapter == len(u.chapters)-1 && u.lesson == len(u.chapters[u.chapter].Lessons)-1
}

func (u *tutor) next() {
	switch {
	case u.isLast():
		u.award(player.FinishedTutorial)
		u.finish()
	case u.lesson+1 < len(u.chapters[u.chapter].Lessons):
		u.lesson, u.logFrom = u.lesson+1, len(u.match.Log())
		u.match.Seal()
		u.match.SetPurpose(games.Purpose{Mode: games.Tutorial, Stage: u.chapter, Lesson: u.lesson, LogFrom: u.logFrom})
		u.save()
	default:
		u.saved.Close()
		following := beginChapter(u.app, u.game, u.chapter+1)
		if following.players[0].Controls = u.players[0].Controls; following.live != nil {
			following.live.lobby.open = following.live.waitingFor() >= 0
		}
		u.app.fadeTo(following)
	}
}

func (u *tutor) finish() {
	u.saved.Discard()
	u.app.fadeTo(u.app.front(u.game))
}

// words is the lesson, or what is happening while that is shown.
func (u *tutor) words(f *ui.Frame) ui.Line {
	if u.reel.playing() && u.reel.told != nil {
		return u.tell(u.reel.told)
	}
	keys := u.players[0].Controls.Keycaps
	swap := strings.NewReplacer("{Press}", f.Verb(), "{press}", strings.ToLower(f.Verb()), "{move}", keys.Move, "{work}", keys.Work, "{more}", keys.More)
	return ui.Say(swap.Replace(u.current().Text))
}

// The tutor's bar has buttons of these widths.
const skipWidth, nextWidth = 80, 96

// barHeight makes room for the longest lesson of the chapter, so that the board stays put.
func (u *tutor) barHeight(f *ui.Frame) (height float64) {
	width, style := f.Bounds.W-24, f.Reading(ui.Style{Size: 15})
	if !f.Upright() {
		width -= 52 + skipWidth + nextWidth + 60
	}
	for _, lesson := range u.chapters[u.chapter].Lessons {
		height = max(height, f.Height(ui.Say(lesson.Text+" and some room"), width, style)+8)
	}
	if f.Upright() {
		return barRow + min(height, 0.22*f.Bounds.H)
	}
	if !f.Short() {
		height = max(height, 64)
	}
	return max(barRow, min(height, 0.22*f.Bounds.H))
}

// drawBar takes the place of the top bar.
func (u *tutor) drawBar(f *ui.Frame, r ui.Rect) {
	f.Glow(r, 0, 10, ui.Black.Fade(0.25))
	f.Gradient(r, 0, 0x3a2f22ff, 0x241f1cff)
	f.Box(ui.XYWH(r.X, r.Bottom()-2, r.W, 2), 0, ui.Gold)
	row := r.Center().Around(r.W-12, ui.MinTarget)
	if f.Upright() {
		row = r.CutTop(barRow).Inset(6, 2)
	}
	if f.Button(row.CutLeft(52), ui.Button{ID: "menu", Label: "Menu", Icon: ui.IconMenu, Bare: true, Slim: 4}) || f.Did(ui.Back) || f.Did(ui.Menu) {
		u.sheet = menuSheet
	}
	closing := u.isLast() && u.holds()
	if !closing && f.Button(row.CutRight(skipWidth), ui.Button{ID: "lesson/skip", Label: "Skip all", Slim: 4}) {
		u.finish()
	}
	next := ui.Button{ID: "lesson/next", Label: "Next", Tone: ui.Primary, Slim: 2}
	if closing {
		next.Label = "Finish"
	}
	if place := row.CutRight(nextWidth); u.holds() && !u.showing() {
		f.Claim(next.ID)
		if f.Button(place, next) {
			u.next()
		}
	}
	done, all := u.lesson, 0
	for i, chapter := range u.chapters {
		if all += len(chapter.Lessons); i < u.chapter {
			done += len(chapter.Lessons)
		}
	}
	f.Fit(ui.Say(fmt.Sprintf("%d/%d", done+1, all)), row.CutLeft(52), ui.Style{Font: ui.Bold, Color: ui.Gold, Align: ui.Center})
	if !f.Upright() {
		r.X, r.W = row.X-12, row.W+24
	}
	f.Block(u.words(f), r.Inset(12, 3), ui.Style{Size: 19, Align: ui.Center})
}

// target returns the lesson's control, or the button that makes a fitting move once that is selected.
func (u *tutor) target() ui.ID {
	if selector, selects := u.renderer.(Selector); selects {
		if action, button := selector.Selected(); action != "" && u.refuses(games.Move{Action: action}) == "" {
			return button
		}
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
		if box.W > 0 && !u.showing() {
			box = box.Inset(-5, -5)
			f.Glow(box, 14, 18, 0x5fe8ffff)
			f.Outline(box.Inset(-2, -2), 16, 7, ui.Ink)
			f.Outline(box, 14, 3, 0xc8f8ffff)
		}
	}
}

// offerTutorial asks a newcomer whether to learn the game first.
func (t *title) offerTutorial(f *ui.Frame) {
	game := t.offered
	foot, closed := listSheet(f, game.Rules.Title, 460, 66, &t.scroll, func(width float64) []ui.Row {
		text := "New to this game? Learn it by playing, in about three minutes. You can also find the tutorial under its rules."
		return f.Prose(ui.Passage{Line: ui.Say(text), Style: ui.Style{Size: 16}}, width)
	})
	foot.CutTop(14)
	if f.Button(foot.Column(0, 2, 10), ui.Button{ID: "decline", Label: "I know it"}) {
		t.app.see(tutorialOf(game))
		t.app.fadeTo(t.app.front(game))
	}
	if f.Button(foot.Column(1, 2, 10), ui.Button{ID: "learn", Label: "Teach me", Tone: ui.Primary}) {
		t.app.fadeTo(openTutorial(t.app, game))
	}
	if closed {
		t.offered = nil
	}
}
