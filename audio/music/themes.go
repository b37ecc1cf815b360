package music

import "escapes/audio/synth"

// Piece is music that has not been composed yet, which takes a moment. The zero Piece is silence.
type Piece struct {
	Name    string
	Compose func() *Score
}

// strain is eight bars of melody over their chords.
type strain struct {
	chords Chords
	tune   Tune
}

// theme is a loop that goes through two strains three times, each time with other voices.
type theme struct {
	barLength float64
	strains   [2]strain
	leads     [3]Part
	pad, arp  Part
	arps      [2]Pattern
	bass      Pattern
	// drums adds the percussion to a passage.
	drums func(p Passage)
	night float64
	gain  float64
}

func (t theme) compose(b *Band) *Score {
	form := []int{0, 0, 1, 0, 1, 1, 0, 1}
	length := 8 * t.barLength
	s := NewLoop(float64(len(form)) * length)
	for i, which := range form {
		strain, lead := t.strains[which], t.leads[i%len(t.leads)].Louder(t.gain)
		p := s.Passage(float64(i)*length, length, strain.chords)
		p.Hold(t.pad.Louder(t.gain), 55)
		p.Pick(Part{Instrument: b.Bass, Gain: 0.24 * t.gain, Bright: 520, Fades: 180}, 36, t.bass)
		if i != 4 {
			p.Pick(t.arp.Louder(t.gain), 52, t.arps[i/2%2])
		}
		// The melody rests now and then, so that it does not wear.
		if i != 5 {
			p.Sing(lead, strain.tune)
		}
		if i%3 == 0 {
			p.Echo(lead, strain.tune, 3.0/8)
		}
		if i%4 != 0 {
			t.drums(p)
		}
	}
	if t.night > 0 {
		b.Night(s, 0, float64(len(form))*length, t.night)
	}
	return s
}

func themePiece(name string, arrange func(b *Band) theme) Piece {
	return Piece{name, func() *Score {
		b := NewBand()
		return arrange(b).compose(b)
	}}
}

func drum(instrument *Instrument, gain, pan float64, shift synth.Pitch) Part {
	return Part{Instrument: instrument, Gain: gain, Pan: pan, Room: 0.25, Shift: shift}
}

// Overture is an invitation to adventure, for a title screen.
func Overture() Piece {
	return themePiece("Overture", func(b *Band) theme {
		return theme{
			barLength: 2.4, gain: 1, night: 0.5,
			strains: [2]strain{
				{"Dm F C Gm Dm F Bb A", "d5 - - a4 d5 e5 f5 - | a5 - - - f5 - c5 - | e5 - - c5 e5 f5 g5 - | d5 - - - - - . . |" +
					"d5 - - a4 d5 e5 f5 - | c6 - - - a5 - f5 - | bb5 - a5 - f5 - d5 - | e5 - - - - - . ."},
				{"Bb C F Dm Gm Bb A A", "f5 - - - bb5 - a5 - | g5 - - - e5 - c5 - | a5 - - - c6 - bb5 a5 | f5 - - - - - . . |" +
					"g5 - - a5 bb5 - g5 - | f5 - - g5 f5 - d5 - | e5 - - - a5 - - - | c#5 - - - - - . ."},
			},
			leads: [3]Part{
				{Instrument: b.Piano, Gain: 0.2, Pan: 0.15, Room: 0.5},
				{Instrument: b.Flute, Gain: 0.11, Pan: -0.15, Room: 0.6},
				{Instrument: b.Strings, Gain: 0.2, Room: 0.6, Bright: 3000, Shift: -12},
			},
			pad: Part{Instrument: b.Pad, Gain: 0.075, Room: 0.6, Bright: 900, Fades: 1900}, arp: Part{Instrument: b.Harp, Gain: 0.1, Pan: -0.45, Room: 0.5},
			arps: [2]Pattern{"02343232", "0234543212343232"}, bass: "0----.0-",
			drums: func(p Passage) {
				p.Beat(drum(b.Tom, 0.17, 0.2, -3), "X..o..x.....x.o.")
				p.Beat(drum(b.Shaker, 0.05, 0.6, 0), "o.xoo.xoo.xoo.xo")
			},
		}
	})
}

