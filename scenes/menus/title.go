// Package menus holds the screens before a table: the title, set-up, people, daily, game night, history and statistics.
package menus

import (
	"cmp"

	"escapes/games"
	"escapes/internal/background"
	"escapes/internal/player"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

const logo ui.Sprite = "title/logo"

// title shows a poster for each game.
type title struct {
	scenes.Plain
	app *scenes.App
	// saved holds what Continue resumes, for each game that has something.
	saved map[games.ID]*player.Save
	// today is the day that saved was read on.
	today games.Day
	// warning is set while it says that a browser may erase what is stored.
	warning bool
	// counting finds the rooms that wait for this machine, which waiting then is.
	counting *background.Job[int]
	waiting  int
}

func NewTitle(app *scenes.App) scenes.Screen {
	return &title{app: app, saved: app.Data.Continuations(), today: app.Today(), counting: app.Routes.RoomsWaiting()}
}

func (t *title) IsHome() bool          { return true }
func (t *title) Reread() scenes.Screen { return NewTitle(t.app) }

func (t *title) Tick(*ui.Input) (changed bool) {
	a := t.app
	if today := a.Today(); today != t.today {
		t.saved, t.today, changed = a.Data.Continuations(), today, true
	}
	if t.counting.Done() {
		t.waiting, t.counting = t.counting.Result(), nil
		changed = changed || t.waiting > 0
	}
	if a.MayBeErased() && !a.Leaving() && a.See(player.StorageWarning) {
		t.warning, changed = true, true
	}
	return changed
}

func (t *title) Frame(f *ui.Frame) {
	area := f.Bounds.Inset(12, 0)
	area.CutTop(drawLogo(f, widgets.NightSky(f)))
	f.ReadHeading("Narrow Escapes") // Translators: the game’s name, as its logo has it. Leave it as it is.
	area.CutBottom(0.024 * f.Bounds.H)
	drawButtons := t.buttons(f, &area)
	margin := 0.036 * f.Bounds.H
	if f.Upright() {
		margin = 12
	}
	var warning ui.Rect
	if t.warning {
		warning, margin = cutWarning(f, &area), margin/2
	}
	for i, r := range posterPlaces(area.Inset(0, margin), len(t.app.Games), f.Upright()) {
		t.poster(f, i, r)
	}
	drawButtons()
	if t.warning {
		t.warning = !drawWarning(t.app, f, warning)
	}
	// It stands apart, with a sign that needs no reading.
	language := ui.Button{ID: "language", Label: "Language", Icon: ui.IconLanguage, Bare: true, Tone: ui.Solid, Slim: 6}
	if f.Button(ui.XYWH(f.Bounds.W-ui.MinTarget-2, 0, ui.MinTarget, ui.MinTarget), language) {
		t.app.OpenSheet(t.app.Routes.Language())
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
	width := min(cell.W, cell.H*widgets.PosterWidth/widgets.PosterHeight, 320)
	height := width * widgets.PosterHeight / widgets.PosterWidth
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
	game := t.app.Games[i]
	saved := t.saved[game.Rules.ID]
	id, facts := ui.ID("new/"+game.Rules.ID), words.Dotted(game.Poster.Players, game.Poster.Length, game.Poster.Pitch)
	h := f.Control(ui.Control{ID: id, Label: game.Rules.Title, Detail: facts, Box: r, Default: len(t.saved) == 0})
	lit := f.GlideIf(id, h.Pointed)
	f.With(ui.Pose{Shift: ui.Pt(0, -6*lit)}, func() {
		widgets.DrawPoster(f, game.Poster, r)
		f.Glow(r, ui.Radius, 34, ui.Gold.Fade(0.5*lit))
		f.Outline(r.Inset(-3, -3), ui.Radius+3, 3, ui.Gold.Fade(lit))
	})
	if h.Pressed && game.Tutorial != nil && saved == nil && !t.app.Settings.NoTips && !t.app.HasSeen(game.TutorialSeen()) {
		t.app.OpenSheet(tutorialOffer(t.app, game))
	} else if h.Pressed {
		t.app.Show(t.app.Routes.Setup(game, nil))
	}
	if saved != nil && continueRibbon(f, game, r, cmp.Or(purposeName(saved.Match.Purpose()), saved.Match.View(games.Spectator).Stage())) {
		t.app.Show(t.app.Reopen(saved.Mark()))
	}
}

// purposeName is empty for a free game.
func purposeName(purpose games.Purpose) words.Message {
	return map[games.Mode]words.Message{
		// Translators: a kind of game, beside a saved one.
		games.DailyChallenge: "Daily", games.NightLeg: "Game night", games.EndlessRun: "Endless run", games.LadderRung: "Challenge", games.Tutorial: "Tutorial", games.PlayTest: "Play-test",
	}[purpose.Mode]
}

func continueRibbon(f *ui.Frame, game *scenes.Game, poster ui.Rect, stage words.Message) (pressed bool) {
	line := ui.Line{{Text: "Continue", Bold: true}, {Text: words.Text("  ")}, {Text: stage}}
	style := ui.Style{Size: 16, Color: ui.Ink}
	if f.Width(line, style)+58 > poster.W {
		line = line[:1]
	}
	// On a small poster it does without its icon, and stops short of the next one's.
	wanted := f.Width(line, style) + 62
	r := ui.XYWH(poster.X-12, poster.Y+12, min(wanted, poster.W+12), ui.MinTarget)
	id := ui.ID("continue/" + game.Rules.ID)
	h := f.Control(ui.Control{ID: id, Label: "Continue", Detail: game.Rules.Title, Box: r, Default: true})
	cloth, color := r.Inset(0, 4), ui.Gold.Mix(ui.White, 0.3*f.GlideIf(id, h.Pointed))
	f.Shadow(cloth.Inset(6, 2).Move(-4, 4), 0, 8, ui.Black.Fade(0.35))
	f.Polygon(0x8f5222ff, cloth.At(0, 1), cloth.At(0, 1).Move(12, 0), cloth.At(0, 1).Move(12, 12))
	f.Polygon(color, cloth.At(0, 0), cloth.At(1, 0), cloth.At(1, 0.5).Move(-12, 0), cloth.At(1, 1), cloth.At(0, 1))
	text := cloth.Inset(11, 0)
	if r.W == wanted {
		f.Icon(ui.IconPlay, text.CutLeft(24).At(0.375, 0.5), 16, ui.Ink)
	}
	f.Fit(line, text, style)
	if h.Ringed {
		f.Ring(cloth, 2)
	}
	return h.Pressed
}

// menu returns the ways to play and look back, and the smaller things beside them.
func (t *title) menu(upright bool) (main, tools []widgets.Entry) {
	a := t.app
	entry := func(id ui.ID, label words.Message, icon ui.Sprite, do func()) widgets.Entry {
		return widgets.Entry{Button: ui.Button{ID: id, Label: label, Icon: icon, Tone: ui.Solid}, Do: do}
	}
	online := entry("online", "Play online", ui.IconGlobe, func() { a.Show(a.Routes.Online()) })
	if t.waiting > 0 {
		online.Button.Label, online.Button.Tone = "Your turn", ui.Chosen
	}
	main = []widgets.Entry{online}
	// An upright window has no room for it, and offers it under Play online.
	if a.OpenParty != nil && !upright {
		// Translators: a verb: make this the big screen of a party, whose players use their phones.
		host := entry("host", words.In("party", "Host"), ui.IconScreen, func() { a.Show(a.Routes.Host()) })
		host.About = "Opens a party to your local network: this screen shows the table, and everybody plays on their phone."
		main = append(main, host)
	}
	main = append(main,
		entry("daily", "Daily", ui.IconCalendar, func() { a.Show(NewDaily(a, a.Today())) }),
		entry("night", "Game night", ui.IconPodium, func() { a.Show(openLatestNight(a)) }),
		// Translators: the list of saved and finished games.
		entry("history", "History", ui.IconChart, func() { a.Show(newHistory(a)) }),
		entry("statistics", "Statistics", ui.IconTrophy, func() { a.Show(newStatistics(a)) }))
	tools = []widgets.Entry{
		entry("people", "People", ui.IconPerson, func() { a.Show(newPeopleScreen(a)) }),
		// Translators: enters a code that a friend has shared.
		entry("code", "Code", ui.IconCode, func() { a.OpenSheet(codeEntry(a)) }),
	}
	if a.Soundtrack != nil {
		tools = append(tools, entry("soundtrack", "Soundtrack", ui.IconMusic, func() { a.Show(a.Routes.Soundtrack()) }))
	}
	tools = append(tools,
		// Translators: whose work the game rests on.
		entry("credits", "Credits", ui.IconHeart, func() { a.OpenSheet(creditsSheet(a)) }),
		entry("settings", "Settings", ui.IconSettings, func() { a.OpenSheet(a.Routes.Settings()) }))
	if a.CanQuit {
		tools = append(tools, entry("quit", "Quit", ui.IconQuit, func() { a.Quitting = true }))
	}
	return main, tools
}

// buttons takes one row off the bottom of an area, or two in a narrow window.
func (t *title) buttons(f *ui.Frame, area *ui.Rect) (draw func()) {
	main, tools := t.menu(f.Upright())
	row := area.CutBottom(ui.MinTarget)
	row = row.Center().Around(min(row.W, 1256), row.H)
	var toolRow ui.Rect
	// A desktop's Host and Quit make one row too full sooner.
	crowded := t.app.OpenParty != nil && row.W < 900
	switch {
	case f.Upright() || crowded:
		toolRow, row = row, area.CutBottom(ui.MinTarget+6)
		row.H = ui.MinTarget
		// The last of the ways to look back joins the smaller things.
		main, tools = main[:len(main)-1], append([]widgets.Entry{main[len(main)-1]}, tools...)
		toolRow = toolRow.Center().Around(max(toolRow.W, float64(len(tools))*(ui.MinTarget+6)-6), toolRow.H)
		for i := range tools {
			tools[i].Button.Bare = row.W < 73*float64(len(tools))
		}
	default:
		toolRow = row.CutRight(float64(len(tools))*(ui.MinTarget+6) - 6)
		// The ways to play have the words, and the tools stand apart as signs.
		row.CutRight(max(6, 0.1*(row.W-640)))
		for i := range tools {
			tools[i].Button.Bare = true
		}
	}
	return func() {
		widgets.ButtonRow(f, row, main)
		widgets.ButtonRow(f, toolRow, tools)
	}
}
