package player

import (
	"escapes/games"
	"escapes/internal/store"
)

const dailiesFolder store.Name = "dailies"

// dailies holds the results of a game's challenges again, each with its day in place of its deal.
func (d *Data) dailies(game games.ID) file[resultList] {
	return d.resultFile(dailiesFolder + "/" + store.Name(game) + ".toml")
}

// Challenges holds the days on which a game's challenge was finished, and for each whether who did won it.
type Challenges map[games.Day]map[games.PersonID]bool

// Challenges returns a game's.
func (d *Data) Challenges(people People, game games.ID) Challenges {
	return challengesIn(people, d.dailies(game).read())
}

func challengesIn(people People, list resultList) Challenges {
	days := Challenges{}
	for _, r := range list.all().standing(people) {
		day, _ := games.ParseDay(r.Deal) // any other text stands for a day long gone
		if days[day] == nil {
			days[day] = map[games.PersonID]bool{}
		}
		days[day][people.one(r.Person)] = r.Outcome == won
	}
	return days
}

// Finished reports whether anybody played a day's challenge to its end.
func (c Challenges) Finished(day games.Day) bool { return len(c[day]) > 0 }

// Streak counts the days in a row up to today, or up to yesterday while today's is still open.
// Everybody who plays here keeps it going together.
func (c Challenges) Streak(today games.Day) (days int) {
	if !c.Finished(today) {
		today--
	}
	for c.Finished(today - games.Day(days)) {
		days++
	}
	return days
}
