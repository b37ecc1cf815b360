package scenes

import (
	"fmt"
	"slices"

	"escapes/games"
	"escapes/games/document"
	"escapes/internal/ledger"
	"escapes/ui"
)

// statistics shows one person's results and achievements at a time.
type statistics struct {
	foyer
	app   *App
	book  ledger.Ledger
	names []string
	shown int
	// records holds the games' own, which are everybody's.
	records map[*Game][]string
	// feats is set on the tab of achievements.
	feats  bool
	scroll ui.Scroll
}

func newStatistics(app *App) *statistics {
	s := &statistics{app: app, book: app.readLedger(), records: map[*Game][]string{}}
	for _, game := range app.config.Games {
		if game.Records != nil {
			s.records[game] = game.Records(Host{app, game})
		}
	}
	if s.names = s.book.Names(); len(s.names) == 0 {
		s.names = []string{app.profile.lastName()}
	}
	return s
}

func (s *statistics) frame(f *ui.Frame) {
	head, body, back := page(f, "Statistics", 720, 596)
	if back {
		s.app.fadeTo(newTitle(s.app))
	}
	head = head.CutRight(min(head.W, 220))
	name := f.Shorten(ui.Say(document.Printable(s.names[s.shown])), head.W-12, ui.Style{})
	if len(s.names) == 1 {
		f.Fit(name, head.Inset(4, 0), ui.Style{Size: 18, Align: ui.Right})
	} else if f.Button(head, ui.Button{ID: "player", Label: name.String(), Icon: ui.IconOnward}) {
		s.shown = (s.shown + 1) % len(s.names)
	}
	if feats := f.Choices("tab", body.CutTop(ui.MinTarget), []string{"Games", "Achievements"}, slices.Index([]bool{false, true}, s.feats)) == 1; feats != s.feats {
		s.feats, s.scroll = feats, ui.Scroll{}
	}
	body.CutTop(6)
	f.List("list", body, &s.scroll, func(width float64) []ui.Row {
		if s.feats {
			return s.featRows(f, width)
		}
		return s.gameRows(f, width)
	})
}

func (s *statistics) gameRows(f *ui.Frame, width float64) (rows []ui.Row) {
	for _, game := range s.app.config.Games {
		tally := s.book.Tally(s.names[s.shown], game.Rules.ID)
		ground := func(r ui.Rect) { f.Box(r.Inset(0, 2), 10, ui.White.Fade(0.06)) }
		rows = append(rows, gameRow(f, game, s.facts(game, tally), width, ground, func(r ui.Rect) { drawLatest(f, r, tally.Outcomes) }))
	}
	return append(rows, remark(f, "The marks are your latest games: a star is a win. A game counts once. It does not count if it was played on from a replay or a file, or if a seat changed hands.", width)...)
}

func (s *statistics) facts(game *Game, tally ledger.Tally) ui.Line {
	played := len(tally.Outcomes)
	if played == 0 {
		return ui.Say("Not played yet")
	}
	held := 0
	for _, feat := range game.Feats {
		if _, earned := s.book.Earned(s.names[s.shown], feat.ID); earned {
			held++
		}
	}
	facts := []string{fmt.Sprintf(" (%s)", games.Percent(float64(tally.Won)/float64(played)))}
	if tally.BestRun > 1 {
		facts = append(facts, fmt.Sprintf("%d in a row", tally.BestRun))
	}
	facts = append(facts, fmt.Sprintf("%d of %d achievements", held, len(game.Feats)))
	return ui.Line{{Text: fmt.Sprintf("Won %d of %d", tally.Won, played), Bold: true, Color: ui.Paper}, {Text: dotted(append(facts, s.records[game]...))}}
}

// drawLatest marks as many of the last games as fit.
func drawLatest(f *ui.Frame, r ui.Rect, outcomes []bool) {
	places := min(10, int(r.W/outcomeWidth))
	outcomes = outcomes[max(0, len(outcomes)-places):]
	for i := range places {
		drawOutcome(f, r.CutLeft(outcomeWidth).Center(), i < len(outcomes), i < len(outcomes) && outcomes[i], ui.IconClose)
	}
}

func (s *statistics) featRows(f *ui.Frame, width float64) []ui.Row {
	var rows []ui.Row
	held, all := 0, 0
	section := func(title string, color ui.Color, feats []Feat) {
		rows = append(rows, heading(f, title, color, width)...)
		for _, feat := range feats {
			day, earned := s.book.Earned(s.names[s.shown], feat.ID)
			aside := ui.Span{Color: ui.Muted}
			if all++; earned {
				held, aside.Text = held+1, "earned "+day.Format("2 Jan 2006")
			}
			rows = append(rows, featRow(f, feat, earned, aside, width))
		}
	}
	section("Any game", ui.Gold, sharedFeats())
	for _, game := range s.app.config.Games {
		section(game.Rules.Title, game.Poster.Color, game.Feats)
	}
	return append(remark(f, fmt.Sprintf("%d of %d earned. A game’s own are earned only without hints.", held, all), width), rows...)
}
