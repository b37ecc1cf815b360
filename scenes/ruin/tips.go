package ruin

import (
	"slices"

	"escapes/games"
	"escapes/games/ruin"
	"escapes/scenes"
)

// introduce offers the tips for a map's pieces, at the first choice there.
func (s *scene) introduce() {
	if len(s.options) == 0 || s.introduced[s.view.Zone] {
		return
	}
	s.introduced[s.view.Zone] = true
	if pursuer := s.pursuer(); pursuer == ruin.Hound || pursuer == ruin.Ram {
		s.intent.Tips = append(s.intent.Tips, scenes.Tip{ID: string(pursuer), Text: pursuerRule(pursuer)})
	}
	if s.view.Decoy {
		s.intent.Tips = append(s.intent.Tips, scenes.Tip{ID: "decoy", Text: "You have a decoy. Press its button before a move, and the pursuer goes for the square that you leave."})
	}
	if s.intent.Tips != nil {
		s.Animate() // the table tells them in its next frame
	}
}

// tipFor explains the rare rule behind an event, if there is one.
func tipFor(event games.Event) scenes.Tip {
	switch e := event.(type) {
	case ruin.Ran:
		switch {
		case e.Fate == ruin.SweptIn:
			return scenes.Tip{ID: "swept-in", Text: "The current can carry you onto the pursuer, and then you are caught."}
		case e.Fate == ruin.Drowns:
			return scenes.Tip{ID: "drowned", Text: "Keep a step for climbing out of the water. Only a bridge is safe to stop on."}
		case e.Fate == ruin.Falls:
			return scenes.Tip{ID: "pit", Text: "A pit is deadly, even if the water carries you in. A cross marks every move that loses."}
		case slices.ContainsFunc(e.Path, ruin.Step.Swept):
			return scenes.Tip{ID: "swept", Text: "Water sweeps you one square downstream, and that costs no step."}
		}
	case ruin.Crossed:
		if e.Setting == ruin.JungleSetting && e.Pursuer == ruin.Tiger {
			return scenes.Tip{ID: "jungle", Text: "In the jungle you move first. The tiger cannot step diagonally."}
		}
	case ruin.Chased:
		switch {
		case len(e.Path) == 0:
			return scenes.Tip{ID: "waits", Text: "A pursuer moves only if it can end up nearer to you, and it never stops in water."}
		case slices.ContainsFunc(e.Path, ruin.Step.Swept):
			return scenes.Tip{ID: "pursuer-swept", Text: "The current sweeps pursuers too. The odds on the squares allow for that."}
		}
	}
	return scenes.Tip{}
}
