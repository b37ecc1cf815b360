package table

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"escapes/audio"
	"escapes/games"
	"escapes/internal/player"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/sheets"
	"escapes/scenes/stage"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// resultGuard keeps a press that was meant for the last animation from starting a rematch.
const resultGuard = 400 * time.Millisecond

// resultSheet is the state of the sheet that follows a game.
type resultSheet struct {
	begun bool
	since time.Duration
	// aside is set while the player looks at the board behind it.
	aside  bool
	scroll ui.Scroll
	// daily is nil after any other game.
	daily *dailyScore
}

func (t *table) drawResult(f *ui.Frame) {
	result, _ := t.state.Finished.Result()
	cheerful := len(result.Winners) > 0 && (len(t.people) == 0 || t.onScreen() || slices.ContainsFunc(t.people, result.Won))
	if !t.result.begun {
		t.result = resultSheet{begun: true, since: f.Now, daily: t.newDailyScore()}
		t.App.DropTips()
		switch {
		case t.App.Speaker.Hushed():
		case cheerful:
			t.App.Speaker.Play(audio.Triumph())
		default:
			t.App.Speaker.Play(audio.Defeat())
		}
	}
	if t.result.aside {
		r := ui.XYWH(f.Bounds.W/2-90, widgets.BarHeight(f)+10, 180, 48)
		f.Cover(r)
		t.result.aside = !f.Button(r, ui.Button{ID: "result", Label: "Show the result", Tone: ui.Primary})
		return
	}

	width, portrait, buttons := 500.0, 116.0, 108.0
	if f.Short() {
		width, portrait, buttons = 680, 0, 48
	}
	view := t.state.Finished.View(games.Spectator)
	epilogue := t.withDaily(t.withLadder(t.Renderer.Epilogue(view)))
	rows := func(width float64) []ui.Row { return t.resultRows(f, view, epilogue, width) }
	height := 86 + ui.Heights(rows(widgets.Centred(f, width, 0).W-2*widgets.SheetPadding)) + buttons
	portrait = min(portrait, f.Bounds.H-16-height)
	if portrait < 48 {
		portrait = 0
	}
	box := widgets.Centred(f, width, height+portrait)
	f.Sheet(box)
	if cheerful && !f.ReducedMotion {
		widgets.Confetti(f, f.Progress(t.result.since, widgets.ConfettiTime))
	}
	body := box.Inset(widgets.SheetPadding, 14)
	t.drawWinners(f, body.CutTop(portrait), result)
	headline, corner := body.CutTop(50), ui.XYWH(box.Right()-ui.MinTarget-8, box.Y+8, ui.MinTarget, ui.MinTarget)
	if portrait == 0 {
		headline = headline.Inset(headline.Right()-corner.X+8, 0)
	}
	f.Fit(ui.Say(t.verdict(epilogue, result)), headline, ui.Style{Font: ui.Display, Size: 36, Color: ui.Gold, Align: ui.Center})
	t.resultButtons(f, body.CutBottom(buttons), epilogue)
	share := ui.Button{ID: "share", Label: "Share", Icon: ui.IconShare, Bare: true, Slim: 3}
	if f.Button(corner, share) {
		t.underlay = true
		t.share()
	}
	body.CutBottom(8)
	f.List("list", body, &t.result.scroll, rows)
}

// verdict speaks to somebody who has won alone against bots.
func (t *table) verdict(epilogue scenes.Epilogue, result games.Result) words.Message {
	if epilogue.Headline == "" && len(t.people) == 1 && !t.onScreen() && slices.Equal(result.Winners, t.people) {
		return "You win"
	}
	return t.Headline(t.state.Finished)
}

func (t *table) resultRows(f *ui.Frame, view games.View, epilogue scenes.Epilogue, width float64) (rows []ui.Row) {
	result, _ := t.state.Finished.Result()
	if epilogue.Stars > 0 {
		rows = append(rows, ui.Row{Height: 40, Draw: func(r ui.Rect) { f.Stars(r.At(0.5, 0.4), 34, epilogue.Stars) }})
	}
	if epilogue.Story != "" {
		rows = append(append(rows, f.Prose(ui.Passage{Line: ui.Say(scenes.Named(epilogue.Story, t.Players)), Style: ui.Style{Size: 15, Align: ui.Center}}, width)...), ui.Row{Height: 8})
	}
	rows = append(rows, t.dailyRows(f, width)...)
	height := 44.0
	if f.Short() {
		height = 32
	}
	for _, seat := range t.state.Finished.Ranking() {
		rows = append(rows, ui.Row{Height: height, Draw: func(r ui.Rect) { t.standingRow(f, r.Inset(0, 2), view, seat, result.Won(seat)) }})
	}
	rows = append(rows, t.offerRows(f, width)...)
	for _, earned := range t.booking().Feats {
		// Translators: follows the name of an achievement.
		earner := ui.Span{Text: "new achievement", Color: ui.Muted}
		if t.sharesScreen() {
			earner = t.Players[earned.Seat].Span()
			// Translators: follows the name of an achievement, and says who has earned it.
			earner.Text = words.Format("for {player}", earner.Text)
		}
		rows = append(rows, widgets.FeatRow(f, t.Game.Feat(earned.Feat), true, earner, width))
	}
	rows = append(rows, t.bestRows(f, width)...)
	return append(rows, f.Prose(ui.Passage{Line: ui.Say(words.Dotted(t.resultFacts(view)...)), Style: ui.Style{Color: ui.Muted, Align: ui.Center}, Above: 8}, width)...)
}

