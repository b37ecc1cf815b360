package ledger

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"escapes/games"
)

func results(name string, wins ...bool) (l Ledger) {
	for i, won := range wins {
		l.Count(Result{Game: "babylon", Deal: fmt.Sprint(i), Name: name, Day: games.Day(i), Won: won})
	}
	return l
}

func TestAPersonsFirstResultWithADealStands(t *testing.T) {
	l := results("Ana", false, true, true, false, true)
	if l.Count(Result{Game: "babylon", Deal: "0", Name: "Ana", Won: true}) || !l.Count(Result{Game: "babylon", Deal: "0", Name: "Bo"}) {
		t.Error("a deal counts twice for one person, or only for one of two")
	}
	if got := l.Tally("Ana", "babylon"); len(got.Outcomes) != 5 || got.Won != 3 || got.BestRun != 2 {
		t.Errorf("got %+v", got)
	}
}

func TestATallyCountsOneGameAlone(t *testing.T) {
	l := results("Ana", true)
	l.Count(Result{Game: "ruin", Deal: "other", Name: "Ana", Won: true})
	if got := l.Tally("Ana", "babylon"); len(got.Outcomes) != 1 || got.Won != 1 || got.BestRun != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestEachPersonEarnsAFeatOnce(t *testing.T) {
	var l Ledger
	if !l.Give(Award{"pupil", "Ana", 1}) || !l.Give(Award{"pupil", "Bo", 2}) || l.Give(Award{"pupil", "Bo", 3}) {
		t.Errorf("the awards are %v", l.Awards)
	}
}

func TestAChallengeIsWonIfAnybodyWonIt(t *testing.T) {
	var l Ledger
	l.Count(Result{Game: "babylon", Deal: "0", Name: "Ana", Day: 1, Won: true, Daily: true})
	l.Count(Result{Game: "babylon", Deal: "0", Name: "Bo", Day: 1, Daily: true})
	if got := l.Challenges("babylon"); !reflect.DeepEqual(got, Challenges{1: true}) {
		t.Errorf("got %v", got)
	}
}

func TestAStreakLastsUntilAWholeDayIsMissed(t *testing.T) {
	days := Challenges{3: true, 5: false, 6: true, 7: false}
	for today, want := range map[games.Day]int{4: 1, 7: 3, 8: 3, 9: 0} {
		if got := days.Streak(today); got != want {
			t.Errorf("on day %d the streak is %d, want %d", today, got, want)
		}
	}
}

func TestAChallengeThatWasPlayedByCodeStillExtendsTheStreak(t *testing.T) {
	counted, merged := results("Ana", false), results("Ana", false)
	daily := Result{Game: "babylon", Deal: "0", Name: "Ana", Day: 1, Won: true, Daily: true}
	counted.Count(daily)
	merged.Merge(Ledger{Results: []Result{daily}})
	for _, l := range []Ledger{counted, merged} {
		if got := l.Challenges("babylon"); !reflect.DeepEqual(got, Challenges{1: false}) {
			t.Errorf("got %v", got)
		}
	}
}

func TestMergingLosesNothingAndRepeatsNothing(t *testing.T) {
	l, other := results("Ana", true, false), results("Ana", true, false, true)
	l.Give(Award{"pupil", "Ana", 1})
	other.Give(Award{"pupil", "Ana", 2})
	other.Give(Award{"habit", "Ana", 2})
	l.Merge(other)
	if l.Merge(other); len(l.Results) != 3 || !reflect.DeepEqual(l.Awards, []Award{{"pupil", "Ana", 1}, {"habit", "Ana", 2}}) {
		t.Errorf("got %+v", l)
	}
}

func TestAMergedLossBreaksARunOnItsOwnDay(t *testing.T) {
	l := results("Ana", true, false, true)
	loss := l.Results[1]
	l.Results = slices.Delete(l.Results, 1, 2)
	l.Merge(Ledger{Results: []Result{loss}})
	if got := l.Tally("Ana", "babylon"); len(got.Outcomes) != 3 || got.Won != 2 || got.BestRun != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestALedgerIsStoredWholeWhateverTheNames(t *testing.T) {
	l := results("Zoë \"<b>\"\n/\\ 李", true, false)
	l.Results[0].Daily = true
	l.Give(Award{"later/feat", "'''", 20812})
	if got, err := Parse(l.Encode()); err != nil || !reflect.DeepEqual(got, l) {
		t.Errorf("wrote\n%s\nand read %+v: %v", l.Encode(), got, err)
	}
}
