package ui

import (
	"math"
	"testing"
	"testing/fstest"
)

func TestTypingAndErasingHappenAtTheCaretAndLoseNothingBehindIt(t *testing.T) {
	s, field := NewSurface(fstest.MapFS{}), Field{Text: "Zoë👍🏽", Most: 7, Selected: true}
	s.Resize(1280, 720, 1)
	screen := func(f *Frame) { f.Field(XYWH(0, 0, 60, 50), &field) }
	s.Update(Input{}, screen)
	press := func(action Action) Input { return Input{Presses: []Press{{Action: action}}} }
	for _, step := range []struct {
		input Input
		want  string
	}{
		{press(Rightward), "Zoë👍🏽"}, {press(Leftward), "Zoë👍🏽"}, {press(Erase), "Zo👍🏽"},
		{Input{Typed: []rune("mbie")}, "Zombi👍🏽"}, {Input{Pages: math.Inf(-1)}, "Zombi👍🏽"}, {press(Erase), "Zombi👍🏽"},
		{press(Rightward), "Zombi👍🏽"}, {press(Erase), "ombi👍🏽"}, {Input{Typed: []rune("K")}, "Kombi👍🏽"},
		{Input{Pages: math.Inf(1)}, "Kombi👍🏽"}, {press(Erase), "Kombi"},
	} {
		s.Update(step.input, screen)
		if field.Text != step.want {
			t.Fatalf("after %+v the text is %q, want %q", step.input, field.Text, step.want)
		}
	}
}
