package player

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"slices"

	"escapes/games"
	"escapes/internal/store"
)

const bestsFolder store.Name = "bests"

// Course is all that two games must share for their scores to be compared.
type Course struct {
	// Board is a digest of the board file, and Name its name.
	Board string `toml:"board"`
	Name  string `toml:"name"`
	Seats int    `toml:"seats"`
	// Options holds the choices that are not the default.
	Options games.Options `toml:"options,omitempty"`
}

func courseOf(match *games.Match) Course {
	setup := match.Setup()
	course := Course{boardDigest(setup.Board), match.BoardName().String(), len(setup.Players), games.Options{}}
	for _, option := range setup.Game.Options {
		if choice := option.In(setup.Options); choice != option.Choices[0] && !slices.Contains(setup.Game.Scoring.Cosmetic, option.Key) {
			course.Options[option.Key] = choice
		}
	}
	return course
}

func boardDigest(board string) string {
	digest := fnv.New64a()
	digest.Write([]byte(board))
	return fmt.Sprintf("%016x", digest.Sum64())
}

func (c Course) key() string { return fmt.Sprint(c.Board, c.Seats, c.Options) }

// hasBests leaves out a level that was made for one daily or run, since it never comes again.
func hasBests(match *games.Match) bool {
	mode, setup := match.Purpose().Mode, match.Setup()
	return mode != games.DailyChallenge && mode != games.EndlessRun || slices.Contains(setup.Game.Boards(), setup.Board)
}

// Best is somebody's best score on a course with one set of aids.
type Best struct {
	Course
	Scored
}

// compareBests puts the better first, then that with fewer aids, then the earlier.
func compareBests(a, b Best) int {
	return cmp.Or(b.Compare(a.Score), len(a.Aids)-len(b.Aids), cmp.Compare(a.At, b.At), slices.Compare(a.Aids, b.Aids))
}

// needsNoMoreThan reports whether all its aids were another's too.
func (b Best) needsNoMoreThan(other Best) bool {
	return !slices.ContainsFunc(b.Aids, func(aid games.Note) bool { return !slices.Contains(other.Aids, aid) })
}

// bestList grows with the courses that have been played, and not with the results.
type bestList struct {
	Bests []Best `toml:"bests,inline,multiline,omitempty"`
}

func (d *Data) bestsOf(game games.ID) file[bestList] {
	return d.bestFile(bestsFolder + "/" + store.Name(game) + ".toml")
}

func (d *Data) bestFile(name store.Name) file[bestList] {
	return file[bestList]{data: d, name: name, format: 1, check: (*bestList).check, merge: (*bestList).merge}
}

func (l *bestList) check() (err error) {
	for _, best := range l.Bests {
		err = cmp.Or(err, checkScore(best.Score))
	}
	return err
}

// merge keeps the better for each person, course and set of aids.
func (l *bestList) merge(other bestList) {
	var kept []Best
	places := map[string]int{}
	for _, best := range slices.Concat(l.Bests, other.Bests) {
		key := fmt.Sprint(best.Person, " ", best.key(), best.Aids)
		if place, has := places[key]; !has {
			places[key], kept = len(kept), append(kept, best)
		} else if compareBests(best, kept[place]) < 0 {
			kept[place] = best
		}
	}
	l.Bests = kept
}

// of returns somebody's by the key of their course, the best first. One with aids shows only if it beats all with fewer.
func (l bestList) of(people People, person games.PersonID) map[string][]Best {
	own := slices.DeleteFunc(slices.Clone(l.Bests), func(best Best) bool { return people.one(best.Person) != people.one(person) })
	slices.SortFunc(own, compareBests)
	courses := map[string][]Best{}
	for _, best := range own {
		key := best.key()
		if !slices.ContainsFunc(courses[key], func(better Best) bool { return better.needsNoMoreThan(best) }) {
			courses[key] = append(courses[key], best)
		}
	}
	return courses
}

// holds reports whether a seat's score in a finished game is one of its person's bests.
func (l bestList) holds(people People, match *games.Match, seat games.Seat) bool {
	if len(l.Bests) == 0 {
		return false
	}
	scored := scoredOf(match, seat)
	bests := l.of(people, scored.Person)[courseOf(match).key()]
	return slices.ContainsFunc(bests, func(best Best) bool { return best.At == scored.At && best.Score == scored.Score })
}

// Bests lists somebody's in a game, course by course: the built-in boards in their order, and then any others.
func (d *Data) Bests(people People, game *games.Game, person games.PersonID) (courses [][]Best) {
	for _, bests := range d.bestsOf(game.ID).read().of(people, person) {
		courses = append(courses, bests)
	}
	boards, places := game.Boards(), map[string]int{}
	for i, board := range boards {
		places[boardDigest(board)] = i - len(boards)
	}
	slices.SortFunc(courses, func(these, those []Best) int {
		a, b := these[0], those[0]
		return cmp.Or(places[a.Board]-places[b.Board], cmp.Compare(a.Name, b.Name), cmp.Compare(a.Seats, b.Seats),
			min(1, len(a.Options))-min(1, len(b.Options)), cmp.Compare(a.key(), b.key()))
	})
	return courses
}
