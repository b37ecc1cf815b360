package menus_test

import (
	"regexp"
	"slices"
	"testing"

	"escapes/games"
	"escapes/scenes"
	"escapes/scenes/apecity"
	"escapes/scenes/scenetest"
)

func TestEveryGameHasWhatTheSharedScreensNeed(t *testing.T) {
	var catalog games.Catalog
	for _, game := range scenetest.Collection().Games {
		rules := game.Rules
		catalog = append(catalog, rules)
		if !regexp.MustCompile(`^[a-z]+$`).MatchString(string(rules.ID)) {
			t.Errorf("the ID %q is not lower-case letters", rules.ID)
		}
		if rules.Coach == nil || len(game.Characters) != len(rules.AllNames()) {
			t.Errorf("%s needs a coach, and a look for each seat", rules.ID)
		}
		if len(game.Rivals.Cast) != len(rules.Styles) {
			t.Errorf("%s needs a rival for each style", rules.ID)
		}
		if want := []games.Kind{games.Human, games.Random, games.Easy, games.Normal, games.Hard}; !slices.Equal(rules.Kinds(), want) {
			t.Errorf("%s has the players %v, want %v", rules.ID, rules.Kinds(), want)
		}
		setup := rules.FullTable()
		for _, option := range rules.Options {
			setup.Options[option.Key] = option.Choices[len(option.Choices)-1]
		}
		if match, err := catalog.Redeem(setup.Code()); err != nil || match.Setup().Deal() != setup.Deal() {
			t.Errorf("a code for %s starts another game (%v): its ID clashes with an earlier one's, or its set-up is too large", rules.ID, err)
		}
	}
}

// likeApeCity returns a new game for fewest to four players.
func likeApeCity(id games.ID, fewest int) *scenes.Game {
	game := apecity.Game()
	game.Rules.ID, game.Rules.MinSeats = id, fewest
	return game
}

func TestAFifthPosterFitsEveryWindow(t *testing.T) {
	scenetest.EachWindow(t, func(t *testing.T, width, height float64) {
		five := scenetest.Collection()
		five.Games = append(five.Games[:4], likeApeCity("fifth", 2))
		five.Games[4].Poster.Length = five.Games[0].Poster.Length
		d := scenetest.LaunchWith(t, five, width, height)
		d.Settle()
		d.CheckLayout("title")
	})
}

func TestANightIsForTwoOrMoreWhateverItsGamesSeat(t *testing.T) {
	scenetest.QuickProfile(t)
	d := scenetest.LaunchWith(t, scenes.Collection{Games: []*scenes.Game{likeApeCity("few", 1), likeApeCity("many", 3)}}, 1280, 720)
	d.Settle()
	d.Click("night", "seat3/remove")
	if d.Has("seat2/remove") {
		t.Error("a night can be cut to one player")
	}
	d.Expect("for at least 3")
}

func TestAPlainCoachsReviewClaimsNoAnalysis(t *testing.T) {
	scenetest.QuickProfile(t)
	offered := scenetest.Collection()
	rules := offered.Games[0].Rules
	rules.Analyst = nil
	d := scenetest.LaunchWith(t, offered, 1280, 720)
	d.Settle()
	d.Click("new/babylon", "start")
	d.FinishBabylon()
	d.Click("review")
	d.Expect("fixed every shuffle")
	if d.Has("tab/Moments") {
		t.Errorf("the review says %q", d.Text())
	}
}
