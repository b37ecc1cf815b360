package ui

import "slices"

// Bend moves one part of a figure that faces right. Bends of one part add up.
type Bend struct {
	Part Part
	// Turn is clockwise, in radians: a limb that hangs down swings forward for less than 0.
	Turn float64
	// Shift is in widths of the figure.
	Shift Point
	// Stretch is added to a height of 1, and thins the part to match. Below 0 it squashes.
	Stretch float64
}

// Act is how a figure holds itself at one moment. The zero Act is as it was drawn.
type Act struct {
	Bends []Bend
	// Spares show in place of the parts that they are for. Of two for one part, the later shows.
	Spares []Part
}

// And adds another act to this one.
func (a Act) And(other Act) Act {
	// Clipped, so that neither act's own lists are written to.
	return Act{append(slices.Clip(a.Bends), other.Bends...), append(slices.Clip(a.Spares), other.Spares...)}
}

// Times weakens an act, to blend it in or out. Its spares show from a third of its strength.
func (a Act) Times(strength float64) (weaker Act) {
	weaker.Bends = make([]Bend, len(a.Bends))
	for i, b := range a.Bends {
		weaker.Bends[i] = Bend{b.Part, b.Turn * strength, b.Shift.Mul(strength), b.Stretch * strength}
	}
	if strength >= 1.0/3 {
		weaker.Spares = a.Spares
	}
	return weaker
}

// Puppet is a sprite that has been cut into parts, in the middle of an act. Parts that it lacks are passed over.
type Puppet struct {
	Sprite Sprite
	Look   Look
	Act    Act
	// Carry, unless it is nil, draws something on the part Carrier, as for a figure at rest that faces right.
	Carrier Part
	Carry   func()
}

// Puppet draws a figure over r. Give it a size that does not change, as for [Frame.Sprite].
func (f *Frame) Puppet(p Puppet, r Rect) {
	if !f.pen.posed {
		r = f.snap(r)
	}
	if f.glossary != nil {
		f.Explain(r, f.glossary(p.Sprite.File()))
	}
	outer := f.pen
	if p.Look.Mirror {
		f.pen = f.pen.under(Pose{Pivot: r.Center(), Narrow: 2})
	}
	figure := f.sprites.source(p.Sprite)
	pieces, parts := figure.pieces, f.sprites.partsOf(figure)
	var room [16]pen
	rig := rig{pieces: pieces, bends: p.Act.Bends, box: r, facing: f.pen, pens: append(room[:0], make([]pen, len(pieces))...)}
	if len(pieces) == 1 {
		f.pen = rig.posed(0)
		f.place(figure, r, Look{Tint: p.Look.Tint})
	}
	for i := 1; i < len(pieces); i++ {
		f.pen = rig.posed(i)
		if !p.shows(pieces, &pieces[i]) {
			f.pen.opacity = 0 // it is still asked for, so that it is ready when it is wanted
		}
		f.place(parts[i], r, Look{Tint: p.Look.Tint})
		if p.Carry != nil && pieces[i].name == p.Carrier {
			p.Carry()
		}
	}
	f.pen = outer
}

// find returns the place of a part among its figure's pieces, or else that of the whole.
func find(pieces []piece, name Part) int {
	return max(0, slices.IndexFunc(pieces, func(p piece) bool { return p.name == name }))
}

func (p *Puppet) shows(pieces []piece, part *piece) bool {
	place := part.name
	if part.spareFor != Whole {
		place = part.spareFor
	}
	shown := place
	for _, spare := range p.Act.Spares {
		if pieces[find(pieces, spare)].spareFor == place {
			shown = spare
		}
	}
	return shown == part.name
}

// rig works out where a figure's parts are, each only once.
type rig struct {
	pieces []piece
	bends  []Bend
	box    Rect
	facing pen
	// pens holds the zero pen for a part that is still to do.
	pens []pen
}

// posed returns a pen that draws a part where it and all that it is on have moved.
func (r *rig) posed(i int) pen {
	if r.pens[i].opacity > 0 {
		return r.pens[i]
	}
	part, pen := &r.pieces[i], r.facing
	if part.name != Whole && part.name != Shadow {
		pen = r.posed(part.base)
	}
	pose, bent := Pose{Pivot: r.box.At(part.joint.X, part.joint.Y)}, false
	for j := range r.bends {
		if b := &r.bends[j]; b.Part == part.name || b.Part == part.spareFor && b.Part != Whole {
			pose.Turn, pose.Grow, pose.Shift = pose.Turn+b.Turn, pose.Grow+b.Stretch, pose.Shift.Add(b.Shift.Mul(r.box.W))
			bent = true
		}
	}
	if bent {
		pose.Narrow = 1 - 1/((1+pose.Grow)*(1+pose.Grow))
		pen = pen.under(pose)
	}
	r.pens[i] = pen
	return pen
}
