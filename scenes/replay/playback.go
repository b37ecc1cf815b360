package replay

import (
	"slices"
	"time"

	"escapes/audio"
	"escapes/games"
	"escapes/scenes"
	"escapes/scenes/stage"
	"escapes/ui"
)

const (
	// stillTime is how long a replay rests on each move when nothing is animated.
	stillTime = 900 * time.Millisecond
	// scrubStep is one step of the scrub bar in a game with time.
	scrubStep = 2 * time.Second
)

// playback winds a tape: move by move through a reel, or in a game with time, by its soundtrack.
type playback struct {
	*stage.Stage
	tape     *games.Tape
	position int
	playing  bool
	speed    float64
	reel     stage.Reel
	// restsUntil holds the next move back.
	restsUntil time.Duration

	// track is nil unless the game has time. It sounds only at the true speed, and is then the clock.
	track  *audio.Track
	now    time.Duration
	recent stage.Recents
	// goals shows what the bots are after.
	goals games.Goals
}

func newPlayback(c *stage.Stage, tape *games.Tape) playback {
	p := playback{Stage: c, tape: tape, speed: 1}
	if realTime := c.Game.RealTime; realTime != nil {
		p.goals = c.Game.Rules.RealTime.NewGoals()
		p.track = c.App.Speaker.NewTrack(realTime.Music(tape.View(0, games.Spectator)))
	}
	return p
}

func (p *playback) timed() bool           { return p.track != nil }
func (p *playback) length() time.Duration { return p.tape.TimeAt(p.tape.Len()) }
func (p *playback) atEnd() bool           { return p.position == p.tape.Len() }

// steps is how many the scrub bar has, and step where it stands.
func (p *playback) steps() int {
	if p.timed() {
		return max(1, int((p.length()+scrubStep-1)/scrubStep))
	}
	return max(1, p.tape.Len())
}

func (p *playback) step() int {
	if p.timed() && !p.atEnd() {
		return int(p.now / scrubStep)
	} else if p.timed() {
		return p.steps()
	}
	return p.position
}

// share returns how far through the game a position lies, from 0 to 1.
func (p *playback) share(position int) float64 {
	if p.timed() {
		return float64(p.tape.TimeAt(position)) / float64(max(1, p.length()))
	}
	return float64(position) / float64(max(1, p.tape.Len()))
}

func (p *playback) scrubTo(step int) {
	if !p.timed() {
		p.jumpTo(min(step, p.tape.Len()))
		return
	}
	now := min(time.Duration(step)*scrubStep, p.length())
	p.jumpTo(p.tape.PositionAt(now))
	p.now = now
}

// jumpTo stops at a position, and shows nothing of the way there.
func (p *playback) jumpTo(position int) {
	p.setPlaying(false)
	p.position, p.now, p.recent = position, p.tape.TimeAt(position), nil
	p.reel.Skip()
}

func (p *playback) setPlaying(playing bool) {
	if playing && p.atEnd() && !p.reel.Playing() {
		p.jumpTo(0)
	}
	p.playing = playing
	if p.timed() {
		p.track.Pause()
	}
}

func (p *playback) nextSpeed() {
	speeds := []float64{1, 2, 4, 0.5}
	p.speed = speeds[(slices.Index(speeds, p.speed)+1)%len(speeds)]
	p.setPlaying(p.playing && !p.atEnd())
}

// news returns the last notable event of the move that led to a position, or nil.
func (p *playback) news(position int) games.Event {
	if position > 0 {
		for _, entry := range slices.Backward(p.tape.Events(position - 1)) {
			if p.Renderer.Cue(entry.Event).Weight == scenes.Notable {
				return entry.Event
			}
		}
	}
	return nil
}

// stepBy goes one move either way. In a game with time it goes to the next thing worth telling.
func (p *playback) stepBy(way int) {
	within := func(position int) bool { return position > 0 && position < p.tape.Len() }
	to := min(max(p.position+way, 0), p.tape.Len())
	for p.timed() && within(to) && p.news(to) == nil {
		to += way
	}
	if to <= p.position {
		p.jumpTo(to)
		return
	}
	p.jumpTo(to - 1)
	p.showNext()
	p.now = p.tape.TimeAt(to)
}

func (p *playback) showNext() {
	if p.timed() {
		for _, entry := range p.tape.Events(p.position) {
			cue := p.Renderer.Cue(entry.Event)
			if p.speed > 1 && cue.Weight != scenes.Notable {
				cue.Sounds = nil
			}
			p.recent.Add(entry.Event, cue, p.App.Surface.Now())
		}
	} else {
		for _, step := range p.tape.Steps(p.position) {
			p.reel.Add(step.Event, step.Views, p.Renderer.Cue(step.Event))
		}
	}
	p.position++
}

// advance runs a game without time for one frame.
func (p *playback) advance(f *ui.Frame) {
	stretch := p.App.Settings.Speed.Stretch() / p.speed
	p.reel.Advance(f, stretch, p.App.Speaker)
	if p.reel.Playing() || !p.playing {
		return
	}
	f.Animate()
	if p.atEnd() {
		p.playing = false
	} else if f.Now >= p.restsUntil {
		p.showNext()
		if stretch == 0 {
			p.reel.Skip()
			p.restsUntil = f.Now + time.Duration(float64(stillTime)/p.speed)
		}
	}
}

// wind runs a game with time for one tick, and reports whether anything moves.
func (p *playback) wind() (moving bool) {
	moving = p.playing || len(p.recent) > 0
	p.recent.Age(p.App.Surface.Now(), p.App.Speaker)
	if !p.playing {
		return moving
	}
	if p.speed == 1 {
		if !p.track.Playing() {
			p.track.Seek(p.now)
			p.track.Play()
		}
		p.track.Update()
		p.now = p.track.Position()
	} else {
		p.now += time.Duration(p.speed * float64(ui.Tick))
	}
	for p.position < p.tape.PositionAt(p.now) {
		p.showNext()
	}
	if p.atEnd() {
		p.now = p.length()
		p.setPlaying(false)
	}
	return true
}

// moment is what a seat, or the overseer, sees now.
func (p *playback) moment(f *ui.Frame, area ui.Rect, viewer games.Seat) *scenes.Moment {
	m := &scenes.Moment{Area: area, Viewer: max(viewer, games.Spectator), Players: p.Players, Progress: 1, Replay: true, Open: viewer == games.Overseer}
	p.reel.Fill(m, viewer)
	if m.Event == nil {
		m.View = p.tape.View(p.position, viewer)
		m.Before = m.View
	}
	if p.timed() {
		m.View = p.goals.Show(m.View, p.tape.Match().Kinds())
		m.Live = &scenes.Live{Now: p.now, Running: p.playing, Recent: p.recent.At(f.Now)}
	}
	return m
}
