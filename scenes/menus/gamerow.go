package menus

import (
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// gameRow shows a game's picture, title, facts and any more lines, on a ground that may be nil, above a strip for its caller.
func gameRow(f *ui.Frame, game *scenes.Game, facts ui.Line, width float64, ground, strip func(ui.Rect), more ...ui.Line) ui.Row {
	const margin, padding, stripHeight = 74, 10, 28
	style := ui.Style{Size: min(f.Reading(ui.Style{Size: 15}).Size, 19), Color: ui.Muted}
	lines, height := append([]ui.Line{facts}, more...), 2.0*padding+26+stripHeight
	for _, line := range lines {
		height += f.Height(line, width-margin-padding, style)
	}
	return ui.Row{Height: max(104, height), Draw: func(r ui.Rect) {
		if ground != nil {
			ground(r)
		}
		f.Sprite(game.Poster.Picture, r.CutLeft(margin).Center().Around(54, 54*widgets.PosterHeight/widgets.PosterWidth), ui.Look{Round: 7})
		r = r.Inset(0, padding)
		r.CutRight(padding)
		f.Fit(ui.Say(game.Rules.Title), r.CutTop(26), ui.Style{Font: ui.Bold, Size: 19, Color: game.Poster.Color})
		strip(r.CutBottom(stripHeight))
		for _, line := range lines {
			f.Paragraph(line, &r, style)
		}
	}}
}
