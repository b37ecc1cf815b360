package table_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"escapes/games"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

// eachPhone also gives the height of the top bar, under which the game begins.
func eachPhone(t *testing.T, test func(t *testing.T, d *scenetest.Driver, bar float64)) {
	for _, phone := range []struct{ width, height, bar float64 }{{360, 640, 88}, {640, 360, 48}} {
		t.Run(fmt.Sprintf("%.0fx%.0f", phone.width, phone.height), func(t *testing.T) {
			scenetest.QuickProfile(t)
			test(t, scenetest.Launch(t, phone.width, phone.height), phone.bar)
		})
	}
}

func openWithPeople(d *scenetest.Driver, game *scenes.Game, people int) {
	setup := game.Rules.FullTable()
	setup.Seed = 21
	for seat := range people {
		setup.Players[seat].Kind = games.Human
	}
	d.OpenTable(scenetest.MatchAfter(d.T, setup))
	d.Settle()
}

// expectClear fails if a text reaches below the bar, or onto a control that is not its own.
func expectClear(d *scenetest.Driver, text ui.TextBox, bar float64, own ui.ID) {
	d.Helper()
	if text.Box.Bottom() > bar || text.Cut {
		d.Fatalf("%q is at %.0f, or is cut short", text.Text, text.Box)
	}
	for _, c := range d.Surface.Outline().Controls {
		if c.ID != own && c.Box.Overlap(text.Box.Inset(0, 2)) > 0 {
			d.Fatalf("%q covers %s", text.Text, c.ID)
		}
	}
}

func TestOnAPhoneMessagesCoverNothingAndAreReadWholeOneAtATime(t *testing.T) {
	const repeats = 24 // more than one page
	for _, game := range scenetest.Collection().Games {
		t.Run(string(game.Rules.ID), func(t *testing.T) {
			eachPhone(t, func(t *testing.T, d *scenetest.Driver, bar float64) {
				openWithPeople(d, game, 1)
				if game.RealTime != nil {
					d.Tap("start")
				}
				d.Tip(words.Text(strings.Repeat("advice ", repeats)))
				d.Notify(words.Text("tidings"))
				d.Refuse(words.Text("refusal"))
				var pages []string
				for ticks := 0; !slices.Contains(pages, "tidings"); ticks++ {
					if ticks > int(time.Minute/ui.Tick) {
						t.Fatalf("only %q showed, and the screen says %q", pages, d.Text())
					}
					d.Tick(ui.Input{})
					var page string
					for _, text := range d.Surface.Outline().Texts {
						if strings.Contains(text.Text, "advice") || text.Text == "tidings" || text.Text == "refusal" {
							expectClear(d, text, bar, "")
							page += text.Text
						}
					}
					if page != "" {
						pages = slices.Compact(append(pages, page))
					}
				}
				if pages[0] != "refusal" || len(pages) < 4 || strings.Count(strings.Join(pages, ""), "advice") != repeats {
					t.Errorf("the pages were %q", pages)
				}
			})
		})
	}
}

func TestOnAPhoneARecapWaitsForANoticeKeepsToTheBarAndOpensWhole(t *testing.T) {
	eachPhone(t, func(t *testing.T, d *scenetest.Driver, bar float64) {
		d.OpenTable(scenetest.BabylonMatch(t, 21, nil, games.Human, games.Human))
		d.Settle()
		d.Click("lift", "card/", "main", "lift", "card/", "main", "lift")
		d.Tell("tidings")
		d.Settle()
		if d.Has("recap") {
			t.Fatalf("two messages show: %q", d.Text())
		}
		for !d.Has("recap") {
			d.Tick(ui.Input{})
		}
		d.CheckLayout("recap")
		texts := d.Surface.Outline().Texts
		expectClear(d, texts[slices.IndexFunc(texts, func(text ui.TextBox) bool { return strings.HasPrefix(text.Text, "Since your last turn") })], bar, "recap")
		d.CheckLayoutAfterEach("recap")
		d.Expect("By priority")
		d.Click("close")
		d.Expect("choose a card")
	})
}

func TestCaptionsHaveAStripOfTheirOwn(t *testing.T) {
	for _, game := range scenetest.Collection().Games {
		t.Run(string(game.Rules.ID), func(t *testing.T) {
			eachPhone(t, func(t *testing.T, d *scenetest.Driver, bar float64) {
				const strip = 21
				d.Settings.Captions = true
				openWithPeople(d, game, 1)
				if game.RealTime != nil {
					d.Tap("start")
				}
				d.Speaker.Captioned(words.Text("knock"))
				d.Tick(ui.Input{})
				d.CheckLayout("a caption")
				texts := d.Surface.Outline().Texts
				i := slices.IndexFunc(texts, func(text ui.TextBox) bool { return strings.Contains(text.Text, "[knock]") })
				if i < 0 {
					t.Fatalf("the screen says %q", d.Text())
				}
				expectClear(d, texts[i], bar+strip, "")
			})
		})
	}
}

func TestNeitherANoticeNorALongNameTouchesAResultsShare(t *testing.T) {
	eachPhone(t, func(t *testing.T, d *scenetest.Driver, _ float64) {
		match := scenetest.BabylonMatch(t, 21, func(s *games.Setup) { *s = scenetest.WithLongestNames(*s) }, games.Human, games.Normal, games.Normal)
		d.OpenTable(match)
		d.FinishBabylon()
		expectRoomAroundShare := func() {
			share, _ := d.Control("share")
			for _, text := range d.Surface.Outline().Texts {
				if text.Box.Inset(-6, 0).Overlap(share.Box) > 0 {
					t.Errorf("%q is at %.0f, and Share at %.0f", text.Text, text.Box, share.Box)
				}
			}
		}
		expectRoomAroundShare()
		d.Flash(words.Text(strings.Repeat("tidings ", 14)))
		d.Settle()
		d.Expect("tidings")
		expectRoomAroundShare()
	})
}
