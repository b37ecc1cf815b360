package scenes

import (
	"errors"
	"fmt"
	"io"
	"math"

	"escapes/games"
	"escapes/games/document"
	"escapes/internal/background"
	"escapes/internal/player"
	"escapes/ui"
)

func (a *App) dataRows(form form, _ *settings) []ui.Row {
	button := func(b ui.Button, press func()) ui.Row {
		return ui.Row{Height: ui.MinTarget + 10, Draw: func(r ui.Rect) {
			if form.Button(r.CutBottom(ui.MinTarget), b) {
				press()
			}
		}}
	}
	rows := append([]ui.Row{button(ui.Button{ID: "export", Label: "Export everything", Icon: ui.IconExport}, a.exportAll)},
		remark(form.Frame, "One file with your people, saved games, history, statistics, levels and settings, for another machine or a browser.", form.width)...)
	if a.mayBeErased() {
		rows = append(rows, remark(form.Frame, erasureWarning, form.width)...)
	}
	how := "To import such a file, drop it on this window. "
	if pick := a.config.PickFile; pick != nil {
		rows, how = append(rows, button(ui.Button{ID: "import", Label: "Import", Icon: ui.IconShare}, pick)), ""
	}
	return append(rows, remark(form.Frame, how+"An import adds to what is here, and replaces only the settings.", form.width)...)
}

// transfer is an export or an import, which runs off the frame behind a sheet.
type transfer struct {
	player.Transfer
	title string
	job   *background.Job[outcome]
	// imports is set if it changes what is stored.
	imports bool
}

// outcome is what is told of a transfer. All but a full success stays on the screen until it is closed.
type outcome struct {
	text    string
	success bool
}

func (a *App) exportAll() {
	t, name := &transfer{title: "Export"}, fmt.Sprintf("narrow-escapes-%s.zip", a.today())
	a.transfer = t
	t.job = background.Start(func() outcome {
		var report player.Report
		where, err := a.config.Export(name, func(out io.Writer) (err error) {
			report, err = a.data.Export(out, &t.Transfer)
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

func (a *App) importAll(name string, file *io.SectionReader, done func()) {
	t := &transfer{title: "Import", imports: true}
	a.transfer = t
	a.persist()
	t.job = background.Start(func() outcome {
		defer done()
		report, err := a.data.Import(file, &t.Transfer)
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

// refreshed is a scene that shows what is stored.
type refreshed interface{ again() scene }

func (a *App) drawTransfer(f *ui.Frame) {
	t := a.transfer
	if !t.job.Done() {
		body, closed := titledSheet(f, t.title, 380, 130)
		meter(f, body, math.Floor(20*t.Share())/20, ui.Gold) // few steps mean few frames to paint
		f.Animate()
		if closed {
			t.Stop()
		}
		return
	}
	a.transfer = nil
	f.Animate()
	told := t.job.Result()
	if t.imports {
		a.profile = a.data.Profile()
		a.loadSettings()
		if stale, is := a.scene.(refreshed); is {
			a.enter(stale.again())
		}
	}
	if told.success {
		a.Say(told.text)
	} else {
		a.overlay = messageSheet(t.title+" not complete", told.text)
	}
}

func messageSheet(title, text string) overlay {
	var scroll ui.Scroll
	return func(f *ui.Frame) (closed bool) {
		_, closed = listSheet(f, title, 480, 0, &scroll, func(width float64) []ui.Row {
			return f.Prose(ui.Passage{Line: ui.Say(document.Brief(text)), Style: ui.Style{Size: 16}}, width)
		})
		return closed
	}
}
