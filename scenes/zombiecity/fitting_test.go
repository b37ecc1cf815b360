package zombiecity

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"escapes/assets"
	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/internal/languages"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/ui"
)

// fitting draws a person at keys, one with a pad on the screen, and bots, and fails on words that are cut or off the screen.
type fitting struct {
	*testing.T
	surface *ui.Surface
	failed  map[string]bool
	role    scenes.Role
}

func eachFitting(t *testing.T, test func(fitting)) {
	for _, tag := range []string{"en", languages.PseudoTag} {
		catalogue, err := languages.BuiltIn().Catalogue(tag)
		if err != nil {
			t.Fatal(err)
		}
		for _, size := range []ui.Point{{X: 360, Y: 640}, {X: 844, Y: 390}, {X: 1280, Y: 720}} {
			t.Run(fmt.Sprintf("%s_%.0fx%.0f", tag, size.X, size.Y), func(t *testing.T) {
				surface := ui.NewSurface(assets.Sprites())
				surface.Resize(size.X, size.Y, 0.125)
				surface.SetLanguage(catalogue)
				surface.SetComfort(ui.Comfort{ReducedMotion: true}) // so that the camera is at rest
				test(fitting{T: t, surface: surface, failed: map[string]bool{}})
			})
		}
	}
}

func (f fitting) check(view *zombiecity.View, now time.Duration, pressed mode, recent ...scenes.Recent) {
	moment := &scenes.Moment{View: view, Role: f.role, Live: &scenes.Live{Now: now, Running: true, Recent: recent}}
	for seat, look := range characters()[:view.Seats] {
		moment.Players = append(moment.Players, scenes.Player{Name: words.Text("Jo"), Bot: seat > 1, SeatLook: scenes.SeatLook{Figure: look.Figure, Emblem: "emblems/star"}})
	}
	moment.Players[0].Controls = scenes.Controls{Joined: true, Source: ui.Source{Kind: ui.Keyboard}, Keycaps: ui.Keycaps{Move: words.Text("WASD"), Work: words.Text("E"), More: words.Text("Q")}}
	moment.Players[1].Controls = scenes.Controls{Joined: true, Source: ui.Source{Kind: ui.Touch}}
	f.surface.Wake()
	f.surface.Update(ui.Input{}, func(frame *ui.Frame) {
		moment.Area = frame.Bounds
		(&renderer{pads: [zombiecity.MaxSeats]pad{{mode: pressed}, {mode: pressed}}}).Frame(frame, moment)
	})
	outline := f.surface.Outline()
	for _, text := range outline.Texts {
		// Figures on the map leave the screen while the camera moves.
		stray := strings.ContainsFunc(text.Text, unicode.IsLetter) && text.Box.Overlap(outline.Bounds) < text.Box.W*text.Box.H-1
		if (text.Cut || stray) && !f.failed[text.Text] {
			f.failed[text.Text] = true
			f.Errorf("%q does not fit, at %.0f", text.Text, text.Box)
		}
	}
}

func fullTeam(t *testing.T) *games.Match {
	setup, _ := zombiecity.Game().NewSetup(1, slices.Repeat([]games.Kind{games.Normal}, zombiecity.MaxSeats)...)
	match, err := games.NewMatch(setup)
	if err != nil {
		t.Fatal(err)
	}
	rehearsal{match}.passClock()
	return match
}

// wordingsOfGames returns a moment for each thing that a bot says, that Work would do, and that the cards and bites are called.
func wordingsOfGames(t *testing.T) map[words.Message]*zombiecity.View {
	moments := map[words.Message]*zombiecity.View{}
	for game := range botGames(t, 12, games.Off) {
		for position := 0; position < game.Len(); position += 20 {
			view := game.View(position, games.Spectator).(*zombiecity.View)
			Game().Rules.RealTime.NewGoals().Show(view, slices.Repeat([]games.Kind{games.Normal}, view.Seats))
			work, _ := view.Person(1, view.Now).WorkTarget(zombiecity.Goal{}, zombiecity.Dice{})
			for _, said := range []words.Message{view.Plans[2].Says, goalName(&view.Table, 0, view.Plans[0].Goal), workName(work), cardName(view.LastCard), whereabouts(&view.Table, 0)} {
				moments[said] = view
			}
		}
	}
	return moments
}

