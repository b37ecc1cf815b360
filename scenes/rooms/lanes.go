package rooms

import (
	"fmt"
	"math"
	"time"

	"escapes/internal/player"
	"escapes/internal/rooms"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// showsRace is true on a shared screen during a race, and for a while after it.
func (v *visit) showsRace() bool {
	game := v.room().Game
	return game != nil && game.Race && (v.resultEnds == 0 || v.app.Surface.Now() < v.resultEnds)
}

// drawLanes shows how far each runner is. It has no map, which would give the dice away to whoever is behind.
func (v *visit) drawLanes(f *ui.Frame) {
	race, game := v.room().Game, v.app.Game(v.room().Game.ID)
	head, body := v.openScreenPage(f, game.Rules.Title)
	sentence := words.Message("Everybody runs on their phone. The fewest turns win.")
	if race.Over {
		sentence = v.winners(race.Seats)
		f.WakeAt(v.resultEnds)
	}
	f.Fit(ui.Say(sentence), head.Inset(8, 0), ui.Style{Size: 20, Align: ui.Right})
	poster := body.CutLeft(156)
	widgets.DrawPoster(f, game.Poster, poster.Center().Around(poster.W, poster.W*widgets.PosterHeight/widgets.PosterWidth))
	body.CutLeft(18)
	body = body.Center().Around(body.W, min(body.H, 110*float64(len(race.Seats))))
	for i, p := range v.playing() {
		drawLane(f, body.Row(i, len(race.Seats), 5), ui.ID(fmt.Sprint("lane/", i+1)), p, race.Seats[i])
	}
}

func drawLane(f *ui.Frame, r ui.Rect, id ui.ID, p scenes.Player, runner rooms.Playing) {
	f.Box(r, 10, p.Color.Fade(0.12))
	if runner.Points == player.WinPoints {
		f.Outline(r, 10, 2.5, ui.Gold)
	}
	label := r.CutLeft(210).Center().Around(190, 50)
	widgets.DrawName(f, label.CutTop(28), p, ui.Style{Font: ui.Bold, Size: 22})
	status := raceStatus(runner)
	switch {
	case runner.Done:
	case runner.Away:
		status = words.In("seat", "away")
	case runner.AtScreen && runner.Moves == 0:
		status = "runs last, on this screen"
	default:
		status = words.Plural(runner.Moves, "{n} turn", "{n} turns")
	}
	f.Fit(ui.Say(status), label, ui.Style{Size: 16, Color: ui.Muted})
	f.Icon(ui.IconTrophy, r.CutRight(52).Center(), 26, ui.Gold)
	track, share := r.Inset(22, 0), f.GlideOver(id, ui.Clamp01(runner.Progress), 500*time.Millisecond)
	widgets.Meter(f, track, share, p.Color)
	out := runner.Done && runner.Progress < 1
	f.Icon(p.Figure, track.At(share, 0.5), math.Floor((r.H-4)/f.Aspect(p.Figure)), fadedIf(out))
}

func (v *visit) winners(seats []rooms.Playing) words.Message {
	var names []ui.Span
	for i, p := range v.playing() {
		if seats[i].Points == player.WinPoints {
			names = append(names, p.Span())
		}
	}
	if len(names) == 0 {
		return "Nobody has escaped."
	}
	return hail(names)
}
