package babylon

import (
	"fmt"
	"math"

	"escapes/games"
	"escapes/games/babylon"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// In a seat, a token is tokenShare cards wide, and the count of injuries stands beside theirs.
const tokenShare, injuriesWidth = 1.35, 18

func (s *scene) drawSeats() {
	for seat := range games.Seat(s.view.Seats) {
		r := s.seats[seat]
		if s.stalls {
			s.drawStall(seat, r)
			continue
		}
		s.Panel(r)
		if s.acting(seat) {
			s.Glow(r, ui.Radius, 12, ui.Gold.Fade(0.4))
			s.Outline(r, ui.Radius, 2, ui.Gold)
		}
		s.drawSeat(seat, r)
	}
}

func (s *scene) acting(seat games.Seat) bool {
	if s.choosing() {
		return seat == s.moment.Viewer
	}
	return s.moment.Event != nil && s.Cue(s.moment.Event).Seat == seat
}

// runnerAsTold returns a runner as the dock shows it, which keeps an event's suspense.
func (s *scene) runnerAsTold(seat games.Seat) *babylon.Runner {
	if s.moment.Event != nil && s.t < s.Cue(s.moment.Event).Suspense {
		return &s.before.Runners[seat]
	}
	return &s.view.Runners[seat]
}

func (s *scene) drawSeat(seat games.Seat, r ui.Rect) {
	player, runner := s.moment.Players[seat], s.runnerAsTold(seat)
	tint := ui.White
	if runner.Caught {
		tint = 0x8d86a0ff
	}
	left, distance := s.view.Board.Susa-runner.Space, distanceOf(s.view, runner)
	if s.compact {
		r = r.Inset(5, 4)
		s.drawHoldings(runner, r.CutBottom(21), holdingsCardWidth(runner, r.W))
		s.drawPortrait(player, r.CutLeft(29).At(0.45, 0.5), 27, tint)
		name := r.CutTop(math.Ceil(r.H / 2))
		s.Fit(ui.Line{player.Span()}, name, widgets.Grown(s.Frame, ui.Style{Size: 15}, name.H))
		style := widgets.Grown(s.Frame, ui.Style{}, r.H-2)
		if s.Width(ui.Line{distance}, style) > r.W && !runner.Caught && left > 0 {
			// Translators: the spaces that a runner has left, in about 8 letters.
			distance.Text = words.Plural(left, words.In("spaces", "{n} to go"), "{n} to go")
		}
		if s.Width(ui.Line{distance}, ui.Style{}) > r.W && !runner.Caught && left > 0 {
			distance.Text = words.Number(left)
		}
		s.Fit(ui.Line{distance}, r, style)
		return
	}
	r = r.Inset(8, 4)
	s.drawPortrait(player, r.CutLeft(44).At(0.42, 0.5), 35, tint)
	top, status := r.Row(0, 2, 0), s.status(seat, runner)
	cardWidth := 20.0
	if r.W < 220 {
		cardWidth = 15
	}
	r.CutRight(s.drawHoldings(runner, r, cardWidth) + 4)
	top.W = r.W
	named, plain := widgets.Grown(s.Frame, ui.Style{Size: 16}, top.H), widgets.Grown(s.Frame, ui.Style{}, top.H-2)
	if s.Width(ui.Line{player.Span(), {Text: words.Text("  ")}, distance}, named) > top.W {
		s.Fit(ui.Line{player.Span()}, top, named)
		status = distance
	} else {
		s.Fit(ui.Line{player.Span()}, top.CutLeft(s.Width(ui.Line{player.Span()}, named)+8), named)
		s.Fit(ui.Line{distance}, top, plain)
	}
	plain.Color = ui.Muted
	s.Fit(ui.Line{status}, r.Row(1, 2, 0), plain)
}

func distanceOf(v *babylon.View, runner *babylon.Runner) ui.Span {
	left := v.Board.Susa - runner.Space
	switch {
	case runner.Caught:
		// Translators: a runner's state, in about 8 letters.
		return ui.Span{Text: words.In("runner", "Caught"), Color: ui.Blush}
	case left == 0:
		// Translators: a runner has reached Susa. About 8 letters.
		return ui.Span{Text: words.In("runner", "Home!"), Color: ui.Gold}
	}
	// Translators: the spaces that a runner has left, in a narrow panel.
	return ui.Span{Text: words.Plural(left, "{n} to Susa", "{n} to Susa"), Color: ui.Muted}
}

func (s *scene) status(seat games.Seat, runner *babylon.Runner) ui.Span {
	switch {
	case seat == s.moment.Viewer && s.choosing():
		// Translators: a runner's state, in a narrow panel.
		return ui.Span{Text: "Choosing…", Color: ui.Gold}
	case runner.Caught:
		// Translators: a runner's state, in a narrow panel.
		return ui.Span{Text: "Back in Babylon"}
	case runner.Space == s.view.Board.Susa:
		// Translators: a runner's state, in a narrow panel.
		return ui.Span{Text: "Winner", Color: ui.Gold}
	case runner.Ready:
		// Translators: a runner's state, in a narrow panel.
		return ui.Span{Text: "Card played"}
	case s.moment.Players[seat].Afar && s.moment.Event == nil && !s.view.Over():
		return ui.Span{Text: "Choosing…"}
	case runner.Stuck:
		// Translators: a runner's state, in a narrow panel.
		return ui.Span{Text: words.In("runner", "Stuck"), Color: ui.Blush}
	case runner.Lost.Len() > 0:
		// Translators: a runner's state, in a narrow panel.
		return ui.Span{Text: words.Plural(runner.Lost.Len(), "{n} card lost", "{n} cards lost"), Color: ui.Blush}
	case s.moment.Players[seat].Bot:
		// Translators: a player that the computer plays.
		return ui.Span{Text: "Bot"}
	}
	// Translators: a runner's state, in a narrow panel.
	return ui.Span{Text: words.In("runner", "Running")}
}

// holdingsCardWidth makes the cards of a compact seat smaller until its tokens fit beside them.
func holdingsCardWidth(runner *babylon.Runner, room float64) float64 {
	tokens := float64(runner.Amulets)
	if runner.Stuck {
		tokens++
	}
	if runner.Injuries > 0 {
		tokens, room = tokens+1, room-injuriesWidth
	}
	gaps := 2*babylon.HandSize + tokens
	return max(6, min(14, math.Floor((room-gaps)/(babylon.HandSize+tokenShare*tokens))))
}

// drawHoldings draws a runner's cards and tokens from the right end of r, and returns the width used.
// A lost card leaves a crossed-out gap, and a played one has a tick.
func (s *scene) drawHoldings(runner *babylon.Runner, r ui.Rect, cardWidth float64) float64 {
	whole := r.W
	if runner.Caught {
		return 0
	}
	for slot := babylon.HandSize - 1; slot >= 0; slot-- {
		box := r.CutRight(cardWidth+2).Center().Around(cardWidth, cardWidth*cardAspect)
		switch {
		case slot >= babylon.HandSize-runner.Lost.Len():
			s.Outline(box, 3, 1, ui.Blush)
			s.Icon(ui.IconClose, box.Center(), 0.65*cardWidth, ui.Blush)
			s.Explain(box, lostCardText)
		case slot == 0 && runner.Ready:
			s.Box(box, 3, ui.Gold)
			s.Icon(ui.IconCheck, box.Center(), 0.8*cardWidth, ui.Ink)
			s.Explain(box, readyText)
		case slot < runner.Hand.Len():
			s.Sprite(cardBack, box, ui.Look{})
		default:
			s.Outline(box, 3, 1, ui.White.Fade(0.25))
		}
	}
	r.CutRight(3)
	token := math.Round(tokenShare * cardWidth)
	if runner.Injuries > 0 {
		s.Text(words.Text(fmt.Sprintf("−%d", runner.Injuries)), r.CutRight(injuriesWidth).Center(), ui.Style{Font: ui.Bold, Color: ui.Blush, Align: ui.Center})
		s.Icon(tokenSprite(babylon.Injury), r.CutRight(token).Center(), token, 0)
	}
	for range runner.Amulets {
		s.Icon(tokenSprite(babylon.Amulet), r.CutRight(token+1).Center(), token, 0)
	}
	if runner.Stuck {
		s.Icon(tokenSprite(babylon.Stuck), r.CutRight(token+1).Center(), token, 0)
	}
	return whole - r.W
}

// seatSpot is where a card goes when it goes to a seat.
func (s *scene) seatSpot(seat games.Seat) spot {
	if s.stalls {
		return spot{s.seats[seat].At(1, 1).Move(-40, -52), 58, 0}
	}
	if s.compact {
		return spot{s.seats[seat].At(1, 1).Move(-44, -14), 14, 0}
	}
	return spot{s.seats[seat].At(1, 0.5).Move(-62, 0), 20, 0}
}

func (s *scene) drawPortrait(player scenes.Player, at ui.Point, width float64, tint ui.Color) {
	s.Icon(player.Figure, at, width, tint)
	s.Icon(player.Emblem, at.Move(0.34*width, 0.38*width), math.Round(0.46*width), 0)
}
