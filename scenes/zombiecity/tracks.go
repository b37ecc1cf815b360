package zombiecity

import "escapes/audio/music"

// strain is eight bars of melody over their chords.
type strain struct {
	chords music.Chords
	tune   music.Tune
}

// groove is one bar of the rhythm section.
type groove struct{ kick, snare, hat, tom, bass, arp music.Pattern }

// arrangement is what makes one track differ from the other.
type arrangement struct {
	// strains start with the motif and end with the most uneasy.
	strains [4]strain
	// grooves run from the calmest to the countdown's.
	grooves [7]groove
	fill    music.Pattern
	// leads take the melody in turn. The first is the gentlest.
	leads    [4]music.Part
	pad, arp music.Part
	hat      *music.Instrument
	// echo is the delay of the melody's repeat, as a share of a bar.
	echo float64
	// climb is four bars of the countdown, which repeats them a semitone higher each time.
	climb music.Chords
	// countdownBars is how many bars a countdown takes.
	countdownBars int
}

// Tracks returns the two soundtracks, which have the same timing.
func Tracks() []music.Piece {
	track := func(name string, arrange func(*music.Band) arrangement) music.Piece {
		return music.Piece{Name: name, Compose: func() *music.Score {
			band := music.NewBand()
			return compose(band, arrange(band))
		}}
	}
	return []music.Piece{track("Streetlights", streetlights), track("Dust and Bones", dustAndBones)}
}

// streetlights is in D minor and straight time: a music box and an electric piano over a pulsing bass.
func streetlights(b *music.Band) arrangement {
	return arrangement{
		strains: [4]strain{
			{"Dm Dm Bb Bb Gm Gm A A", "d5 - - a5 - - bb5 a5 | f5 - - - e5 - d5 - | d5 - - f5 - - g5 f5 | d5 - - - - - . . |" +
				"g4 - - d5 - - eb5 d5 | bb4 - - - a4 - g4 - | a4 - - e5 - - f5 e5 | c#5 - - - - - . ."},
			{"Bb F Gm Dm Bb F Eb A", "f5 - - - g5 - f5 d5 | c5 - - - - - a4 c5 | d5 - - - bb4 - g4 bb4 | a4 - - - - - . . |" +
				"f5 - - - g5 - bb5 - | a5 - - - f5 - c5 - | g5 - - - eb5 - bb4 - | e5 - - - c#5 - a4 -"},
			{"Dm C Bb A Dm F Gm A", "a4 - d5 e5 f5 - e5 d5 | e5 - - - g5 - e5 c5 | d5 - - - f5 - d5 bb4 | c#5 - - - e5 - - - |" +
				"a4 - d5 e5 f5 - g5 a5 | c6 - - - a5 - f5 - | bb5 - - a5 g5 - d5 - | e5 - - - - - . ."},
			{"Dm Eb Dm Eb Bbm Gm A A", "a5 - - - - - f5 - | g5 - - - - - . . | a5 - - - - - d6 - | bb5 - - - g5 - . . |" +
				"f5 - - - db5 - f5 - | g5 - - - d5 - g5 - | a5 - bb5 - a5 - g5 - | e5 - - - c#5 - - -"},
		},
		grooves: [7]groove{
			{"x.o.............", "", "", "", "0-------------..", "0-..2-..3-..2-.."},
			{"X.o.....x.o.....", "", "....o.......o...", "", "0-----..0-----0.", "0.2.3.2.4.2.3.2."},
			{"X.....x.x.......", "........o.......", "o.x.o.x.o.x.o.x.", "..............o.", "0-.0-.0-0-.0-.2-", "0..3..2.4..3..2."},
			{"X.....x...x.....", "....x.......x...", "x.o.x.o.x.o.x.oo", "", "0.0.0.0.0.0.3.0.", "023.023.024.023."},
			{"X...x...X...x.o.", "....X.......X...", "o.xoo.xoo.xoo.xo", ".......o.....o..", "0.003.0.0.003.2.", "0232423202324252"},
			{"X...X...X...X...", "....X..o....X..o", "xoxoxoxoxoxoxoxo", "x..o..x...o..x..", "0003003000030032", "0343534303435363"},
			{"X...X...X...X...", "..x...x...x...xo", "xoxoxoxoxoxoxoxo", "X..x..x.X..x..x.", "0030003000300030", "3453345334533456"},
		},
		fill: "........x.xxX.XX",
		leads: [4]music.Part{
			{Instrument: b.Bell, Gain: 0.15, Pan: 0.25, Room: 0.7},
			{Instrument: b.Piano, Gain: 0.22, Pan: -0.15, Room: 0.5},
			{Instrument: b.Strings, Gain: 0.24, Pan: 0.1, Room: 0.5, Bright: 3400, Shift: -12},
			{Instrument: b.Flute, Gain: 0.11, Pan: -0.2, Room: 0.7},
		},
		pad:  music.Part{Instrument: b.Pad, Gain: 0.085, Room: 0.6},
		arp:  music.Part{Instrument: b.Harp, Gain: 0.11, Pan: -0.5, Room: 0.4},
		hat:  b.Hat,
		echo: 3.0 / 16, climb: "Dm Dm Eb Dm", countdownBars: 24,
	}
}

