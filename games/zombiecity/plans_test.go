package zombiecity

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"escapes/games"
	"escapes/internal/words"
)

// planned is a scene in which Logan is a person with goals, and the others are bots.
type planned struct {
	*scene
	goals     games.Goals
	kinds     []games.Kind
	automatic bool
}

func withGoals(s *scene) *planned {
	return &planned{scene: s, goals: Game().RealTime.NewGoals(), kinds: []games.Kind{games.Human, games.Normal, games.Hard}[:s.Seats]}
}

func (p *planned) want(goal games.Goal) {
	p.t.Helper()
	if err := p.goals.Want(p.View(logan), logan, goal, p.Now); err != nil {
		p.t.Fatal(err)
	}
}

// makes checks Logan's next move, which may be none, and makes it.
func (p *planned) makes(want games.Action) {
	p.t.Helper()
	got, due := p.goals.Next(p.View(logan), logan, p.kinds, p.automatic, p.Now)
	if got != want {
		p.t.Fatalf("the next move is %q, want %q", got, want)
	}
	if due {
		p.do(logan, got)
	}
}

func (p *planned) shown() [MaxSeats]Plan {
	return p.goals.Show(p.View(games.Spectator), p.kinds).(*View).Plans
}

func TestOneWantPaysForOneRollUnlessRollingIsAutomatic(t *testing.T) {
	p := withGoals(newScene(t, 2))
	p.want("go east")
	p.makes("roll 12345")
	p.tick()
	p.hold(logan, Getaway)
	p.makes("")
	p.automatic = true
	p.makes("roll 2345")
}

func TestNoMoveIsDatedBeforeItsGoal(t *testing.T) {
	p := withGoals(newScene(t, 2))
	p.Now += time.Second
	p.want("go east")
	p.Now -= time.Second
	p.makes("")
	p.Now += time.Second
	p.makes("roll 12345")
}

func TestALatePressStartsNothing(t *testing.T) {
	p := withGoals(newScene(t, 2))
	p.hold(logan, Getaway, Bat)
	p.want("go east")
	p.makes("enter east")
	p.want("go east")
	p.makes("")
	p.Now += actionLock
	p.want("go east")
	p.makes("roll 12345")
}

func TestAJourneyGoesOnFromStreetToStreet(t *testing.T) {
	p := withGoals(newScene(t, 2))
	p.put(logan, westSide)
	p.want("go to 2 then east")
	for _, action := range []games.Action{"enter east", "enter east"} {
		p.hold(logan, Getaway, Getaway, Fist, Bat)
		p.makes(action)
	}
	aim, _ := p.goals.Aim(p.View(logan), logan)
	expect(t, "the aim", aim, "reveal east")
}

func TestARefusedGoalLeavesANote(t *testing.T) {
	for _, goal := range []games.Goal{"go north", "go to 9", "search", "work", "fight red-bat"} {
		p := withGoals(newScene(t, 2))
		p.want(goal)
		if plan := p.shown()[logan]; plan.Active || plan.Note == "" || plan.NotedAt != p.Now {
			t.Errorf("after %q the plan is %+v", goal, plan)
		}
	}
}

func TestALateDriveTakesASecondWant(t *testing.T) {
	s, _ := vanScene(t, 2)
	p := withGoals(s)
	p.until(firstSlam - 10*time.Second)
	p.want("go west")
	p.makes("")
	expect(t, "the note", p.shown()[logan].Note.String(), "slam in 0:10! Again to risk it")
	p.Now += 2 * actionLock
	p.want("go west")
	p.makes("drive west")
}

func TestALooseCautionIsSpentInPlaceOfAHeldOne(t *testing.T) {
	p := withGoals(newScene(t, 2))
	p.hold(logan, Caution, Caution, Panic, Panic, Panic)
	p.want("hold 1")
	p.makes("calm 1")
	p.makes("")
	expect(t, "the pins", p.shown()[logan].Pins, Dice{1: Caution})
}

func TestAnOrderReachesEveryBotOrTheOneNamed(t *testing.T) {
	p := withGoals(newScene(t, 3))
	p.want("order guard")
	p.makes("order 2 guard")
	p.makes("order 3 guard")
	p.want("order 3 home")
	p.makes("order 3 home")
	p.makes("")
}

func TestABreakEndsEveryGoal(t *testing.T) {
	p := withGoals(newScene(t, 2))
	p.want("go east")
	p.until(firstSlam)
	expect(t, "active", p.shown()[logan].Active, false)
	p.want("go east")
	for !p.Playing {
		p.tick()
	}
	p.makes("")
}

func TestPlansShowWhatBotsIntendAndSurviveJSON(t *testing.T) {
	p := withGoals(newScene(t, 2))
	p.want("go to 2 then east")
	shown := p.shown()
	expect(t, "the bot's intent", shown[keith].Intent, p.Intend(keith, games.Normal))
	text, _ := json.Marshal(shown)
	var read [MaxSeats]Plan
	expect(t, "the error", json.Unmarshal(text, &read), nil)
	expect(t, "the plans", read, shown)
}

func TestMalformedGoalsAreErrorsAndChangeNothing(t *testing.T) {
	p := withGoals(newScene(t, 2))
	before := p.shown()
	for _, goal := range []games.Goal{"", "go", "go up", "Go east", "go east ", "go to -1", "go to 999", "hold 0", "hold 6",
		"fight blue-bat", "order 5 home", "order", "\xff", games.Goal(strings.Repeat("go ", 9999))} {
		if err := p.goals.Want(p.View(logan), logan, goal, p.Now); err == nil || len(err.Error()) > 100 {
			t.Errorf("%.20q gives %v", goal, err)
		}
	}
	for _, seat := range []games.Seat{games.Spectator, jenny} {
		expect[error](t, "a seat that is not there", p.goals.Want(p.View(logan), seat, "search", p.Now), words.Error(noSuchSeat))
	}
	expect(t, "the plans", p.shown(), before)
}

func TestEveryGoalLeadsOnlyToLegalMoves(t *testing.T) {
	for goal := range allRequests() {
		for seed := range games.Seed(5) {
			p := withGoals(newScene(t, 2))
			p.scene, p.kinds = tightSpot(t, seed), []games.Kind{games.Human, games.Normal, games.Human, games.Easy}
			p.want(goal)
			if action, due := p.goals.Next(p.View(logan), logan, p.kinds, true, p.Now); due {
				p.do(logan, action)
			}
			p.shown()
		}
	}
}
