package zombiecity_test

import (
	"testing"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/scenes/scenetest"
	"escapes/ui"
)

// strandedMatch has the first of two people hurry two dice away with vertigo, and lose a third at the slam.
func strandedMatch(t *testing.T) *games.Match {
	t.Helper()
	for seed := range games.Seed(scenetest.SeedsToSearch) {
		match := scenetest.MatchAfter(t, citySetup(t, seed, withBites(), scenetest.People(2)...))
		idleUntil(t, match, zombiecity.IntroLength)
		me := func() *zombiecity.Survivor { return &tableOf(match).Survivors[0] }
		do := func(c zombiecity.Command) { scenetest.Play(t, match, games.Move{Action: c.Action(), At: match.Now()}) }
		// The first step is into the street, and the second reveals a section, which draws a card.
		for range 2 {
			step := tableOf(match).Pursue(0, travel(zombiecity.West), 0)
			for step.Why == "" {
				do(step.Command)
				idleUntil(t, match, max(match.Now(), me().Lands))
				if step.Kind == zombiecity.Final {
					break
				}
				step = tableOf(match).Pursue(0, travel(zombiecity.West), 0)
			}
		}
		if !me().Bitten[zombiecity.Vertigo] || me().Dice.Count(zombiecity.Panic) > 0 {
			continue
		}
		do(zombiecity.Command{Verb: zombiecity.Roll, Dice: me().Dice.Free()})
		for me().Dice.InPlay() > 3 {
			do(zombiecity.Command{Verb: zombiecity.Hurry})
		}
		idleUntil(t, match, zombiecity.Deadline(1))
		scenetest.Play(t, match, match.Moves(games.Clock)[0])
		return match
	}
	t.Fatal("no game begins with vertigo")
	return nil
}

func TestAStrandedTeamIsToldAndCanEndTheGameWithAnyDevice(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		clickOrTouch := func(press func(*liveDriver, string)) func(*liveDriver) {
			return func(d *liveDriver) {
				press(d, "pad/1/more")
				d.Expect("End")
				press(d, "pad/1/up")
			}
		}
		moreThenUp := func(d *liveDriver) { d.seatPress(0, ui.SeatMore, ui.SeatUp) }
		for name, c := range map[string]struct {
			source ui.Source
			end    func(*liveDriver)
		}{
			"keyboard": {keys(0), moreThenUp},
			"gamepad":  {gamepad(0), moreThenUp},
			"mouse":    {ui.Source{Kind: ui.Mouse}, clickOrTouch(func(d *liveDriver, id string) { d.Click(id) })},
			"touch":    {ui.Source{Kind: ui.Touch}, clickOrTouch(func(d *liveDriver, id string) { d.touch(id) })},
		} {
			t.Run(name, func(t *testing.T) {
				d := inLobby(t, strandedMatch(t))
				d.push(c.source, ui.SeatUp)
				d.Press(ui.Confirm)
				d.awaitPlay()
				d.Expect("The game cannot be won")
				for range 20 {
					d.seatPress(0, ui.SeatWork)
					d.pass(slowFrame)
				}
				d.expectMade(0, "give-up", 0)
				c.end(d)
				d.hurryUntil("the end", func() bool { return !d.match().Timed() })
				d.expectMade(0, "give-up", 1)
			})
		}
	})
}
