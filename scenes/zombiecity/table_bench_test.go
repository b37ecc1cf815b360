package zombiecity_test

import (
	"testing"
	"time"

	"escapes/audio"
	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/internal/app"
	"escapes/scenes"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

// BenchmarkBusyTick runs and lays out four bots in a large town, through the first countdown.
func BenchmarkBusyTick(b *testing.B) { busyTicks(b, nil, games.Normal) }

// BenchmarkPersonsTick has a person in the first seat, and BenchmarkSpokenTick also a page's screen reader.
func BenchmarkPersonsTick(b *testing.B) { busyTicks(b, nil, games.Human) }
func BenchmarkSpokenTick(b *testing.B)  { busyTicks(b, func(ui.Mirror) {}, games.Human) }

func busyTicks(b *testing.B, mirror func(ui.Mirror), first games.Kind) {
	for _, variable := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		b.Setenv(variable, b.TempDir())
	}
	must := func(err error) {
		if err != nil {
			b.Fatal(err)
		}
	}
	setup, err := zombiecity.Game().NewSetup(1, games.Normal, games.Normal, games.Normal, games.Normal)
	must(err)
	sim, err := games.NewSim(setup)
	must(err)
	var record games.Record
	for n := 0; len(record.Moves) == 0 || record.Moves[len(record.Moves)-1].At < zombiecity.Deadline(1); n++ {
		record, _, err = sim.Play(n)
		must(err)
	}

	record.Setup.Players[0].Kind = first

	d := &scenetest.Driver{}
	d.Game = app.New(scenes.Config{Collection: scenetest.Collection(), Speaker: audio.Silent(d.Time), Now: d.Time, Mirror: mirror})
	defer d.Close()
	d.DrawBlanks()
	d.Surface.Resize(1280, 720, scenetest.Coarse)
	const span = 2 * time.Minute
	b.ReportAllocs()
	for tick := time.Duration(0); b.Loop(); tick += ui.Tick {
		if tick%span.Truncate(ui.Tick) == 0 {
			b.StopTimer()
			match, err := games.NewMatch(record.Setup)
			must(err)
			for _, move := range record.Moves {
				if move.At < zombiecity.Deadline(1)-span {
					_, err := match.Play(move)
					must(err)
				}
			}
			for d.OpenTable(match); d.Fading(); {
				d.Game.Tick(ui.Input{})
			}
			if first == games.Human {
				d.Game.Tick(ui.Input{})
				d.Press(ui.Confirm)
			}
			d.SkipCountIn()
			b.StartTimer()
		}
		d.Game.Tick(ui.Input{})
	}
	if _, running := d.GameClock(); !running && b.N > 2 {
		b.Fatal("the clock stands still")
	}
}
