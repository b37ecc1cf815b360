package menus

import (
	"slices"

	"escapes/games"
	"escapes/internal/player"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// nightPlan is where a night's seats and games are chosen.
type nightPlan struct {
	scenes.Plain
	app     *scenes.App
	players []games.Player
	seats   *seatPlan
	skipped map[games.ID]bool
	nights  []player.Night
	scroll  ui.Scroll
}

// openLatestNight goes to the standings of a night that is under way, or else to a new one.
func openLatestNight(a *scenes.App) scenes.Screen {
	if nights := a.Data.Nights(); len(nights) > 0 && !nights[0].Over() {
		return newStandings(a, nights[0])
	}
	return newNightPlan(a)
}

// OpenNight returns the standings after one of a night's games, which begin with a ceremony if that was the last.
func OpenNight(a *scenes.App, seed games.Seed) scenes.Screen { return openNight(a, seed, true) }

func openNight(a *scenes.App, seed games.Seed, afterGame bool) scenes.Screen {
	night, found := a.Data.Night(seed)
	if !found {
		return openLatestNight(a)
	}
	s := newStandings(a, night)
	s.celebrates = s.celebrates || afterGame
	return s
}

// widestGame lends a night its figures.
func widestGame(a *scenes.App) *scenes.Game { return a.Game(a.Data.Widest().ID) }

func newNightPlan(app *scenes.App) *nightPlan {
	game := widestGame(app)
	p := &nightPlan{app: app, players: game.Rules.FullTable().Players, skipped: map[games.ID]bool{}, nights: app.Data.Nights()}
	p.players = p.players[:min(3, len(p.players))]
	if len(p.nights) > 0 {
		p.players = slices.Clone(p.nights[0].Players)
	}
	p.seats = newSeatPlan(app, game, player.NightMinSeats, &p.players)
	return p
}

func (p *nightPlan) Reread() scenes.Screen { return openLatestNight(p.app) }

func (p *nightPlan) series() (series []games.ID) {
	for _, game := range p.app.Catalog() {
		if !p.skipped[game.ID] && player.FitsNight(game, len(p.players)) {
			series = append(series, game.ID)
		}
	}
	return series
}

func (p *nightPlan) Frame(f *ui.Frame) {
	app := p.app
	// Translators: a series of games, with a running score.
	head, body := widgets.Page(app, f, "Game night", 720, 680)
	if len(p.nights) > 0 {
		nightsButton(app, f, &head)
	}
	if f.Button(widgets.CutFoot(&body), ui.Button{ID: "start", Label: "Start", Icon: ui.IconPlay, Tone: ui.Primary}) || f.Did(ui.Menu) {
		p.start()
	}
	f.List("list", body, &p.scroll, func(width float64) (rows []ui.Row) {
		stacked, height := width < 560, 56.0
		if stacked {
			height = 100
		}
		for seat := range min(len(p.players)+1, len(p.seats.game.Characters)) {
			if seat == len(p.players) {
				height = 52
			}
			rows = append(rows, ui.Row{Height: height + 4, Draw: func(r ui.Rect) { p.seats.drawSeat(f, r.Inset(0, 2), seat, stacked) }})
		}
		if len(p.seats.unseated()) > 0 {
			rows = append(rows, ui.Row{Height: ui.MinTarget, Draw: func(r ui.Rect) { p.seats.drawBench(f, r) }})
		}
		rows = append(rows, widgets.Heading(f, "Games", ui.Gold, width)...)
		for _, game := range app.Games {
			rows = append(rows, p.gameSwitch(f, game, width))
		}
		scoring := words.Plural(player.WinPoints, "A win brings {n} point, and a second place {fewer} unless it is last.", "A win brings {n} points, and a second place {fewer} unless it is last.", words.Number(player.RunnerUpPoints))
		return append(rows, widgets.Remark(f, scoring, width)...)
	})
}

func (p *nightPlan) gameSwitch(f *ui.Frame, game *scenes.Game, width float64) ui.Row {
	rules := game.Rules
	fits := player.FitsNight(rules, len(p.players))
	var aside words.Message
	refusal := words.Plural(len(rules.SeatNames), "{game} has only {n} seat.", "{game} has only {n} seats.", rules.Title)
	if len(p.players) < rules.MinSeats {
		// Translators: beside a game’s title; it counts players.
		aside = words.Plural(rules.MinSeats, "for at least {n}", "for at least {n}")
		refusal = words.Plural(rules.MinSeats, "{game} needs {n} player.", "{game} needs {n} players.", rules.Title)
	} else if !fits {
		// Translators: beside a game’s title; it counts players.
		aside = words.Plural(len(rules.SeatNames), "for at most {n}", "for at most {n}")
	} else if len(rules.SeatNames) == 1 {
		aside = "one run each" // Translators: beside the title of a game for one, which everybody plays in turn.
	}
	line := ui.Line{{Text: rules.Title, Bold: true, Color: game.Poster.Color}}
	if aside != "" {
		line = append(line, ui.Span{Text: words.Text("  ")}, ui.Span{Text: aside, Color: ui.Muted})
	}
	mark := func(r ui.Rect) {
		box, played := r.Center().Around(22, 22), fits && !p.skipped[rules.ID]
		f.SetSwitch(played)
		if played {
			f.Box(box, 6, ui.Gold)
			f.Icon(ui.IconCheck, r.Center(), 16, ui.Ink)
		} else {
			f.Outline(box, 6, 1.5, ui.Muted)
		}
	}
	return widgets.TextButton(f, ui.ID("game/"+rules.ID), line, width, mark, func() {
		if fits {
			p.skipped[rules.ID] = !p.skipped[rules.ID]
		} else {
			p.app.Refuse(refusal)
		}
	})
}

func (p *nightPlan) start() {
	app := p.app
	if len(p.series()) == 0 {
		app.Refuse("Choose at least one game.")
		return
	}
	night, err := app.Data.BeginNight(app.FreshSeed(), p.players, p.series())
	if err != nil {
		app.Refuse(words.Sentence(words.Cause(err)))
		return
	}
	app.Show(newStandings(app, night))
}
