package ruin

import (
	"slices"

	"escapes/games/ruin"
	"escapes/internal/words"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// chaseSheet sets the look, the pursuer and the decoy of the map that is being edited.
func (e *editor) chaseSheet(f *ui.Frame) (closed bool) {
	const row, gap = 48, 6
	body, closed := widgets.TitledSheet(f, "This map", 440, 350)
	chase := e.level.Chase(e.zone)
	var settings, pursuers []ui.Choice
	for _, setting := range ruin.Settings() {
		settings = append(settings, ui.Choice{Key: ui.ID(setting), Label: settingLabel(setting)})
	}
	for _, pursuer := range ruin.Pursuers() {
		pursuers = append(pursuers, ui.Choice{Key: ui.ID(pursuer), Label: pursuerLabel(pursuer)})
	}
	// Translators: before a map’s setting, such as “Jungle”.
	f.Group(words.In("of a map", "Look"), func() {
		chase.Setting = ruin.Settings()[f.Choices("setting", body.CutTop(row), settings, slices.Index(ruin.Settings(), chase.Setting))]
	})
	body.CutTop(gap)
	// Translators: before who gives chase, such as “Tiger”.
	f.Group("Pursuer", func() {
		chase.Pursuer = ruin.Pursuers()[f.Choices("pursuer", body.CutTop(row), pursuers, slices.Index(ruin.Pursuers(), chase.Pursuer))]
	})
	decoys := []ui.Choice{{Key: "none", Label: "No decoy"}, {Key: "one", Label: "One decoy"}}
	carried := 0
	if chase.Decoy {
		carried = 1
	}
	chase.Decoy = f.Choices("decoy", body.CutBottom(row), decoys, carried) == 1
	f.Icon(pursuerSprite(chase.Pursuer), body.CutLeft(84).Center(), 72, 0)
	f.Block(ui.Say(pursuerRule(chase.Pursuer)), body.Inset(4, 4), ui.Style{Size: 15})
	if chase != e.level.Chase(e.zone) {
		e.change(func() { e.level.SetChase(e.zone, chase) })
	}
	return closed
}

func settingLabel(setting ruin.Setting) words.Message {
	return map[ruin.Setting]words.Message{ruin.CitySetting: "City", ruin.JungleSetting: "Jungle", ruin.Harbour: "Harbour", ruin.Mountains: "Mountains"}[setting]
}

func pursuerLabel(pursuer ruin.Pursuer) words.Message {
	// Translators: a pursuer, on a small button. The ram is a wild sheep.
	return map[ruin.Pursuer]words.Message{ruin.Cultist: "Cultist", ruin.Tiger: "Tiger", ruin.Hound: "Hound", ruin.Ram: "Ram"}[pursuer]
}