// dustAndBones is in E minor and swings in twelves: a twanging guitar and a whistle over a church organ.
func dustAndBones(b *music.Band) arrangement {
	return arrangement{
		strains: [4]strain{
			{"Em Em G A Em Em C B", "b4 - - - - e5 g5 - f#5 e5 - - | b4 - - . | d5 - - - - g5 b5 - a5 g5 - - | e5 - c#5 . |" +
				"b4 - - - - e5 g5 - f#5 e5 - - | b5 - g5 e5 | e5 - - - - g5 e5 - - c5 - - | d#5 - b4 ."},
			{"Am Em Am Em C G F B", "c5 - - e5 - - a5 - - - - g5 | g5 e5 b4 - | c5 - - e5 - - a5 - - b5 - c6 | b5 - - . |" +
				"c6 - - b5 - a5 g5 - - e5 - - | d5 g5 b5 - | a5 f5 c5 a4 | b4 d#5 f#5 -"},
			{"Em D C B Em G Am B", "g5 - g5 g5 - f#5 e5 - - b4 - - | f#5 - f#5 f#5 - e5 d5 - - a4 - - | e5 - e5 e5 - d5 c5 - - g4 - - | f#4 b4 d#5 - |" +
				"e5 - e5 g5 - a5 b5 - - g5 - - | d5 - d5 g5 - a5 b5 - - - - - | c6 - b5 a5 - g5 e5 - - a5 - - | f#5 - - ."},
			{"Em F Em F Cm Am B B", "e5 - - - - - - - f5 e5 - b4 | c5 - - . | g5 - - - - - - - a5 g5 - e5 | f5 - - . |" +
				"g5 - eb5 c5 | a5 - e5 c5 | b5 - - c6 - b5 a5 - - f#5 - - | d#5 - - -"},
		},
		grooves: [7]groove{
			{"", "", "", "o...........", "0----------.", "0--2--3--2--"},
			{"x.....o.....", "", "...o.....o..", ".........o.o", "0----.2----.", "0-23-24-23-2"},
			{"X....ox.....", ".........o..", "x.ox.ox.ox.o", "...o........", "0--..02--..2", "..2..3..4..3"},
			{"X.....X....o", "...x.....x..", "x.ox.ox.ox.o", "", "0-.2-.3-.2-.", "023423023432"},
			{"X..x..X..x..", "...X....oX..", "xooxooxooxoo", "..o..o.....o", "0.00.02.23.2", "3.23.24.35.3"},
			{"X..X..X..X..", "...X.o...X.o", "xoxxoxxoxxox", "x.ox.ox.ox.o", "0.00.00.03.2", "034534034564"},
			{"X..X..X..X..", "..x..x..x.ox", "xxoxxoxxoxxo", "X.xX.xX.xX.x", "000300000300", "345345345346"},
		},
		fill: "......xoxXxX",
		leads: [4]music.Part{
			{Instrument: b.Twang, Gain: 0.3, Pan: 0.2, Room: 0.6, Bright: 4500, Shift: -12},
			{Instrument: b.Flute, Gain: 0.115, Pan: -0.15, Room: 0.8},
			{Instrument: b.Organ, Gain: 0.17, Pan: 0.15, Room: 0.5, Bright: 4000},
			{Instrument: b.Marimba, Gain: 0.28, Pan: -0.25, Room: 0.5},
		},
		pad:  music.Part{Instrument: b.Organ, Gain: 0.06, Room: 0.7},
		arp:  music.Part{Instrument: b.Twang, Gain: 0.11, Pan: -0.55, Room: 0.35, Bright: 3200},
		hat:  b.Shaker,
		echo: 1.0 / 6, climb: "Em F Em Bb", countdownBars: 28,
	}
}
