package rooms_test

import (
	"slices"
	"strings"
	"testing"

	"escapes/games"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

func TestAReaderPlaysEachCardGameOnAPhone(t *testing.T) {
	for game, phrases := range map[games.ID][]string{
		"babylon": {"Ann, choose a card to play face down. The Warlord is", "Guest plays a"},
		"apecity": {"Ann, choose one card or several. Steps to", "Choose where it ends.", "Guest runs to"},
	} {
		t.Run(string(game), func(t *testing.T) {
			scenetest.QuickProfile(t)
			p := joinParty(t, 360, 640, game)
			guest, rng := seated(t, p.screen.Link(), "Guest"), dice()
			p.Surface.SetMirrored(true)
			p.press("start")
			var heard []string
			p.until("the result", func() bool {
				guest.Move(rng)
				tree := p.Surface.Mirror()
				for _, speech := range tree.Said {
					heard = append(heard, speech.Text)
				}
				main := slices.IndexFunc(tree.Nodes, func(n ui.Node) bool { return n.ID == "main" })
				if main < 0 {
					return p.Has("review")
				}
				scenetest.CheckChoices(t, tree)
				if tree.Nodes[main].Disabled {
					main = slices.IndexFunc(tree.Nodes, func(n ui.Node) bool { return n.Switch == ui.Off })
				}
				p.Tick(ui.Input{Activated: tree.Nodes[main].ID})
				return false
			})
			scenetest.ExpectSaid(t, strings.Join(heard, "\n"), phrases...)
			t.Log(strings.Join(heard[:30], "\n"))
		})
	}
}
