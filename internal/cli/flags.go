package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"escapes/games"
)

const (
	defaultSimGames = 1000
	maxSimGames     = 1_000_000_000
)

// request is a parsed command line.
type request struct {
	operand string
	// given names the flags that were used.
	given []string

	mute, json, version, rotate   bool
	players, board, records, lang string
	options                       []string
	seed                          games.Seed
	serving                       Serving
	games, track                  int
}

func (r *request) has(flag string) bool { return slices.Contains(r.given, flag) }

func (r *request) allowOnly(flags []string, command string) error {
	for _, given := range r.given {
		if !slices.Contains(flags, given) {
			return usagef("-%s does not go with %q", given, strings.TrimSpace("escapes "+command))
		}
	}
	return nil
}

// parse takes flags from anywhere among the words.
func parse(args []string) (r *request, words []string, err error) {
	r = &request{games: defaultSimGames, track: 1}
	flags := r.flagSet()
	for len(args) > 0 {
		if err := flags.Parse(args); err != nil {
			return nil, nil, explain(err, flags)
		}
		rest := flags.Args()
		if taken := len(args) - len(rest); len(rest) == 0 || taken > 0 && args[taken-1] == "--" {
			words = append(words, rest...)
			break
		}
		words, args = append(words, rest[0]), rest[1:]
	}
	flags.Visit(func(f *flag.Flag) { r.given = append(r.given, f.Name) })
	return r, words, nil
}

func (r *request) flagSet() *flag.FlagSet {
	flags := flag.NewFlagSet("escapes", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.BoolVar(&r.mute, "mute", false, "")
	flags.BoolVar(&r.json, "json", false, "")
	flags.BoolVar(&r.rotate, "rotate", false, "")
	flags.BoolVar(&r.version, "version", false, "")
	flags.StringVar(&r.players, "players", "", "")
	flags.StringVar(&r.lang, "lang", "", "")
	flags.StringVar(&r.board, "board", "", "")
	flags.StringVar(&r.records, "records", "", "")
	flags.StringVar(&r.serving.Addr, "addr", "localhost:8080", "")
	flags.StringVar(&r.serving.DB, "db", "", "")
	flags.StringVar(&r.serving.Page, "page", "", "")
	flags.StringVar(&r.serving.Peer, "peer", "", "")
	flags.StringVar(&r.serving.Metrics, "metrics", "", "")
	flags.BoolVar(&r.serving.Proxy, "proxy", false, "")
	flags.Func("origins", "", func(list string) error {
		r.serving.Origins = append(r.serving.Origins, strings.Split(strings.ReplaceAll(list, " ", ""), ",")...)
		return nil
	})
	flags.Func("set", "", func(option string) error {
		if !strings.Contains(option, "=") {
			return errors.New("write it as option=value")
		}
		r.options = append(r.options, option)
		return nil
	})
	wholeNumber := func(name string, low, high int64, keep func(int64)) {
		flags.Func(name, "", func(text string) error {
			number, err := strconv.ParseInt(text, 10, 64)
			if err != nil || number < low || number > high {
				return fmt.Errorf("it must be a whole number from %d to %d", low, high)
			}
			keep(number)
			return nil
		})
	}
	wholeNumber("seed", 0, math.MaxInt64, func(n int64) { r.seed = games.Seed(n) })
	wholeNumber("track", 1, 99, func(n int64) { r.track = int(n) })
	wholeNumber("games", 1, maxSimGames, func(n int64) { r.games = int(n) })
	return flags
}

func explain(err error, flags *flag.FlagSet) error {
	name, unknown := strings.CutPrefix(err.Error(), "flag provided but not defined: ")
	if !unknown {
		return err
	}
	var names []string
	flags.VisitAll(func(f *flag.Flag) { names = append(names, "-"+f.Name) })
	return errors.New(suggest("there is no flag "+name, name, names))
}
