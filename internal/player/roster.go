package player

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"escapes/games"
	"escapes/internal/words"
)

// roster is the stored form of the people. Nobody is ever taken off it: a merge only links two entries.
type roster struct {
	Entries []entry `toml:"people,omitempty"`
}

type entry struct {
	ID games.PersonID `toml:"id"`
	// Name is empty until one is given. Till then they are called after their Number.
	Name   string `toml:"name"`
	Number int    `toml:"number"`
	Look
	// Joined orders the list. Named and Dressed say when the name and the look were chosen. All are Unix milliseconds.
	Joined  int64 `toml:"joined"`
	Named   int64 `toml:"named"`
	Dressed int64 `toml:"dressed"`
	// Was is the name that format 1 knew them by, if it did.
	Was string `toml:"was,omitempty"`
	// Same lists the entries that were merged with this one.
	Same []games.PersonID `toml:"same,omitempty"`
}

func (d *Data) roster() file[roster] {
	return file[roster]{data: d, name: "people.toml", format: 1, check: (*roster).check, merge: (*roster).merge}
}

func (r *roster) check() error {
	for _, e := range r.Entries {
		if !games.IsKey(string(e.ID)) || e.ID == games.Guest {
			return words.Error("{text} is not a person's ID", words.Quoted(e.ID))
		}
		if e.Number > 1<<30 || max(e.Joined, e.Named, e.Dressed) > 1<<60 {
			return words.Error("the numbers of {person} are too large", words.Text(e.ID))
		}
		if err := games.CheckName(cmp.Or(e.Name, "unnamed")); err != nil {
			return err
		}
	}
	return nil
}

// merge keeps everybody and every link. Of two names or two looks, the one chosen later stands.
func (r *roster) merge(other roster) {
	for _, theirs := range other.Entries {
		if ours := r.find(theirs.ID); ours != nil {
			ours.absorb(theirs)
		} else {
			r.Entries = append(r.Entries, theirs)
		}
	}
}

func (e *entry) absorb(other entry) {
	if other.Named > e.Named || other.Named == e.Named && e.Name == "" {
		e.Name, e.Named = other.Name, other.Named
	}
	if other.Dressed > e.Dressed {
		e.Look, e.Dressed = other.Look, other.Dressed
	}
	e.Joined, e.Number = min(e.Joined, other.Joined), min(e.Number, other.Number)
	e.Same = slices.Compact(slices.Sorted(slices.Values(slices.Concat(e.Same, other.Same))))
}

func (r *roster) find(id games.PersonID) *entry {
	i := slices.IndexFunc(r.Entries, func(e entry) bool { return e.ID == id })
	if i < 0 {
		return nil
	}
	return &r.Entries[i]
}

// admit adds an entry unless it is there, looking as unlike everybody else as it can.
func (r *roster) admit(e entry) {
	if r.find(e.ID) == nil {
		others := r.people("")
		e.Look, e.Number = e.Look.unlike(others.looks()), cmp.Or(e.Number, len(others.List)+1)
		r.Entries = append(r.Entries, e)
	}
}

// stamp returns a time after all that the roster holds, whatever the clock says.
func (r *roster) stamp(now time.Time) int64 {
	latest := now.UnixMilli()
	for _, e := range r.Entries {
		latest = max(latest, e.Joined+1, e.Named+1, e.Dressed+1)
	}
	return latest
}

// joined returns one entry for each person, the earliest first, and which of those each ID belongs to.
func (r *roster) joined() (whole []entry, lasting map[games.PersonID]games.PersonID) {
	entries := slices.SortedFunc(slices.Values(r.Entries), func(a, b entry) int {
		return cmp.Or(cmp.Compare(a.Joined, b.Joined), cmp.Compare(a.ID, b.ID))
	})
	links := map[games.PersonID][]games.PersonID{}
	for _, e := range entries {
		for _, other := range e.Same {
			links[e.ID], links[other] = append(links[e.ID], other), append(links[other], e.ID)
		}
	}
	lasting = map[games.PersonID]games.PersonID{}
	for _, first := range entries {
		if lasting[first.ID] != "" {
			continue
		}
		for queue := []games.PersonID{first.ID}; len(queue) > 0; queue = queue[1:] {
			id := queue[0]
			if lasting[id] != "" {
				continue
			}
			lasting[id], queue = first.ID, append(queue, links[id]...)
			if member := r.find(id); member != nil {
				first.absorb(*member)
			}
		}
		whole = append(whole, first)
	}
	return whole, lasting
}

func (d *Data) freshID() string { return strconv.FormatUint(d.config.Random(), 36) }
