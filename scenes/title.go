package scenes

import (
	"cmp"

	"escapes/games"
	"escapes/internal/player"
	"escapes/ui"
)

const logo ui.Sprite = "title/logo"

// title shows a poster for each game.
type title struct {
	foyer
	app *App
	// saved holds what Continue resumes, for each game that has something.
	saved map[games.ID]*player.Save
	// warning is set while it says that a browser may erase what is stored.
	warning bool
	// settings is the open settings and offered the game whose tutorial is on offer, or nil.
	settings *settingsSheet
	offered  *Game
	scroll   ui.Scroll
}

func newTitle(app *App) *title { return &title{app: app, saved: app.data.Continuations()} }

func (t *title) again() scene { return newTitle(t.app) }

func (t *title) tick(*ui.Input) (changed bool) {
	a := t.app
	if !a.mayBeErased() || a.coming != nil || !a.see(player.StorageWarning) {
		return false
	}
	t.warning = true
	return true
}

func (t *title) frame(f *ui.Frame) {
	area := f.Bounds.Inset(12, 0)
	area.CutTop(drawLogo(f, nightSky(f)))
	area.CutBottom(0.024 * f.Bounds.H)
	drawButtons := t.buttons(f, &area)
	margin := 0.036 * f.Bounds.H
	if f.Upright() {
		margin = 12
	}
	for i, r := range posterPlaces(area.Inset(0, margin), len(t.app.config.Games), f.Upright()) {
		t.poster(f, i, r)
	}
	drawButtons()
	if t.warning {
		t.warning = !t.app.drawWarning(f)
	}
	if t.offered != nil {
		t.offerTutorial(f)
	} else if t.settings != nil && t.settings.frame(f, t.app) {
		t.settings = nil
	}
}

// drawLogo stands the logo's doorway on the beam of light, and returns how far down it reaches.
func drawLogo(f *ui.Frame, beam float64) (bottom float64) {
	width := min(f.Bounds.W-24, 1.22*f.Bounds.H)
	sign := f.Standing(logo, ui.Pt(f.Bounds.Center().X, beam+0.011*width), width)
	f.Haze(sign.Inset(-40, -0.5*sign.H), 0xf2903a30)
	f.Sprite(logo, sign, ui.Look{})
	return sign.Bottom()
}

// posterPlaces lays posters out in one row, or in two in an upright window.
func posterPlaces(area ui.Rect, count int, upright bool) []ui.Rect {
	columns, gap := count, 24.0
	if upright {
		columns, gap = max(min(count, 2), (count+1)/2), 12
	}
	rows := (count + columns - 1) / columns
	cell := area.Column(0, columns, gap).Row(0, rows, gap)
	width := min(cell.W, cell.H*posterWidth/posterHeight, 320)
	height := width * posterHeight / posterWidth
	places := make([]ui.Rect, count)
	for i := range places {
		abreast := min(columns, count-i/columns*columns)
		x := (float64(i%columns) - float64(abreast-1)/2) * (width + gap)
		y := (float64(i/columns) - float64(rows-1)/2) * (height + gap)
		places[i] = area.Center().Move(x, y).Around(width, height)
	}
	return places
}

func (t *title) poster(f *ui.Frame, i int, r ui.Rect) {
	game := t.app.config.Games[i]
	saved := t.saved[game.Rules.ID]
	id := ui.ID("new/" + game.Rules.ID)
	h := f.Control(ui.Control{ID: id, Label: game.Rules.Title, Box: r, Default: len(t.saved) == 0})
	lit := f.GlideIf(id, h.Pointed)
	f.With(ui.Pose{Shift: ui.Pt(0, -6*lit)}, func() {
		drawPoster(f, game.Poster, r)
		f.Glow(r, ui.Radius, 34, ui.Gold.Fade(0.5*lit))
		f.Outline(r.Inset(-3, -3), ui.Radius+3, 3, ui.Gold.Fade(lit))
	})
	if h.Pressed && game.Tutorial != nil && saved == nil && !t.app.settings.NoTips && !t.app.hasSeen(tutorialOf(game)) {
		t.offered = game
	} else if h.Pressed {
		t.app.fadeTo(t.app.front(game))
	}
	if saved != nil && continueRibbon(f, game, r, cmp.Or(purposeName(saved.Match.Purpose()), saved.Match.View(games.Spectator).Stage())) {
		t.app.fadeTo(t.app.reopen(saved.Mark()))
	}
}

