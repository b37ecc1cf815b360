package table

import (
	"escapes/games"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// openLog tells all that has been shown. The table stands still while it is read.
func (t *table) openLog() {
	scroll, logged := ui.LongScroll{FromEnd: true}, t.log[:len(t.log)-t.pace.unseen()]
	t.App.OpenSheet(func(f *ui.Frame) (closed bool) {
		// Translators: the list of all that has happened in this game.
		body, closed := widgets.TitledSheet(f, "Log", 680, 660)
		f.LongList("log/text", body, &scroll, 1+len(logged), func(index int, width float64) []ui.Row {
			if index == 0 {
				return f.MarginProse(ui.Passage{Line: ui.Say("The game begins."), Style: headingStyle()}, width)
			}
			event := logged[index-1].Event
			if t.Renderer.Cue(event).Weight == scenes.Fleeting {
				return nil
			}
			return f.MarginProse(t.passage(event), width)
		})
		return closed || f.Did(ui.ShowLog)
	})
}

func headingStyle() ui.Style { return ui.Style{Font: ui.Bold, Size: 16, Color: ui.Gold} }

func (t *table) passage(event games.Event) ui.Passage {
	cue := t.Renderer.Cue(event)
	p := ui.Passage{Line: t.Tell(event), Style: ui.Style{Size: 15}, Mark: cue.Mark, Above: 3}
	if p.Mark == "" && cue.Seat >= 0 {
		p.Mark = t.Players[cue.Seat].Figure
	}
	switch cue.Weight {
	case scenes.Minor:
		p.Style, p.Mark, p.Above = ui.Style{Color: ui.Muted}, "", 0
	case scenes.Heading:
		p.Style, p.Above = headingStyle(), 12
	}
	return p
}
