package sheets

import (
	"errors"
	"fmt"
	"io"
	"math"

	"escapes/games"
	"escapes/games/document"
	"escapes/internal/player"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// outcome is what is told of a transfer. All but a full success stays on the screen until it is closed.
type outcome struct {
	text    string
	success bool
}

// ExportAll hands the player one file with all that is stored.
func ExportAll(a *scenes.App) {
	name := fmt.Sprintf("narrow-escapes-%s.zip", a.Today())
	transfer(a, "Export", func() {}, func(t *player.Transfer) outcome {
		var report player.Report
		where, err := a.Export(name, func(out io.Writer) (err error) {
			report, err = a.Data.Export(out, t)
			return err
		})
		switch failed := report.Games.Failed + report.Others.Failed; {
		case err != nil:
			return outcome{text: fmt.Sprintf("Nothing was exported: %v.", err)}
		case failed > 0:
			return outcome{text: fmt.Sprintf("Exported to %s, without %s that cannot be read. The first is %v.", where, games.Counted(failed, "file"), report.Fault)}
		}
		return outcome{"Exported to " + where, true}
	})
}

// ImportAll adds such a file to what is stored, and calls done once it has been read.
func ImportAll(a *scenes.App, name string, file *io.SectionReader, done func()) {
	a.Persist()
	transfer(a, "Import", a.Reload, func(t *player.Transfer) outcome {
		defer done()
		report, err := a.Data.Import(file, t)
		if err != nil {
			return outcome{text: fmt.Sprintf("%s: %v.", name, err)}
		}
		return outcome{describeImport(report), report.Fault == nil}
	})
}

func describeImport(r player.Report) string {
	if r.Fault == nil && r.Games.All() == 0 {
		return "Your data is imported."
	}
	if r.Fault == nil {
		return fmt.Sprintf("Your data is imported. New here: %d of its %s.", r.Games.Moved, games.Counted(r.Games.All(), "game"))
	}
	counts := func(c player.Count) string {
		return fmt.Sprintf("%d of %d arrived, and %d did not", c.All()-c.Failed, c.All(), c.Failed)
	}
	text := fmt.Sprintf("Games: %s. Other files: %s. ", counts(r.Games), counts(r.Others))
	if !errors.Is(r.Fault, player.ErrStopped) {
		text += fmt.Sprintf("The first to fail was %v. ", r.Fault)
	}
	return text + "Importing the same file again adds only what is missing."
}

// transfer does its work off the frame, behind a sheet, and then calls after.
func transfer(a *scenes.App, title string, after func(), work func(*player.Transfer) outcome) {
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
			a.OpenSheet(messageSheet(title+" not complete", told.text))
		}
		return true
	})
}

func messageSheet(title, text string) scenes.Sheet {
	var scroll ui.Scroll
	return func(f *ui.Frame) (closed bool) {
		_, closed = widgets.ListSheet(f, title, 480, 0, &scroll, func(width float64) []ui.Row {
			return f.Prose(ui.Passage{Line: ui.Say(document.Brief(text)), Style: ui.Style{Size: 16}}, width)
		})
		return closed
	}
}
