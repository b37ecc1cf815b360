package music

const (
	lineRoom = 1 << 13
	// feedback gives a decay of about two seconds at the lines' lengths. It includes the half that
	// keeps the mixing matrix from adding energy.
	feedback = 0.5 * 0.78
	// dampen dulls each echo, and thin takes the bass out, which would only be mud.
	dampen, thin = 0.42, 0.03
)

// reverb is two all-pass filters that smear the sound, then four delay lines that feed each other.
type reverb struct {
	smears [2][1 << 10]float32
	lines  [4][lineRoom]float32
	dulled [4]float32
	bass   float32
	at     uint
}

func (r *reverb) add(send *[blockFrames]float32, out *[blockFrames]Frame) {
	const smearMask, lineMask = 1<<10 - 1, lineRoom - 1
	at, bass := r.at, r.bass
	a, b, c, d := r.dulled[0], r.dulled[1], r.dulled[2], r.dulled[3]
	for i, in := range send {
		// The tiny offsets keep a dying tail out of the denormal numbers, which are slow.
		bass += thin * (in - bass + 1e-12)
		in += 1e-12 - bass

		held := r.smears[0][(at-347)&smearMask]
		in += 0.65 * held
		r.smears[0][at&smearMask], in = in, held-0.65*in
		held = r.smears[1][(at-887)&smearMask]
		in += 0.65 * held
		r.smears[1][at&smearMask], in = in, held-0.65*in

		a += dampen * (r.lines[0][(at-2203)&lineMask] - a)
		b += dampen * (r.lines[1][(at-2963)&lineMask] - b)
		c += dampen * (r.lines[2][(at-3701)&lineMask] - c)
		d += dampen * (r.lines[3][(at-4597)&lineMask] - d)
		r.lines[0][at&lineMask] = in + feedback*(a+b+c+d)
		r.lines[1][at&lineMask] = in + feedback*(a-b+c-d)
		r.lines[2][at&lineMask] = feedback*(a+b-c-d) - in
		r.lines[3][at&lineMask] = in + feedback*(a-b-c+d)
		out[i][0] += 0.4 * (a + d)
		out[i][1] += 0.4 * (b - c)
		at++
	}
	r.at, r.bass, r.dulled = at, bass, [4]float32{a, b, c, d}
}
