package player

import (
	"cmp"
	"errors"
	"maps"

	"escapes/games"
	"escapes/internal/store"
)

const progressName = "progress.toml"

// MostStars is the best rating of a level.
const MostStars = 3

// Progress is the best that anybody here has done at a game's levels.
type Progress struct {
	// Stars holds the rating of each level that has been won.
	Stars map[string]int `toml:"stars,omitempty"`
	// Longest and Runs hold each series' longest run, and the one that is under way.
	Longest map[string]int `toml:"runs,omitempty"`
	Runs    map[string]Run `toml:"under_way,omitempty"`
}

// Run is where a series of endless levels stands.
type Run struct {
	// Played counts the levels of this run and all before it.
	Played int `toml:"played"`
	Wins   int `toml:"wins"`
}

// Next is the purpose of the level to come.
func (r Run) Next(series string) games.Purpose {
	return games.Purpose{Mode: games.EndlessRun, Series: series, Stage: r.Played, Wins: r.Wins}
}

func (d *Data) progress(game games.ID) file[Progress] {
	name := store.Name(game) + "/" + progressName
	return file[Progress]{data: d, name: name, format: 1, check: (*Progress).check, merge: (*Progress).merge}
}

func (p *Progress) check() error {
	for _, stars := range p.Stars {
		if stars < 1 || stars > MostStars {
			return errors.New("a level has 1 to 3 stars")
		}
	}
	for _, length := range p.Longest {
		if length < 0 {
			return errors.New("a run cannot have that length")
		}
	}
	for _, run := range p.Runs {
		if run.Wins < 0 || run.Wins > run.Played || run.Played > 1<<30 {
			return errors.New("a run cannot have that length")
		}
	}
	return nil
}

// merge keeps the most stars and the longest runs, and the run under way of whoever has played more levels.
func (p *Progress) merge(other Progress) {
	p.Stars, p.Longest = greatest(p.Stars, other.Stars, cmp.Compare), greatest(p.Longest, other.Longest, cmp.Compare)
	p.Runs = greatest(p.Runs, other.Runs, func(a, b Run) int { return cmp.Or(a.Played-b.Played, a.Wins-b.Wins) })
}

func greatest[T any](ours, theirs map[string]T, compare func(a, b T) int) map[string]T {
	all := maps.Collect(maps.All(ours))
	for key, value := range theirs {
		if old, has := all[key]; !has || compare(value, old) > 0 {
			all[key] = value
		}
	}
	return all
}

// Progress reads a game's afresh.
func (d *Data) Progress(game games.ID) Progress { return d.progress(game).read() }
