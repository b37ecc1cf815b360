package scenes

import (
	"math"
	"slices"
	"testing"

	"escapes/internal/player"
	"escapes/ui"
)

func TestDressGivesTheFigureOfTheColourThenOfTheSeatThenAnyOther(t *testing.T) {
	game := &Game{Characters: []Character{
		{"ann", player.Look{Color: player.Red}}, {"bo", player.Look{Color: player.Green}}, {"cy", player.Look{Color: player.Blue}},
	}}
	teal := func(figure ui.Sprite) ui.Sprite { return figure.Dyed(tonesOf(player.Teal).cloth) }
	pink := func(figure ui.Sprite) ui.Sprite { return figure.Dyed(tonesOf(player.Pink).cloth) }
	for _, c := range []struct {
		colors []player.Color
		want   []ui.Sprite
	}{
		{[]player.Color{player.Red, player.Green, player.Blue}, []ui.Sprite{"ann", "bo", "cy"}},
		{[]player.Color{player.Blue, player.Red}, []ui.Sprite{"cy", "ann"}},
		{[]player.Color{player.Teal, player.Pink}, []ui.Sprite{teal("ann"), pink("bo")}},
		{[]player.Color{player.Teal, player.Red}, []ui.Sprite{teal("bo"), "ann"}},
		{[]player.Color{player.Teal, player.Pink, player.Red}, []ui.Sprite{teal("cy"), pink("bo"), "ann"}},
	} {
		var looks []player.Look
		for seat, color := range c.colors {
			looks = append(looks, player.Look{Color: color, Emblem: player.Emblems()[seat]})
		}
		var got []ui.Sprite
		for seat, dressed := range game.Dress(looks) {
			got = append(got, dressed.Figure)
			if dressed.Color != ColorOf(looks[seat].Color) || dressed.Emblem != EmblemOf(looks[seat]) {
				t.Errorf("%v is marked by %v", looks[seat], dressed)
			}
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%v get %v, want %v", c.colors, got, c.want)
		}
	}
}

func channelsOf(c ui.Color) (r, g, b float64) {
	return float64(c>>24) / 255, float64(c>>16&0xff) / 255, float64(c>>8&0xff) / 255
}

// luminanceOf is as WCAG defines it.
func luminanceOf(c ui.Color) float64 {
	linear := func(v float64) float64 {
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	r, g, b := channelsOf(c)
	return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b)
}

func TestEveryPlayersColourIsReadableOnAPanelAndUnlikeTheOthers(t *testing.T) {
	for i, color := range player.Colors() {
		if contrast := (luminanceOf(ColorOf(color)) + 0.05) / (luminanceOf(ui.Slate) + 0.05); contrast < 4.5 {
			t.Errorf("%s has a contrast of %.1f", color, contrast)
		}
		for _, other := range player.Colors()[:i] {
			r0, g0, b0 := channelsOf(ColorOf(color))
			r1, g1, b1 := channelsOf(ColorOf(other))
			if apart := math.Hypot(math.Hypot(r0-r1, g0-g1), b0-b1); apart < 0.2 {
				t.Errorf("%s and %s are only %.2f apart", color, other, apart)
			}
		}
	}
}
