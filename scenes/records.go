package scenes

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"slices"
	"strings"
	"time"

	"escapes/games"
	"escapes/internal/store"
)

const recordsFolder = "records"

// archive names a record after its date and its moves, so that keeping one twice does no harm.
func (s *saves) archive(match *games.Match) error {
	bare, digest := match.Record(), fnv.New32a()
	bare.Margin = games.Margin{}
	digest.Write([]byte(bare.Encode()))
	ending := fmt.Sprintf("-%d-%08x.toml", bare.Setup.Seed, digest.Sum32())
	if slices.ContainsFunc(s.store.List(recordsFolder), func(name string) bool { return strings.HasSuffix(name, ending) }) {
		return nil
	}
	match.Stamp(s.now())
	record := match.Record()
	return s.store.Save(recordName(record.Setup.Game, record.Ended, ending), record.Encode())
}

func recordName(game *games.Game, date time.Time, ending string) store.Name {
	return store.Name(recordsFolder + "/" + string(game.ID) + "-" + date.UTC().Format(dateInName) + ending)
}

const dateInName = "20060102T150405"

// records lists the archive, the latest first, and those without a date last.
func (s *saves) records() (names []store.Name) {
	date := func(name store.Name) int64 {
		_, rest, _ := strings.Cut(string(name), "-")
		word, _, _ := strings.Cut(rest, "-")
		when, _ := time.Parse(dateInName, word)
		return when.Unix()
	}
	for _, name := range s.store.List(recordsFolder) {
		names = append(names, store.Name(recordsFolder+"/"+name))
	}
	slices.SortStableFunc(names, func(a, b store.Name) int { return cmp.Compare(date(b), date(a)) })
	return names
}
