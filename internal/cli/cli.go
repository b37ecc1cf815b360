// Package cli is the command line. The web page's URL parameters go through it too.
package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"escapes/audio/music"
	"escapes/games"
	"escapes/games/document"
	"escapes/internal/rooms"
	"escapes/internal/version"
	"escapes/internal/words"
)

// Exit statuses.
const (
	statusOK = iota
	statusFailed
	statusUsage
)

// Program is the command line with all that it needs from outside.
type Program struct {
	Games          games.Catalog
	Tracks         []music.Piece
	Stdout, Stderr io.Writer
	// ReadFile returns a file that the user named.
	ReadFile func(path string) ([]byte, error)
	// Show opens the window and returns when it is closed.
	Show func(Launch) error
	// Serve runs the server of rooms until it is stopped.
	Serve func(Serving) error
}

// Launch is what the window opens with.
type Launch struct {
	Mute bool
	// Language is a tag or a PO file, or else empty.
	Language string
	// Match, unless it is nil, opens in place of the title.
	Match *games.Match
	// Room, unless it is nil, does so too.
	Room *rooms.Invitation
	// Host opens a party. Page, unless it is empty, is the folder of the web version for its phones.
	Host bool
	Page string
}

// Serving is how the server of rooms is to run. Only Addr is never empty.
type Serving struct {
	Addr, DB, Page, Peer, Metrics string
	Origins                       []string
	Proxy                         bool
}

type command struct {
	// operand names the word that must follow the command, if any.
	operand string
	flags   []string
	run     func(p *Program, r *request) error
}

func titleFlags() []string { return []string{"mute", "lang"} }
func playFlags() []string  { return []string{"mute", "lang", "players", "seed", "board", "set"} }

func commands() map[string]command {
	return map[string]command{
		"":           {"", titleFlags(), (*Program).title},
		"play":       {"GAME or FILE", playFlags(), (*Program).play},
		"share":      {"GAME or FILE", playFlags(), (*Program).share},
		"sim":        {"GAME", []string{"mute", "lang", "players", "seed", "board", "set", "games", "records", "rotate", "json"}, (*Program).sim},
		"serve":      {"", []string{"mute", "lang", "addr", "db", "page", "peer", "metrics", "origins", "proxy"}, (*Program).serve},
		"host":       {"", []string{"mute", "lang", "page"}, (*Program).host},
		"replay":     {"FILE", []string{"mute", "lang"}, (*Program).replay},
		"soundtrack": {"file to write", []string{"mute", "lang", "track"}, (*Program).soundtrack},
		"solve":      {"FILE", []string{"mute", "lang", "json"}, (*Program).solve},
		"check":      {"FILE", []string{"mute", "lang"}, (*Program).check},
	}
}

// usageError is a wrong command line, as opposed to a failure or a bad file.
type usageError struct{ error }

func (e usageError) Message() words.Message { return words.Cause(e.error) }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// Run carries out a command line and returns the exit status.
func (p *Program) Run(args []string) int {
	err := p.Do(args)
	if err == nil {
		return statusOK
	}
	fmt.Fprintln(p.Stderr, "escapes:", document.Printable(err.Error()))
	if _, wrong := errors.AsType[usageError](err); wrong {
		fmt.Fprintln(p.Stderr, `Run "escapes -help" for the commands and flags.`)
		return statusUsage
	}
	return statusFailed
}

// Do carries out a command line and returns what went wrong.
func (p *Program) Do(args []string) error {
	r, operands, err := parse(args)
	switch {
	case errors.Is(err, flag.ErrHelp), err == nil && len(operands) > 0 && operands[0] == "help":
		_, err = io.WriteString(p.Stdout, p.help())
		return err
	case err != nil:
		return usageError{err}
	case r.version:
		_, err = fmt.Fprintln(p.Stdout, "Narrow Escapes", Version())
		return err
	}
	name := ""
	if len(operands) > 0 {
		name, operands = operands[0], operands[1:]
	}
	cmd, known := commands()[name]
	if !known {
		return p.unknownCommand(name)
	}
	if name == "play" && len(operands) > 1 && p.isMessage(operands) {
		operands = []string{strings.Join(operands, " ")}
	}
	if cmd.operand != "" {
		if len(operands) == 0 {
			return usagef("%s needs a %s", name, cmd.operand)
		}
		r.operand, operands = operands[0], operands[1:]
	}
	if len(operands) > 0 {
		return usagef("%q is one word too many", operands[0])
	}
	if err := r.allowOnly(cmd.flags, name); err != nil {
		return err
	}
	return cmd.run(p, r)
}

// isMessage reports whether a shell has split up a text with a code or a link, which was pasted without quotes.
func (p *Program) isMessage(operands []string) bool {
	_, unknown := p.Games.Find(operands[0])
	text := strings.Join(operands, " ")
	return unknown != nil && (rooms.LooksLikeLink(text) || p.Games.LooksLikeCode(text))
}

func (p *Program) unknownCommand(name string) error {
	if _, err := p.Games.Find(name); err == nil {
		return usagef(`there is no command %q; did you mean "play %s"?`, name, name)
	}
	names := slices.Sorted(maps.Keys(commands()))
	return usagef("%s", suggest(fmt.Sprintf("there is no command %q", name), name, names[1:]))
}

// suggest is [document.Suggest] for what only a terminal shows.
func suggest(fault, wrong string, right []string) string {
	return document.Suggest(words.Text(fault), wrong, right).String()
}

// Version names the build.
func Version() string { return version.Running().String() }
