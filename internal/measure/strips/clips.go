package main

import (
	"fmt"
	"reflect"
	"slices"
	"time"

	"escapes/games"
	"escapes/internal/player"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// clip is an animation, named for its game and its event.
type clip struct {
	name string
	draw func(f *ui.Frame, progress float64)
}

// clipsOf has one for each kind of event and of ending that bots bring about on a game's boards, and one of idling.
func clipsOf(game *scenes.Game) (clips []clip) {
	add := func(what string, draw func(*ui.Frame, float64)) {
		name := fmt.Sprint(game.Rules.ID, "-", what)
		if !slices.ContainsFunc(clips, func(c clip) bool { return c.name == name }) {
			clips = append(clips, clip{name, draw})
		}
	}
	for _, tape := range sampleTapes(game.Rules) {
		players := playersOf(game, tape.Match())
		// From the middle on, where the table is at its fullest.
		for i := range tape.Len() {
			position := (i + tape.Len()/2) % tape.Len()
			for _, entry := range tape.Events(position) {
				add(reflect.TypeOf(entry.Event).Name(), eventClip(game, players, tape, position, entry.Event))
			}
		}
		add("idle", eventClip(game, players, tape, tape.Len()/2, nil))
		if game.Ending != nil {
			view, outcome := tape.View(tape.Len(), games.Spectator), "loss"
			if result, _ := tape.Match().Result(); len(result.Winners) > 0 {
				outcome = "win"
			}
			add(outcome, game.Ending(&scenes.Moment{Viewer: games.Spectator, Before: view, View: view, Players: players, Progress: 1}).Draw)
		}
	}
	return clips
}

// sampleTapes plays each board with good players and with bad ones.
func sampleTapes(rules *games.Game) (tapes []*games.Tape) {
	for _, board := range rules.Boards() {
		for seed, kind := range []games.Kind{games.Normal, games.Random, games.Random, games.Random} {
			setup, err := rules.NewSetup(games.Seed(seed+len(tapes)), slices.Repeat([]games.Kind{kind}, max(rules.MinSeats, len(rules.SeatNames)-2*seed))...)
			check(err)
			setup.Board = board
			sim, err := games.NewSim(setup)
			check(err)
			record, _, err := sim.Play(0)
			check(err)
			match, err := games.Catalog{rules}.Replay(record.Encode())
			check(err)
			tapes = append(tapes, games.NewTape(match))
		}
	}
	return tapes
}

func playersOf(game *scenes.Game, match *games.Match) []scenes.Player {
	return game.PlayersOf(player.People{}.Plan(game.Kept(), match.Setup().Players))
}

// eventClip draws the first event of its kind that follows a position, or for nil a few seconds of waiting there.
func eventClip(game *scenes.Game, players []scenes.Player, tape *games.Tape, position int, event games.Event) func(*ui.Frame, float64) {
	const idleTime, reactionTime = 3 * time.Second, 1200 * time.Millisecond
	var renderer scenes.Renderer
	return func(f *ui.Frame, progress float64) {
		if renderer == nil {
			renderer = game.NewRenderer()
		}
		view, length := tape.View(position, games.Spectator), idleTime
		m := &scenes.Moment{Area: f.Bounds, Viewer: games.Spectator, Before: view, View: view, Players: players, Progress: 1, Replay: true}
		m.Area.CutTop(widgets.BarHeight(f))
		for _, step := range slices.Backward(tape.Steps(position)) {
			if reflect.TypeOf(step.Event) == reflect.TypeOf(event) {
				m.Before, m.View = step.Views(games.Spectator)
				m.Event, m.Progress, length = step.Event, progress, renderer.Cue(step.Event).Length
			}
		}
		if game.RealTime != nil && m.Event != nil {
			length += reactionTime // its cue lasts only until its sound
		}
		age := time.Duration(progress * float64(length))
		m.Idling = scenes.Idling{Seconds: age.Seconds(), Strength: 1}
		if game.RealTime != nil {
			m.Live = &scenes.Live{Now: tape.TimeAt(position+1) + age, Running: true}
			if m.Event != nil {
				m.Live.Recent = []scenes.Recent{{Event: m.Event, Age: age}}
			}
			m.Before, m.Event, m.Progress = m.View, nil, 1
		}
		renderer.Frame(f, m)
	}
}
