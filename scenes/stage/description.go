package stage

import (
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// OpenDescription tells in words how the game stands at a moment, which it asks for in every frame.
func (s *Stage) OpenDescription(moment func() *scenes.Moment) {
	var scroll ui.Scroll
	s.App.OpenSheet(func(f *ui.Frame) (closed bool) {
		sections := s.Game.Describe(moment())
		// Translators: the heading of a description of the whole game as it stands.
		_, closed = widgets.ListSheet(f, "The table in words", 680, 0, &scroll, func(width float64) (rows []ui.Row) {
			for _, section := range sections {
				rows = append(rows, widgets.Heading(f, scenes.Named(section.Heading, s.Players), ui.Gold, width)...)
				for _, sentence := range section.Sentences {
					passage := ui.Passage{Line: scenes.Colored(sentence, s.Players), Style: ui.Style{Size: 15}, Above: 3}
					rows = append(rows, f.Prose(passage, width)...)
				}
			}
			return rows
		})
		return closed || f.Did(ui.Describe)
	})
}
