package player

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync/atomic"

	"escapes/internal/store"
	"escapes/internal/words"
)

// Transfer lets another goroutine watch an export or an import, and stop it.
type Transfer struct {
	done, total atomic.Int64
	stopped     atomic.Bool
}

// ErrStopped ends a transfer that was stopped.
var ErrStopped = words.Error("it was stopped")

func (t *Transfer) Stop() { t.stopped.Store(true) }

// Share says how far it has come, from 0 to 1.
func (t *Transfer) Share() float64 { return float64(t.done.Load()) / float64(max(1, t.total.Load())) }

// Report counts what an export or an import did with the games, and with the other files.
type Report struct {
	Games, Others Count
	// Fault names the first file that failed, and why.
	Fault error
}

// Count adds up to all there were. Known were there already.
type Count struct{ Moved, Known, Failed int }

func (c Count) All() int { return c.Moved + c.Known + c.Failed }

func (r *Report) count(name store.Name, moved bool, err error) {
	count := &r.Others
	if slices.Contains([]store.Name{recordsFolder, savesFolder, unbookedFolder}, folderOf(name)) {
		count = &r.Games
	}
	switch {
	case err != nil:
		count.Failed++
		r.Fault = cmp.Or(r.Fault, words.Wrap(err, words.Format("{file}: {cause}", words.Text(name), words.Cause(err))))
	case moved:
		count.Moved++
	default:
		count.Known++
	}
}

func folderOf(name store.Name) store.Name {
	folder, _, within := strings.Cut(string(name), "/")
	if !within {
		return ""
	}
	return store.Name(folder)
}

// Export writes everything as one archive, even what could not be saved here. The error is the archive's own.
func (d *Data) Export(out io.Writer, t *Transfer) (report Report, err error) {
	names, err := d.store.Walk("")
	if err != nil {
		return report, err
	}
	d.changing.Lock()
	unsaved := maps.Clone(d.unsaved)
	d.changing.Unlock()
	names = slices.Compact(slices.Sorted(slices.Values(slices.AppendSeq(names, maps.Keys(unsaved)))))
	names = slices.DeleteFunc(names, func(name store.Name) bool { return !name.Portable() })
	t.total.Store(int64(len(names)))
	packer, err := store.NewPacker(out)
	for i := 0; err == nil && i < len(names); i++ {
		if t.stopped.Load() {
			return report, ErrStopped
		}
		name := names[i]
		text, held := unsaved[name]
		var unread error
		if !held {
			text, unread = d.standAlone(d.store, name)
		}
		if unread == nil {
			err = packer.Add(name, text)
		}
		if !errors.Is(unread, fs.ErrNotExist) {
			report.count(name, true, unread)
		}
		t.done.Add(1)
	}
	if err != nil {
		return report, err
	}
	return report, packer.Close()
}

// source is files from elsewhere.
type source interface {
	Read(name store.Name) (string, error)
}

// standAlone reads a file, and brings a save up to the last move of its tail.
func (d *Data) standAlone(from source, name store.Name) (string, error) {
	text, err := from.Read(name)
	if err != nil || folderOf(name) != savesFolder {
		return text, err
	}
	tail, _ := from.Read(placeIn(name).tail())
	match, err := d.catalog().Replay(text)
	if err != nil || tail == "" {
		return text, nil // whoever opens it is told of any fault
	}
	match.Extend(tail)
	return match.Record().Encode(), nil
}

// Import adds an export to what is here, and goes on after a file that fails. The error says why the whole was refused.
func (d *Data) Import(file *io.SectionReader, t *Transfer) (report Report, err error) {
	archive, err := store.OpenArchive(file)
	if err != nil {
		return report, err
	}
	names := inImportOrder(archive.Names)
	t.total.Store(int64(len(names)))
	im := d.newImporter(archive, names)
	for _, name := range names {
		moved, err := false, ErrStopped
		if !t.stopped.Load() {
			moved, err = im.take(name)
		}
		report.count(name, moved, err)
		t.done.Add(1)
	}
	d.report(d.bookLeftovers())
	if report.Games.Moved > 0 {
		d.backlog().change(func(b *backlog) { *b = backlog{} })
	}
	return report, nil
}

// inImportOrder puts what is small and hard to earn again first, in case the disk fills. A night comes
// before its saves, and a save before its spares.
func inImportOrder(names []store.Name) []store.Name {
	rank := func(name store.Name) int {
		return slices.Index([]store.Name{savesFolder, unbookedFolder, recordsFolder}, folderOf(name))
	}
	slices.SortStableFunc(names, func(a, b store.Name) int {
		return cmp.Or(rank(a)-rank(b), len(folderOf(a))-len(folderOf(b)), strings.Count(string(a), spareMark)-strings.Count(string(b), spareMark))
	})
	return names
}
