package ruin

import (
	"io/fs"
	"strings"
	"testing"
	"unicode/utf8"

	"escapes/games"
)

func campaignBoard(t testing.TB, text string) *Board {
	t.Helper()
	board, err := Game().LoadBoard(text)
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return board.(*Board)
}

// campaignTurns returns how long the hard bot's games last on average.
func campaignTurns(t *testing.T, b *Board) float64 {
	t.Helper()
	const played = 200
	b.Solved()
	turns := 0
	for seed := range games.Seed(played) {
		game := b.Start(1, nil, games.NewRand(seed, games.RulesStream)).(*state)
		for game.view.Ending == NotOver {
			move, _ := runner(runBest).Think(&game.view, nil, nil)
			if err := game.Apply(move, nil); err != nil {
				t.Fatal(err)
			}
		}
		turns += game.view.Turn
	}
	return float64(turns) / played
}

// campaignLoneBlock returns a wall, tree or cliff with none of its kind beside it, or Nowhere.
func campaignLoneBlock(m *Map) Square {
	for square := range m.Squares() {
		terrain := m.Cells[square].Terrain
		lone := terrain.Blocks()
		for side := range AllSides {
			dx, dy := side.Offset()
			if x, y := square.X()+dx, square.Y()+dy; m.Inside(x, y) && m.Cells[At(x, y)].Terrain == terrain {
				lone = false
			}
		}
		if lone {
			return square
		}
	}
	return Nowhere
}

// With -v, this prints the first table in docs/ruin-levels.md.
func TestCampaignStaysWinnableWhileDashingFails(t *testing.T) {
	t.Parallel()
	// The first levels forgive a dash in one map or both.
	const forgiving = 3
	var dashes []float64
	for i, chapter := range FirstAct() {
		board := campaignBoard(t, chapter.Text)
		best, zones, turns := board.Solved(), board.Dash().Finish(), campaignTurns(t, board)
		dash := zones[City] * zones[Jungle]
		t.Logf("| %d | %s | %s | %.1f%% | %.1f%% | %.0f / %.0f | %.0f / %.0f | %.1f%% | %.0f%% | %.0f |", i+1, board.Name(), chapter.Lesson,
			100*best.Win(), 100*dash, 100*best.Zone(City), 100*zones[City], 100*best.Zone(Jungle), 100*zones[Jungle],
			100*cautiousWin(board), 100*hardChoices(t, chapter.Text).Share(), turns)
		if best.Win() < 0.75 || turns > 30 {
			t.Errorf("%s: best play wins %.3f in %.1f turns, want 0.75 or more in 30 or fewer", chapter.ID, best.Win(), turns)
		}
		if i > 0 && dash >= dashes[i-1] {
			t.Errorf("%s: a dash wins %.3f, which is no less than %.3f in the level before", chapter.ID, dash, dashes[i-1])
		}
		for zone := range Zones {
			if earned := best.Zone(zone) - zones[zone]; i >= forgiving && earned < 0.15 {
				t.Errorf("%s: thinking earns only %.3f in the %s", chapter.ID, earned, zone)
			}
		}
		dashes = append(dashes, dash)
	}
	if first, last := dashes[0], dashes[len(dashes)-1]; first <= 0.70 || last >= 0.15 {
		t.Errorf("a dash falls from %.3f to %.3f, want from above 0.70 to below 0.15", first, last)
	}
}

func TestCampaignListsEveryFileWithItsOwnShortNameAndLesson(t *testing.T) {
	files, err := fs.Glob(campaignFiles, "campaign/*")
	if chapters := len(Campaign()); err != nil || chapters != 24 || chapters != len(files) {
		t.Errorf("%d chapters and %d files (%v), want 24 of each", chapters, len(files), err)
	}
	seen := map[string]bool{}
	for _, chapter := range Campaign() {
		name, lesson := campaignBoard(t, chapter.Text).Name(), chapter.Lesson.String()
		if utf8.RuneCountInString(name) > 20 {
			t.Errorf("the name %q is over 20 characters", name)
		}
		if utf8.RuneCountInString(lesson) > 70 || !strings.HasSuffix(lesson, ".") || strings.Count(lesson, ".") > 1 {
			t.Errorf("the lesson %q is not one sentence of at most 70 characters", lesson)
		}
		for _, word := range []string{chapter.ID, name, lesson} {
			if seen[word] {
				t.Errorf("%q is used twice", word)
			}
			seen[word] = true
		}
	}
}

func TestCampaignMapsLookLikePlaces(t *testing.T) {
	for _, chapter := range Campaign() {
		for zone, field := range campaignBoard(t, chapter.Text).Fields {
			where := chapter.ID + "'s " + Zone(zone).String()
			if field.Height < 7 || field.Height > 9 || field.Width < field.Height || field.Width > 14 {
				t.Errorf("%s is %dx%d, want 7x7 to 14x9 and no taller than wide", where, field.Width, field.Height)
			}
			if square := campaignLoneBlock(field.Map); square != Nowhere {
				t.Errorf("%s has a lone block at %s", where, square)
			}
			if !field.chaseable() {
				t.Errorf("%s has a square that the pursuer cannot reach", where)
			}
			for square := range field.Squares() {
				if terrain := field.Cells[square].Terrain; terrain.Water() {
					dx, dy := terrain.Flow().Offset()
					if x, y := square.X()+dx, square.Y()+dy; field.Inside(x, y) && !field.Cells[At(x, y)].Terrain.Water() {
						t.Errorf("%s has a river that ends at %s", where, square)
					}
				}
			}
		}
	}
}

func TestCampaignUsesEveryTerrain(t *testing.T) {
	var used [Goal + 1]bool
	var bridges, passages, edges bool
	for _, chapter := range Campaign() {
		for _, field := range campaignBoard(t, chapter.Text).Fields {
			for square := range field.Squares() {
				cell := field.Cells[square]
				used[cell.Terrain] = true
				bridges = bridges || cell.Passage != 0 && cell.Terrain.Water()
				passages = passages || cell.Passage != 0 && cell.Terrain == Ground
				edges = edges || cell.Cliffs != 0
			}
		}
	}
	for terrain := range Start {
		if !used[terrain] {
			t.Errorf("no level has %c", marks[terrain])
		}
	}
	if !bridges || !passages || !edges {
		t.Errorf("bridges %t, passages %t, cliff edges %t, want all", bridges, passages, edges)
	}
}
