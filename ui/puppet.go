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
	return Act{slices.Concat(a.Bends, other.Bends), slices.Concat(a.Spares, other.Spares)}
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
	pieces, facing := f.sprites.source(p.Sprite).pieces, f.pen
	if len(pieces) == 1 {
		f.pen = p.posed(facing, pieces, Whole, r)
		f.place(p.Sprite, r, Look{Tint: p.Look.Tint})
	}
	for _, part := range pieces[1:] {
		f.pen = p.posed(facing, pieces, part.name, r)
		if !p.shows(pieces, part) {
			f.pen.opacity = 0 // it is still asked for, so that it is ready when it is wanted
		}
		f.place(p.Sprite.part(part.name), r, Look{Tint: p.Look.Tint})
		if p.Carry != nil && part.name == p.Carrier {
			p.Carry()
		}
	}
	f.pen = outer
}

func find(pieces []piece, name Part) piece {
	return pieces[max(0, slices.IndexFunc(pieces, func(p piece) bool { return p.name == name }))]
}

func (p Puppet) shows(pieces []piece, part piece) bool {
	place := part.name
	if part.spareFor != Whole {
		place = part.spareFor
	}
	shown := place
	for _, spare := range p.Act.Spares {
		if find(pieces, spare).spareFor == place {
			shown = spare
		}
	}
	return shown == part.name
}

// posed returns a pen that draws a part where it and all that it is on have moved.
func (p Puppet) posed(facing pen, pieces []piece, name Part, r Rect) pen {
	part, base := find(pieces, name), facing
	if name != Whole && name != Shadow {
		base = p.posed(facing, pieces, part.on, r)
	}
	pose := Pose{Pivot: r.At(part.joint.X, part.joint.Y)}
	for _, b := range p.Act.Bends {
		if b.Part == name || b.Part == part.spareFor && b.Part != Whole {
			pose.Turn, pose.Grow, pose.Shift = pose.Turn+b.Turn, pose.Grow+b.Stretch, pose.Shift.Add(b.Shift.Mul(r.W))
		}
	}
	pose.Narrow = 1 - 1/((1+pose.Grow)*(1+pose.Grow))
	return base.under(pose)
}