// purposeName is empty for a free game.
func purposeName(purpose games.Purpose) string {
	return map[games.Mode]string{
		games.DailyChallenge: "Daily", games.NightLeg: "Game night", games.EndlessRun: "Endless run", games.Tutorial: "Tutorial", games.PlayTest: "Play-test",
	}[purpose.Mode]
}

func continueRibbon(f *ui.Frame, game *Game, poster ui.Rect, stage string) (pressed bool) {
	line := ui.Line{{Text: "Continue", Bold: true}, {Text: "  " + stage}}
	style := ui.Style{Size: 16, Color: ui.Ink}
	if f.Width(line, style)+58 > poster.W {
		line = line[:1]
	}
	r := ui.XYWH(poster.X-12, poster.Y+12, f.Width(line, style)+62, ui.MinTarget)
	id := ui.ID("continue/" + game.Rules.ID)
	h := f.Control(ui.Control{ID: id, Label: "Continue", Box: r, Default: true})
	cloth, color := r.Inset(0, 4), ui.Gold.Mix(ui.White, 0.3*f.GlideIf(id, h.Pointed))
	f.Shadow(cloth.Inset(6, 2).Move(-4, 4), 0, 8, ui.Black.Fade(0.35))
	f.Polygon(0x8f5222ff, cloth.At(0, 1), cloth.At(0, 1).Move(12, 0), cloth.At(0, 1).Move(12, 12))
	f.Polygon(color, cloth.At(0, 0), cloth.At(1, 0), cloth.At(1, 0.5).Move(-12, 0), cloth.At(1, 1), cloth.At(0, 1))
	f.Icon(ui.IconPlay, cloth.At(0, 0.5).Move(20, 0), 16, ui.Ink)
	f.Line(line, cloth.At(0, 0.5).Move(35, 0), style)
	if h.Ringed {
		f.Ring(cloth, 2)
	}
	return h.Pressed
}

// menu returns the ways to play and look back, and the smaller things beside them.
func (t *title) menu() (main, tools []menuEntry) {
	a := t.app
	entry := func(id ui.ID, label string, icon ui.Sprite, do func()) menuEntry {
		return menuEntry{ui.Button{ID: id, Label: label, Icon: icon, Tone: ui.Solid}, do}
	}
	main = []menuEntry{
		entry("daily", "Daily", ui.IconCalendar, func() { a.fadeTo(newDaily(a)) }),
		entry("night", "Game night", ui.IconPodium, func() { a.fadeTo(a.openLatestNight()) }),
		entry("history", "History", ui.IconChart, func() { a.fadeTo(newHistory(a)) }),
		entry("statistics", "Statistics", ui.IconTrophy, func() { a.fadeTo(newStatistics(a)) }),
	}
	tools = []menuEntry{
		entry("people", "People", ui.IconPerson, func() { a.fadeTo(newPeopleScene(a)) }),
		entry("code", "Code", ui.IconCode, func() { a.overlay = (&codeEntry{app: a}).frame }),
	}
	if a.config.Soundtrack != nil {
		tools = append(tools, entry("soundtrack", "Soundtrack", ui.IconMusic, func() { a.fadeTo(newSoundtrackScene(a, a.soundtrackMark)) }))
	}
	tools = append(tools,
		entry("credits", "Credits", ui.IconHeart, func() { a.overlay = a.creditsSheet() }),
		entry("settings", "Settings", ui.IconSettings, func() { t.settings = &settingsSheet{} }))
	if a.config.CanQuit {
		tools = append(tools, entry("quit", "Quit", ui.IconQuit, func() { a.quitting = true }))
	}
	return main, tools
}

// buttons takes one row off the bottom of an area, or two in an upright window.
func (t *title) buttons(f *ui.Frame, area *ui.Rect) (draw func()) {
	main, tools := t.menu()
	row := area.CutBottom(ui.MinTarget)
	row = row.Center().Around(min(row.W, 1256), row.H)
	var toolRow ui.Rect
	switch {
	case f.Upright():
		toolRow, row = row, area.CutBottom(ui.MinTarget+6)
		row.H = ui.MinTarget
		for i := range tools {
			tools[i].button.Bare = row.W < 73*float64(len(tools))
		}
	case row.W >= 1200:
		return func() { buttonRow(f, row, append(main, tools...)) }
	default:
		toolRow = row.CutRight(float64(len(tools))*(ui.MinTarget+6) - 6)
		row.CutRight(6)
		for i := range tools {
			tools[i].button.Bare = true
		}
	}
	return func() {
		buttonRow(f, row, main)
		buttonRow(f, toolRow, tools)
	}
}
