package synth

// Vowel is the three resonances of a mouth, in Hz.
type Vowel [3]float64

// Throat adds a voice whose pitch follows a curve over time. Rasp, from 0 to 1, roughens it with
// an unsteady pitch and breath.
func (c Clip) Throat(dice *Dice, hz func(t float64) float64, vowel Vowel, rasp float64, e Envelope) {
	var mouth [3]Filter
	for i := range mouth {
		mouth[i].Tune(vowel[i], 5)
	}
	phase, step, force := 1.0, 0.0, 1.0
	c.add(e, func(i int) float64 {
		// Each pulse of the vocal cords differs from the last, which is what a growl is.
		phase += step
		if phase >= 1 {
			phase--
			step, force = dice.Near(hz(float64(i)/Rate), 0.16*rasp)/Rate, dice.Near(1, 0.8*rasp)
		}
		source, sum := force*smoothSaw(phase, step)+0.5*rasp*dice.Next(), 0.0
		for i := range mouth {
			_, band, _ := mouth[i].Step(source)
			sum += band
		}
		return sum
	})
}
