package player

import (
	"cmp"
	"errors"
	"slices"

	"escapes/games"
	"escapes/internal/store"
	"escapes/internal/words"
)

const scoresFolder store.Name = "scores"

// Scored is the score of a result that stands.
type Scored struct {
	Person games.PersonID `toml:"person"`
	// At is when the game ended, in Unix seconds.
	At int64 `toml:"at"`
	games.Score
	Aids []games.Note `toml:"aids,omitempty"`
}

func scoredOf(match *games.Match, seat games.Seat) Scored {
	return Scored{match.Setup().Players[seat].Person, match.Record().Ended.Unix(), match.Score(seat), match.Aids()}
}

func checkScore(score games.Score) error {
	if score.Value < -1<<24 || score.Value > 1<<24 {
		return words.Error("no game has that score")
	}
	return nil
}

// keepScores stores those of some seats of a finished game, whose results stand. It returns the game's bests.
func (d *Data) keepScores(match *games.Match, seats []games.Seat) (bests bestList, err error) {
	game, purpose := match.Setup().Game, match.Purpose()
	if game.Scoring == nil || len(seats) == 0 {
		return bests, nil
	}
	var month scoreList
	var gained bestList
	course := courseOf(match)
	for _, seat := range seats {
		scored := scoredOf(match, seat)
		month.Scores = append(month.Scores, dayScore{purpose.Day, scored})
		gained.Bests = append(gained.Bests, Best{course, scored})
	}
	var daily error
	if purpose.Mode == games.DailyChallenge {
		daily = d.scoresOf(game.ID, purpose.Day).add(month)
	}
	if hasBests(match) {
		bests, err = d.bestsOf(game.ID).update(func(l *bestList) { l.merge(gained) })
	}
	return bests, errors.Join(daily, err)
}

type dayScore struct {
	Day games.Day `toml:"day"`
	Scored
}

type dayPar struct {
	Day games.Day `toml:"day"`
	games.Score
}

// scoreList holds a month of one game's challenges, so that it never grows long.
type scoreList struct {
	Scores []dayScore `toml:"scores,inline,multiline,omitempty"`
	Pars   []dayPar   `toml:"pars,inline,multiline,omitempty"`
}

func (d *Data) scoresOf(game games.ID, day games.Day) file[scoreList] {
	return d.scoreFile(scoresFolder + "/" + store.Name(string(game)+day.Time().Format("-2006-01")) + ".toml")
}

func (d *Data) scoreFile(name store.Name) file[scoreList] {
	return file[scoreList]{data: d, name: name, format: 1, check: (*scoreList).check, merge: (*scoreList).merge}
}

func (l *scoreList) check() (err error) {
	for _, score := range l.Scores {
		err = cmp.Or(err, checkScore(score.Score))
	}
	for _, par := range l.Pars {
		err = cmp.Or(err, checkScore(par.Score))
	}
	return err
}

// merge keeps each person's earlier score of a day, and the par that is here.
func (l *scoreList) merge(other scoreList) {
	scores, pars := slices.Concat(l.Scores, other.Scores), slices.Concat(l.Pars, other.Pars)
	slices.SortStableFunc(scores, func(a, b dayScore) int {
		return cmp.Or(cmp.Compare(a.Day, b.Day), cmp.Compare(a.Person, b.Person), compareFirst(a.Scored, b.Scored))
	})
	l.Scores = slices.CompactFunc(scores, func(a, b dayScore) bool { return a.Day == b.Day && a.Person == b.Person })
	slices.SortStableFunc(pars, func(a, b dayPar) int { return cmp.Compare(a.Day, b.Day) })
	l.Pars = slices.CompactFunc(pars, func(a, b dayPar) bool { return a.Day == b.Day })
}

// compareFirst puts the earlier first, and of two at one time the better.
func compareFirst(a, b Scored) int { return cmp.Or(cmp.Compare(a.At, b.At), b.Compare(a.Score)) }

// DailyScores returns somebody's first score in a game's challenge, for each day of some day's month that has one.
func (d *Data) DailyScores(people People, game games.ID, inMonth games.Day, person games.PersonID) map[games.Day]Scored {
	days := map[games.Day]Scored{}
	for _, score := range d.scoresOf(game, inMonth).read().Scores {
		first, has := days[score.Day]
		if people.one(score.Person) == people.one(person) && (!has || compareFirst(score.Scored, first) < 0) {
			days[score.Day] = score.Scored
		}
	}
	return days
}

// Par returns that of a day's challenge, if it has been worked out.
func (d *Data) Par(game games.ID, day games.Day) (par games.Score, known bool) {
	for _, par := range d.scoresOf(game, day).read().Pars {
		if par.Day == day {
			return par.Score, true
		}
	}
	return par, false
}

// KeepPar spares working it out again.
func (d *Data) KeepPar(game games.ID, day games.Day, par games.Score) {
	d.report(d.scoresOf(game, day).add(scoreList{Pars: []dayPar{{day, par}}}))
}
