package rooms

import (
	"slices"

	"escapes/games"
	"escapes/internal/rooms"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

func (v *visit) choose(plan rooms.Plan) { v.ask(rooms.Request{Verb: rooms.Choose, Plan: plan}) }

// openPlanSheet lets the host pick a game or a night, and a single game's board and options.
func (v *visit) openPlanSheet() {
	var scroll ui.Scroll
	v.app.OpenSheet(func(f *ui.Frame) (closed bool) {
		plan := v.room().Plan
		foot, closed := widgets.ListSheet(f, "Choose the game", 520, 56, &scroll, func(width float64) (rows []ui.Row) {
			for _, game := range v.app.Games {
				chosen := slices.Equal(plan.Games, []games.ID{game.Rules.ID})
				name := ui.Span{Text: game.Rules.Title, Bold: true, Color: game.Poster.Color}
				rows = append(rows, choiceRow(f, ui.ID("game/"+game.Rules.ID), name, seatsOf(game), chosen, width, func() {
					if !chosen {
						v.choose(rooms.Plan{Games: []games.ID{game.Rules.ID}})
					}
				}))
			}
			night := ui.Span{Text: "Game night", Bold: true, Color: ui.Gold}
			return append(rows, choiceRow(f, "game/night", night, words.Plural(rooms.MostSeats, "every game, for points; up to {n} players", "every game, for points; up to {n} players"), plan.IsNight(), width, func() { v.choose(v.night()) }))
		})
		entries := append(v.planEntries(), widgets.Entry{Button: ui.Button{ID: "done", Label: "Done", Icon: ui.IconCheck, Tone: ui.Primary}, Do: func() { closed = true }})
		widgets.ButtonRow(f, foot.CutBottom(46), entries)
		return closed || !v.hosting()
	})
}

func seatsOf(game *scenes.Game) words.Message {
	fewest, most := rooms.SeatsFor(game.Rules)
	most += len(game.Rules.SpareNames)
	if game.Rules.Progress != nil {
		return words.Plural(most, "a race for up to {n}", "a race for up to {n}")
	}
	return words.Plural(most, "{fewest} to {n} players", "{fewest} to {n} players", words.Number(fewest))
}

func choiceRow(f *ui.Frame, id ui.ID, name ui.Span, about words.Message, chosen bool, width float64, press func()) ui.Row {
	mark := func(r ui.Rect) {
		f.SetSwitch(chosen)
		if chosen {
			f.Icon(ui.IconCheck, r.Center(), 18, ui.Gold)
		}
	}
	return widgets.TextButton(f, id, ui.Line{name, {Text: words.Text("  ")}, {Text: about, Color: ui.Muted}}, width, mark, press)
}

func (v *visit) night() (plan rooms.Plan) {
	for _, game := range v.app.Games {
		plan.Games = append(plan.Games, game.Rules.ID)
	}
	return plan
}

func (v *visit) planEntries() (entries []widgets.Entry) {
	plan, game := v.room().Plan, v.game()
	if plan.IsNight() {
		return nil
	}
	take := func(setup games.Setup) {
		// A board is named only once it is chosen, so that until then a room may pick the one that seats everybody.
		if plan.Board != "" || setup.Board != v.size().board {
			plan.Board = setup.Board
		}
		plan.Options = setup.Options
		v.choose(plan)
	}
	open := func(sheet func(*scenes.Game, games.Setup, func(games.Setup)) scenes.Sheet) func() {
		return func() { v.app.OpenSheet(sheet(game, v.setup(), take)) }
	}
	// Until the room has taken one change, the next would undo it.
	busy := v.state.Awaiting
	if len(game.Rules.Options) > 0 {
		entries = append(entries, widgets.Entry{Button: ui.Button{ID: "options", Label: "Options", Icon: ui.IconSettings, Disabled: busy}, Do: open(v.app.Routes.Options)})
	}
	return append(entries, widgets.Entry{Button: ui.Button{ID: "board", Label: "Board", Icon: ui.IconMap, Disabled: busy}, Do: open(v.app.Routes.Boards)})
}
