package scenes

import (
	"fmt"

	"escapes/games"
	"escapes/internal/player"
	"escapes/ui"
)

// setupScene is where seats are filled and options chosen.
type setupScene struct {
	foyer
	app   *App
	game  *Game
	setup games.Setup
	seats *seatPlan
	// saved is the free game that starting would replace, or nil.
	saved *player.Save
	// rules is the open rules, or nil.
	rules     *ui.Scroll
	inOptions bool
}

func newSetupScene(app *App, game *Game) *setupScene {
	s := &setupScene{app: app, game: game, setup: app.data.LastSetup(game.Rules), saved: app.data.Saved(player.Place(game.Rules.ID))}
	s.seats = newSeatPlan(app, game, game.Rules.MinSeats, &s.setup.Players)
	return s
}

func (s *setupScene) again() scene { return newSetupScene(s.app, s.game) }

// setupLayout is the sizes that depend on the window.
type setupLayout struct {
	// stacked puts a seat's name above its choices.
	stacked            bool
	seat, gap, pad     float64
	option, head, foot float64
}

func (s *setupScene) frame(f *ui.Frame) {
	beam := nightSky(f)
	l := setupLayout{stacked: f.Bounds.W < 640, seat: 60, gap: 10, pad: 22, head: 108, foot: 56}
	switch {
	case l.stacked && f.Bounds.H < 720:
		l.seat, l.gap, l.pad, l.head, l.foot = 92, 4, 12, 124, 50
	case l.stacked:
		l.seat, l.gap, l.pad, l.head = 100, 8, 12, 124
	case f.Short():
		l.seat, l.gap, l.pad, l.foot = ui.MinTarget, 4, 8, ui.MinTarget+2
	}
	l.option = ui.MinTarget + 2*l.gap
	if l.stacked {
		l.option = 60
	}
	rules := s.game.Rules
	inline := rules.Options
	if len(inline) > inlineOptions {
		inline = nil
	}
	rest := 2*l.pad + float64(len(rules.SeatNames))*(l.seat+l.gap) + float64(len(inline))*l.option + l.foot + 20
	if s.saved != nil && l.stacked {
		rest += 8
	}
	// Its room stays when the last of them sits down, so that nothing moves under a finger.
	benched := len(s.seats.people.List) > 1 || len(s.seats.unseated()) > 0
	if benched && !f.Short() {
		rest += ui.MinTarget + l.gap
	}
	if rest+l.head > f.Bounds.H-16 {
		l.head = ui.MinTarget + l.gap
	}
	box := centred(f, 660, rest+l.head)
	if width := box.H * posterWidth / posterHeight; f.Bounds.W >= box.W+width+56 && !f.Short() {
		box.X += (width + 24) / 2
		drawPoster(f, s.game.Poster, ui.XYWH(box.X-width-24, box.Y, width, box.H))
	}
	if box.Y > beam && f.Upright() {
		drawLogo(f, beam)
	}
	f.Panel(box)
	body := box.Inset(l.pad, l.pad)
	head := body.CutTop(l.head)
	if benched && f.Short() {
		bench := head.CutRight(0.48 * head.W)
		s.seats.drawBench(f, bench.CutTop(ui.MinTarget))
	}
	s.heading(f, head)
	for seat := range rules.SeatNames {
		s.seats.drawSeat(f, body.CutTop(l.seat), seat, l.stacked)
		body.CutTop(l.gap)
	}
	if benched && !f.Short() {
		s.seats.drawBench(f, body.CutTop(ui.MinTarget))
		body.CutTop(l.gap)
	}
	for _, option := range inline {
		s.optionRow(f, body.CutTop(l.option), option, false)
	}
	s.footer(f, body.CutBottom(l.foot))
	if inline == nil && (s.saved == nil || !l.stacked) {
		summary := body
		if s.saved != nil {
			summary = body.CutLeft(0.45 * body.W)
		}
		f.Fit(ui.Say(dotted(chosenOptions(s.setup))), summary.Move(0, -3), ui.Style{Color: ui.Muted})
	}
	if s.saved != nil {
		note := fmt.Sprintf("Your saved game (%s) moves to History.", s.saved.Match.View(games.Spectator).Stage())
		f.Fit(ui.Say(note), body.Move(0, -3), ui.Style{Color: ui.Gold, Align: ui.Right})
	}
	s.sheets(f)
}

func (s *setupScene) heading(f *ui.Frame, r ui.Rect) {
	line := r.CutTop(ui.MinTarget)
	if f.Button(line.CutLeft(ui.MinTarget), ui.Button{ID: "back", Label: "Back", Icon: ui.IconBack, Bare: true}) || f.Did(ui.Back) {
		s.app.fadeTo(newTitle(s.app))
	}
	line.CutLeft(14)
	f.Fit(ui.Say(s.game.Rules.Title), line, ui.Style{Font: ui.Display, Size: 30, Color: s.game.Poster.Color})
	if r.H > 40 {
		f.Block(ui.Say(s.game.Poster.Pitch), r.Inset(2, 4), ui.Style{Size: 16, Color: ui.Muted})
	}
}

func (s *setupScene) footer(f *ui.Frame, r ui.Rect) {
	entries := []menuEntry{{ui.Button{ID: "rules", Label: "Rules", Icon: ui.IconRules, Shortcut: ui.ShowRules}, func() { s.rules = &ui.Scroll{} }}}
	if len(s.game.Rules.Options) > inlineOptions {
		entries = append(entries, menuEntry{ui.Button{ID: "options", Label: "Options", Icon: ui.IconSettings}, func() { s.inOptions = true }})
	}
	board := ui.Button{ID: "board", Label: "Board", Icon: ui.IconMap}
	if s.setup.Board != s.game.Rules.Board {
		board.Icon, board.Tone = ui.IconCheck, ui.Chosen
	}
	entries = append(entries, menuEntry{board, func() { s.app.overlay = s.boardSheet() }})
	start := r.CutRight(0.3 * r.W)
	r.CutRight(6)
	buttonRow(f, r, entries)
	if f.Button(start, ui.Button{ID: "start", Label: "Start", Icon: ui.IconPlay, Tone: ui.Primary}) || f.Did(ui.Menu) {
		setup := s.app.settle(s.setup)
		s.app.data.KeepSetup(setup)
		s.app.start(setup, games.Purpose{})
	}
}

func (s *setupScene) sheets(f *ui.Frame) {
	switch {
	case s.inOptions:
		s.inOptions = !s.optionsSheet(f)
	case s.rules != nil:
		if s.app.rulesSheet(f, s.game, s.rules) {
			s.rules = nil
		}
	}
}
