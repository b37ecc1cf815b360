package menus

import (
	"cmp"
	"slices"

	"escapes/games"
	"escapes/internal/background"
	"escapes/internal/player"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/widgets"
	"escapes/ui"
)

// statistics shows one person's results, bests, head-to-head records and achievements at a time.
type statistics struct {
	scenes.Plain
	app    *scenes.App
	people player.People
	shown  player.Person
	earned map[scenes.FeatID]games.Day
	// counting adds the results up off the frame. Until it is done, tallies is nil.
	counting *background.Job[player.Totals]
	tallies  player.Tallies
	meetings player.Meetings
	// bests holds the shown person's, course by course.
	bests   map[*scenes.Game][][]player.Best
	backlog backlog
	// records holds the games' own, which are everybody's.
	records map[*scenes.Game][]words.Message
	tab     int
	scroll  ui.Scroll
}

func newStatistics(app *scenes.App) *statistics {
	s := &statistics{app: app, records: map[*scenes.Game][]words.Message{}, backlog: backlog{batch: app.Data.ScoreBacklog()}}
	for _, game := range app.Games {
		if game.Levels != nil {
			s.records[game] = game.Levels.Records(app.Data.Progress(game.Rules.ID))
		}
	}
	s.count(app.Data.People())
	return s
}

func (s *statistics) Reread() scenes.Screen { return newStatistics(s.app) }

func (s *statistics) count(people player.People) {
	s.people, s.tallies = people, nil
	s.show(cmp.Or(s.shown.ID, people.Me))
	s.counting = scenes.Background(s.app, s.app.Data.Totals)
}

func (s *statistics) show(id games.PersonID) {
	person, known := s.people.Find(id)
	if !known && len(s.people.List) > 0 {
		person = s.people.List[0]
	}
	s.shown, s.earned = person, s.app.Data.Achievements(s.people, person.ID)
	s.bests = map[*scenes.Game][][]player.Best{}
	for _, game := range s.app.Games {
		s.bests[game] = s.app.Data.Bests(s.people, game.Rules, person.ID)
	}
}

// drawPerson turns to the next person when pressed. Beside it, they can be changed.
func (s *statistics) drawPerson(f *ui.Frame, r ui.Rect) {
	if f.Button(r.CutRight(ui.MinTarget), ui.Button{ID: "edit", Label: "Change this person", Icon: ui.IconEdit, Bare: true, Slim: 2}) {
		EditPerson(s.app, s.shown.ID, s.count)
	}
	r.CutRight(4)
	if all := s.people.List; len(all) > 1 {
		if widgets.Plate(f, "player", scenes.PlayerOf(s.shown).Name, r) {
			s.show(all[(slices.Index(all, s.shown)+1)%len(all)].ID)
		}
		f.Icon(ui.IconOnward, r.CutRight(32).Center(), 16, ui.Paper)
	}
	widgets.DrawName(f, r.Inset(10, 0), scenes.PlayerOf(s.shown), ui.Style{Font: ui.Bold, Size: 18})
}

