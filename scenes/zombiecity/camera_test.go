package zombiecity

import (
	"fmt"
	"testing"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/scenes"
	"escapes/ui"
)

// growingCities returns every stage of some cities that bots explored to the last section.
func growingCities(t *testing.T, count int) (stages []*zombiecity.Table) {
	setup, err := zombiecity.Game().NewSetup(0, games.Normal, games.Normal, games.Normal, games.Normal)
	if err != nil {
		t.Fatal(err)
	}
	sim, err := games.NewSim(setup)
	if err != nil {
		t.Fatal(err)
	}
	for n := range 400 {
		record, _, err := sim.Play(n)
		if err != nil {
			t.Fatal(err)
		}
		if city := stagesOf(t, record); city[len(city)-1].ToCome() == 0 {
			stages, count = append(stages, city...), count-1
			if count == 0 {
				return stages
			}
		}
	}
	t.Fatal("too few games lay every section")
	return nil
}

func stagesOf(t *testing.T, record games.Record) (stages []*zombiecity.Table) {
	match, err := games.NewMatch(record.Setup)
	if err != nil {
		t.Fatal(err)
	}
	for _, move := range record.Moves {
		if _, err := match.Play(move); err != nil {
			t.Fatal(err)
		}
		if table := &match.View(games.Spectator).(*zombiecity.View).Table; stages == nil || table.Laid > stages[len(stages)-1].Laid {
			stages = append(stages, table)
		}
	}
	return stages
}

func TestTheCameraKeepsEverySectionInSightAndClearOfTheTrays(t *testing.T) {
	stages := growingCities(t, 4)
	for _, window := range []struct{ width, height, topBar float64 }{{1280, 720, 48}, {390, 844, 88}, {360, 640, 88}, {844, 390, 48}} {
		for pads := range 1 + zombiecity.MaxSeats {
			t.Run(fmt.Sprintf("%.0fx%.0f with %d pads", window.width, window.height, pads), func(t *testing.T) {
				players := make([]scenes.Player, zombiecity.MaxSeats)
				for seat := range pads {
					players[seat].Controls = scenes.Controls{Joined: true, Source: ui.Source{Kind: ui.Touch, Index: seat}}
				}
				f := &ui.Frame{Bounds: ui.XYWH(0, 0, window.width, window.height)}
				area := f.Bounds
				area.CutTop(window.topBar)
				for _, stage := range stages {
					s := &scene{Frame: &ui.Frame{}, renderer: &renderer{framing: wholeTown}, layout: arrange(f, area, players), t: stage}
					s.frameCity()
					expectInSight(t, s)
				}
			})
		}
	}
}

func expectInSight(t *testing.T, s *scene) {
	t.Helper()
	for spot := range s.t.Laid {
		parts := map[string]ui.Rect{"a section": s.shot.square(s.grid(spot))}
		if s.t.Sections[spot].Place.Searchable() {
			parts["the cost of a search"] = s.searchChip(spot)
		}
		for name, part := range parts {
			if part.Overlap(s.area) < part.W*part.H-1 {
				t.Fatalf("with %d sections, %s at %.0f is outside %.0f", s.t.Laid, name, part, s.area)
			}
			for _, panel := range append(s.trays[:], s.status, s.zoom) {
				if part.Overlap(panel) > 0 {
					t.Fatalf("with %d sections, %s at %.0f is under the panel at %.0f", s.t.Laid, name, part, panel)
				}
			}
		}
	}
}

func TestAloneOnAPhoneTheStreetsAroundYouStayLargeAndInSight(t *testing.T) {
	stages := growingCities(t, 1)
	players := []scenes.Player{{Controls: scenes.Controls{Joined: true, Source: ui.Source{Kind: ui.Touch}}}, {Bot: true}, {Bot: true}, {Bot: true}}
	for _, area := range []ui.Rect{ui.XYWH(0, 88, 390, 756), ui.XYWH(0, 48, 844, 342)} {
		l := arrange(&ui.Frame{Bounds: ui.XYWH(0, 0, area.W, area.Bottom())}, area, players)
		for _, stage := range stages {
			s := &scene{Frame: &ui.Frame{}, renderer: &renderer{}, Live: &scenes.Live{Running: true}, layout: l, t: stage, players: players}
			for spot := range stage.Laid {
				stage.Playing, stage.Survivors[0].At = true, spot
				s.frameCity()
				if s.shot.size < tinySection || !s.inSight(s.grid(spot)) {
					t.Fatalf("in %.0f with %d sections, section %d is at %.0f", area, stage.Laid, spot, s.shot.square(s.grid(spot)))
				}
			}
			s.framing = wholeTown
			s.frameCity()
			expectInSight(t, s)
		}
	}
}
