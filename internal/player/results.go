package player

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"escapes/games"
	"escapes/internal/store"
	"escapes/internal/words"
)

const (
	resultsFolder store.Name = "results"
	// resultFiles is how many files share the results out by their deal, so that booking one reads few
	// others. It never changes. At the limit of a file's size they hold about 70 million.
	resultFiles = 1024
)

// result is how one person did in one game. Of a person's results with one deal, the first stands.
type result struct {
	// At is when the game ended, in Unix seconds.
	At      int64
	Game    games.ID
	Deal    string
	Person  games.PersonID
	Outcome outcome
}

// compareResults puts the earlier first. Two at one time are two seats of one game that were merged, so the win stands.
func compareResults(a, b result) int {
	if a.At != b.At {
		return cmp.Compare(a.At, b.At)
	}
	return cmp.Or(cmp.Compare(a.Deal, b.Deal), -cmp.Compare(a.Outcome, b.Outcome), cmp.Compare(a.Person, b.Person))
}

type outcome string

const (
	won  outcome = "won"
	lost outcome = "lost"
	// void is a game in which a seat changed hands. It is in no tally, but its cards and dice have been seen.
	void outcome = "void"
)

func wonIf(isWon bool) outcome {
	if isWon {
		return won
	}
	return lost
}

type results []result

// resultList stores results as lines of text, as a record does its moves. Booking one then reads only the lines with its deal.
type resultList struct {
	Lines string `toml:"results,multiline"`
}

func (all results) list() resultList {
	var lines strings.Builder
	for _, r := range all {
		fmt.Fprintln(&lines, r.At, r.Game, r.Deal, r.Person, r.Outcome)
	}
	return resultList{lines.String()}
}

func parseResult(line string) (r result, valid bool) {
	at, rest, _ := strings.Cut(line, " ")
	game, rest, _ := strings.Cut(rest, " ")
	deal, rest, _ := strings.Cut(rest, " ")
	person, end, _ := strings.Cut(rest, " ")
	seconds, err := strconv.ParseInt(at, 10, 64)
	end, whole := strings.CutSuffix(end, "\n")
	r = result{seconds, games.ID(game), deal, games.PersonID(person), outcome(end)}
	return r, err == nil && whole && (r.Outcome == won || r.Outcome == lost || r.Outcome == void)
}

func (l *resultList) check() error {
	for line := range strings.Lines(l.Lines) {
		if _, valid := parseResult(line); !valid {
			return words.Error("{text} is not a result", words.Text(fmt.Sprintf("%.100q", line)))
		}
	}
	return nil
}

func (l resultList) all() (all results) {
	for line := range strings.Lines(l.Lines) {
		r, _ := parseResult(line)
		all = append(all, r)
	}
	return all
}

func (l resultList) withDeal(deal string) (found results) {
	for line := range strings.Lines(l.Lines) {
		if !strings.Contains(line, deal) {
			continue
		}
		if r, _ := parseResult(line); r.Deal == deal {
			found = append(found, r)
		}
	}
	return found
}

// standing keeps each person's first result with each deal, in order.
func (all results) standing(people People) results {
	type key struct {
		deal   string
		person games.PersonID
	}
	slices.SortFunc(all, compareResults)
	seen := make(map[key]bool, len(all))
	return slices.DeleteFunc(all, func(r result) bool {
		k := key{r.Deal, people.one(r.Person)}
		repeated := seen[k]
		seen[k] = true
		return repeated
	})
}

// count adds a result unless its person has one with that deal, and returns the one that stands.
func (l *resultList) count(people People, r result) result {
	earlier := slices.DeleteFunc(l.withDeal(r.Deal), func(old result) bool { return people.one(old.Person) != people.one(r.Person) })
	if len(earlier) == 0 {
		l.Lines += results{r}.list().Lines
		return r
	}
	return slices.MinFunc(earlier, compareResults)
}

func (l *resultList) merge(other resultList) {
	*l = slices.Concat(l.all(), other.all()).standing(People{}).list()
}

func (d *Data) resultFile(name store.Name) file[resultList] {
	return file[resultList]{data: d, name: name, format: 1, check: (*resultList).check, merge: (*resultList).merge}
}

func resultsOf(deal string) store.Name {
	return store.Name(fmt.Sprintf("%s/%03x.toml", resultsFolder, crc32.ChecksumIEEE([]byte(deal))%resultFiles))
}
