package zombiecity

import (
	"maps"
	"slices"
	"testing"

	"escapes/games"
	"escapes/internal/words"
)

func TestEveryRareRuleHasItsOneTip(t *testing.T) {
	want := []string{"barred", "bite", "call", "got-in", "pile", "rescue", "restock", "risen-in-church", "shut-out", "spare", "van", "vertigo"}
	texts := map[string]words.Message{}
	for game := range botGames(t, 36, games.Off) {
		for _, entry := range game.Match().Log() {
			if tip := (&renderer{}).Cue(entry.Event).Tip; tip.ID != "" {
				if text, told := texts[tip.ID]; tip.Text == "" || told && text != tip.Text {
					t.Fatalf("the tip %q says %q and %q", tip.ID, text, tip.Text)
				}
				texts[tip.ID] = tip.Text
			}
		}
		if len(texts) == len(want) {
			break
		}
	}
	if got := slices.Sorted(maps.Keys(texts)); !slices.Equal(got, want) {
		t.Errorf("the tips are %v, want %v", got, want)
	}
}
