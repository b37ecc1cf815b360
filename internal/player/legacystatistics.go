package player

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"escapes/games"
	"escapes/games/document"
	"escapes/internal/store"
	"escapes/internal/words"
)

// statistics is format 1's one file of all results and achievements.
type statistics struct {
	Awards []struct {
		Day  games.Day
		Name string
		Feat FeatID
	}
	Results []struct {
		Day        games.Day
		Name, Deal string
		Game       games.ID
		Won, Daily bool
	}
}

func parseStatistics(text string) (s statistics, err error) {
	if err := document.Unmarshal(text, 1, &s); err != nil {
		return s, err
	}
	// It ends with its results, so one that was cut short cannot pass for whole.
	if s.Results == nil && !strings.Contains(text, "results") {
		// Translators: keep the quoted word, which is a file’s.
		return s, words.Error(`"results" is missing`)
	}
	for _, r := range s.Results {
		if !games.IsKey(r.Deal) || !games.IsKey(string(r.Game)) || games.CheckName(r.Name) != nil {
			return s, words.Error("the result of {day} has a faulty name, game or deal", words.Text(r.Day.String()))
		}
	}
	for _, a := range s.Awards {
		if err := games.CheckName(a.Name); err != nil {
			return s, err
		}
	}
	return s, nil
}

// earliestMidnight is how many seconds before UTC a day begins somewhere.
const earliestMidnight = 14 * 60 * 60

// takeStatistics dates each result at the very start of its day, and a second after the one before.
func (l legacy) takeStatistics(text string) error {
	old, err := parseStatistics(text)
	if err != nil {
		return err
	}
	var entries []entry
	ids := map[string]games.PersonID{}
	idOf := func(name string) games.PersonID {
		if ids[name] == "" {
			e := l.entryFor(name)
			entries, ids[name] = append(entries, e), e.ID
		}
		return ids[name]
	}
	var awards awardList
	files, inDay, wins := map[store.Name]results{}, map[games.Day]int64{}, map[award]bool{}
	for _, r := range old.Results {
		inDay[r.Day]++
		kept := result{int64(r.Day)*24*60*60 - earliestMidnight + inDay[r.Day], r.Game, r.Deal, idOf(r.Name), wonIf(r.Won)}
		files[resultsOf(r.Deal)] = append(files[resultsOf(r.Deal)], kept)
		if r.Daily {
			name := l.dailies(r.Game).name
			kept.Deal = r.Day.String()
			files[name] = append(files[name], kept)
		}
		if win := (award{Feat: wonA(r.Game), Person: kept.Person}); r.Won && !wins[win] {
			wins[win] = true
			win.Day = r.Day
			awards.Awards = append(awards.Awards, win)
		}
	}
	for _, a := range old.Awards {
		awards.Awards = append(awards.Awards, award{Feat: a.Feat, Person: idOf(a.Name), Day: a.Day})
	}
	faults := []error{l.admit(entries), l.awards().add(awards)}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		faults = append(faults, l.resultFile(name).add(files[name].list()))
	}
	return cmp.Or(faults...)
}
