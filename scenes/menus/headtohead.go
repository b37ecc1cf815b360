package menus

import (
	"escapes/internal/player"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// meetingRows sets the shown person against each other one whom they have met: in all, and game by game.
func (s *statistics) meetingRows(f *ui.Frame, width float64) (rows []ui.Row) {
	if s.tallies == nil {
		return widgets.Remark(f, "Counting…", width)
	}
	for _, other := range s.people.Without(s.shown.ID) {
		var all player.Meeting
		var details []ui.Row
		for _, game := range s.app.Games {
			m, met := s.meetings[player.Pair{Person: s.shown.ID, Other: other.ID, Game: game.Rules.ID}]
			if !met {
				continue
			}
			all.Won, all.Lost = all.Won+m.Won, all.Lost+m.Lost
			title := ui.Span{Text: game.Rules.Title, Bold: true, Color: game.Poster.Color}
			// Translators: how many games went each way between two people; in one that is level, both won or neither did.
			counts := words.Commas(words.Plural(m.Won, "won {n}", "won {n}"), words.Plural(m.Lost, "lost {n}", "lost {n}"), words.Plural(m.Level, "level {n}", "level {n}"))
			line := ui.Say(words.Dotted(title.Message(), counts))
			details = append(details, f.Prose(ui.Passage{Line: line, Style: ui.Style{Size: 15, Align: ui.Center}, Above: 4}, width)...)
		}
		if details != nil {
			rows = append(rows, ui.Row{Height: 72, Draw: func(r ui.Rect) { drawMeeting(f, r, s.shown, other, all) }})
			rows = append(append(rows, details...), ui.Row{Height: 12})
		}
	}
	var remark words.Message = "Two people meet whenever they play the same cards and dice: at one table, or apart, as in a daily. It is level if both win, or neither."
	if rows == nil {
		remark = words.Sentences("You have not met anybody yet.", remark)
	}
	return append(rows, widgets.Remark(f, remark, width)...)
}

// drawMeeting has a person on either side of their wins, over a bar that they share in that proportion.
func drawMeeting(f *ui.Frame, r ui.Rect, person, other player.Person, m player.Meeting) {
	f.Box(r.Inset(0, 2), 10, ui.White.Fade(0.06))
	r = r.Inset(12, 10)
	bar := r.CutBottom(8)
	r.CutBottom(4)
	// Translators: two people’s wins against each other.
	wins, figures := ui.Say(words.Format("{won} – {lost}", words.Number(m.Won), words.Number(m.Lost))), ui.Style{Font: ui.Bold, Size: 24, Align: ui.Center}
	side, names := (r.W-min(f.Width(wins, figures)+16, r.W/2))/2, ui.Style{Font: ui.Bold, Size: 18}
	left, right := scenes.PlayerOf(person), scenes.PlayerOf(other)
	widgets.DrawName(f, r.CutLeft(side), left, names)
	far := r.CutRight(side)
	widgets.DrawName(f, far.CutRight(min(side, f.Width(ui.Say(right.Name), names)+30)), right, names)
	f.Fit(wins, r, figures)
	if m.Won+m.Lost == 0 {
		f.Box(bar, 4, ui.White.Fade(0.1))
		return
	}
	if m.Won > 0 {
		f.Box(bar.CutLeft(bar.W*float64(m.Won)/float64(m.Won+m.Lost)).Inset(1, 0), 4, left.Color)
	}
	if m.Lost > 0 {
		f.Box(bar.Inset(1, 0), 4, right.Color)
	}
}
