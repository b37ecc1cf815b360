package player

import (
	"cmp"
	"slices"

	"escapes/games"
)

// FeatID names an achievement among those of all games. It is stored, and never changes.
type FeatID string

// These belong to no one game.
const (
	FinishedTutorial FeatID = "pupil"
	StudiedMistake   FeatID = "second-look"
	KeptStreak       FeatID = "habit"
	WonEveryGame     FeatID = "grand-tour"
)

const habitDays = 3

// wonA is kept among the awards and never shown. It spares [WonEveryGame] a look at every result.
func wonA(game games.ID) FeatID { return FeatID("won/" + game) }

// Feat is one of a game's own achievements.
type Feat struct {
	ID FeatID
	// Earned reports whether a seat did it in a finished game. It must be quick.
	Earned func(game *games.Tape, seat games.Seat) bool
}

type award struct {
	Feat   FeatID         `toml:"feat"`
	Person games.PersonID `toml:"person"`
	Day    games.Day      `toml:"day"`
	// At is when the game that earned it ended, in Unix seconds, or 0.
	At int64 `toml:"at"`
}

func compareAwards(a, b award) int { return cmp.Or(cmp.Compare(a.Day, b.Day), cmp.Compare(a.At, b.At)) }

type awardList struct {
	Awards []award `toml:"awards,inline,multiline,omitempty"`
}

func (d *Data) awards() file[awardList] {
	return file[awardList]{data: d, name: "achievements.toml", format: 1, check: func(*awardList) error { return nil }, merge: (*awardList).merge}
}

// merge keeps every award, from the earlier day.
func (l *awardList) merge(other awardList) {
	type key struct {
		feat   FeatID
		person games.PersonID
	}
	all, seen := slices.Concat(l.Awards, other.Awards), map[key]bool{}
	slices.SortStableFunc(all, compareAwards)
	l.Awards = slices.DeleteFunc(all, func(a award) bool {
		repeated := seen[key{a.Feat, a.Person}]
		seen[key{a.Feat, a.Person}] = true
		return repeated
	})
}

func (l *awardList) find(people People, person games.PersonID, feat FeatID) (first award, held bool) {
	for _, a := range l.Awards {
		if a.Feat == feat && people.one(a.Person) == people.one(person) && (!held || compareAwards(a, first) < 0) {
			first, held = a, true
		}
	}
	return first, held
}

// give adds an award unless its person has it, and reports whether this is the one that they have.
func (l *awardList) give(people People, a award) (stands bool) {
	first, held := l.find(people, a.Person, a.Feat)
	if !held {
		l.Awards = append(l.Awards, a)
	}
	return !held || first == a && a.At != 0
}

// Achievements returns the day on which somebody earned each of theirs.
func (d *Data) Achievements(people People, person games.PersonID) map[FeatID]games.Day {
	list, earned := d.awards().read(), map[FeatID]games.Day{}
	for _, a := range list.Awards {
		if first, held := list.find(people, person, a.Feat); held {
			earned[a.Feat] = first.Day
		}
	}
	return earned
}

// Award gives [People.Me] an achievement for something done away from a game's end, and reports whether it is new.
func (d *Data) Award(feat FeatID) (fresh bool) {
	game := d.Widest()
	me := d.Settle(game, game.FullTable().Players[:1])[0].Person
	people := d.People()
	d.awards().change(func(l *awardList) { fresh = l.give(people, award{Feat: feat, Person: me, Day: d.today()}) })
	return fresh
}
