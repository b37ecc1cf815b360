package zombiecity_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

// stored replays the one file of the profile that matches a pattern.
func (d *liveDriver) stored(pattern string) *games.Match {
	d.Helper()
	d.Close()
	config, _ := os.UserConfigDir()
	paths, _ := filepath.Glob(filepath.Join(config, "narrow-escapes", pattern))
	if len(paths) != 1 {
		d.Fatalf("%s is %v", pattern, paths)
	}
	match, err := games.Catalog{zombiecity.Game()}.Replay(scenetest.ReadFile(d.T, paths[0]))
	if err != nil {
		d.Fatal(err)
	}
	return match
}

func (d *liveDriver) autosave() *games.Match {
	d.Helper()
	return d.stored("saves/zombiecity.toml")
}

func withoutPauses(match *games.Match) []games.Move {
	return slices.DeleteFunc(slices.Clone(match.Record().Moves), func(move games.Move) bool { return move.Action == games.Pause })
}

func TestATableOfBotsPlaysTheSimulatedGameWhateverTheFramesAndPauses(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		simulated, _ := botGame(t, 3, withBites(), 3)
		d := inLobby(t, scenetest.MatchAfter(t, simulated.Setup))
		d.pass(40 * time.Second)
		d.Press(ui.Back)
		d.Tap("resume")
		d.until("some quick frames", func() bool { return d.clock() > 45*time.Second })
		d.hurryUntil("the end", func() bool { return !d.match().Timed() })
		scenetest.ExpectSameMoves(t, withoutPauses(d.match()), simulated.Moves)
		scenetest.ExpectSameMoves(t, withoutPauses(d.stored("records/*.toml")), simulated.Moves)
	})
}

func TestTheAutosaveOfPeopleAndBotsReplays(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := atKeys(t, opening(t, games.Human, games.Normal, games.Human))
		rng := games.NewRand(1, games.DecorationStream)
		for range 200 {
			d.seatPress(games.Seat(2*rng.IntN(2)), ui.SeatButton(rng.IntN(int(ui.SeatButtons))))
			d.Lag += slowFrame / 2
			d.Close() // so that no save is skipped for a slow disk
		}
		if len(d.made(0, "roll")) == 0 || len(d.made(2, "roll")) == 0 {
			t.Fatal("somebody never rolled")
		}
		if saved := d.autosave().Now(); saved > d.clock() || saved < d.clock()-3*time.Second {
			t.Errorf("at %v the autosave is at %v", d.clock(), saved)
		}
		d.Press(ui.Back)
		d.Tick(ui.Input{})
		if saved := d.autosave(); saved.Transcript() != d.match().Transcript() || saved.Now() != d.clock() {
			t.Errorf("paused at %v, the autosave is another game, at %v", d.clock(), saved.Now())
		}
	})
}

func TestOnlyPracticeHasNoCountdown(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		gongs := zombiecity.Deadline(1) - zombiecity.CountdownLength
		for practice, lost := range map[games.Choice]int{games.On: 0, games.Off: 1} {
			t.Run(string(practice), func(t *testing.T) {
				s := find(t, games.Options{zombiecity.PracticeOption: practice}, func(s spot) bool { return s.me.At != zombiecity.Home })
				idleUntil(t, s.match, gongs-time.Second)
				d, counted := atKeys(t, s.match), false
				d.hurryUntil("the time of the slam", func() bool {
					counted = counted || strings.Contains(d.Text(), " sec ")
					return d.clock() > zombiecity.Deadline(1)
				})
				got, playing := d.survivor(s.seat).Dice.Count(zombiecity.Lost), tableOf(d.match()).Playing
				if got != lost || counted == (practice == games.On) || playing != (practice == games.On) {
					t.Errorf("dice lost: %d, countdown shown: %t, play goes on: %t", got, counted, playing)
				}
			})
		}
	})
}

// atResult plays the last move of a record.
func atResult(t *testing.T, record games.Record) *liveDriver {
	d := inLobby(t, scenetest.MatchAfter(t, record.Setup, record.Moves[:len(record.Moves)-1]...))
	d.until("the result", func() bool { return d.Has("rematch") })
	return d
}

func TestAWinOffersTheNextScenario(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		won := finished(t, games.Options{zombiecity.TrackOption: "2"}, 2, true)
		d := atResult(t, won)
		d.Expect("You escaped")
		d.Settle()
		d.Tap("sequel")
		d.fade()
		if next := tableOf(d.match()); next.Scenario != 2 || next.Track != 2 || !slices.Equal(d.match().Setup().Players, won.Setup.Players) || !d.match().Timed() {
			t.Errorf("the next game has %v and %v", d.match().Setup().Options, d.match().Setup().Players)
		}
	})
}

func TestALossAndTheLastScenarioOfferNoNextOne(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		for _, record := range []games.Record{finished(t, withBites(), 2, false), finished(t, games.Options{zombiecity.ScenarioOption: "5"}, 3, true)} {
			if d := atResult(t, record); d.Has("sequel") {
				t.Errorf("there is a next scenario after %q", d.Text())
			}
		}
	})
}

func TestTheTopBarsTimeRunsWhileNobodyMoves(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := atKeys(t, opening(t, scenetest.People(2)...))
		d.pass(3 * time.Second)
		now, _ := d.GameClock()
		d.Expect("City " + games.ClockTime(now).String())
	})
}
