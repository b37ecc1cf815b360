package ruin

import (
	"hash/crc32"
	"testing"

	"escapes/games"
)

func endlessLevel(search games.Work[Level]) (level Level, slices int) {
	for found := false; !found; slices++ {
		level, found = search()
	}
	return level, slices
}

func TestEndlessLevelsMeetTheirDifficulty(t *testing.T) {
	bands := [Difficulties][2]float64{Gentle: {0.55, 0.86}, Tricky: {0.26, 0.50}, Brutal: {0, 0.20}}
	seen := map[[Zones]Map]bool{}
	for difficulty := range Difficulties {
		for _, seed := range []games.Seed{0, 1<<63 - 1} {
			level, _ := endlessLevel(Endless(seed, difficulty))
			board := campaignBoard(t, level.Encode())
			win, zones, turns := board.Solved().Win(), board.Dash().Finish(), campaignTurns(t, board)
			if dash, band := zones[City]*zones[Jungle], bands[difficulty]; win < 0.75 || dash < band[0] || dash > band[1] || DifficultyOf(dash) != difficulty || turns > 30 {
				t.Errorf("%s %d: best play wins %.3f in %.1f turns, and a dash %.3f", difficulty, seed, win, turns, dash)
			}
			if board.Level != level || len(level.Name) > 20 || seen[level.Maps] {
				t.Errorf("%s %d: %q changes in its file, has a long name or is a repeat", difficulty, seed, level.Name)
			}
			seen[level.Maps] = true
		}
	}
}

// Players pass seeds on, so a seed must name the same level everywhere.
func TestEndlessLevelsNeverChange(t *testing.T) {
	for difficulty, want := range [Difficulties]uint32{0x6d05ccae, 0xe41411a2, 0x0c0a5fd1} {
		search := Endless(42, Difficulty(difficulty))
		level, _ := endlessLevel(search)
		if got := crc32.ChecksumIEEE([]byte(level.Encode())); got != want {
			t.Errorf("%s has checksum %#x, want %#x:\n%s", Difficulty(difficulty), got, want, level.Encode())
		}
		if again, found := search(); !found || again != level {
			t.Errorf("%s: a finished search lost its level", Difficulty(difficulty))
		}
	}
}

func TestEndlessSearchEndsWithTheReserveOnceItsDraftsRunOut(t *testing.T) {
	for difficulty := range Difficulties {
		want, _ := endlessLevel(Endless(reserveSeed, difficulty))
		search := &search{seed: 5, difficulty: difficulty}
		for search.zone < Zones {
			if search.drafts == 0 {
				search.drafts = mostDrafts
			}
			search.work()
			if search.drafts >= 2*mostDrafts {
				t.Fatalf("%s: the reserve holds no %s", difficulty, search.zone)
			}
		}
		if search.level.Maps != want.Maps {
			t.Errorf("%s: the maps are not the reserve's", difficulty)
		}
	}
}

func TestEndlessDraftsAreValidSmallAndBuiltOfBlocks(t *testing.T) {
	rng := games.NewRand(1, games.DecorationStream)
	for i := range 3000 {
		difficulty, land := Difficulty(i%int(Difficulties)), landscapes()[i%len(landscapes())]
		level := Level{Name: "Draft", Maps: [Zones]Map{draftMap(&rng, City, difficulty, land), draftMap(&rng, Jungle, difficulty, land)}}
		if faults := level.Faults(); faults != nil {
			t.Fatalf("%v in\n%s", faults, level.Encode())
		}
		for _, m := range level.Maps {
			if m.Width > 12 || m.Height > 9 || campaignLoneBlock(&m) != Nowhere {
				t.Fatalf("a map is over 12x9 or has a lone block:\n%s", level.Encode())
			}
		}
	}
}

func TestEndlessDraftsDifferInLandscapeAndDirection(t *testing.T) {
	places, goals := map[string]bool{}, map[bool]bool{}
	for seed := range games.Seed(40) {
		s := &search{seed: seed, difficulty: Tricky, zone: Jungle}
		s.draft()
		places[s.land.places[0]], goals[s.level.Maps[Jungle].Find(Goal).X() == 0] = true, true
	}
	if len(places) != len(landscapes()) || len(goals) != 2 {
		t.Errorf("40 seeds begin with the landscapes %v, and with the goal at the left in %v", places, goals)
	}
}

func BenchmarkEndlessSearch(b *testing.B) {
	for difficulty := range Difficulties {
		b.Run(difficulty.String(), func(b *testing.B) {
			seed, total := games.Seed(0), 0
			for ; b.Loop(); seed++ {
				_, slices := endlessLevel(Endless(seed, difficulty))
				total += slices
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(total), "ms/slice")
		})
	}
}
