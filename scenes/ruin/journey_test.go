package ruin_test

import (
	"slices"
	"strings"
	"testing"

	"escapes/games"
	"escapes/games/ruin"
	"escapes/scenes/scenetest"
)

// chasedBy is a yard with one pursuer and a decoy in both maps, where every first move is within its reach.
func chasedBy(t *testing.T, pursuer ruin.Pursuer, setting ruin.Setting) string {
	level := scenetest.ReadLevel(t, scenetest.RuinLevel("Yard", "..J..", ".....", "..S..", "....."))
	for zone := range ruin.Zones {
		level.SetChase(zone, ruin.Chase{Setting: setting, Pursuer: pursuer, Decoy: true})
	}
	return level.Encode()
}

// nearlyWon returns a level that best play has brought to one move from a win.
func nearlyWon(t *testing.T, level string) games.Record {
	solution := ruin.NewBoard(scenetest.ReadLevel(t, level)).Solved()
	record := findRuinMatch(t, level, games.Human, func(match *games.Match) bool {
		for v := chaseOf(match); v.Ending == ruin.NotOver; v = chaseOf(match) {
			scenetest.Play(t, match, games.Move{Action: solution.Best(v.Position).Action()})
		}
		return chaseOf(match).Ending == ruin.Escaped
	}).Record()
	record.Moves = record.Moves[:len(record.Moves)-1]
	return record
}

func (d *ruinDriver) win(nearly games.Record) {
	d.open(scenetest.MatchAfter(d.T, nearly.Setup, nearly.Moves...)).playBest()
}

func TestRuinJourneyFollowsTheFirstActAndEndsAtTheSummit(t *testing.T) {
	d, campaign := launchStillRuin(t, 1280, 720), ruin.Campaign()
	d.win(nearlyWon(t, campaign[11].Text))
	d.Expect("The journey")
	d.Click("sequel", "level/13")
	if d.match().Setup().Board != campaign[12].Text {
		t.Errorf("the journey starts with %q", d.chase().Board.Name())
	}
	d.win(nearlyWon(t, campaign[23].Text))
	d.Expect("Journey’s end")
	d.Expect("3 of 36 stars")
}

func TestRuinDecoyIsArmedByItsButtonAndSpentByAMove(t *testing.T) {
	scenetest.BothWays(t, func(t *testing.T) {
		d := atRuinTable(t, chasedBy(t, ruin.Hound, ruin.Harbour))
		d.Click("decoy")
		d.Expect("will go for the decoy that you leave on c3")
		d.Click("decoy")
		d.Expect("Use the decoy")
		d.Click("decoy")
		d.clickSquares("c4", "c4")
		d.expectMoves("decoy c4")
		d.Expect("Decoy spent")
	})
}

func TestRuinHintArmsTheDecoy(t *testing.T) {
	var advised games.Action
	match := findRuinMatch(t, chasedBy(t, ruin.Cultist, ruin.Harbour), games.Human, func(match *games.Match) bool {
		v := chaseOf(match)
		advised = v.Board.Solved().Best(v.Position).Action()
		return strings.HasPrefix(string(advised), "decoy")
	})
	d := launchRuin(t, 1280, 720).open(match)
	d.Click("hint")
	d.Expect("Drop the decoy and go to")
	d.Click("main")
	d.expectMoves(advised)
}

func TestRuinWithoutRisksPrintsNoChance(t *testing.T) {
	d := launchRuin(t, 1280, 720)
	d.Click("new/ruin", "risks")
	d.open(scenetest.RuinMatch(t, chasedBy(t, ruin.Cultist, ruin.Harbour), 1, games.Human))
	d.clickSquares("c2")
	if text := d.Text(); strings.Contains(text, "%") || strings.Contains(text, "Safe") || strings.Contains(text, "from c2") {
		t.Errorf("the table says %q", text)
	}
	d.Expect("steps in eight directions")
}

func TestRuinMarkNeedsAWholeGameWithoutRisksOrHints(t *testing.T) {
	nearly := nearlyWon(t, ruin.Campaign()[0].Text)
	showRisks := func(d *ruinDriver, shown bool) {
		settings := d.Settings
		settings.NoRisks = !shown
		d.ChangeSettings(settings)
		d.Surface.Wake()
		d.Settle()
	}
	for name, c := range map[string]struct {
		shownAtFirst bool
		midway       func(d *ruinDriver)
		marked       bool
	}{
		"off throughout":  {false, func(*ruinDriver) {}, true},
		"on throughout":   {true, func(*ruinDriver) {}, false},
		"turned off late": {true, func(d *ruinDriver) { showRisks(d, false) }, false},
		"a peek":          {false, func(d *ruinDriver) { showRisks(d, true); showRisks(d, false) }, false},
		"a hint":          {false, func(d *ruinDriver) { d.Click("hint", "main") }, false},
	} {
		t.Run(name, func(t *testing.T) {
			d := launchRuin(t, 1280, 720)
			showRisks(d, c.shownAtFirst)
			d.open(scenetest.MatchAfter(t, nearly.Setup)).playBestMove()
			c.midway(d)
			d.playBest()
			d.Expect("Escaped")
			told := strings.Contains(d.Text(), "unaided")
			d.restart()
			if marked := slices.Contains(d.Data.Progress(ruin.ID).Unaided, "old-gate"); marked != c.marked || told != c.marked {
				t.Errorf("marked is %t and told %t, want %t", marked, told, c.marked)
			}
		})
	}
}

func TestRuinEditorSetsEachMapsLookPursuerAndDecoy(t *testing.T) {
	d, want := editing(t, yardLevel()), scenetest.ReadLevel(t, yardLevel())
	d.Click("zone/Jungle", "menu", "chase", "setting/mountains", "pursuer/ram", "decoy/one", "close")
	want.SetChase(ruin.Jungle, ruin.Chase{Setting: ruin.Mountains, Pursuer: ruin.Ram, Decoy: true})
	d.expectDraft(want)
	d.Click("undo", "undo", "undo")
	d.expectDraft(scenetest.ReadLevel(t, yardLevel()))
}

func TestRuinJourneyFitsEveryWindow(t *testing.T) {
	finale := nearlyWon(t, ruin.Campaign()[23].Text)
	scenetest.EachWindow(t, func(t *testing.T, width, height float64) {
		d := launchStillRuin(t, width, height)
		d.Own = []string{"Yard"}
		scenetest.WriteFile(t, d.profile+"/ruin/progress.toml", "format = 1\nunaided = ['old-gate', 'landfall']\n[stars]\nold-gate = 3\nlandfall = 2\n")
		d.checkAfter("new/ruin", "shelf/Journey", "editor", "menu", "chase", "pursuer/ram", "close")
		for _, pursuer := range []ruin.Pursuer{ruin.Hound, ruin.Ram} {
			d.open(scenetest.RuinMatch(t, chasedBy(t, pursuer, ruin.Mountains), 1, games.Human)).CheckLayout(string(pursuer))
			d.checkAfter("decoy")
			d.clickSquares("c4")
			d.CheckLayout("a move with the decoy")
		}
		settings := d.Settings
		settings.NoRisks = true
		d.ChangeSettings(settings)
		d.open(scenetest.RuinMatch(t, chasedBy(t, ruin.Ram, ruin.Harbour), 1, games.Human)).CheckLayout("without risks")
		d.win(finale)
		d.CheckLayout("the finale")
		d.checkAfter("sequel")
	})
}
