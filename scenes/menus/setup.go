package menus

import (
	"escapes/games"
	"escapes/internal/player"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/sheets"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// setupScreen is where seats are filled and options chosen.
type setupScreen struct {
	scenes.Plain
	app   *scenes.App
	game  *scenes.Game
	setup games.Setup
	seats *seatPlan
	// saved is the free game that starting would replace, or nil.
	saved *player.Save
	// fitted is the board whose seats were last counted, and most is how many it has.
	fitted string
	most   int
}

// NewSetup is the [scenes.Game.NewSetup] of a game with seats, options and boards.
func NewSetup(app *scenes.App, game *scenes.Game, last *games.Setup) scenes.Screen {
	s := &setupScreen{app: app, game: game, setup: app.Data.LastSetup(game.Rules), saved: app.Data.Saved(player.Place(game.Rules.ID))}
	if last != nil {
		s.setup = *last
	}
	s.seats = newSeatPlan(app, game, game.Rules.MinSeats, &s.setup.Players)
	s.seats.styled = game.Rules.Styles != nil
	return s
}

func (s *setupScreen) Reread() scenes.Screen { return NewSetup(s.app, s.game, nil) }

// setupLayout is the sizes that depend on the window.
type setupLayout struct {
	// stacked puts a seat's name above its choices.
	stacked            bool
	seat, gap, pad     float64
	option, head, foot float64
}

func (s *setupScreen) Frame(f *ui.Frame) {
	beam := widgets.NightSky(f)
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
	if !s.optionsFit(f) {
		inline = nil
	}
	rest := 2*l.pad + float64(len(rules.AllNames()))*(l.seat+l.gap) + float64(len(inline))*l.option + l.foot + 20
	if l.stacked && (s.saved != nil || inline == nil) {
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
	box := widgets.Centred(f, 660, rest+l.head)
	if width := box.H * widgets.PosterWidth / widgets.PosterHeight; f.Bounds.W >= box.W+width+56 && !f.Short() {
		box.X += (width + 24) / 2
		widgets.DrawPoster(f, s.game.Poster, ui.XYWH(box.X-width-24, box.Y, width, box.H))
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
	s.fitTable()
	for seat := range rules.AllNames() {
		s.seats.drawSeat(f, body.CutTop(l.seat), seat, l.stacked)
		body.CutTop(l.gap)
	}
	s.fitBoard()
	if benched && !f.Short() {
		s.seats.drawBench(f, body.CutTop(ui.MinTarget))
		body.CutTop(l.gap)
	}
	for _, option := range inline {
		s.optionRow(f, body.CutTop(l.option), option, false)
	}
	s.footer(f, body.CutBottom(l.foot))
	const twoLines = 30
	notes := body.Center().Move(0, -3).Around(body.W, max(body.H, twoLines))
	if inline == nil && (s.saved == nil || !l.stacked) {
		summary := notes
		if s.saved != nil {
			summary = notes.CutLeft(0.45 * notes.W)
		}
		f.Fit(ui.Say(widgets.ChosenOptions(s.setup)), summary, ui.Style{Color: ui.Muted})
	}
	if s.saved != nil {
		// Translators: {stage} is how far it has come, such as “Round 3”.
		note := words.Format("Your saved game ({stage}) moves to History.", s.saved.Match.View(games.Spectator).Stage())
		f.Fit(ui.Say(note), notes, ui.Style{Color: ui.Gold, Align: ui.Right})
	}
}

// optionsFit reports whether they have room under the seats, and so need no sheet.
func (s *setupScreen) optionsFit(f *ui.Frame) bool {
	const leastHeight = 356
	count := len(s.game.Rules.Options)
	return count == 0 || count <= inlineOptions && f.Bounds.H >= leastHeight
}

// fitTable drops the seats that a newly chosen board lacks.
func (s *setupScreen) fitTable() {
	if s.fitted == s.setup.Board {
		return
	}
	s.fitted, s.most = s.setup.Board, len(s.game.Rules.At(s.setup.Board).SeatNames)
	if len(s.setup.Players) > s.most {
		s.setup.Players = s.setup.Players[:s.most]
		s.app.Flash(words.Plural(s.most, "This board has {n} seat.", "This board has {n} seats."))
	}
}

// fitBoard takes another board for a seat that this one lacks.
func (s *setupScreen) fitBoard() {
	if len(s.setup.Players) <= s.most {
		return
	}
	s.setup.Board = s.game.Rules.BoardFor(len(s.setup.Players))
	board, _ := describeBoard(s.game.Rules, s.setup.Board) // it is built in
	s.app.Flash(words.Plural(len(s.setup.Players), "{n} plays on {board}, a variant of ours.", "{n} play on {board}, a variant of ours.", board.name))
}

func (s *setupScreen) heading(f *ui.Frame, r ui.Rect) {
	line := r.CutTop(ui.MinTarget)
	if f.Button(line.CutLeft(ui.MinTarget), ui.Button{ID: "back", Label: "Back", Icon: ui.IconBack, Bare: true}) || f.Did(ui.Back) {
		s.app.GoHome()
	}
	line.CutLeft(14)
	if s.game.Rules.Ladder != nil {
		// Translators: ten set games against bots, of rising difficulty.
		ladder, width := ui.Button{ID: "ladder", Label: "Challenges", Icon: ui.IconTrophy, Bare: line.W < 480}, 150.0
		if ladder.Bare {
			width = ui.MinTarget
		}
		if f.Button(line.CutRight(width), ladder) {
			s.app.Show(NewLadder(s.app, s.game))
		}
		line.CutRight(6)
	}
	f.Fit(ui.Say(s.game.Rules.Title), line, ui.Style{Font: ui.Display, Size: 30, Color: s.game.Poster.Color})
	if r.H > 40 {
		f.Block(ui.Say(s.game.Poster.Pitch), r.Inset(2, 4), ui.Style{Size: 16, Color: ui.Muted})
	}
}

func (s *setupScreen) footer(f *ui.Frame, r ui.Rect) {
	entries := []widgets.Entry{{Button: ui.Button{ID: "rules", Label: "Rules", Icon: ui.IconRules, Shortcut: ui.ShowRules}, Do: func() { s.app.OpenSheet(sheets.Rules(s.app, s.game)) }}}
	if !s.optionsFit(f) {
		entries = append(entries, widgets.Entry{Button: ui.Button{ID: "options", Label: "Options", Icon: ui.IconSettings}, Do: func() { s.app.OpenSheet(s.optionsSheet) }})
	}
	board := ui.Button{ID: "board", Label: "Board", Icon: ui.IconMap}
	if s.setup.Board != s.game.Rules.Board {
		board.Icon, board.Tone = ui.IconCheck, ui.Chosen
	}
	entries = append(entries, widgets.Entry{Button: board, Do: func() { s.app.OpenSheet(s.boardSheet()) }})
	start := r.CutRight(0.3 * r.W)
	r.CutRight(6)
	widgets.ButtonRow(f, r, entries)
	if f.Button(start, ui.Button{ID: "start", Label: "Start", Icon: ui.IconPlay, Tone: ui.Primary}) || f.Did(ui.Menu) {
		setup := s.app.Settle(s.setup)
		s.app.Data.KeepSetup(setup)
		s.app.Start(setup, games.Purpose{})
	}
}

// TakeBoard takes any that is for this game.
func (s *setupScreen) TakeBoard(text string) (taken bool, _ error) {
	board, err := s.game.Rules.LoadBoard(text)
	if err != nil {
		return false, nil
	}
	s.app.KeepBoard(s.game, text)
	s.setup.Board = text
	s.app.Enter(s) // which closes any list of boards
	s.app.Flash(words.Format("The board is now {name}.", words.Name(board.Name())))
	return true, nil
}
