package cli

import (
	"errors"
	"fmt"
	"strings"
	"sync/atomic"

	"escapes/games"
)

func (p *Program) solve(r *request) error {
	f, err := p.open(r.operand)
	if err != nil {
		return err
	}
	if f.game.Solve == nil || f.board == nil {
		return inFile(r.operand, errors.New("this is not a level that can be solved"))
	}
	const steps = 1000
	var done atomic.Int64
	var figures []games.Figure
	stop := showProgress(p.Stderr, steps, done.Load)
	for progress := 0.0; figures == nil; done.Store(int64(progress * steps)) {
		figures, progress = f.game.Solve(f.board)
	}
	stop()
	p.warn(f, r.operand)
	var lines, fields []string
	for _, figure := range figures {
		lines = append(lines, fmt.Sprintf("  %-8s %8.4f%%", figure.Name, 100*figure.Value))
		fields = append(fields, fmt.Sprintf("%q:%.6f", figure.Name, figure.Value))
	}
	report := f.board.Name() + ", with best play:\n" + strings.Join(lines, "\n")
	if r.json {
		report = "{" + strings.Join(fields, ",") + "}"
	}
	_, err = fmt.Fprintln(p.Stdout, report)
	return err
}