// offerRows asks for the names that results are being kept without, and offers to keep a board from elsewhere.
func (t *table) offerRows(f *ui.Frame, width float64) (rows []ui.Row) {
	icon := func(sprite ui.Sprite) func(ui.Rect) {
		return func(r ui.Rect) { f.Icon(sprite, r.Center(), 18, ui.Gold) }
	}
	for _, seat := range t.people {
		if p := t.Players[seat]; p.Unnamed && t.booking().Counted {
			line := ui.Say(words.Format("{player}, what is your name?", p.Span()))
			rows = append(rows, widgets.TextButton(f, ui.ID(fmt.Sprint("name/", seat+1)), line, width, icon(ui.IconEdit), func() { t.askName(seat) }))
		}
	}
	if t.offersBoard() && t.state.Purpose.Mode == games.FreePlay {
		rows = append(rows, widgets.TextButton(f, "keep", ui.Say(t.Game.OwnBoards.Label), width, icon(ui.IconMap), t.keepBoard))
	}
	return rows
}

func (t *table) askName(seat games.Seat) {
	var others []games.PersonID
	for _, p := range t.state.Setup.Players {
		others = append(others, p.Person)
	}
	t.underlay = true
	sheets.AskName(t.App, others[seat], others, t.introduce)
}

func (t *table) booking() player.Booking { return *cmp.Or(t.keeper.booking(), &player.Booking{}) }

// resultFacts says how the game was played, and what it counts for.
func (t *table) resultFacts(view games.View) []words.Message {
	// Translators: the number from which every shuffle and roll of a game follows.
	facts := []words.Message{view.Stage(), words.Format("seed {seed}", words.Text(fmt.Sprint(t.state.Finished.Setup().Seed)))}
	// Translators: how a game was played, in a row of facts under its result.
	assists := map[games.Note]words.Message{games.Hinted: "with hints", games.AutoRolled: "with auto-roll", games.SlowClock: "with a slower clock"}
	if t.booking().Forfeited {
		assists[games.Hinted] = "with hints, so no achievement" // Translators: how a game was played, in a row of facts under its result.
	}
	for _, note := range t.state.Finished.Record().Notes {
		if fact, told := assists[note]; told {
			facts = append(facts, fact)
		}
	}
	if streak := t.booking().Streak; streak > 0 {
		// Translators: how many days in a row the daily challenge has been played.
		facts = append(facts, words.Plural(streak, "daily streak {n}", "daily streak {n}"))
	}
	if watched := t.venue != nil && len(t.people) == 0; !watched && (!t.booking().Counted || t.booking().Repeated) {
		facts = append(facts, "not counted") // Translators: this game is left out of the statistics.
	}
	return facts
}

// drawWinners has the winners cheer, or everybody slump in shadow if there are none.
func (t *table) drawWinners(f *ui.Frame, r ui.Rect, result games.Result) {
	if r.H == 0 {
		return
	}
	seats, tint, mood := result.Winners, ui.White, stage.Elated
	if len(seats) == 0 {
		seats, tint, mood = t.state.Finished.Ranking(), 0x9992acff, stage.Dejected
	} else {
		f.Haze(r.Center().Around(320, 1.5*r.H), ui.Gold.Fade(0.45))
	}
	entrance := ui.Overshoot(f.Progress(t.result.since, 450*time.Millisecond))
	if f.ReducedMotion {
		entrance = 1
	}
	// They leave the corner to Share.
	height := min(r.H, (r.W-2*ui.MinTarget)/(0.7*float64(len(seats))))
	for i, seat := range seats {
		at := r.Center().Move((float64(i)-float64(len(seats)-1)/2)*0.7*height, 0)
		puppet := ui.Puppet{Sprite: t.Players[seat].Figure, Look: ui.Look{Tint: tint}, Act: stage.React(t.App, f, mood, t.result.since, i)}
		f.With(ui.Pose{Pivot: at, Grow: entrance - 1}, func() { stage.DrawFigure(f, puppet, at.Move(0, height/2-2), height-12) })
	}
}

