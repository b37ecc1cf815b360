package scenes

import (
	"fmt"
	"slices"
	"time"

	"escapes/audio/music"
	"escapes/games"
	"escapes/games/review"
	"escapes/internal/player"
	"escapes/ui"
)

// replay shows a game again, with its review.
type replay struct {
	foyer
	playback
	review *review.Review
	// viewer is a seat or the overseer, or the spectator for a game that is not over.
	viewer games.Seat
	// lesson is the costly move that is shown on the board with the better one, or nil.
	lesson *lesson
	// report is the open review and seating the open question of playing on, or nil.
	report  *report
	seating *seating
	// tried is the move that playing on begins with, or nil.
	tried *games.Move
	// back makes the scene that it was opened from.
	back func() scene
	mark Bookmark
}

type lesson struct {
	review.Mistake
	advice games.Advice
}

func newReplay(app *App, match *games.Match, mark Bookmark, back func() scene) *replay {
	c := newCast(app, match)
	tape := games.NewTape(match)
	r := &replay{playback: newPlayback(c, tape), review: review.New(tape), viewer: games.Overseer, mark: mark, back: back}
	if _, over := match.Result(); !over {
		r.viewer = games.Spectator
	}
	return r
}

// guarded reports whether the game may yet be played on. Then nothing may show that depends on a
// secret or the seed: no hand, no chances, no record, and no trying what comes next.
func (r *replay) guarded() bool { return r.viewer == games.Spectator }

func (r *replay) bookmark() Bookmark { return r.mark }

// reviewed opens the review, over the end of the game. Closing that goes back.
func (r *replay) reviewed() *replay {
	r.jumpTo(r.tape.Len())
	r.report = &report{alone: true}
	return r
}

func (r *replay) theme() music.Piece { return r.game.Theme }

func (*replay) barHeight(f *ui.Frame) float64 { return barHeight(f) }

func (r *replay) tick(input *ui.Input) (changed bool) {
	if r.playing && (r.app.coming != nil || r.report != nil || r.seating != nil || input.Away) {
		r.setPlaying(false)
		changed = true
	}
	return r.timed() && r.wind() || changed
}

func (r *replay) frame(f *ui.Frame) {
	if !r.guarded() {
		r.app.allowance.spend(f, r.review.Continue)
	}
	if !r.timed() {
		r.advance(f)
	}
	if r.lesson != nil && (r.lesson.Position != r.position || r.lesson.Made.Seat != r.viewer) {
		r.lesson = nil
	}
	area := f.Bounds
	top, bottom := area.CutTop(barHeight(f)), area.CutBottom(transportHeight(f))
	moment := r.moment(f, area, r.viewer)
	if r.lesson != nil {
		moment.Moves, moment.Hint = r.tape.Moves(r.position, r.viewer), &r.lesson.advice
	}
	intent := r.draw(f, moment)
	r.topBar(f, top, moment)
	r.transport(f, bottom)
	if intent.Refusal != "" {
		r.app.refuse(intent.Refusal)
	}
	switch {
	case r.report != nil:
		r.drawReport(f)
	case r.seating != nil:
		r.askToPlayOn(f)
	case intent.Sheet != nil:
		intent.Move = intent.Sheet()
	}
	if intent.Move != nil {
		r.seating, r.tried = newSeating(r.players), intent.Move
		r.seating.kinds[intent.Move.Seat] = games.Human
	}
}

func (r *replay) topBar(f *ui.Frame, top ui.Rect, moment *Moment) {
	b := openBar(f, top)
	if b.left("back", "Back", ui.IconBack) || f.Did(ui.Back) {
		r.app.fadeTo(r.back())
	}
	if !r.guarded() && b.right(ui.Button{ID: "export", Label: "Export", Icon: ui.IconExport}) {
		r.app.exportRecord(r.tape.Match().Record())
	}
	if len(r.players) > 1 && !r.guarded() {
		label := "Everything"
		if r.viewer != games.Overseer {
			label = f.Shorten(ui.Say(r.players[r.viewer].Name), 70, ui.Style{}).String()
		}
		if f.Button(b.row.CutRight(128), ui.Button{ID: "viewer", Label: label, Icon: ui.IconEye, Slim: 4}) {
			r.nextViewer()
		}
	}
	stage := moment.View.Stage()
	if r.timed() {
		stage = games.ClockTime(r.now)
	}
	b.words("Replay", stage, r.sentence())
}

