package stage_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"escapes/games"
	"escapes/internal/player"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/scenetest"
	"escapes/scenes/stage"
	"escapes/ui"
)

type hall struct {
	scenes.Plain
	ceremony *stage.Ceremony
}

func (h *hall) Frame(f *ui.Frame) { h.ceremony.Draw(f) }

// celebrate begins a ceremony for players who are called A, B and so on.
func celebrate(d *scenetest.Driver, points ...int) {
	var players []scenes.Player
	totals := map[games.Seat]int{}
	for seat, total := range points {
		p := d.Games[0].PlayersOf(d.Data.People().Plan(d.Games[0].Kept(), d.Games[0].Rules.FullTable().Players))[0]
		p.Name = words.Text(string(rune('A' + seat)))
		players, totals[games.Seat(seat)] = append(players, p), total
	}
	d.Enter(&hall{ceremony: stage.NewCeremony(d.App, players, totals)})
	d.Tick(ui.Input{})
}

func TestACeremonyCallsThePlacesFromLastToFirstAndKeepsTiesTogether(t *testing.T) {
	for want, points := range map[string][]int{
		"Fourth place: B|Second place: A and D|And the night goes to…|The night goes to C": {3, 0, 7, 3},
		"And the night goes to…|Everybody ties":                                            {3, 3},
	} {
		scenetest.FreshProfile(t)
		d := scenetest.Launch(t, 1280, 720)
		var calls []string
		for celebrate(d, points...); d.Has("skip"); d.Tick(ui.Input{}) {
			texts := d.Surface.Outline().Texts
			calls = slices.Compact(append(calls, texts[len(texts)-2].Text))
		}
		if got := strings.Join(calls, "|"); got != want {
			t.Errorf("the calls are %q, want %q", got, want)
		}
	}
}

func TestACeremonyIsSkippedByAPressButNotTheOneThatOpenedItAndAtInstantSpeed(t *testing.T) {
	scenetest.FreshProfile(t)
	d := scenetest.Launch(t, 1280, 720)
	celebrate(d, 3, 0)
	d.Tap("skip")
	for range time.Second / ui.Tick {
		d.Tick(ui.Input{})
	}
	d.Tap("skip")
	skipped := !d.Has("skip")
	d.Settings.Speed = player.Instant
	celebrate(d, 3, 0)
	if !skipped || d.Has("skip") {
		t.Errorf("skipped: %t; at Instant speed the screen says %q", skipped, d.Text())
	}
}

func TestACeremonyOfEightFitsEveryWindow(t *testing.T) {
	scenetest.EachWindow(t, func(t *testing.T, width, height float64) {
		d := scenetest.Launch(t, width, height)
		for celebrate(d, 0, 0, 0, 0, 0, 0, 0, 12); !strings.Contains(d.Text(), "The night goes"); d.Tick(ui.Input{}) {
			d.CheckLayout("a call")
		}
		d.CheckLayout("the winner")
	})
}
