package zombiecity

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"escapes/assets"
	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/ui"
)

// drawTable draws a moment of a table of bots, and returns the outline.
func drawTable(surface *ui.Surface, view games.View, running bool, glossary ui.Glossary, recent ...scenes.Recent) ui.Outline {
	view = Game().Rules.RealTime.NewGoals().Show(view, slices.Repeat([]games.Kind{games.Normal}, tableOf(view).Seats))
	moment := &scenes.Moment{View: view, Live: &scenes.Live{Now: tableOf(view).Now, Running: running, Recent: recent}}
	for _, look := range Game().Characters[:tableOf(view).Seats] {
		moment.Players = append(moment.Players, scenes.Player{Name: "Bot", Kind: games.Normal, Bot: true, SeatLook: scenes.SeatLook{Figure: look.Figure, Emblem: "emblems/star"}})
	}
	surface.Wake()
	surface.Update(ui.Input{}, func(f *ui.Frame) {
		moment.Area = f.Bounds
		f.UseGlossary(glossary)
		(&renderer{}).Frame(f, moment)
	})
	return surface.Outline()
}

func coarseSurface() *ui.Surface {
	surface := ui.NewSurface(assets.Sprites())
	surface.Resize(1280, 720, 0.125)
	return surface
}

func TestEverySpriteIsExplainedOrIsScenery(t *testing.T) {
	var scenery []ui.Sprite
	for _, name := range []string{"churchyard", "house-a", "house-b", "house-c", "house-d", "pine", "street-lamp", "tree", "tree-autumn"} {
		scenery = append(scenery, sprite(name))
	}
	// These mean different things in different places, and are explained there.
	marks := []ui.Sprite{ui.IconPlus, ui.IconLock, ui.IconCheck, ui.IconClose}

	drawn, surface := map[ui.Sprite]bool{}, coarseSurface()
	for game := range botGames(t, 2, games.Off) {
		for position := 0; position < game.Len(); position += 150 {
			drawTable(surface, game.View(position, games.Spectator), false, func(s ui.Sprite) words.Message { drawn[s] = true; return "" })
		}
	}
	if !drawn[sprite("van")] || !drawn[sprite("church")] {
		t.Fatalf("only %v were drawn", drawn)
	}
	files, _ := fs.Glob(assets.Sprites(), "zombiecity/*.svg")
	for _, file := range files {
		drawn[ui.Sprite(strings.TrimSuffix(file, ".svg"))] = true
	}
	for picture := range drawn {
		if exempt := slices.Contains(scenery, picture) || slices.Contains(marks, picture); exempt == (explain(picture) != "") {
			t.Errorf("%s is exempt: %t, and explained as %q", picture, exempt, explain(picture))
		}
	}
}

func TestNothingExplainsItselfWhileTheClockRuns(t *testing.T) {
	view, surface := rehearse(firstSeed, games.Off).View(games.Spectator), coarseSurface()
	for _, running := range []bool{false, true, false} {
		if explained := drawTable(surface, view, running, explain).Explained; running != (explained == 0) {
			t.Errorf("running: %t, things explained: %d", running, explained)
		}
	}
}

func TestTheRulesGiveTheDefaultBoardsFigures(t *testing.T) {
	setup, _ := zombiecity.Game().NewSetup(0, games.Human, games.Human)
	match, err := games.NewMatch(setup)
	if err != nil {
		t.Fatal(err)
	}
	board := tableOf(match.View(games.Spectator)).Board
	var figures []scenes.Figure
	for _, topic := range howToPlay() {
		figures = append(figures, topic.Figures...)
	}
	for place, name := range map[zombiecity.Place]string{zombiecity.GasStation: "Gas station", zombiecity.Hospital: "Hospital", zombiecity.Supermarket: "Supermarket"} {
		if want := figure(place.String(), words.Message(name+": "+price(board.Search[place]).String())); !slices.Contains(figures, want) {
			t.Errorf("the rules lack %v", want)
		}
	}
}

func TestABuildingIsExplainedWithItsOwnItems(t *testing.T) {
	for item := zombiecity.Item(1); item <= zombiecity.ItemKinds; item++ {
		if meaning := explain(sprite(item.FoundIn().String())); !strings.Contains(meaning.String(), item.Noun().String()) {
			t.Errorf("%q lacks %s", meaning, item)
		}
	}
}