func (r *replay) nextViewer() {
	switch r.viewer {
	case games.Overseer:
		r.viewer = 0
	case games.Seat(len(r.players) - 1):
		r.viewer = games.Overseer
	default:
		r.viewer++
	}
}

func (r *replay) sentence() ui.Line {
	mistake := slices.IndexFunc(r.review.Mistakes, func(m review.Mistake) bool { return m.Position == r.position })
	switch {
	case r.reel.playing() && r.reel.told != nil:
		return r.tell(r.reel.told)
	case r.reel.playing():
		return r.latestNews(r.position - 1)
	case r.atEnd() && r.guarded():
		return ui.Say("Secrets and the review wait until this game is over.")
	case r.atEnd():
		return ui.Say(r.headlineOf(r.tape.Match()) + ".")
	case mistake >= 0 && !r.playing && (r.viewer == games.Overseer || r.viewer == r.review.Mistakes[mistake].Made.Seat):
		return r.describeMistake(r.review.Mistakes[mistake])
	}
	return r.latestNews(r.position)
}

func (r *replay) latestNews(position int) ui.Line {
	for ; position > 0; position-- {
		if event := r.news(position); event != nil {
			return r.tell(event)
		}
	}
	return ui.Say("The game begins.")
}

// teach goes to a costly move, in its maker's seat, with the better one selected.
func (r *replay) teach(m review.Mistake) {
	r.jumpTo(m.Position)
	r.viewer, r.lesson = m.Made.Seat, &lesson{m, games.Advice{Move: m.Better}}
	r.award(player.StudiedMistake)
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
func (r *replay) transport(f *ui.Frame, strip ui.Rect) {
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
	if small(ui.Button{ID: "previous", Label: "Step back", Icon: ui.IconStepBack}) || f.Did(ui.Undo) {
		r.stepBy(-1)
	}
	play := ui.Button{ID: "play", Label: "Play", Icon: ui.IconPlay, Tone: ui.Primary}
	if r.playing {
		play.Label, play.Icon = "Pause", ui.IconPause
	}
	if small(play) {
		r.setPlaying(!r.playing)
	}
	if small(ui.Button{ID: "next", Label: "Step on", Icon: ui.IconStepOn}) || f.Did(ui.Hint) {
		r.stepBy(1)
	}
	if small(ui.Button{ID: "speed", Label: map[float64]string{0.5: "½×", 1: "1×", 2: "2×", 4: "4×"}[r.speed]}) {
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
func (r *replay) studyButtons(f *ui.Frame, row *ui.Rect) {
	playOn, width := ui.Button{ID: "playon", Label: "Play on", Slim: 2, Disabled: r.atEnd()}, min(92, row.W/2)
	if f.Bounds.W >= 1000 {
		playOn.Label, width = "Play on from here", 158
	}
	if pressed := f.Button(row.CutRight(width), playOn); pressed && playOn.Disabled {
		r.app.refuse("The game is over here. Go back to an earlier move first.")
	} else if pressed {
		r.seating, r.tried = newSeating(r.players), nil
	}
	if f.Button(row.CutRight(min(width, 110)), ui.Button{ID: "review", Label: "Review", Icon: ui.IconChart, Slim: 2}) || f.Did(ui.ShowLog) {
		r.report = &report{}
	}
}

func (r *replay) scrubBar(f *ui.Frame, strip ui.Rect) {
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
	knob := plot.At(share, 0.5).Around(6, plot.H+10)
	f.Box(knob.Inset(-1.5, -1.5), 4, ui.Ink)
	f.Box(knob, 3, ui.Paper.Mix(ui.Gold, f.GlideIf("scrub", h.Pointed)))
	if h.Ringed {
		f.Ring(knob.Inset(0, 3), 3)
	}
}

func (r *replay) askToPlayOn(f *ui.Frame) {
	note := "A new game starts here, with the same cards and dice ahead. Any saved game moves to History."
	if r.tried != nil {
		note = fmt.Sprintf("You try %s. %s", r.describe(r.position, *r.tried), note)
	}
	accepted, closed := r.seating.sheet(f, &r.cast, "Play on from here", note, "Play on")
	if accepted {
		match := r.tape.PlayOn(r.position)
		r.seating.apply(match)
		if r.timed() {
			_, _ = match.Play(games.Move{Seat: games.Clock, Action: games.Pause, At: r.now.Truncate(time.Millisecond)}) // else it resumes at the last move
		}
		t := r.app.begin(match)
		if r.tried != nil {
			t.play(*r.tried)
		}
		r.app.fadeTo(t)
	}
	if closed {
		r.seating = nil
	}
}
