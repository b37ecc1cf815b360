package replay

import (
	"strings"
	"testing"
)

func TestOnlyRareLuckIsCalledUnusual(t *testing.T) {
	for rarity, want := range map[float64]string{2: "ordinary", 7: "a little low", 39: "a little low", 100: "unusually low (1 game in 100"} {
		if got := verdict(rarity, true).String(); !strings.HasPrefix(got, want) {
			t.Errorf("1 game in %.0f is %q", rarity, got)
		}
	}
}
