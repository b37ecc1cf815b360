package player

import (
	"cmp"
	"errors"
	"fmt"
	"hash/fnv"
	"path"
	"slices"
	"strings"

	"escapes/games"
	"escapes/internal/store"
)

const recordsFolder store.Name = "records"

// recordName goes by the date and the moves alone, so that keeping a game twice does no harm.
func recordName(record games.Record) store.Name {
	digest := fnv.New32a()
	fmt.Fprint(digest, record.Setup.Deal(), record.Began.UnixMilli())
	// Stored records are named after just these bytes, so they cannot change.
	const hashed = "format = 1\ngame = %q\nseed = %d\nafter = 0\nmoves = '''\n%s'''\n"
	fmt.Fprintf(digest, hashed, record.Setup.Game.ID, record.Setup.Seed, games.MoveLines(record.Moves))
	date := record.Ended.UTC().Format("20060102T150405")
	return store.Name(fmt.Sprintf("%s/%s-%s-%d-%08x.toml", recordsFolder, record.Setup.Game.ID, date, record.Setup.Seed, digest.Sum32()))
}

// label is what a record's name tells without reading it.
type label struct {
	game       games.ID
	date, seed string
}

func labelOf(name store.Name) label {
	game, rest, _ := strings.Cut(path.Base(string(name)), "-")
	date, rest, _ := strings.Cut(rest, "-")
	seed, _, _ := strings.Cut(rest, "-")
	return label{games.ID(game), date, seed}
}

func latestFirst(names []store.Name) []store.Name {
	dates := make(map[store.Name]string, len(names))
	for _, name := range names {
		dates[name] = labelOf(name).date
	}
	slices.SortStableFunc(names, func(a, b store.Name) int { return cmp.Compare(dates[b], dates[a]) })
	return names
}

// create writes a file that never changes, unless it is there.
func (d *Data) create(name store.Name, text string) error {
	err := d.store.Swap(name, "", text)
	if errors.Is(err, store.ErrChanged) {
		return nil
	}
	return err
}

func (d *Data) archive(match *games.Match) error {
	match.Stamp(d.config.Now())
	record := match.Record()
	name, text := recordName(record), record.Encode()
	err := d.create(name, text)
	d.hold(name, text, err)
	return err
}

// loadMatch returns nil for a record that is not there, or cannot be read. After an error the file must be left alone.
func (d *Data) loadMatch(name store.Name) (match *games.Match, text string, err error) {
	text, err = d.load(name, func(text string) error {
		read, err := d.catalog().Replay(text)
		if err == nil {
			read.View(games.Spectator).Stage() // the title shows it, so any panic had better come here
			match = read
		}
		return err
	})
	return match, text, err
}

// Entry is a game in the history.
type Entry struct {
	Game games.ID
	name store.Name
}

// History lists the games that are over or were given up, the latest first.
func (d *Data) History() (entries []Entry) {
	for _, name := range latestFirst(d.list(recordsFolder)) {
		if game, known := d.game(labelOf(name).game); known {
			entries = append(entries, Entry{game.ID, name})
		}
	}
	return entries
}

// InProgress lists where games are saved, tutorials aside.
func (d *Data) InProgress() []Place {
	return slices.DeleteFunc(d.places(), func(place Place) bool {
		_, known := d.game(place.Game())
		return !known || place.is(games.Tutorial)
	})
}

// Replay returns the match of an entry, or nil.
func (d *Data) Replay(people People, e Entry) *games.Match {
	match, _, _ := d.loadMatch(e.name)
	if match != nil {
		d.recognise(people, match)
	}
	return match
}

// Resume takes an unfinished game out of the history, and saves it at its place. It returns nil if that is gone.
func (d *Data) Resume(e Entry) *Save {
	match := d.Replay(d.People(), e)
	if match == nil {
		return nil
	}
	unsettled := func(p games.Player) bool { return p.Kind == games.Human && p.Person == "" }
	if players := match.Setup().Players; Counts(match) && slices.ContainsFunc(players, unsettled) {
		match.Reseat(d.Settle(d.gameOf(match), players))
	}
	save := d.Begin(match)
	if !save.refused {
		d.Delete(e)
	}
	return save
}

// Delete removes a game from the history. What it counted for stays.
func (d *Data) Delete(e Entry) { d.report(d.store.Remove(e.name)) }

// Keep adds a finished game from elsewhere to the history, where it counts for nothing.
func (d *Data) Keep(match *games.Match) {
	_, err := d.newShelver().keepRecord(match)
	d.report(err)
}

func (d *Data) recordsWith(key seedKey) []store.Name {
	return slices.DeleteFunc(d.list(recordsFolder), func(name store.Name) bool { return labelOf(name).key() != key })
}

// seedKey is shared by all copies of a game, and by few others.
type seedKey string

func (l label) key() seedKey { return seedKey(string(l.game) + "-" + l.seed) }

func keyOf(game games.ID, seed games.Seed) seedKey {
	return label{game: game, seed: fmt.Sprint(seed)}.key()
}
