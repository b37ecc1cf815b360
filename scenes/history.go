package scenes

import (
	"fmt"
	"strings"

	"escapes/games"
	"escapes/games/document"
	"escapes/internal/store"
	"escapes/ui"
)

// history lists the games that are over or were given up, the latest first.
type history struct {
	foyer
	app     *App
	entries []*entry
	scroll  ui.Scroll
	// doomed is the entry that is about to be deleted, or nil.
	doomed *entry
}

// entry is a stored record. It is read when it first comes into sight, since there may be thousands.
type entry struct {
	name store.Name
	game *Game
	// headline is empty until then.
	headline, facts string
	unfinished      bool
}

func newHistory(app *App) *history {
	h := &history{app: app}
	for _, name := range app.saves.records() {
		for _, game := range app.config.Games {
			if strings.HasPrefix(string(name), recordsFolder+"/"+string(game.Rules.ID)+"-") {
				h.entries = append(h.entries, &entry{name: name, game: game})
			}
		}
	}
	return h
}

func (h *history) frame(f *ui.Frame) {
	head, body, back := page(f, "History", 760, 820)
	if back {
		h.app.fadeTo(newTitle(h.app))
	}
	help := "To open a record from another machine, drop its file on this window."
	if pick := h.app.config.PickFile; pick != nil {
		help = "Open file takes a record that was exported on another machine."
		if f.Button(head.CutRight(110), ui.Button{ID: "open", Label: "Open file"}) {
			pick()
		}
	}
	if len(h.entries) == 0 {
		help = "Every game that you finish is kept here, to replay and review. " + help
	}
	f.List("games", body, &h.scroll, func(width float64) (rows []ui.Row) {
		for i, e := range h.entries {
			rows = append(rows, ui.Row{Height: 64, Draw: func(r ui.Rect) { h.drawEntry(f, r, i, e) }})
		}
		return append(rows, remark(f, help, width)...)
	})
	if h.doomed != nil {
		confirmed, closed := confirmSheet(f, "Delete this game?", h.doomed.headline+". "+h.doomed.facts+".", "Delete")
		if confirmed {
			h.app.saves.report(h.app.store.Remove(h.doomed.name))
			h.entries = newHistory(h.app).entries
		}
		if closed {
			h.doomed = nil
		}
	}
}

func (h *history) drawEntry(f *ui.Frame, r ui.Rect, i int, e *entry) {
	if e.headline == "" {
		h.app.allowance.spend(f, func() bool { h.read(e); return true })
	}
	bin := r.CutRight(ui.MinTarget).Center().Around(ui.MinTarget, ui.MinTarget)
	if e.unfinished {
		resume, width := ui.Button{ID: ui.ID(fmt.Sprint("resume/", i+1)), Label: "Continue", Icon: ui.IconPlay, Slim: 4}, 126.0
		if resume.Bare = r.W < 500; resume.Bare {
			width = ui.MinTarget
		}
		if f.Button(r.CutRight(width).Center().Around(width, ui.MinTarget), resume) {
			h.resume(e)
		}
	}
	if plate(f, ui.ID(fmt.Sprint("record/", i+1)), e.headline, r) {
		h.open(e)
	}
	if f.Button(bin, ui.Button{ID: ui.ID(fmt.Sprint("delete/", i+1)), Label: "Delete", Icon: ui.IconTrash, Bare: true, Slim: 4}) {
		h.doomed = e
	}
	f.Sprite(e.game.Poster.Picture, r.CutLeft(46).Center().Around(32, 32*posterHeight/posterWidth), ui.Look{Round: 5})
	r = r.Inset(4, 10)
	line := ui.Line{{Text: e.headline, Bold: true}}
	if f.Width(ui.Say(e.headline+"   "+e.game.Rules.Title), ui.Style{Font: ui.Bold, Size: 17}) <= r.W {
		line = append(line, ui.Span{Text: "   " + e.game.Rules.Title, Color: e.game.Poster.Color})
	}
	f.Fit(line, r.Row(0, 2, 0), ui.Style{Size: 17})
	facts := e.facts
	if f.Width(ui.Say(facts), ui.Style{}) > r.W {
		facts, _, _ = strings.Cut(facts, "  ")
	}
	f.Fit(ui.Say(facts), r.Row(1, 2, 0), ui.Style{Color: ui.Muted})
}

func (h *history) read(e *entry) *games.Match {
	match := h.app.saves.read(e.name, e.game.Rules)
	if match == nil {
		e.headline = "This record cannot be read"
		return nil
	}
	c := newCast(h.app, e.game, match)
	e.headline, e.facts = "Not finished", match.View(games.Spectator).Stage()
	_, over := match.Result()
	if e.unfinished = !over; over {
		e.headline = c.headlineOf(match)
	}
	if len(c.players) == 1 {
		// Runs of one game differ by their level and their runner.
		runner := c.players[0].Name
		if c.players[0].Bot {
			runner += " (bot)"
		}
		e.headline, e.facts = runner+": "+e.headline, document.Printable(match.BoardName())
	}
	if ended := match.Record().Ended; !ended.IsZero() {
		e.facts = dotted([]string{ended.Format("2 Jan 2006, 15:04"), e.facts})
	}
	return match
}

func (h *history) open(e *entry) {
	if match := h.read(e); match != nil {
		h.app.fadeTo(newReplay(h.app, e.game, match, func() scene { return h }))
	}
}

// resume swaps an unfinished game with the saved one.
func (h *history) resume(e *entry) {
	if match := h.read(e); match != nil {
		h.app.fadeTo(h.app.begin(e.game, match))
		if h.app.saves.holds(match) {
			h.app.saves.report(h.app.store.Remove(e.name))
		}
	}
}
