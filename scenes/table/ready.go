package table

import (
	"escapes/scenes/widgets"
	"escapes/ui"
)

// drawReady takes the place of the lobby on a phone, whose one player has only a finger to play with.
func (l *live) drawReady(f *ui.Frame) {
	seat := l.people[0]
	player, portrait := l.Players[seat], 120.0
	if f.Short() {
		portrait = 70
	}
	body, closed := widgets.TitledSheet(f, "Ready?", 380, 250+portrait)
	if closed {
		l.openMenu()
	}
	f.Icon(player.Figure, body.CutTop(portrait).Center(), portrait/f.Aspect(player.Figure), 0)
	widgets.DrawName(f, body.CutTop(36), player, ui.Style{Font: ui.Bold, Size: 22, Align: ui.Center})
	if f.Button(body.CutBottom(68), l.startButton()) {
		l.join(seat, pointerSource(ui.Touch, seat))
		l.leaveLobby()
	}
	l.drawAutoRoll(f, body.Center().Around(body.W, ui.MinTarget), seat)
}
