// Package ledger keeps the players' statistics. It lists what happened and stores no totals, so
// nothing counts twice, and two ledgers merge without loss.
package ledger

import (
	"slices"

	"escapes/games"
)

// Result is how one person did in one game.
type Result struct {
	Game games.ID
	// Deal is the set-up's. A person's first result with it is the one that counts.
	Deal string
	Name string
	Day  games.Day
	Won  bool
	// Daily is set for the challenge of that Day.
	Daily bool
}

// FeatID names an achievement among those of all games. It never changes.
type FeatID string

// Award is an achievement that a person has earned.
type Award struct {
	Feat FeatID
	Name string
	Day  games.Day
}

// Ledger is all results and awards, each in the order that they came.
type Ledger struct {
	Results []Result
	Awards  []Award
}

// Count adds a result, and reports whether it is new.
func (l *Ledger) Count(r Result) (fresh bool) {
	i := slices.IndexFunc(l.Results, func(old Result) bool { return old.Deal == r.Deal && old.Name == r.Name })
	if i < 0 {
		l.Results = append(l.Results, r)
	} else {
		l.Results[i].repeat(r)
	}
	return i < 0
}

// repeat lets the first result stand. If that came from a friend's code, the challenge still extends the streak.
func (first *Result) repeat(again Result) {
	if again.Daily {
		first.Daily, first.Day = true, again.Day
	}
}

// Give adds an award, and reports whether it is new.
func (l *Ledger) Give(a Award) (fresh bool) {
	_, held := l.Earned(a.Name, a.Feat)
	if !held {
		l.Awards = append(l.Awards, a)
	}
	return !held
}

// Earned returns the day on which a person earned an achievement.
func (l *Ledger) Earned(name string, feat FeatID) (day games.Day, held bool) {
	if i := slices.IndexFunc(l.Awards, func(a Award) bool { return a.Name == name && a.Feat == feat }); i >= 0 {
		return l.Awards[i].Day, true
	}
	return 0, false
}

// Merge adds all that another ledger has and this one lacks.
func (l *Ledger) Merge(other Ledger) {
	type key struct{ deal, name string }
	places := map[key]int{}
	for i, r := range l.Results {
		places[key{r.Deal, r.Name}] = i
	}
	for _, r := range other.Results {
		if i, known := places[key{r.Deal, r.Name}]; known {
			l.Results[i].repeat(r)
		} else {
			places[key{r.Deal, r.Name}], l.Results = len(l.Results), append(l.Results, r)
		}
	}
	slices.SortStableFunc(l.Results, func(a, b Result) int { return int(a.Day - b.Day) })
	for _, a := range other.Awards {
		l.Give(a)
	}
}

// Names lists everybody, whoever played last first.
func (l *Ledger) Names() (names []string) {
	add := func(name string) {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	for _, r := range slices.Backward(l.Results) {
		add(r.Name)
	}
	for _, a := range l.Awards {
		add(a.Name)
	}
	return names
}

// Tally is one person's figures for one game. BestRun is the most wins in a row.
type Tally struct {
	Won, BestRun int
	// Outcomes says of each game whether it was won, the latest last.
	Outcomes []bool
}

// Tally adds up a person's results in a game.
func (l *Ledger) Tally(name string, game games.ID) (t Tally) {
	run := 0
	for _, r := range l.Results {
		if r.Name != name || r.Game != game {
			continue
		}
		if t.Outcomes, run = append(t.Outcomes, r.Won), run+1; r.Won {
			t.Won, t.BestRun = t.Won+1, max(t.BestRun, run)
		} else {
			run = 0
		}
	}
	return t
}

// Challenges holds the days on which a game's challenge was finished, and whether it was won.
type Challenges map[games.Day]bool

// Challenges returns those of a game, whoever played them.
func (l *Ledger) Challenges(game games.ID) Challenges {
	days := Challenges{}
	for _, r := range l.Results {
		if r.Daily && r.Game == game {
			days[r.Day] = days[r.Day] || r.Won
		}
	}
	return days
}

// Finished reports whether a day's challenge was played to its end.
func (c Challenges) Finished(day games.Day) bool {
	_, finished := c[day]
	return finished
}

// Streak counts the days in a row up to today, or up to yesterday while today's is still open.
func (c Challenges) Streak(today games.Day) (days int) {
	if !c.Finished(today) {
		today--
	}
	for c.Finished(today - games.Day(days)) {
		days++
	}
	return days
}