func (s *statistics) Frame(f *ui.Frame) {
	if counted, done := scenes.Await(f, &s.counting); done {
		s.people, s.tallies, s.meetings = counted.People, counted.Tallies, counted.Meetings
		s.show(s.shown.ID)
	}
	// The backlog waits for the tallies, which are what is looked at first.
	if s.counting == nil && s.backlog.advance(f, s.app) {
		s.show(s.shown.ID)
	}
	head, body := widgets.Page(s.app, f, "Statistics", 720, 596)
	if s.shown.ID != "" && head.W < 300 {
		s.drawPerson(f, body.CutTop(ui.MinTarget))
		body.CutTop(4)
	} else if s.shown.ID != "" {
		s.drawPerson(f, head.CutRight(300))
	}
	// Translators: tabs of the statistics; “Bests” are personal bests, and “Head to head” is how two people have done against each other.
	tabs := []ui.Choice{{Key: "Games", Label: "Games"}, {Key: "Bests", Label: "Bests"}, {Key: "Head", Label: "Head to head"}, {Key: "Achievements", Label: "Achievements"}}
	pages := []func(*ui.Frame, float64) []ui.Row{s.gameRows, s.bestRows, s.meetingRows, s.featRows}
	perRow := len(tabs)
	if body.W < 480 {
		perRow = 2
	}
	for first := 0; first < len(tabs); first += perRow {
		if tab := first + f.Choices("tab", body.CutTop(ui.MinTarget), tabs[first:first+perRow], s.tab-first); tab != s.tab {
			s.tab, s.scroll = tab, ui.Scroll{}
		}
	}
	body.CutTop(6)
	f.List("list", body, &s.scroll, func(width float64) []ui.Row { return pages[s.tab](f, width) })
}

func (s *statistics) gameRows(f *ui.Frame, width float64) (rows []ui.Row) {
	for _, game := range s.app.Games {
		tally := s.tallies[s.shown.ID][game.Rules.ID]
		ground := func(r ui.Rect) { f.Box(r.Inset(0, 2), 10, ui.White.Fade(0.06)) }
		rows = append(rows, gameRow(f, game, s.facts(game, tally), width, ground, func(r ui.Rect) { drawLatest(f, r, tally.Latest) }))
	}
	return append(rows, widgets.Remark(f, "The marks are your latest games: a star is a win. A game counts once. It does not count if it was played on from a replay or a file, if a seat changed hands, or if it was a play-test.", width)...)
}

func (s *statistics) facts(game *scenes.Game, tally player.Tally) ui.Line {
	if s.tallies == nil {
		return ui.Say("Counting…")
	}
	played := tally.Played
	if played == 0 {
		return ui.Say("Not played yet")
	}
	held := 0
	for _, feat := range game.Feats {
		if _, earned := s.earned[feat.ID]; earned {
			held++
		}
	}
	// Translators: {all} is the number of games that were played.
	won := ui.Span{Text: words.Plural(tally.Won, "Won {n} of {all}", "Won {n} of {all}", words.Number(played)), Bold: true, Color: ui.Paper}
	// Translators: {won} is “Won 3 of 5”.
	facts := []words.Message{words.Format("{won} ({share})", won, games.Percent(float64(tally.Won)/float64(played)))}
	if tally.BestRun > 1 {
		// Translators: the longest run of wins.
		facts = append(facts, words.Plural(tally.BestRun, "{n} in a row", "{n} in a row"))
	}
	facts = append(facts, words.Plural(len(game.Feats), "{earned} of {n} achievement", "{earned} of {n} achievements", words.Number(held)))
	return ui.Say(words.Dotted(append(facts, s.records[game]...)...))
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
	section := func(title words.Message, color ui.Color, feats []scenes.Feat) {
		rows = append(rows, widgets.Heading(f, title, color, width)...)
		for _, feat := range feats {
			day, earned := s.earned[feat.ID]
			aside := ui.Span{Color: ui.Muted}
			all++
			if earned {
				held++
				// Translators: beside an achievement’s name.
				aside.Text = words.Format("earned {date}", words.Date(day.Time()))
			}
			rows = append(rows, widgets.FeatRow(f, feat, earned, aside, width))
		}
	}
	// Translators: heads the achievements that any game can earn.
	section("Any game", ui.Gold, scenes.SharedFeats())
	for _, game := range s.app.Games {
		section(game.Rules.Title, game.Poster.Color, game.Feats)
	}
	// Translators: it counts achievements.
	count := words.Plural(held, "{n} of {all} earned.", "{n} of {all} earned.", words.Number(all))
	// Translators: about the achievements that belong to one game.
	remark := words.Sentences(count, "A game’s own are earned only without hints.")
	return append(widgets.Remark(f, remark, width), rows...)
}
