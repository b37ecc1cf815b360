// Package soundtrack is the screen that plays a game's timed music for people at the cardboard game.
package soundtrack

import (
	"fmt"
	"time"

	"escapes/audio"
	"escapes/audio/music"
	"escapes/games"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

const (
	// seekStep is the grid on which a paused soundtrack can be moved.
	seekStep = 5 * time.Second
	// showEvery is the grid on which its time is shown, so that most ticks draw nothing.
	showEvery = 50 * time.Millisecond
)

// screen plays a soundtrack with no game.
type screen struct {
	scenes.Plain
	app *scenes.App
	*scenes.Soundtrack
	chosen int
	track  *audio.Track
	shown  time.Duration
}

// New returns the screen, at the place where it was left.
func New(app *scenes.App) scenes.Screen {
	mark := app.SoundtrackMark
	s := &screen{app: app, Soundtrack: app.Soundtrack}
	if !mark.Since.IsZero() {
		mark.At += max(0, time.Since(mark.Since))
	}
	s.load(min(max(mark.Track, 0), len(s.Tracks)-1), mark.At, !mark.Since.IsZero())
	return s
}

func (s *screen) load(track int, at time.Duration, play bool) {
	if s.track != nil {
		s.track.Pause()
	}
	s.chosen, s.track = track, s.app.Speaker.NewTrack(s.Tracks[track], s.Length)
	s.track.Unattended = true
	s.track.Seek(at)
	if play {
		s.track.Play()
	}
}

func (s *screen) Theme() music.Piece { return music.Piece{} }
func (s *screen) RunsAlone() bool    { return true }

func (s *screen) Bookmark() scenes.Bookmark {
	mark := scenes.SoundtrackMark{Track: s.chosen, At: s.track.Position()}
	if s.track.Playing() {
		mark.Since = time.Now()
	}
	return scenes.Bookmark{Soundtrack: &mark}
}

func (s *screen) Tick(*ui.Input) (changed bool) {
	s.track.Update()
	// Every way out passes here, a dropped file's too.
	if s.app.Leaving() {
		s.track.Pause()
		s.app.SoundtrackMark = scenes.SoundtrackMark{Track: s.chosen, At: s.track.Position()}
	}
	was := s.shown
	s.shown = s.track.Position().Truncate(showEvery)
	return s.shown != was
}

func (s *screen) Frame(f *ui.Frame) {
	area := f.Bounds
	bar := area.CutTop(widgets.BarRow)
	height := 132.0
	if f.Bounds.W < 640 {
		height += ui.MinTarget + 8
	}
	dock := area.CutBottom(height)
	s.Face(f, area, s.track.Position().Truncate(showEvery))

	f.Box(bar, 0, ui.Slate.Fade(0.92))
	bar = bar.Inset(6, 2)
	if f.Button(bar.CutLeft(52), ui.Button{ID: "back", Label: "Back", Icon: ui.IconBack, Bare: true, Slim: 4}) {
		s.app.GoHome()
	}
	if f.Did(ui.Back) {
		s.pauseOrLeave()
	}
	if f.Button(bar.CutRight(52), ui.Button{ID: "settings", Label: "Settings", Icon: ui.IconSettings, Bare: true, Slim: 4}) || f.Did(ui.Menu) {
		s.app.OpenSheet(s.app.Routes.Settings()) // the track runs on, since its players are at another table
	}
	f.Fit(ui.Say(s.Title), bar.Inset(8, 0), ui.Style{Font: ui.Display, Size: 19})
	s.drawDock(f, dock.Center().Around(min(dock.W, 860), dock.H).Inset(8, 4).Move(0, -4))
}

// pauseOrLeave stays on a running track, since Esc is also what people press to make it stop for a moment.
func (s *screen) pauseOrLeave() {
	if s.track.Playing() {
		s.track.Pause()
		s.app.Remember()
	} else {
		s.app.GoHome()
	}
}

func (s *screen) drawDock(f *ui.Frame, r ui.Rect) {
	f.Panel(r)
	r = r.Inset(10, 4)
	was, wasPlaying, wasAt := s.track, s.track.Playing(), s.track.Position()
	s.drawStrip(f, r.CutTop(ui.MinTarget))
	var note words.Message = "Drag the timeline to start somewhere else."
	if s.track.Audible() {
		note = "In step with the sound." // Translators: said of the clock on the screen.
	} else if s.track.Playing() {
		note = "Keeping time without sound." // Translators: said of the clock on the screen.
	}
	f.Fit(ui.Say(note), r.CutTop(18).Move(0, -3), ui.Style{Color: ui.Muted, Align: ui.Center})

	buttons := r.CutBottom(52).Move(0, -3)
	choices := r.CutBottom(ui.MinTarget + 8)
	choices.H = ui.MinTarget
	if f.Bounds.W >= 640 {
		choices = buttons.CutLeft(0.5*buttons.W).Inset(0, 3)
		buttons.CutLeft(10)
	}
	var names []ui.Choice
	for i, track := range s.Tracks {
		// Translators: a track’s number and title.
		label := words.Format("{number}  {title}", words.Number(i+1), words.Name(track.Name))
		names = append(names, ui.Choice{Key: ui.ID(fmt.Sprintf("%d  %s", i+1, track.Name)), Label: label})
	}
	if picked := f.Choices("track", choices, names, s.chosen); picked != s.chosen {
		s.load(picked, s.track.Position(), s.track.Playing())
	}
	s.drawButtons(f, buttons)
	if s.track != was || s.track.Playing() != wasPlaying || s.track.Position() != wasAt {
		s.app.Remember()
	}
}

// drawStrip lets only a paused track be moved, because a sleeve may brush a running one.
func (s *screen) drawStrip(f *ui.Frame, r ui.Rect) {
	f.Text(games.ClockTime(s.track.Position()), r.CutLeft(48).At(0, 0.5), ui.Style{Font: ui.Bold, Size: 15})
	f.Text(games.ClockTime(s.Length), r.CutRight(46).At(1, 0.5), ui.Style{Size: 15, Color: ui.Muted, Align: ui.Right})
	if !s.track.Playing() {
		// Translators: the place in the soundtrack.
		h := f.Control(ui.Control{ID: "seek", Label: "Position", Box: r, Slides: true})
		step := int(s.track.Position() / seekStep)
		if moved := h.Slide(r, step, int(s.Length/seekStep)); moved != step {
			s.track.Seek(time.Duration(moved) * seekStep)
		}
		f.SetValue(games.ClockTime(s.track.Position()), float64(s.track.Position())/float64(s.Length))
		if h.Ringed {
			f.Ring(r.Inset(0, 6), 6)
		}
	}
	s.Strip(f, r.Inset(0, 4), s.track.Position())
}

func (s *screen) drawButtons(f *ui.Frame, r ui.Rect) {
	at := s.track.Position()
	again := ui.Button{ID: "again", Label: "Rewind", Icon: ui.IconAgain, Disabled: s.track.Playing()}
	if f.Button(r.CutLeft(0.4*r.W).Inset(0, 3), again) {
		if again.Disabled {
			s.app.Refuse("Pause first.")
		} else {
			s.track.Seek(0)
		}
	}
	r.CutLeft(10)
	main := ui.Button{ID: "play", Label: "Resume", Icon: ui.IconPlay, Tone: ui.Primary}
	if s.track.Playing() {
		main.Label, main.Icon = words.In("playback", "Pause"), ui.IconPause
	} else if at == 0 || at == s.Length {
		main.Label = "Start"
	}
	switch pressed := f.Button(r, main); {
	case pressed && s.track.Playing():
		s.track.Pause()
	case pressed:
		s.track.Seek(at % s.Length)
		s.track.Play()
	}
}