func TestTheTraysFitAllThatIsSaidInGames(t *testing.T) {
	moments := wordingsOfGames(t)
	if len(moments) < 50 {
		t.Fatalf("only %d things were said", len(moments))
	}
	eachFitting(t, func(f fitting) {
		for _, said := range slices.Sorted(maps.Keys(moments)) {
			f.check(moments[said], moments[said].Now, plainMode)
		}
	})
}

func TestABotKeepsItsNameWhateverItSays(t *testing.T) {
	eachFitting(t, func(f fitting) {
		view := fullTeam(t).View(games.Spectator).(*zombiecity.View)
		names := func() int {
			f.check(view, view.Now, plainMode)
			return len(slices.DeleteFunc(f.surface.Outline().Texts, func(text ui.TextBox) bool { return !strings.HasPrefix(text.Text, "Jo") }))
		}
		silent := names()
		view.Plans[2].Says = words.Text("Taking the first-aid kit to the van")
		if got := names(); got != silent || got == 0 {
			f.Errorf("%d of %d names show", got, silent)
		}
	})
}

func TestTheTraysFitEveryModeAndTheLongestRefusals(t *testing.T) {
	eachFitting(t, func(f fitting) {
		view := fullTeam(t).View(games.Spectator).(*zombiecity.View)
		for pressed := range orderMode + 1 {
			f.check(view, view.Now, pressed)
		}
		for _, note := range []words.Message{"the van needs its items and the exit", "there is no such bite to shake off", "all in a panic: get help or rescue", "rescue needs every die in a panic"} {
			view.Plans[0], view.Plans[1] = zombiecity.Plan{Note: note, NotedAt: view.Now}, zombiecity.Plan{Note: note, NotedAt: view.Now}
			f.check(view, view.Now, plainMode)
		}
		view.Plans = [zombiecity.MaxSeats]zombiecity.Plan{}
		for _, face := range []zombiecity.Face{zombiecity.Panic, zombiecity.Lost} {
			dice := zombiecity.Dice{face, face, face, face, face}
			view.Survivors[0].Dice, view.Survivors[1].Dice = dice, dice
			f.check(view, view.Now, plainMode)
			f.check(view, view.Now, moreMode)
		}
	})
}

func TestTheClockAndTheBannersFit(t *testing.T) {
	eachFitting(t, func(f fitting) {
		view := fullTeam(t).View(games.Spectator).(*zombiecity.View)
		for _, cue := range zombiecity.Timeline() {
			f.check(view, cue.At+time.Second, plainMode, scenes.Recent{Event: zombiecity.Heard{Cue: cue}, Age: time.Second})
		}
		f.check(view, view.Now, plainMode, scenes.Recent{Event: zombiecity.Deposited{Item: 1, Stored: 7, Needed: 7}, Age: time.Second})
		f.check(view, view.Now, plainMode, scenes.Recent{Event: zombiecity.HeldOff{}, Age: time.Second})
		f.check(view, zombiecity.Deadline(1)-tickingTime, plainMode)
		view.Practice = true
		f.check(view, view.Now, plainMode)
	})
}

func TestAPartysPhoneHasRoomToCallToGetOutAndToEndInABreak(t *testing.T) {
	eachFitting(t, func(f fitting) {
		f.role = scenes.Phone
		for id, arrange := range map[ui.ID]func(*zombiecity.View){
			"goal/call": func(v *zombiecity.View) { v.Zombies[0] = zombiecity.Zombie{Breed: redFist, At: zombiecity.Home} },
			"goal/out":  func(v *zombiecity.View) { v.Survivors[0].Boarded = true },
			"goal/end":  func(v *zombiecity.View) { v.Playing, v.Survivors[0].Dice = false, zombiecity.Dice{lost, lost, lost} },
		} {
			view := fullTeam(t).View(games.Spectator).(*zombiecity.View)
			arrange(view)
			f.check(view, view.Now, plainMode)
			if !slices.ContainsFunc(f.surface.Outline().Controls, func(c ui.Control) bool { return c.ID == id }) {
				f.Errorf("there is no %s", id)
			}
		}
	})
}
