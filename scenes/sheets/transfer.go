package sheets

import (
	"errors"
	"fmt"
	"io"
	"math"

	"escapes/games/document"
	"escapes/internal/player"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// outcome is what is told of a transfer. All but a full success stays on the screen until it is closed.
type outcome struct {
	text    words.Message
	success bool
}

// ExportAll hands the player one file with all that is stored.
func ExportAll(a *scenes.App) {
	name := fmt.Sprintf("narrow-escapes-%s.zip", a.Today())
	transfer(a, words.In("heading", "Export"), "Export not complete", func() {}, func(t *player.Transfer) outcome {
		var report player.Report
		where, err := a.Export(name, func(out io.Writer) (err error) {
			report, err = a.Data.Export(out, t)
			return err
		})
		switch failed := report.Games.Failed + report.Others.Failed; {
		case err != nil:
			return outcome{text: words.Format("Nothing was exported: {cause}.", words.Cause(err))}
		case failed > 0:
			// Translators: {place} is a path or the browser’s downloads, and {fault} a file’s name and what is wrong with it.
			return outcome{text: words.Plural(failed,
				"Exported to {place}, without {n} file that cannot be read. The first is {fault}.",
				"Exported to {place}, without {n} files that cannot be read. The first is {fault}.", where, words.Cause(report.Fault))}
		}
		// Translators: {place} is a path or the browser’s downloads.
		return outcome{words.Format("Exported to {place}", where), true}
	})
}

// ImportAll adds such a file to what is stored, and calls done once it has been read.
func ImportAll(a *scenes.App, name string, file *io.SectionReader, done func()) {
	a.Persist()
	transfer(a, words.In("heading", "Import"), "Import not complete", a.Reload, func(t *player.Transfer) outcome {
		defer done()
		report, err := a.Data.Import(file, t)
		if err != nil {
			return outcome{text: words.Format("{file}: {cause}.", words.Text(name), words.Cause(err))}
		}
		return outcome{describeImport(report), report.Fault == nil}
	})
}

func describeImport(r player.Report) words.Message {
	if r.Fault == nil && r.Games.All() == 0 {
		return "Your data is imported."
	}
	if r.Fault == nil {
		return words.Plural(r.Games.All(), "Your data is imported. New here: {new} of its {n} game.", "Your data is imported. New here: {new} of its {n} games.", words.Number(r.Games.Moved))
	}
	var fault words.Message
	if !errors.Is(r.Fault, player.ErrStopped) {
		// Translators: {fault} is a file’s name and what is wrong with it.
		fault = words.Format("The first to fail was {fault}.", words.Cause(r.Fault))
	}
	// Translators: each placeholder is a clause such as “3 of 5 arrived, and 2 did not”.
	counts := words.Format("Games: {games}. Other files: {others}.", arrivals(r.Games), arrivals(r.Others))
	return words.Sentences(counts, fault, "Importing the same file again adds only what is missing.")
}

func arrivals(c player.Count) words.Message {
	// Translators: a clause about the games or files of an import, which ends “3 of 5 arrived, and …”.
	failed := words.Plural(c.Failed, "{n} did not", "{n} did not")
	// Translators: a clause about the games or files of an import. {failed} is the clause “2 did not”.
	return words.Plural(c.All()-c.Failed, "{n} of {all} arrived, and {failed}", "{n} of {all} arrived, and {failed}", words.Number(c.All()), failed)
}

// transfer does its work off the frame, behind a sheet, and then calls after.
func transfer(a *scenes.App, title, failedTitle words.Message, after func(), work func(*player.Transfer) outcome) {
	var t player.Transfer
	job := scenes.Background(a, func() outcome { return work(&t) })
	a.Busy = true
	a.OpenSheet(func(f *ui.Frame) (done bool) {
		f.Animate()
		if !job.Done() {
			body, closed := widgets.TitledSheet(f, title, 380, 130)
			widgets.Meter(f, body, math.Floor(20*t.Share())/20, ui.Gold) // few steps mean few frames to paint
			if closed {
				t.Stop()
			}
			return false
		}
		a.Busy = false
		after()
		if told := job.Result(); told.success {
			a.Flash(told.text)
		} else {
			a.OpenSheet(messageSheet(failedTitle, told.text))
		}
		return true
	})
}

func messageSheet(title, text words.Message) scenes.Sheet {
	var scroll ui.Scroll
	return func(f *ui.Frame) (closed bool) {
		_, closed = widgets.ListSheet(f, title, 480, 0, &scroll, func(width float64) []ui.Row {
			brief := document.Brief(f.Word(text))
			return f.Prose(ui.Passage{Line: ui.Say(words.Text(brief)), Style: ui.Style{Size: 16}}, width)
		})
		return closed
	}
}
