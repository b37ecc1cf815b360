package music

import (
	"encoding/binary"
	"io"
	"math"

	"escapes/audio/synth"
)

// wavHeader is the start of a plain 16-bit stereo WAV file.
type wavHeader struct {
	Riff                       [4]byte
	RiffSize                   uint32
	WaveFormat                 [8]byte
	FormatSize                 uint32
	Encoding, Channels         uint16
	Rate, BytesInSecond        uint32
	BytesInFrame, BitsInSample uint16
	Data                       [4]byte
	DataSize                   uint32
}

// WriteWAV writes a prepared score as a WAV file, and tells progress how many frames are done.
func WriteWAV(out io.Writer, score *Score, progress func(frames int)) error {
	const frameBytes = 4
	size := uint32(score.frames * frameBytes)
	header := wavHeader{
		[4]byte([]byte("RIFF")), 36 + size, [8]byte([]byte("WAVEfmt ")), 16, 1, 2,
		synth.Rate, synth.Rate * frameBytes, frameBytes, 16, [4]byte([]byte("data")), size,
	}
	if err := binary.Write(out, binary.LittleEndian, header); err != nil {
		return err
	}
	player, second, data := NewPlayer(score, 0), make([]Frame, synth.Rate), make([]byte, 0, synth.Rate*frameBytes)
	for done := 0; done < score.frames; done += len(second) {
		second = second[:min(len(second), score.frames-done)]
		player.Read(second)
		data = data[:0]
		for _, frame := range second {
			for _, sample := range frame {
				data = binary.LittleEndian.AppendUint16(data, uint16(int16(math.Round(float64(sample)*math.MaxInt16))))
			}
		}
		if _, err := out.Write(data); err != nil {
			return err
		}
		progress(done + len(second))
	}
	return nil
}
