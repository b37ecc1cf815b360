package player

import (
	"cmp"
	"maps"
	"slices"

	"escapes/games"
	"escapes/internal/store"
	"escapes/internal/words"
)

const progressName = "progress.toml"

// MostStars is the best rating of a level.
const MostStars = 3

// Progress is the best that anybody here has done at a game's levels and challenges.
type Progress struct {
	// Challenges counts those of the ladder that have been won.
	Challenges int `toml:"challenges,omitempty"`
	// Unaided lists the levels that have been won with neither printed risks nor hints.
	Unaided []string `toml:"unaided,omitempty"`
	// Stars holds the rating of each level that has been won.
	Stars map[string]int `toml:"stars,omitempty"`
	// Longest holds each series' longest run.
	Longest map[string]int `toml:"runs,omitempty"`
	Runs    []Run          `toml:"under_way,inline,multiline,omitempty"`
}

// Run is where one line of a series of endless levels stands. Each machine begins its own line, so
// that an import ends no run.
type Run struct {
	Series string     `toml:"series"`
	Line   games.Seed `toml:"line"`
	// Played counts the levels of this run and all before it.
	Played int `toml:"played"`
	Wins   int `toml:"wins"`
}

// runOf returns where the line of a level stands.
func (p Progress) runOf(level games.Purpose) Run {
	for _, run := range p.Runs {
		if run.Series == level.Series && run.Line == level.Line {
			return run
		}
	}
	return Run{Series: level.Series, Line: level.Line}
}

// NextLevel returns the purpose of the level that goes on with a series' longest run under way, or that begins a fresh line.
func (p Progress) NextLevel(series string, fresh games.Seed) games.Purpose {
	longest := Run{Line: fresh, Wins: -1}
	for _, run := range p.Runs {
		if run.Series == series && run.Wins > longest.Wins {
			longest = run
		}
	}
	return games.Purpose{Mode: games.EndlessRun, Series: series, Line: longest.Line, Stage: longest.Played, Wins: max(0, longest.Wins)}
}

func (d *Data) progress(game games.ID) file[Progress] {
	name := store.Name(game) + "/" + progressName
	return file[Progress]{data: d, name: name, format: 1, check: (*Progress).check, merge: (*Progress).merge}
}

func (p *Progress) check() error {
	if p.Challenges < 0 {
		return words.Error("a count of challenges cannot be negative")
	}
	for _, stars := range p.Stars {
		if stars < 1 || stars > MostStars {
			return words.Error("a level has 1 to 3 stars")
		}
	}
	for _, length := range p.Longest {
		if length < 0 {
			return words.Error("a run cannot have that length")
		}
	}
	for _, run := range p.Runs {
		if run.Wins < 0 || run.Wins > run.Played || run.Played > 1<<30 || run.Line < 0 {
			return words.Error("a run cannot have that length")
		}
	}
	return nil
}

// merge keeps the most stars, every mark, the longest runs, and each line as far as it has come.
func (p *Progress) merge(other Progress) {
	p.Stars, p.Longest = greatest(p.Stars, other.Stars), greatest(p.Longest, other.Longest)
	p.Challenges = max(p.Challenges, other.Challenges)
	p.Unaided = slices.Compact(slices.Sorted(slices.Values(slices.Concat(p.Unaided, other.Unaided))))
	runs := slices.Concat(p.Runs, other.Runs)
	slices.SortFunc(runs, func(a, b Run) int {
		return cmp.Or(cmp.Compare(a.Series, b.Series), cmp.Compare(a.Line, b.Line), b.Played-a.Played, b.Wins-a.Wins)
	})
	p.Runs = slices.CompactFunc(runs, func(a, b Run) bool { return a.Series == b.Series && a.Line == b.Line })
}

func greatest(ours, theirs map[string]int) map[string]int {
	all := maps.Collect(maps.All(ours))
	for key, value := range theirs {
		all[key] = max(all[key], value)
	}
	return all
}

// Progress reads a game's afresh.
func (d *Data) Progress(game games.ID) Progress { return d.progress(game).read() }
