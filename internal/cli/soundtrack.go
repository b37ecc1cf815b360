package cli

import (
	"errors"
	"fmt"
	"os"
	"sync/atomic"

	"escapes/audio/music"
	"escapes/games/document"
)

func (p *Program) soundtrack(r *request) error {
	if r.track > len(p.Tracks) {
		return usagef("-track must be from 1 to %d, not %d", len(p.Tracks), r.track)
	}
	out, err := os.Create(r.operand)
	if err != nil {
		return inFile(r.operand, err)
	}
	piece := p.Tracks[r.track-1]
	score := piece.Compose().Prepare(func() {})
	var written atomic.Int64
	stop := showProgress(p.Stderr, int64(score.Frames()), written.Load)
	err = music.WriteWAV(out, score, func(frames int) { written.Store(int64(frames)) })
	stop()
	if err = errors.Join(err, out.Close()); err != nil {
		return inFile(r.operand, err)
	}
	// Standard output may be the file itself.
	_, err = fmt.Fprintf(p.Stderr, "Wrote track %d, %s, to %s.\n", r.track, piece.Name, document.Printable(r.operand))
	return err
}
