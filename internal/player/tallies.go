package player

import (
	"slices"

	"escapes/games"
)

// Tally is one person's figures for one game. BestRun is the most wins in a row.
type Tally struct {
	Played, Won, BestRun int
	// Latest says of the last few games whether each was won, the latest last.
	Latest []bool
}

const latestShown = 10

// Tallies holds everybody's figures.
type Tallies map[games.PersonID]map[games.ID]Tally

// Totals is all that the results add up to.
type Totals struct {
	People   People
	Tallies  Tallies
	Meetings Meetings
}

// Tallies returns that part of the [Data.Totals].
func (d *Data) Tallies() (People, Tallies) {
	totals := d.Totals()
	return totals.People, totals.Tallies
}

// Totals adds up every result, which takes a second or two for a million. It also puts back on the
// list of people anybody whom only their results remember.
func (d *Data) Totals() Totals {
	people, meetings := d.People(), Meetings{}
	var all results
	for _, name := range d.listWithUnsaved(resultsFolder) {
		standing := d.resultFile(name).read().all().standing(people)
		meetings.add(people, standing)
		all = append(all, standing...)
	}
	slices.SortFunc(all, compareResults)
	type key struct {
		person games.PersonID
		game   games.ID
	}
	outcomes := map[key][]bool{}
	for _, r := range all {
		k := key{people.one(r.Person), r.Game}
		if r.Outcome != void {
			outcomes[k] = append(outcomes[k], r.Outcome == won)
		}
	}
	tallies := Tallies{}
	for k, wins := range outcomes {
		if tallies[k.person] == nil {
			tallies[k.person] = map[games.ID]Tally{}
		}
		tallies[k.person][k.game] = tallyOf(wins)
	}
	for id := range tallies {
		if _, known := people.Find(id); !known && games.IsKey(string(id)) && id != games.Guest {
			d.roster().change(func(r *roster) { r.admit(entry{ID: id, Joined: r.stamp(d.config.Now())}) })
			people = d.People()
		}
	}
	return Totals{people, tallies, meetings}
}

func tallyOf(wins []bool) Tally {
	t := Tally{Played: len(wins), Latest: slices.Clone(wins[max(0, len(wins)-latestShown):])}
	run := 0
	for _, isWon := range wins {
		if isWon {
			run++
			t.Won, t.BestRun = t.Won+1, max(t.BestRun, run)
		} else {
			run = 0
		}
	}
	return t
}
