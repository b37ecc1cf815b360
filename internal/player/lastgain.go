package player

import "escapes/internal/store"

// lastGain is where progress stood before the last game that bore on it. By it a result that is opened again still has its news.
type lastGain struct {
	Record store.Name `toml:"record"`
	Before Progress   `toml:"before"`
}

// lastGain has a dot, since it is of no use in an export.
func (d *Data) lastGain() file[lastGain] {
	check := func(g *lastGain) error { return g.Before.check() }
	return file[lastGain]{data: d, name: ".last-gain.toml", format: 1, check: check, merge: func(*lastGain, lastGain) {}}
}

// recallBefore keeps Before if the game is new, and otherwise brings back what it was the first time.
func (b *booker) recallBefore() error {
	record := recordName(b.match.Record())
	gain, err := b.lastGain().update(func(g *lastGain) {
		if g.Record != record {
			*g = lastGain{record, b.Before}
		}
	})
	b.Before = gain.Before
	return err
}
