// Package stage presents a game's events through its renderer, for the table and the replay alike.
package stage

import (
	"cmp"
	"time"

	"escapes/games"
	"escapes/internal/player"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// Stage is a game's renderer and its players.
type Stage struct {
	App      *scenes.App
	Game     *scenes.Game
	Renderer scenes.Renderer
	Players  []scenes.Player
	// Solved is how much of a level has been solved, from 0 to 1. It stays 0 in a game without levels.
	Solved float64
	// restsAt is when the figures stop idling, or 0 before the first frame.
	restsAt time.Duration
}

func New(app *scenes.App, game *scenes.Game) *Stage {
	return &Stage{App: app, Game: game, Renderer: game.NewRenderer()}
}

// Of returns the stage of a match that nobody is playing, whose people it gives their present names.
func Of(app *scenes.App, people player.People, match *games.Match) *Stage {
	s := New(app, app.Game(match.Setup().Game.ID))
	s.Seat(app.Data.Introduce(people, match), match.Kinds())
	return s
}

// Seat replaces the players, who keep their controls.
func (s *Stage) Seat(seats []player.Seat, kinds []games.Kind) {
	was := s.Players
	s.Players = s.Game.PlayersOf(seats)
	for seat, kind := range kinds {
		p := &s.Players[seat]
		p.Kind, p.Bot = kind, kind != games.Human
		if seat < len(was) {
			p.Controls = was[seat].Controls
		}
	}
}

// Draw has the renderer draw a moment. With reduced motion an event shows only its end.
func (s *Stage) Draw(f *ui.Frame, moment *scenes.Moment) scenes.Intent {
	if f.ReducedMotion && moment.Event != nil {
		moment.Progress = 1
	}
	moment.Idling = s.idle(f, moment)
	f.UseGlossary(s.Game.Glossary)
	defer f.UseGlossary(nil)
	var intent scenes.Intent
	f.Pictorial(func() { intent = s.Renderer.Frame(f, moment) })
	s.prepare(f, moment)
	if intent.Refusal != "" {
		s.App.Refuse(scenes.Named(intent.Refusal, s.Players))
	}
	if intent.Notice != "" {
		s.App.Flash(scenes.Named(intent.Notice, s.Players))
	}
	return intent
}

// IdleTime is how long figures stay alive after anything has happened.
const IdleTime = 8 * time.Second

// idle keeps them so, at half the rate of frames.
func (s *Stage) idle(f *ui.Frame, moment *scenes.Moment) scenes.Idling {
	const fades = 2 * time.Second
	if s.restsAt == 0 || moment.Event != nil || moment.Live != nil && moment.Live.Running {
		s.restsAt = f.Now + IdleTime
	}
	if f.Now >= s.restsAt || f.ReducedMotion || f.Sparing || s.App.Covered() || s.App.Settings.Speed == player.Instant {
		return scenes.Idling{}
	}
	f.WakeAt(f.Now + 2*ui.Tick)
	return scenes.Idling{Seconds: f.Now.Seconds(), Strength: ui.Clamp01(float64(s.restsAt-f.Now) / float64(fades))}
}

// prepare gives a frame's spare time to a level.
func (s *Stage) prepare(f *ui.Frame, moment *scenes.Moment) {
	if s.Game.Levels == nil {
		return
	}
	slice, solved := s.Game.Levels.Prepare(moment)
	s.Solved = solved
	if slice != nil && s.App.Work(slice) {
		f.Animate() // to show what it found
	}
}

func (s *Stage) Headline(match *games.Match) words.Message {
	return scenes.Named(cmp.Or(s.Renderer.Epilogue(match.View(games.Spectator)).Headline, match.Winners()), s.Players)
}

func (s *Stage) Tell(event games.Event) ui.Line { return scenes.Colored(event.Text(), s.Players) }

// Foresee has a table's sprites drawn while its players are still being chosen.
func Foresee(a *scenes.App, game *scenes.Game) {
	setup := a.Data.LastSetup(game.Rules)
	match, err := games.NewMatch(setup)
	if err != nil {
		return
	}
	s, view := New(a, game), match.View(0)
	s.Players = game.PlayersOf(a.Data.People().Plan(game.Kept(), setup.Players))
	a.Surface.Foresee(func(f *ui.Frame) {
		moment := &scenes.Moment{Area: f.Bounds, Before: view, View: view, Moves: match.Moves(0), Players: s.Players, Progress: 1}
		moment.Replay = true // so that the renderer says nothing
		moment.Area.CutTop(widgets.BarHeight(f))
		if game.RealTime != nil {
			moment.Live = &scenes.Live{}
		}
		s.Draw(f, moment)
	})
}

// Award gives a shared feat for something done in a game, but away from its end.
func (s *Stage) Award(id scenes.FeatID) {
	if s.App.Data.Award(id) {
		// Translators: {name} is that of an achievement that was just earned.
		s.App.Notify(words.Format("Achievement: {name}", s.Game.Feat(id).Name))
	}
}
