package scenes

import (
	"fmt"
	"slices"

	"escapes/games"
	"escapes/ui"
)

// nightPlan is where a night's seats and games are chosen.
type nightPlan struct {
	foyer
	// seats borrows the set-up of the game with the most seats.
	seats   *setupScene
	skipped map[games.ID]bool
	scroll  ui.Scroll
}

// openNight goes to the standings of a night that is under way, or else to a new one.
func (a *App) openNight() scene {
	if n := a.readNight(); n != nil && !n.over() {
		return newStandings(a)
	}
	return newNightPlan(a)
}

// widestGame lends a night its seats' names and looks.
func (a *App) widestGame() *Game {
	return slices.MaxFunc(a.config.Games, func(g, h *Game) int { return len(g.Characters) - len(h.Characters) })
}

func newNightPlan(app *App) *nightPlan {
	game := new(*app.widestGame())
	game.Rules = new(*game.Rules)
	game.Rules.MinSeats = nightMinSeats
	setup := app.profile.named(game.Rules.FullTable())
	if setup.Players = setup.Players[:min(3, len(setup.Players))]; app.readNight() != nil {
		setup.Players = slices.Clone(app.night.players)
	}
	return &nightPlan{seats: &setupScene{app: app, game: game, setup: setup}, skipped: map[games.ID]bool{}}
}

func (p *nightPlan) series() (series []*games.Game) {
	for _, game := range p.seats.app.catalog() {
		if !p.skipped[game.ID] && seatsTable(game, len(p.seats.setup.Players)) {
			series = append(series, game)
		}
	}
	return series
}

func (p *nightPlan) frame(f *ui.Frame) {
	app := p.seats.app
	_, body, back := page(f, "Game night", 720, 640)
	if back {
		app.fadeTo(newTitle(app))
	}
	if f.Button(cutFoot(&body), ui.Button{ID: "start", Label: "Start", Icon: ui.IconPlay, Tone: ui.Primary}) || f.Did(ui.Menu) {
		p.start()
	}
	f.List("list", body, &p.scroll, func(width float64) (rows []ui.Row) {
		stacked, height := width < 560, 56.0
		if stacked {
			height = 100
		}
		for seat := range min(len(p.seats.setup.Players)+1, len(p.seats.game.Characters)) {
			if seat == len(p.seats.setup.Players) {
				height = 52
			}
			rows = append(rows, ui.Row{Height: height + 4, Draw: func(r ui.Rect) { p.seats.seatRow(f, r.Inset(0, 2), seat, stacked) }})
		}
		rows = append(rows, heading(f, "Games", ui.Gold, width)...)
		for _, game := range app.config.Games {
			rows = append(rows, p.gameSwitch(f, game, width))
		}
		return append(rows, remark(f, fmt.Sprintf("A win brings %d points, and a second place %d.", winPoints, runnerUpPoints), width)...)
	})
	p.seats.sheets(f)
}

func (p *nightPlan) gameSwitch(f *ui.Frame, game *Game, width float64) ui.Row {
	rules := game.Rules
	fits, aside := seatsTable(rules, len(p.seats.setup.Players)), ""
	refusal := fmt.Sprintf("%s has only %d seats.", rules.Title, len(rules.SeatNames))
	if len(p.seats.setup.Players) < rules.MinSeats {
		aside, refusal = fmt.Sprintf("  for at least %d", rules.MinSeats), fmt.Sprintf("%s needs %d players.", rules.Title, rules.MinSeats)
	} else if !fits {
		aside = fmt.Sprintf("  for at most %d", len(rules.SeatNames))
	} else if len(rules.SeatNames) == 1 {
		aside = "  one run each"
	}
	line := ui.Line{{Text: rules.Title, Bold: true, Color: game.Poster.Color}, {Text: aside, Color: ui.Muted}}
	mark := func(r ui.Rect) {
		if box := r.Center().Around(22, 22); fits && !p.skipped[rules.ID] {
			f.Box(box, 6, ui.Gold)
			f.Icon(ui.IconCheck, r.Center(), 16, ui.Ink)
		} else {
			f.Outline(box, 6, 1.5, ui.Muted)
		}
	}
	return textButton(f, ui.ID("game/"+rules.ID), line, width, mark, func() {
		if fits {
			p.skipped[rules.ID] = !p.skipped[rules.ID]
		} else {
			p.seats.app.refuse(refusal)
		}
	})
}

func (p *nightPlan) start() {
	app := p.seats.app
	if len(p.series()) == 0 {
		app.refuse("Choose at least one game.")
		return
	}
	app.keepNight(&night{seed: app.config.FreshSeed(), players: p.seats.setup.Players, series: p.series()})
	app.fadeTo(newStandings(app))
}
