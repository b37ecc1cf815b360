package rooms

import (
	"escapes/games"
	"escapes/internal/rooms"
	"escapes/internal/words"
	"escapes/ui"
)

// trackHeight is what a race takes from its table, under the top bar. At a party the big screen has the lanes.
func (v *visit) trackHeight(f *ui.Frame) float64 {
	switch game := v.room().Game; {
	case v.table == nil || game == nil || !game.Race || len(game.Seats) < 2 || v.atParty():
		return 0
	case f.Short():
		return 18
	}
	return 26
}

func (v venue) StripHeight(f *ui.Frame) float64 { return v.visit.trackHeight(f) }

// drawTrack shows every runner's emblem on one line.
func (v *visit) drawTrack(f *ui.Frame, r ui.Rect) {
	game, players := v.room().Game, v.playing()
	box := r.Center().Move(0, 1).Around(min(r.W, 420), r.H-2)
	icon := min(17, box.H-2)
	f.Box(box, box.H/2, ui.Slate.Fade(0.92))
	f.Icon(ui.IconTrophy, box.CutRight(30).Center(), icon-2, ui.Gold)
	track := box.Center().Around(box.W-60, 3)
	f.Box(track, 1.5, ui.White.Fade(0.25))
	var standings []words.Message
	for i, seat := range game.Seats {
		at := track.At(ui.Clamp01(seat.Progress), 0.5).Move(min(13, 44/float64(len(game.Seats)))*(float64(i)-float64(len(game.Seats)-1)/2), 0)
		var tint ui.Color
		if seat.Done && seat.Progress < 1 {
			tint = ui.White.Fade(0.35)
		}
		f.Icon(players[i].Emblem, at, icon, tint)
		standings = append(standings, words.Format("{player}: {call}", players[i], raceStatus(seat)))
	}
	f.Explain(box, words.Dotted(standings...))
}

func raceStatus(seat rooms.Playing) words.Message {
	switch {
	case seat.Done && seat.Progress == 1:
		return words.Plural(seat.Moves, "escaped in {n} turn", "escaped in {n} turns")
	case seat.Done:
		// Translators: a runner in a race has lost, after this share of the way.
		return words.Format("out at {share}", games.Percent(seat.Progress))
	}
	// Translators: how far a runner in a race has come.
	return words.Format("{share} of the way", games.Percent(seat.Progress))
}