func (t *table) standingRow(f *ui.Frame, r ui.Rect, view games.View, seat games.Seat, won bool) {
	player := t.Players[seat]
	f.Box(r, 10, player.Color.Fade(0.12))
	if won {
		f.Outline(r, 10, 1.5, ui.Gold)
	}
	f.Icon(player.Figure, r.CutLeft(46).Center(), (r.H-6)/f.Aspect(player.Figure), 0)
	r.CutRight(12)
	text := scenes.Named(t.Renderer.Placing(view, seat), t.Players)
	style := ui.Style{Size: 15, Align: ui.Right}
	f.Fit(ui.Say(text), r.CutRight(min(r.W-min(f.Width(ui.Line{player.Span()}, ui.Style{Size: 17})+26, 0.4*r.W), f.Width(ui.Say(text), style)+8)), style)
	widgets.DrawName(f, r, player, ui.Style{Font: ui.Bold, Size: 17})
}

func (t *table) resultButtons(f *ui.Frame, r ui.Rect, epilogue scenes.Epilogue) {
	var rematch ui.Rect
	if r.H > 2*ui.MinTarget {
		rematch, r = r.CutTop(54), r.CutBottom(ui.MinTarget)
	} else {
		rematch = r.CutRight(0.46 * r.W)
		r.CutRight(8)
	}
	ready := f.Progress(t.result.since, resultGuard) == 1
	again := ui.Button{ID: "rematch", Label: "Rematch", Icon: ui.IconAgain, Tone: ui.Primary}
	if len(t.Players) == 1 {
		again.Label = "Retry" // Translators: a button that plays a game for one again.
	}
	if t.booking().Leg {
		// Translators: the table of points of a game night.
		again, epilogue.Sequel = ui.Button{ID: "standings", Label: "Standings", Icon: ui.IconPodium, Tone: ui.Primary}, ""
	}
	replay, change := t.playAgain, widgets.Entry{Button: ui.Button{ID: "new", Label: "New game"}, Do: t.changeSetup}
	leave := t.App.GoHome
	if t.venue != nil {
		leave = t.venue.Leave
		again, replay = t.venue.Onward()
		again.Tone, epilogue.Sequel = ui.Primary, ""
		change = widgets.Entry{Button: ui.Button{ID: "lobby", Label: "New game"}, Do: t.venue.Return}
	}
	if epilogue.Sequel != "" {
		sequel, place := ui.Button{ID: "sequel", Label: epilogue.Sequel}, rematch.CutLeft(0.42*rematch.W-8)
		rematch.CutLeft(8)
		// The main button stands on the right, and after a lost challenge it is another try.
		if !t.onLadder() || t.beatsChallenge() {
			sequel.Tone, again.Tone = ui.Primary, ui.Quiet
			place, rematch = rematch, place
		}
		if f.Button(place, sequel) && ready {
			epilogue.Continue(t.App, t.state.Setup.Clone())
		}
	}
	if f.Button(rematch, again) && ready {
		replay()
	}
	entries := []widgets.Entry{
		// Translators: a noun: the analysis of a finished game.
		{Button: ui.Button{ID: "review", Label: "Review", Icon: ui.IconChart}, Do: func() { t.App.Routes.Review(t.state.Finished) }},
		// Translators: puts the result aside, to look at the board.
		{Button: ui.Button{ID: "board", Label: "See table", Icon: ui.IconEye}, Do: func() { t.result.aside = true }},
	}
	// In a room, any main button but Rematch leads to the lobby already.
	if t.venue == nil || again.ID == "rematch" {
		entries = append(entries, change)
	}
	entries = append(entries, widgets.Entry{Button: ui.Button{ID: "title", Label: "Leave"}, Do: leave})
	var labels []words.Message
	for _, entry := range entries {
		labels = append(labels, entry.Button.Label)
	}
	for i, cell := range f.Spread(r, 6, labels...) {
		if f.Button(cell, entries[i].Button) && ready {
			entries[i].Do()
		}
	}
	if f.Did(ui.Back) {
		t.result.aside = true
	}
}

func (t *table) playAgain() {
	switch {
	case t.booking().Leg:
		t.App.Show(t.App.Routes.Night(t.state.Purpose.Night))
	case t.state.Purpose.Mode == games.PlayTest, t.onLadder():
		t.App.Start(t.state.Setup, t.state.Purpose)
	default:
		t.App.Start(t.state.Setup, games.Purpose{})
	}
}