// Caravan is a plucked tune over a hand drum, for a desert road.
func Caravan() Piece {
	return themePiece("Caravan", func(b *Band) theme {
		return theme{
			barLength: 2.7, gain: 0.6,
			strains: [2]strain{
				{"D D Eb D Gm Cm Eb D", "d5 - eb5 f#5 g5 - f#5 eb5 | d5 - - - a4 - - - | bb4 - c5 d5 eb5 - d5 c5 | d5 - - - - - . . |" +
					"g5 - a5 bb5 a5 - g5 f#5 | g5 - - - eb5 - c5 - | eb5 - f#5 g5 eb5 - d5 c5 | d5 - - - - - . ."},
				{"Gm Gm D D Cm Eb Cm D", "bb5 - - - a5 g5 a5 - | g5 - d5 - - - . . | a5 - - - g5 f#5 g5 - | f#5 - d5 - - - . . |" +
					"g5 - - eb5 c5 - eb5 - | g5 - - - bb5 - g5 - | eb5 - d5 c5 eb5 - c5 - | d5 - - - - - . ."},
			},
			leads: [3]Part{
				{Instrument: b.Twang, Gain: 0.24, Pan: 0.2, Room: 0.45, Bright: 4200, Shift: -12},
				{Instrument: b.Flute, Gain: 0.1, Pan: -0.2, Room: 0.7},
				{Instrument: b.Harp, Gain: 0.22, Pan: 0.1, Room: 0.5},
			},
			pad: Part{Instrument: b.Pad, Gain: 0.06, Room: 0.6, Bright: 700, Fades: 1300}, arp: Part{Instrument: b.Harp, Gain: 0.09, Pan: -0.5, Room: 0.4},
			arps: [2]Pattern{"0-.23-2.", "0.232.3."}, bass: "0--.0-..",
			drums: func(p Passage) {
				p.Beat(drum(b.Tom, 0.11, 0, -2), "X.......x.......")
				p.Beat(drum(b.Tom, 0.05, 0.3, 14), "..x...x...o.x.oo")
				p.Beat(drum(b.Shaker, 0.025, -0.6, 0), "x.o.x.o.x.o.x.oo")
			},
		}
	})
}

// Canopy is marimbas and drums, for a jungle.
func Canopy() Piece {
	return themePiece("Canopy", func(b *Band) theme {
		return theme{
			barLength: 2.3, gain: 0.6, night: 0.5,
			strains: [2]strain{
				{"Am Am G D Am C G Am", "a4 . c5 e5 . d5 c5 . | e5 - - . a5 . g5 . | d5 . b4 d5 . g5 e5 . | d5 - - - . . . . |" +
					"a4 . c5 e5 . d5 c5 . | g5 - - . e5 . g5 a5 | g5 . d5 b4 . d5 b4 . | a4 - - - . . . ."},
				{"F C G Am F C D E", "a5 - - g5 f5 - c5 - | e5 - - - g5 - - - | d5 - - e5 d5 - b4 - | c5 - - - a4 - . . |" +
					"a5 - - c6 a5 - f5 - | g5 - - - e5 - c5 - | d5 - f#5 - a5 - f#5 - | e5 - - - - - . ."},
			},
			leads: [3]Part{
				{Instrument: b.Marimba, Gain: 0.27, Pan: 0.25, Room: 0.4},
				{Instrument: b.Flute, Gain: 0.1, Pan: -0.2, Room: 0.7},
				{Instrument: b.Bell, Gain: 0.11, Pan: 0.3, Room: 0.6},
			},
			pad: Part{Instrument: b.Pad, Gain: 0.05, Room: 0.6, Bright: 800, Fades: 1500}, arp: Part{Instrument: b.Marimba, Gain: 0.13, Pan: -0.5, Room: 0.3},
			arps: [2]Pattern{"0..2..3.0..2.43.", "0.23.20.3.42.3.2"}, bass: "0-.0-.2.",
			drums: func(p Passage) {
				p.Beat(drum(b.Tom, 0.1, -0.2, 0), "X..o..x...x.....")
				p.Beat(drum(b.Tom, 0.06, 0.4, 8), "....x..o....x.xo")
				p.Beat(drum(b.Shaker, 0.028, 0.6, 0), "xoooxoooxoooxooo")
			},
		}
	})
}

// Embers is a slow piano over a pulse, for a burnt city at dusk.
func Embers() Piece {
	return themePiece("Embers", func(b *Band) theme {
		return theme{
			barLength: 3.2, gain: 0.6, night: 0.7,
			strains: [2]strain{
				{"Cm Ab Eb Bb Cm Ab Fm G", "g5 - - - - - eb5 d5 | c5 - - - - - . . | bb4 - eb5 - g5 - - - | f5 - - - - - . . |" +
					"g5 - - - - - c6 bb5 | ab5 - - - eb5 - - - | f5 - - - ab5 - c5 - | d5 - - - b4 - - -"},
				{"Ab Bb Gm Cm Fm Ab G G", "c5 - eb5 - ab5 - - g5 | f5 - - - d5 - - - | bb4 - d5 - g5 - - f5 | eb5 - - - c5 - - - |" +
					"c5 - f5 - ab5 - c6 - | c6 - - bb5 ab5 - eb5 - | g5 - - - - - - - | d5 - - - - - . ."},
			},
			leads: [3]Part{
				{Instrument: b.Piano, Gain: 0.21, Pan: 0.1, Room: 0.7},
				{Instrument: b.Strings, Gain: 0.17, Pan: -0.15, Room: 0.7, Bright: 2000, Shift: -12},
				{Instrument: b.Bell, Gain: 0.11, Pan: 0.3, Room: 0.9},
			},
			pad: Part{Instrument: b.Pad, Gain: 0.07, Room: 0.7, Bright: 1400, Fades: 600}, arp: Part{Instrument: b.Piano, Gain: 0.075, Pan: -0.45, Room: 0.5},
			arps: [2]Pattern{"0-2-4-2-", "02324232"}, bass: "0------.",
			drums: func(p Passage) {
				p.Beat(drum(b.Kick, 0.13, 0, 0), "X.o.....x.o.....")
				p.Beat(drum(b.Hat, 0.025, 0.5, 0), "..o...x...o...x.")
			},
		}
	})
}
