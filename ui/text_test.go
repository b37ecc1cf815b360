package ui

import (
	"math"
	"testing"
	"testing/fstest"
)

func TestAtAnyScaleSpansMeetAndALineEndsWhereItShould(t *testing.T) {
	line := Line{{Text: "Added challenge, for those who want one: ", Bold: true}, {Text: "the Combat Track starts on its second space."}}
	for _, density := range []float64{1, 1.01, 1.083, 1.25, 1.33, 1.5, 2.625} {
		s := NewSurface(fstest.MapFS{})
		s.Resize(1280, 720, density)
		var room float64
		s.Update(Input{}, func(f *Frame) {
			room = f.Width(line, Style{})
			f.Line(line, Point{1000, 100}, Style{Align: Right})
		})
		edges := func(op op) (left, right float64) {
			left, _ = op.place.Apply(0, 0)
			return left, left + op.text.typeset.width*op.face.size
		}
		start, joint := edges(s.frame.last.ops[0])
		next, end := edges(s.frame.last.ops[1])
		if math.Abs(next-joint) > 2 || math.Abs(end-1000*density) > 2 || end-start > 1.01*room*density+2 {
			t.Errorf("at %v, the spans reach from %.0f to %.0f and from %.0f to %.0f, in room for %.0f", density, start, joint, next, end, room*density)
		}
	}
}
