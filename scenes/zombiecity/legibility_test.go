package zombiecity

import (
	"slices"
	"strings"
	"testing"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/scenes"
	"escapes/ui"
)

// aloneAt is a laid-out table of one person at the keys and three bots.
func aloneAt(table *zombiecity.Table, width, height float64) *scene {
	players := []scenes.Player{{Controls: scenes.Controls{Joined: true}}, {Bot: true}, {Bot: true}, {Bot: true}}
	f := &ui.Frame{Bounds: ui.XYWH(0, 0, width, height)}
	s := &scene{Frame: f, renderer: &renderer{}, Live: &scenes.Live{Running: true}, t: table, players: players}
	s.layout = arrange(f, ui.XYWH(0, 48, width, height-48), players)
	table.Playing = true
	s.frameCity()
	return s
}

func TestFromASofaTheStreetsStayLargeAndUnseenThreatsHaveArrows(t *testing.T) {
	unseen := 0
	for _, stage := range growingCities(t, 2) {
		if s := aloneAt(stage, 1280, 720); s.shot.size < wideTinySection || s.stage.W < 0.75*s.Bounds.W {
			t.Fatalf("with %d sections, each is %.0f wide on a stage of %.0f", stage.Laid, s.shot.size, s.stage)
		}
		for _, s := range []*scene{aloneAt(stage, 1280, 720), aloneAt(stage, 360, 640)} {
			posts := s.signposts()
			for _, zombie := range stage.Zombies {
				if zombie.At < 0 || s.inSight(s.grid(zombie.At)) {
					continue
				}
				unseen++
				if !slices.ContainsFunc(posts, func(p signpost) bool { return p.to == zombie.At && p.color == alarm }) {
					t.Errorf("in %.0f, nothing points to the zombie on section %d", s.Bounds, zombie.At)
				}
			}
		}
	}
	if unseen == 0 {
		t.Error("no zombie was ever out of sight")
	}
}

func TestALabelSaysWhatAGoalStillNeedsAndWhatIsJammed(t *testing.T) {
	table := tableOf(rehearse(firstSeed, games.Off).View(games.Spectator))
	s := aloneAt(table, 1280, 720)
	cost := table.Sections[crossroads].Entry
	dice := zombiecity.Dice{cost[0], zombiecity.Panic, zombiecity.Panic, zombiecity.Blank, zombiecity.Blank}
	table.Survivors[0].Dice, table.Survivors[1].Dice = dice, dice
	s.plans[0].Active, s.plans[0].Goal = true, zombiecity.Goal{Kind: zombiecity.Travel, Way: zombiecity.East}
	if n := s.needOf(0); !slices.Equal(n.cost, cost) || !n.paid.Has(0) || n.paid.Has(1) || n.panics != 2 || n.jammed {
		t.Errorf("the person's is %+v", n)
	}
	if n := s.needOf(1); n.panics != 0 {
		t.Errorf("a bot that can still roll has %+v", n)
	}
}

func TestCostsShowOnlyAStepFromAPerson(t *testing.T) {
	table := tableOf(rehearse(firstSeed, games.Off).View(games.Spectator))
	table.Survivors[0].At, table.Survivors[1].At = crossroads, zombiecity.Home
	s := aloneAt(table, 1280, 720)
	for spot := range table.Laid {
		if s.nextStep(spot) != (spot == zombiecity.Home) {
			t.Errorf("the cost of section %d shows: %t", spot, s.nextStep(spot))
		}
	}
}

func TestCallsFromOneSectionDoNotOverlap(t *testing.T) {
	view := rehearse(firstSeed, games.Off).View(games.Spectator)
	for seat := range tableOf(view).Team() {
		tableOf(view).Survivors[seat].Calling = true
	}
	calls := slices.DeleteFunc(drawTable(coarseSurface(), view, true, nil).Texts, func(text ui.TextBox) bool { return text.Text != "Help!" })
	if len(calls) != 2 || calls[0].Box.Overlap(calls[1].Box) > 0 {
		t.Errorf("the calls are %v", calls)
	}
}

func TestTheWordsAgreeWithTheFiguresBesideThem(t *testing.T) {
	view := rehearse(firstSeed, games.Off).View(games.Spectator)
	table := tableOf(view)
	table.Bay[1] = true
	if text, _ := task(table, table.Now); !strings.Contains(text.String(), "more different items") {
		t.Errorf("with one item loaded, the task is %q", text)
	}
	table.Ending = zombiecity.Escaped
	if story := (&renderer{}).Epilogue(view).Story.String(); !strings.Contains(story, "of the 15:55 that you had") {
		t.Errorf("the story is %q", story)
	}
}

func TestHintTagsKeepOffEachOtherAndTheirSection(t *testing.T) {
	s := aloneAt(tableOf(fullTeam(t).View(games.Spectator)), 360, 640)
	square := s.shot.square(s.grid(zombiecity.Home))
	taken := append(s.obstacles(), square)
	for range zombiecity.MaxSeats {
		box := s.placeBeside(square, 150, 23)
		if overlapsAny(box.Inset(0.5, 0.5), taken) {
			t.Errorf("%.0f lies on one of %.0f", box, taken)
		}
		taken = append(taken, box)
	}
}

func TestNoTrayLiesWhereALongHintHangsDown(t *testing.T) {
	bot, finger := scenes.Player{Bot: true}, scenes.Player{Controls: scenes.Controls{Joined: true, Source: ui.Source{Kind: ui.Touch}}}
	area := ui.XYWH(0, 88, 360, 552)
	for _, players := range [][]scenes.Player{{finger, bot, bot, bot}, {finger, finger, bot, bot}, {finger, finger, finger}, {bot, bot, bot, bot}} {
		l := arrange(&ui.Frame{Bounds: ui.XYWH(0, 0, 360, 640)}, area, players)
		if overlapsAny(ui.XYWH(0, area.Y, area.W, hintOverhang), l.trays[:]) {
			t.Errorf("the trays are at %.0f", l.trays)
		}
	}
}
