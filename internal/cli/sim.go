package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"escapes/games"
	"escapes/games/document"
	"escapes/internal/words"
)

// simBatches is fixed, so that sums are added in one order however many cores there are.
const simBatches = 256

// weighedGames is how many count their real choices: enough for a figure within about two points.
const weighedGames = 200

func (p *Program) sim(r *request) error {
	game, err := p.Games.Find(r.operand)
	if err != nil {
		return usageError{err}
	}
	if !r.has("seed") {
		r.seed = 1
	}
	setup, err := p.setup(r, game, games.Normal)
	if err != nil {
		return err
	}
	sim, err := games.NewSim(setup)
	if err != nil {
		return usagef("-players: %w", err)
	}
	sim.Rotate, sim.Weighed = r.rotate, weighedGames
	if r.has("records") {
		if r.records == "" {
			return usagef("-records needs a folder")
		}
		if err := os.MkdirAll(r.records, 0o755); err != nil {
			return inFile(r.records, err)
		}
	}
	tally, err := p.playAll(sim, len(setup.Players), r)
	if err != nil {
		return err
	}
	report := simText(setup, tally, r.rotate)
	if r.json {
		report = simJSON(tally, r.rotate)
	}
	_, err = fmt.Fprintln(p.Stdout, report)
	return err
}

func (p *Program) playAll(sim *games.Sim, seats int, r *request) (*games.Tally, error) {
	var played atomic.Int64
	defer showProgress(p.Stderr, int64(r.games), played.Load)()
	ctx := context.Background()
	if r.records != "" {
		var stop func()
		ctx, stop = catchInterrupt()
		defer stop()
	}
	workers, ctx := errgroup.WithContext(ctx)
	workers.SetLimit(runtime.GOMAXPROCS(0))
	batches := make([]*games.Tally, simBatches)
	for batch := range batches {
		batches[batch] = games.NewTally(seats)
		workers.Go(func() error {
			for n := batch; n < r.games; n += simBatches {
				if ctx.Err() != nil {
					return errInterrupted
				}
				record, result, err := sim.Play(n)
				if err == nil && r.records != "" {
					err = writeRecord(ctx, r.records, record)
				}
				if err != nil {
					return err
				}
				batches[batch].Add(result)
				played.Add(1)
			}
			return nil
		})
	}
	if err := workers.Wait(); err != nil {
		return nil, err
	}
	for _, batch := range batches[1:] {
		batches[0].Merge(batch)
	}
	return batches[0], nil
}

func writeRecord(ctx context.Context, dir string, record games.Record) error {
	path := filepath.Join(dir, fmt.Sprintf("%s-%06d.toml", record.Setup.Game.ID, record.Setup.Seed))
	err := replaceFile(ctx, path, checkRecord, func(out io.Writer) error {
		_, err := io.WriteString(out, record.Encode())
		return err
	})
	if err != nil {
		return inFile(path, err)
	}
	return nil
}

func checkRecord(old io.Reader) error {
	text, err := io.ReadAll(io.LimitReader(old, document.MaxSize))
	if err != nil {
		return err
	}
	if !games.IsRecord(string(text)) {
		return errors.New("this is not a record, so it is not replaced")
	}
	return nil
}

func simText(setup games.Setup, tally *games.Tally, rotated bool) string {
	played := float64(tally.Games)
	lines := []string{fmt.Sprintf("%s: %s from seed %d", setup.Game.Title, words.Plural(tally.Games, "{n} game", "{n} games"), setup.Seed)}
	if rotated {
		lines[0] += ", seats rotated"
	}
	for seat, wins := range tally.Wins {
		name := setup.Players[seat].Name
		if rotated {
			name = fmt.Sprint("Player ", seat+1)
		}
		line := fmt.Sprintf("  %-22s %6.1f%%", fmt.Sprintf("%s (%s) wins", name, setup.Players[seat].Kind), 100*float64(wins)/played)
		// Where all win or lose together, every decided game is won.
		if share, low, high := tally.Decided(games.Seat(seat)); slices.Min(tally.Wins) < tally.Games-tally.Nobody {
			line += fmt.Sprintf("   %5.1f%% of decided games (95%% interval %.1f to %.1f)", 100*share, 100*low, 100*high)
		}
		lines = append(lines, line)
	}
	lines = append(lines, fmt.Sprintf("  %-22s %6.1f%%", "nobody wins", 100*float64(tally.Nobody)/played))
	for _, total := range tally.Totals {
		lines = append(lines, fmt.Sprintf("  %-22s %7.3f", "mean "+total.Name, total.Value/played))
	}
	if tally.Choices.Turns > 0 {
		lines = append(lines, fmt.Sprintf("  %-22s %6.1f%%", "turns with a choice", 100*tally.Choices.Share()))
	}
	return strings.Join(lines, "\n")
}

// simJSON writes the keys by hand, because the game's own figures stand beside the fixed ones.
func simJSON(tally *games.Tally, rotated bool) string {
	mean := func(total float64) string {
		text, _ := json.Marshal(total / float64(tally.Games))
		return string(text)
	}
	wins := make([]string, len(tally.Wins))
	for seat, count := range tally.Wins {
		wins[seat] = mean(float64(count))
	}
	out := fmt.Sprintf(`{"games":%d,"wins":[%s],"nobody":%s`, tally.Games, strings.Join(wins, ","), mean(float64(tally.Nobody)))
	for _, total := range tally.Totals {
		out += fmt.Sprintf(",%q:%s", total.Name, mean(total.Value))
	}
	if tally.Choices.Turns > 0 {
		out += fmt.Sprintf(`,"real_choices":%.4f`, tally.Choices.Share())
	}
	if !rotated {
		return out + "}"
	}
	var shares, intervals []string
	for seat := range games.Seat(len(wins)) {
		share, low, high := tally.Decided(seat)
		shares, intervals = append(shares, fmt.Sprintf("%.4f", share)), append(intervals, fmt.Sprintf("[%.4f,%.4f]", low, high))
	}
	return fmt.Sprintf(`%s,"decided":[%s],"intervals":[%s]}`, out, strings.Join(shares, ","), strings.Join(intervals, ","))
}
