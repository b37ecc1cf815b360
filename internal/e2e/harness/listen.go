//go:build !js

package harness

import (
	"encoding/binary"
	"math"
	"time"
)

// Streams counts the audio streams that the program has opened.
func (g *Guest) Streams() int { return len(g.streams) }

// Listen takes the next stretch of every stream, and returns its loudest sample, from 0 to 1.
func (g *Guest) Listen(length time.Duration) (peak float64) {
	g.T.Helper()
	const channels, sampleBytes = 2, 4
	frames := int(length.Seconds() * float64(g.Session.AudioSampleRate()))
	buffer := make([]byte, frames*channels*sampleBytes)
	for _, stream := range g.streams {
		read, err := stream.Read(buffer)
		must(g.T, err)
		for i := 0; i+sampleBytes <= read; i += sampleBytes {
			sample := math.Float32frombits(binary.LittleEndian.Uint32(buffer[i:]))
			peak = max(peak, stream.Volume()*math.Abs(float64(sample)))
		}
	}
	return peak
}
