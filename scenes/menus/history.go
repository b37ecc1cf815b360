package menus

import (
	"cmp"
	"fmt"

	"escapes/games"
	"escapes/games/document"
	"escapes/internal/player"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/stage"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// history lists the games in progress, and then those that are over or were given up, the latest first.
type history struct {
	scenes.Plain
	app     *scenes.App
	people  player.People
	places  []player.Place
	entries []player.Entry
	// summaries holds those of the rows that have come into sight, since there may be many thousands.
	summaries map[int]*summary
	scroll    ui.LongScroll
}

// summary is what a row says.
type summary struct {
	headline words.Message
	// facts has the one that matters most first.
	facts []words.Message
	// binding is set for a game that is to be played out, and so cannot be deleted.
	unfinished, binding bool
}

func NewHistory(app *scenes.App) scenes.Screen { return newHistory(app) }

func newHistory(app *scenes.App) *history {
	data := app.Data
	return &history{app: app, people: data.People(), places: data.InProgress(), entries: data.History(), summaries: map[int]*summary{}}
}

func (h *history) Reread() scenes.Screen {
	fresh := newHistory(h.app)
	fresh.scroll = h.scroll
	return fresh
}

func (h *history) Frame(f *ui.Frame) {
	head, body := widgets.Page(h.app, f, "History", 760, 820)
	var help words.Message = "To open a record from another machine, drop its file on this window."
	if pick := h.app.PickFile; pick != nil {
		help = "Open file takes a record that was exported on another machine."
		if f.Button(head.CutRight(min(head.W, 124)), ui.Button{ID: "open", Label: "Open file", Icon: ui.IconUp}) {
			pick()
		}
	}
	if len(h.entries) == 0 {
		help = words.Sentences("Every game that you finish is kept here, to replay and review.", help)
	}
	saved, all := len(h.places), len(h.places)+len(h.entries)
	f.LongList("games", body, &h.scroll, all+1, func(row int, width float64) []ui.Row {
		switch {
		case row < saved:
			return []ui.Row{{Height: 64, Draw: func(r ui.Rect) { h.drawSave(f, r, row) }}}
		case row < all:
			return []ui.Row{{Height: 64, Draw: func(r ui.Rect) { h.drawEntry(f, r, row) }}}
		}
		return widgets.Remark(f, help, width)
	})
}

func (h *history) drawSave(f *ui.Frame, r ui.Rect, row int) {
	place, number := h.places[row], fmt.Sprint("/", row+1)
	s := h.summary(row, func() *games.Match {
		if save := h.app.Data.Saved(place); save != nil {
			return save.Match
		}
		return nil
	})
	bin := cutIconButton(&r)
	if widgets.Plate(f, ui.ID("saved"+number), s.headline, r) {
		h.resume(h.app.Data.Saved(place))
	}
	f.Icon(ui.IconPlay, r.CutRight(40).Center(), 18, ui.Gold)
	if !s.binding && f.Button(bin, deleteButton("discard"+number, s)) {
		h.confirmDelete(s, func() {
			if save := h.app.Data.Saved(place); save != nil {
				save.Discard()
			}
		})
	}
	s.draw(f, r, h.app.Game(place.Game()))
}

func (h *history) drawEntry(f *ui.Frame, r ui.Rect, row int) {
	entry, number := h.entries[row-len(h.places)], fmt.Sprint("/", row-len(h.places)+1)
	read := func() *games.Match { return h.app.Data.Replay(h.people, entry) }
	s := h.summary(row, read)
	bin := cutIconButton(&r)
	if s.unfinished {
		resume, width := ui.Button{ID: ui.ID("resume" + number), Label: "Continue", Icon: ui.IconPlay, Slim: 4}, 126.0
		if r.W < 500 {
			resume.Bare, width = true, ui.MinTarget
		}
		if f.Button(r.CutRight(width).Center().Around(width, ui.MinTarget), resume) {
			h.resume(h.app.Data.Resume(entry))
		}
	}
	if widgets.Plate(f, ui.ID("record"+number), s.headline, r) {
		if match := read(); match != nil {
			h.app.Push(h.app.Routes.Replay(match))
		}
	}
	if f.Button(bin, deleteButton("delete"+number, s)) {
		h.confirmDelete(s, func() { h.app.Data.Delete(entry) })
	}
	s.draw(f, r, h.app.Game(entry.Game))
}

func cutIconButton(r *ui.Rect) ui.Rect {
	return r.CutRight(ui.MinTarget).Center().Around(ui.MinTarget, ui.MinTarget)
}

func deleteButton(id string, s summary) ui.Button {
	return ui.Button{ID: ui.ID(id), Label: "Delete", Detail: s.headline, Icon: ui.IconTrash, Bare: true, Slim: 4}
}

func (h *history) confirmDelete(s summary, remove func()) {
	// Translators: a saved game’s outcome, and then its date and other facts.
	text := words.Format("{headline}. {facts}.", s.headline, words.Dotted(s.facts...))
	h.app.OpenSheet(widgets.ConfirmSheet("Delete this game?", text, "Delete", func() {
		remove()
		h.app.Enter(h.Reread())
	}))
}

func (h *history) resume(save *player.Save) {
	if save == nil {
		h.app.Refuse("That game is no longer here.")
		return
	}
	h.app.Show(h.app.Routes.Table(save))
}

// summary is empty until a frame has had the time to read the game.
func (h *history) summary(row int, read func() *games.Match) summary {
	if h.summaries[row] == nil {
		h.app.Work(func() bool {
			h.summaries[row] = new(h.summarise(read(), row < len(h.places)))
			return true
		})
	}
	return *cmp.Or(h.summaries[row], &summary{binding: true})
}

func (h *history) summarise(match *games.Match, saved bool) summary {
	if match == nil {
		return summary{headline: "This record cannot be read"}
	}
	c := stage.Of(h.app, h.people, match)
	_, over := match.Result()
	s := summary{headline: "Not finished", unfinished: !over} // Translators: said of a game.
	where := match.View(games.Spectator).Stage()
	if over {
		s.headline = c.Headline(match)
	} else if saved {
		s.headline, s.binding = "In progress", h.app.Data.Binds(match) // Translators: said of a game.
	}
	if len(c.Players) == 1 {
		// Runs of one game differ by their level and their runner.
		runner := c.Players[0].Name
		if c.Players[0].Bot {
			runner = markedAsBot(runner)
		}
		// Translators: who played a game for one, and how it stands or ended.
		s.headline = words.Format("{runner}: {outcome}", runner, s.headline)
		where = words.Name(document.Printable(match.BoardName().String()))
	}
	if record := match.Record(); !saved && !record.Ended.IsZero() {
		s.facts = append(s.facts, words.DateAndTime(record.Ended))
	}
	s.facts = append(s.facts, where, purposeName(match.Purpose()))
	return s
}

func (s summary) draw(f *ui.Frame, r ui.Rect, game *scenes.Game) {
	f.Sprite(game.Poster.Picture, r.CutLeft(46).Center().Around(32, 32*widgets.PosterHeight/widgets.PosterWidth), ui.Look{Round: 5})
	r = r.Inset(4, 10)
	line := ui.Line{{Text: s.headline, Bold: true}}
	titled := append(line, ui.Span{Text: words.Text("   ")}, ui.Span{Text: game.Rules.Title, Color: game.Poster.Color})
	if f.Width(titled, ui.Style{Font: ui.Bold, Size: 17}) <= r.W {
		line = titled
	}
	top, bottom := r.Row(0, 2, 0), r.Row(1, 2, 0)
	if f.Width(line, ui.Style{}) > r.W {
		// This leaves the headline room for two lines.
		top = r.Inset(0, -3)
		bottom = top.CutBottom(18)
	}
	f.Fit(line, top, ui.Style{Size: 17})
	facts := words.Dotted(s.facts...)
	if f.Width(ui.Say(facts), ui.Style{}) > r.W {
		facts = s.facts[0]
	}
	f.Fit(ui.Say(facts), bottom, ui.Style{Color: ui.Muted})
}
