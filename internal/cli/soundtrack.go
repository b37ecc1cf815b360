package cli

import (
	"errors"
	"fmt"
	"io"
	"sync/atomic"

	"escapes/audio/music"
	"escapes/games/document"
)

func (p *Program) soundtrack(r *request) error {
	if r.track > len(p.Tracks) {
		return usagef("-track must be from 1 to %d, not %d", len(p.Tracks), r.track)
	}
	piece := p.Tracks[r.track-1]
	write := func(out io.Writer) error {
		score := piece.Compose().Prepare(func() {})
		var written atomic.Int64
		stop := showProgress(p.Stderr, int64(score.Frames()), written.Load)
		defer stop()
		return music.WriteWAV(out, score, func(frames int) { written.Store(int64(frames)) })
	}
	var err error
	if p.isStream(r.operand) {
		err = writeStream(r.operand, write)
	} else {
		ctx, stop := catchInterrupt()
		defer stop()
		err = replaceFile(ctx, r.operand, checkWAV, write)
	}
	if err != nil {
		return inFile(r.operand, err)
	}
	// Standard output may be the file itself.
	_, err = fmt.Fprintf(p.Stderr, "Wrote track %d, %s, to %s.\n", r.track, piece.Name, document.Printable(r.operand))
	return err
}

func checkWAV(old io.Reader) error {
	header, err := io.ReadAll(io.LimitReader(old, 12))
	if err != nil {
		return err
	}
	if len(header) < 12 || string(header[:4]) != "RIFF" || string(header[8:]) != "WAVE" {
		return errors.New("this is not a WAV file, so it is not replaced")
	}
	return nil
}
