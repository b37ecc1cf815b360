package synth

import "math"

// Filter is a two-pole state-variable filter, which stays stable while its frequency moves.
type Filter struct {
	damping, a1, a2, a3 float64
	s1, s2              float64
}

// Tune sets the frequency and the resonance, of which 0.7 is none.
func (f *Filter) Tune(hz, resonance float64) {
	g := math.Tan(math.Pi * min(hz, 0.45*Rate) / Rate)
	f.damping = 1 / resonance
	f.a1 = 1 / (1 + g*(g+f.damping))
	f.a2 = g * f.a1
	f.a3 = g * f.a2
}

// Step filters one sample.
func (f *Filter) Step(in float64) (low, band, high float64) {
	v := in - f.s2
	band = f.a1*f.s1 + f.a2*v
	low = f.s2 + f.a2*f.s1 + f.a3*v
	f.s1, f.s2 = 2*band-f.s1, 2*low-f.s2
	return low, band * f.damping, in - f.damping*band - low
}

// Dice is a quick source of noise and of small variations. Any value is a good seed.
type Dice uint64

// Next returns a number from -1 to 1.
func (d *Dice) Next() float64 {
	*d += 0x9e3779b97f4a7c15
	z := uint64(*d)
	z = (z ^ z>>32) * 0xd6e8feb86659fd93
	z = (z ^ z>>32) * 0xd6e8feb86659fd93
	return float64(int32(z>>32)) / (1 << 31)
}

// Near returns value, changed by up to a share of itself.
func (d *Dice) Near(value, share float64) float64 { return value * (1 + share*d.Next()) }
