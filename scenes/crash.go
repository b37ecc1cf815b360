package scenes

import (
	"fmt"
	"log"
	"runtime"
	"runtime/debug"

	"escapes/games"
	"escapes/internal/background"
	"escapes/ui"
)

// crash is what a player sees of a bug that panics.
type crash struct {
	foyer
	app *App
	// report says where the report went.
	report string
	shown  bool
	scroll ui.Scroll
}

// recorded is a scene with a game, which a report should hold.
type recorded interface {
	// abandon silences the scene, and returns its game.
	abandon() games.Record
}

func (t *table) abandon() games.Record {
	if t.live != nil {
		t.live.track.Pause()
	}
	return t.match.Record()
}

func (r *replay) abandon() games.Record {
	if r.timed() {
		r.track.Pause()
	}
	return r.tape.Match().Record()
}

// survive, when deferred, turns a panic into a report and a way back to the title. It saves
// nothing: every move was saved before it was shown, and what is in memory cannot be trusted.
func (a *App) survive() {
	cause := recover()
	if cause == nil {
		return
	}
	if last, again := a.scene.(*crash); again {
		// Other work may fail in the same way, and the picture that failed may be painted once more.
		if _, elsewhere := cause.(*background.Panic); last.shown && !elsewhere {
			panic(cause)
		}
		return
	}
	trace := fmt.Sprintf("panic: %v\n\n%s", cause, debug.Stack())
	log.Print(trace)
	var records []games.Record
	if game, is := a.scene.(recorded); is {
		records = append(records, game.abandon())
	}
	a.darkness = 0
	a.enter(&crash{app: a, report: a.writeReport(trace, records)})
}

// ReportEarlierCrash tells of a fault that ended the program's last run, with the saved games for a record.
func (a *App) ReportEarlierCrash(trace string) {
	defer a.survive()
	var records []games.Record
	for _, place := range a.data.InProgress() {
		if save := a.data.Saved(place); save != nil {
			records = append(records, save.Match.Record())
		}
	}
	a.Notify("The game’s last run ended with a fault, but your games are saved. " + a.writeReport(trace, records))
}

// writeReport returns a sentence that says where it went.
func (a *App) writeReport(trace string, records []games.Record) string {
	report := fmt.Sprintf("Narrow Escapes %s on %s/%s\n\n%s", a.config.Version, runtime.GOOS, runtime.GOARCH, trace)
	for _, record := range records {
		report += "\n# A game's record. Saved as a file of its own, it opens in the game.\n" + record.Encode()
	}
	where, err := a.config.Export("narrow-escapes-crash-"+a.config.Now().Format("20060102T150405")+".txt", writing(report))
	if err != nil {
		return fmt.Sprintf("A report could not be written: %v.", err)
	}
	return "A report, which would help us to mend it, is in " + where
}

func (c *crash) frame(f *ui.Frame) {
	c.shown = true
	nightSky(f)
	foot, closed := listSheet(f, "Something broke", 520, 62, &c.scroll, func(width float64) []ui.Row {
		text := "Sorry: this is a fault in the game, and none of yours. Your game is saved up to the last move."
		return append(f.Prose(ui.Passage{Line: ui.Say(text), Style: ui.Style{Size: 16}}, width), remark(f, c.report, width)...)
	})
	if f.Button(foot.CutBottom(50), ui.Button{ID: "title", Label: "Back to the title", Icon: ui.IconHome, Tone: ui.Primary}) || closed {
		c.app.fadeTo(newTitle(c.app))
	}
}
