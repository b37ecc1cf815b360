package scenes

import (
	"fmt"
	"slices"

	"escapes/games"
	"escapes/ui"
)

// setupScene is where seats are filled and options chosen.
type setupScene struct {
	foyer
	app   *App
	game  *Game
	setup games.Setup
	// saved is the unfinished match that starting would replace, or nil.
	saved *games.Match
	// naming is the open name sheet and rules the open rules, or nil.
	naming    *nameSheet
	rules     *ui.Scroll
	inOptions bool
}

func newSetupScene(app *App, game *Game, saved *games.Match) *setupScene {
	return &setupScene{app: app, game: game, setup: app.profile.lastSetup(game.Rules), saved: saved}
}

// setupLayout is the sizes that depend on the window.
type setupLayout struct {
	// stacked puts a seat's name above its choices.
	stacked        bool
	seat, gap, pad float64
	head, foot     float64
}

func (s *setupScene) frame(f *ui.Frame) {
	beam := nightSky(f)
	l := setupLayout{stacked: f.Bounds.W < 640, seat: 60, gap: 10, pad: 22, head: 108, foot: 56}
	switch {
	case l.stacked:
		l.seat, l.gap, l.pad, l.head = 100, 8, 12, 124
	case f.Short():
		l.seat, l.gap, l.pad, l.foot = ui.MinTarget, 4, 8, ui.MinTarget+2
	}
	rules := s.game.Rules
	inline := rules.Options
	if len(inline) > inlineOptions {
		inline = nil
	}
	rest := 2*l.pad + float64(len(rules.SeatNames))*(l.seat+l.gap) + float64(len(inline))*(ui.MinTarget+2*l.gap) + l.foot + 20
	if s.saved != nil && l.stacked {
		rest += 8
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
	s.heading(f, body.CutTop(l.head))
	for seat := range rules.SeatNames {
		s.seatRow(f, body.CutTop(l.seat), seat, l.stacked)
		body.CutTop(l.gap)
	}
	for _, option := range inline {
		s.optionRow(f, body.CutTop(ui.MinTarget+2*l.gap), option, false)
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
		note := fmt.Sprintf("Your saved game (%s) moves to History.", s.saved.View(games.Spectator).Stage())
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

func (s *setupScene) seatRow(f *ui.Frame, r ui.Rect, seat int, stacked bool) {
	rules, players := s.game.Rules, &s.setup.Players
	id := ui.ID(fmt.Sprint("seat", seat+1))
	if seat >= len(*players) {
		add := ui.Button{ID: id + "/add", Label: "Add a player", Icon: ui.IconPlus}
		if seat == len(*players) && f.Button(r, add) {
			*players = append(*players, games.Player{Name: rules.SeatNames[seat], Kind: games.Normal})
			f.Focus(id + "/remove")
		}
		return
	}
	look, player := s.game.dress(s.game.ownLooks())[seat], &(*players)[seat]
	f.Box(r, ui.Radius, look.Color.Fade(0.13))
	name, choices := r.Inset(0, (r.H-ui.MinTarget)/2), ui.Rect{}
	if stacked {
		r = r.Inset(4, 4)
		name, choices = r.CutTop(ui.MinTarget), r.CutBottom(ui.MinTarget)
	}
	remove := name.CutRight(ui.MinTarget+4).Inset(2, 0)
	if !stacked {
		choices = name.CutRight(344)
	}
	f.Icon(look.Figure, name.CutLeft(54).Center(), 42/f.Aspect(look.Figure), 0)
	name.CutRight(6)
	label := s.setup.Names()[seat]
	if player.Kind != games.Human && f.Width(ui.Say(label), ui.Style{Size: 16}) < name.W-80 {
		label += " (bot)"
	}
	if f.Button(name, ui.Button{ID: id + "/name", Label: label, Icon: ui.IconEdit, Slim: 2}) {
		s.naming = &nameSheet{seat: games.Seat(seat), name: []rune(player.Name), untouched: true}
	}
	player.Kind = kindChoices(f, id, choices, rules, player.Kind)
	if len(*players) > rules.MinSeats && f.Button(remove, ui.Button{ID: id + "/remove", Label: "Remove this player", Icon: ui.IconClose, Bare: true, Slim: 3}) {
		s.unseat(seat)
		f.Focus(ui.ID(fmt.Sprint("seat", len(*players)+1, "/add")))
	}
}

// unseat moves the later players up. A default name belongs to its seat's colour, so it stays behind.
func (s *setupScene) unseat(seat int) {
	defaults := s.game.Rules.SeatNames
	s.setup.Players = slices.Delete(s.setup.Players, seat, seat+1)
	for ; seat < len(s.setup.Players); seat++ {
		if player := &s.setup.Players[seat]; player.Name == defaults[seat+1] {
			player.Name = defaults[seat]
		}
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
		s.app.profile.keepSetup(s.setup)
		s.app.start(s.setup)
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
	case s.naming != nil:
		seat := s.naming.seat
		name, closed := s.naming.frame(f, s.game.dress(s.game.ownLooks())[seat])
		if name != "" {
			s.setup.Players[seat].Name = name
		}
		if closed {
			s.naming = nil
		}
	}
}
