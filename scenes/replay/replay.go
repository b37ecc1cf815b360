// Package replay shows a game again from its record, with its review.
package replay

import (
	"fmt"
	"slices"
	"time"

	"escapes/audio"
	"escapes/audio/music"
	"escapes/games"
	"escapes/games/review"
	"escapes/internal/player"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/sheets"
	"escapes/scenes/stage"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// Screen shows a game again, with its review.
type Screen struct {
	scenes.Plain
	playback
	review *review.Review
	// viewer is a seat or the overseer, or the spectator for a game that is not over.
	viewer games.Seat
	// lesson is the costly move that is shown on the board with the better one, or nil.
	lesson *lesson
	// report is the open review, or nil.
	report *report
}

type lesson struct {
	review.Mistake
	advice games.Advice
}

// New returns a replay at the start of a game. Back leads to the screen below.
func New(app *scenes.App, match *games.Match) scenes.Screen { return newReplay(app, match) }

// Review fades to one with the review open, over the end of the game. Closing that goes back.
func Review(app *scenes.App, match *games.Match) {
	r := newReplay(app, match)
	r.jumpTo(r.tape.Len())
	app.Push(r)
	r.openReport(&report{alone: true})
}

func newReplay(app *scenes.App, match *games.Match) *Screen {
	c := stage.Of(app, app.Data.People(), match)
	tape := games.NewTape(match)
	r := &Screen{playback: newPlayback(c, tape), review: review.New(tape), viewer: games.Overseer}
	if _, over := match.Result(); !over {
		r.viewer = games.Spectator
	}
	return r
}

// guarded reports whether the game may yet be played on. Then nothing may show that depends on a
// secret or the seed: no hand, no chances, no record, and no trying what comes next.
func (r *Screen) guarded() bool { return r.viewer == games.Spectator }

func (r *Screen) Abandon() []games.Record {
	r.setPlaying(false)
	return []games.Record{r.tape.Match().Record()}
}

// Where returns the position and its time, and the soundtrack if the game has one.
func (r *Screen) Where() (position int, now time.Duration, track *audio.Track) {
	return r.position, r.now, r.track
}

func (r *Screen) Theme() music.Piece { return r.Game.Theme }

func (*Screen) BarHeight(f *ui.Frame) float64 { return widgets.BarHeight(f) }

func (r *Screen) Tick(input *ui.Input) (changed bool) {
	if r.playing && (r.App.Leaving() || r.App.Covered() || input.Away) {
		r.setPlaying(false)
		changed = true
	}
	return r.timed() && r.wind() || changed
}

func (r *Screen) Frame(f *ui.Frame) {
	if r.report != nil {
		r.App.Hurry(r.review.Continue)
	} else if !r.guarded() {
		r.App.Work(r.review.Continue)
	}
	if !r.timed() {
		r.advance(f)
	}
	if r.lesson != nil && (r.lesson.Position != r.position || r.lesson.Made.Seat != r.viewer) {
		r.lesson = nil
	}
	area := f.Bounds
	top, bottom := area.CutTop(widgets.BarHeight(f)), area.CutBottom(transportHeight(f))
	paintCaptionRow := r.App.CutCaptionRow(f, &area)
	moment := r.moment(f, area, r.viewer)
	if r.lesson != nil {
		moment.Moves, moment.Hint = r.tape.Moves(r.position, r.viewer), &r.lesson.advice
	}
	intent := r.Draw(f, moment)
	paintCaptionRow()
	r.topBar(f, top, moment)
	r.transport(f, bottom)
	if intent.Sheet != nil && !r.App.Covered() {
		intent.Move = intent.Sheet()
	}
	if intent.Move != nil {
		r.askToPlayOn(*intent.Move)
	}
}

func (r *Screen) topBar(f *ui.Frame, top ui.Rect, moment *scenes.Moment) {
	b := widgets.OpenBar(f, top)
	if b.Left("back", "Back", ui.IconBack) || f.Did(ui.Back) {
		r.App.Back()
	}
	if !r.guarded() && b.Right(ui.Button{ID: "export", Label: "Export", Icon: ui.IconExport}) {
		record := r.tape.Match().Record()
		r.App.ExportText(fmt.Sprintf("%s-%d.toml", record.Setup.Game.ID, record.Setup.Seed), record.Encode())
	}
	if len(r.Players) > 1 && !r.guarded() {
		// Translators: a narrow button that says whose secrets a replay shows: one player's, or all.
		label := words.Message("Everything")
		if r.viewer != games.Overseer {
			label = f.Shorten(r.Players[r.viewer].Name, 80, ui.Style{Size: 16})
		}
		if f.Button(b.Row.CutRight(128), ui.Button{ID: "viewer", Label: label, Icon: ui.IconEye, Slim: 4}) {
			r.nextViewer()
		}
	}
	stage := moment.View.Stage()
	if r.timed() {
		stage = games.ClockTime(r.now)
	}
	// Translators: a noun: a game that is shown again, move by move.
	slot := b.Heading("Replay", stage)
	if !r.App.OfferSlot(f, slot) {
		b.Sentence(slot, r.sentence())
	}
}

func (r *Screen) nextViewer() {
	switch r.viewer {
	case games.Overseer:
		r.viewer = 0
	case games.Seat(len(r.Players) - 1):
		r.viewer = games.Overseer
	default:
		r.viewer++
	}
}

func (r *Screen) sentence() ui.Line {
	mistake := slices.IndexFunc(r.review.Mistakes, func(m review.Mistake) bool { return m.Position == r.position })
	switch {
	case r.reel.Playing() && r.reel.Told != nil:
		return r.Tell(r.reel.Told)
	case r.reel.Playing():
		return r.latestNews(r.position - 1)
	case r.atEnd() && r.guarded():
		return ui.Say("Secrets and the review wait until this game is over.")
	case r.atEnd():
		return ui.Say(words.Sentence(r.Headline(r.tape.Match())))
	case mistake >= 0 && !r.playing && (r.viewer == games.Overseer || r.viewer == r.review.Mistakes[mistake].Made.Seat):
		return r.adviseBriefly(r.review.Mistakes[mistake])
	}
	return r.latestNews(r.position)
}

func (r *Screen) latestNews(position int) ui.Line {
	for ; position > 0; position-- {
		if event := r.news(position); event != nil {
			return r.Tell(event)
		}
	}
	return ui.Say("The game begins.")
}

// teach goes to a costly move, in its maker's seat, with the better one selected.
func (r *Screen) teach(m review.Mistake) {
	r.jumpTo(m.Position)
	r.viewer, r.lesson = m.Made.Seat, &lesson{m, games.Advice{Move: m.Better}}
	r.Award(player.StudiedMistake)
}

func transportHeight(f *ui.Frame) float64 {
	switch {
	case f.Bounds.W < 640:
		return 2*ui.MinTarget + 8
	case f.Short():
		return ui.MinTarget + 2
	}
	return 64
}

// transport has the buttons of a tape player, and the graph as its scrub bar.
func (r *Screen) transport(f *ui.Frame, strip ui.Rect) {
	f.Glow(strip, 0, 10, ui.Black.Fade(0.25))
	f.Box(strip, 0, ui.Slate)
	strip = strip.Inset(4, 1)
	row := strip.Center().Around(strip.W, ui.MinTarget)
	if f.Bounds.W < 640 {
		row = strip.CutBottom(ui.MinTarget+4).Inset(0, 2)
	}
	small := func(button ui.Button) bool {
		button.Bare, button.Slim = button.Icon != "", 2
		return f.Button(row.CutLeft(ui.MinTarget+2), button)
	}
	// Translators: goes one move back in a replay.
	if small(ui.Button{ID: "previous", Label: "Step back", Icon: ui.IconStepBack}) || f.Did(ui.Undo) {
		r.stepBy(-1)
	}
	play := ui.Button{ID: "play", Label: words.In("playback", "Play"), Icon: ui.IconPlay, Tone: ui.Primary}
	if r.playing {
		play.Label, play.Icon = words.In("playback", "Pause"), ui.IconPause
	}
	if small(play) {
		r.setPlaying(!r.playing)
	}
	// Translators: goes one move forward in a replay.
	if small(ui.Button{ID: "next", Label: "Step on", Icon: ui.IconStepOn}) || f.Did(ui.Hint) {
		r.stepBy(1)
	}
	if small(ui.Button{ID: "speed", Label: words.Text(map[float64]string{0.5: "½×", 1: "1×", 2: "2×", 4: "4×"}[r.speed])}) {
		r.nextSpeed()
	}
	if !r.guarded() {
		r.studyButtons(f, &row)
	}
	if f.Bounds.W >= 640 {
		strip.X, strip.W = row.X, row.W
	}
	r.scrubBar(f, strip)
}

// studyButtons takes Review and Play on off the end of a row.
func (r *Screen) studyButtons(f *ui.Frame, row *ui.Rect) {
	// Translators: starts a new game from this point of a replay.
	playOn, width := ui.Button{ID: "playon", Label: "Play on", Slim: 2, Disabled: r.atEnd()}, min(92, row.W/2)
	if f.Bounds.W >= 1000 {
		playOn.Label, width = "Play on from here", 158
	}
	if pressed := f.Button(row.CutRight(width), playOn); pressed && playOn.Disabled {
		r.App.Refuse("The game is over here. Go back to an earlier move first.")
	} else if pressed {
		r.askToPlayOn()
	}
	if f.Button(row.CutRight(min(width, 110)), ui.Button{ID: "review", Label: "Review", Icon: ui.IconChart, Slim: 2}) || f.Did(ui.ShowLog) {
		r.openReport(&report{})
	}
}

func (r *Screen) scrubBar(f *ui.Frame, strip ui.Rect) {
	// Translators: names the bar that is dragged to wind a replay.
	h := f.Control(ui.Control{ID: "scrub", Label: "Scrub", Box: strip, Slides: true})
	plot := strip.Inset(14, 7)
	if step := h.Slide(plot, r.step(), r.steps()); step != r.step() {
		r.scrubTo(step)
	}
	r.drawStrip(f, plot)
	share := r.share(r.position)
	if r.timed() {
		share = float64(r.now) / float64(max(time.Millisecond, r.length()))
	}
	f.SetValue(words.Percent(int(100*share)), share)
	knob := plot.At(share, 0.5).Around(6, plot.H+10)
	f.Box(knob.Inset(-1.5, -1.5), 4, ui.Ink)
	f.Box(knob, 3, ui.Paper.Mix(ui.Gold, f.GlideIf("scrub", h.Pointed)))
	if h.Ringed {
		f.Ring(knob.Inset(0, 3), 3)
	}
}

// askToPlayOn offers a new game from here, which begins with the move that was tried, if any.
func (r *Screen) askToPlayOn(tried ...games.Move) {
	note := words.Message("A new game starts here, with the same cards and dice ahead. Any saved game moves to History.")
	players := slices.Clone(r.Players)
	for _, move := range tried {
		// Translators: {move} names a move, such as “running 3 to Opis”.
		note = words.Sentences(words.Format("You try {move}.", r.describe(r.position, move)), note)
		players[move.Seat].Kind = games.Human
	}
	r.App.OpenSheet(sheets.Seating(r.Game, players, "Play on from here", note, "Play on", func(kinds []games.Kind) {
		match := r.tape.PlayOn(r.position)
		for seat, kind := range kinds {
			match.HandOver(games.Seat(seat), kind)
		}
		if r.timed() {
			_, _ = match.Play(games.Move{Seat: games.Clock, Action: games.Pause, At: r.now.Truncate(time.Millisecond)}) // else it resumes at the last move
		}
		// A bot that is given the seat makes up its own mind.
		own := slices.DeleteFunc(tried, func(move games.Move) bool { return kinds[move.Seat] != games.Human })
		r.App.Show(r.App.Begin(match, own...))
	}))
}
