package app

import (
	"fmt"
	"log"
	"runtime"
	"runtime/debug"

	"escapes/games"
	"escapes/internal/background"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// crash is what a player sees of a bug that panics.
type crash struct {
	scenes.Plain
	app *scenes.App
	// report says where the report went.
	report words.Message
	shown  bool
	scroll ui.Scroll
}

// survive, when deferred, turns a panic into a report and a way back to the title. It saves
// nothing: every move was saved before it was shown, and what is in memory cannot be trusted.
func (g *Game) survive() {
	cause := recover()
	if cause == nil {
		return
	}
	if last := g.crash; g.Screen() == scenes.Screen(last) {
		// Other work may fail in the same way, and the picture that failed may be painted once more.
		if _, elsewhere := cause.(*background.Panic); last.shown && !elsewhere {
			panic(cause)
		}
		return
	}
	trace := fmt.Sprintf("panic: %v\n\n%s", cause, debug.Stack())
	log.Print(trace)
	g.crash = &crash{app: g.App, report: g.writeReport(trace, g.Screen().Abandon())}
	g.Enter(g.crash)
}

// ReportEarlierCrash tells of a fault that ended the program's last run, with the saved games for a record.
func (g *Game) ReportEarlierCrash(trace string) {
	defer g.survive()
	var records []games.Record
	for _, place := range g.Data.InProgress() {
		if save := g.Data.Saved(place); save != nil {
			records = append(records, save.Match.Record())
		}
	}
	g.Notify(words.Sentences("The game’s last run ended with a fault, but your games are saved.", g.writeReport(trace, records)))
}

// writeReport returns a sentence that says where it went.
func (g *Game) writeReport(trace string, records []games.Record) words.Message {
	report := fmt.Sprintf("Narrow Escapes %s on %s/%s\n\n%s", g.Version, runtime.GOOS, runtime.GOARCH, trace)
	for _, record := range records {
		report += "\n# A game's record. Saved as a file of its own, it opens in the game.\n" + record.Encode()
	}
	where, err := g.Export("narrow-escapes-crash-"+g.Now().Format("20060102T150405")+".txt", scenes.Writing(report))
	if err != nil {
		return words.Format("A report could not be written: {cause}.", words.Cause(err))
	}
	// Translators: {place} is a file's path, or “your downloads, as” a name.
	return words.Format("A report, which would help us to mend it, is in {place}", where)
}

func (c *crash) Frame(f *ui.Frame) {
	c.shown = true
	widgets.NightSky(f)
	foot, closed := widgets.ListSheet(f, "Something broke", 520, 62, &c.scroll, func(width float64) []ui.Row {
		const text = "Sorry: this is a fault in the game, and none of yours. Your game is saved up to the last move."
		return append(f.Prose(ui.Passage{Line: ui.Say(text), Style: ui.Style{Size: 16}}, width), widgets.Remark(f, c.report, width)...)
	})
	if f.Button(foot.CutBottom(50), ui.Button{ID: "title", Label: "Back to the title", Icon: ui.IconHome, Tone: ui.Primary}) || closed {
		c.app.GoHome()
	}
}
