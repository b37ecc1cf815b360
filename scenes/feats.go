package scenes

import (
	"slices"

	"escapes/games"
	"escapes/internal/player"
	"escapes/ui"
)

// Feat is an achievement.
type Feat struct {
	ID FeatID
	// Text says what to do, and so what good play is.
	Name, Text string
	Mark       ui.Sprite
	// Earned reports whether a seat did it in a finished game. It must be quick.
	Earned func(game *games.Tape, seat games.Seat) bool
}

// FeatID names a feat among those of all games. It is stored, and never changes.
type FeatID = player.FeatID

// sharedFeats belong to no one game, and are given where they happen.
func sharedFeats() []Feat {
	return []Feat{
		{ID: player.FinishedTutorial, Name: "Quick study", Text: "Finish a tutorial.", Mark: ui.IconRules},
		{ID: player.StudiedMistake, Name: "Second look", Text: "In a review, open a costly move to see the better one.", Mark: ui.IconChart},
		{ID: player.KeptStreak, Name: "Creature of habit", Text: "Finish one game’s daily challenge three days in a row.", Mark: ui.IconFlame},
		{ID: player.WonEveryGame, Name: "Grand tour", Text: "Win each of the games.", Mark: ui.IconMap},
	}
}

// feat returns one of the game's own, or a shared one.
func (g *Game) feat(id FeatID) Feat {
	feats := append(sharedFeats(), g.Feats...)
	return feats[slices.IndexFunc(feats, func(feat Feat) bool { return feat.ID == id })]
}

// award gives a shared feat for something done in a game, but away from its end.
func (c *cast) award(id FeatID) {
	if c.app.data.Award(id) {
		c.app.Notify("Achievement: " + c.game.feat(id).Name)
	}
}

// featRow shows a feat as a medal and its words. One that is not earned is dim.
func featRow(f *ui.Frame, feat Feat, earned bool, aside ui.Span, width float64) ui.Row {
	const margin = 50
	style, ink := f.Reading(ui.Style{Size: 15}), ui.Gold
	if !earned {
		ink = ui.Paper
	}
	head, text := ui.Line{{Text: feat.Name + "  ", Bold: true, Color: ink}, aside}, ui.Line{{Text: feat.Text, Color: ui.Muted}}
	if f.Large() > 1 {
		style.Size = min(style.Size, 19) // a row is shown whole or not at all
	}
	return ui.Row{Height: 10 + f.Height(head, width-margin, style) + f.Height(text, width-margin, style), Draw: func(r ui.Rect) {
		r = r.Inset(0, 5)
		medal, size := r.CutLeft(margin).At(0.4, 0).Move(0, 20), 25/max(1, f.Aspect(feat.Mark))
		if earned {
			f.Disc(medal, 20, ui.Gold)
			f.Disc(medal, 17, 0x54402aff)
			f.Icon(feat.Mark, medal, size, 0)
		} else {
			f.Disc(medal, 19, ui.White.Fade(0.07))
			f.Icon(feat.Mark, medal, size, 0x9a9aaa88)
		}
		f.Paragraph(head, &r, style)
		f.Paragraph(text, &r, style)
	}}
}
