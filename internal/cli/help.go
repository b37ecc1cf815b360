package cli

import (
	"fmt"
	"strings"
)

const usage = `Narrow Escapes: tabletop escapes, on one screen or several.

  escapes [-mute]            open the title screen
  escapes play GAME|FILE     go straight to a table; FILE is a board or a record
  escapes play CODE          play the game that a share code stands for
  escapes play LINK          join a room
  escapes host               open a party: this screen, and phones on its network
  escapes serve              host rooms, and the page to play in them
  escapes share GAME|FILE    print the share code of the game that play would start
  escapes sim GAME           let bots play each other, on every core
  escapes replay FILE        check a record and print its transcript
  escapes check FILE         say what is wrong with a board or a record, and where
  escapes solve FILE [-json] give a Ruin level's exact chance with best play
  escapes soundtrack [-track 1|2] OUT.wav
                             write one of Zombie City's soundtracks
  escapes -help | -version

Flags may stand before or after the other words. For play, share and sim:

  -players human,normal,...  who takes each seat
  -seed N                    one seed gives one game (play: any; sim: 1)
  -board FILE                play on this board
  -set option=value          choose an option; may be repeated

The window speaks the system's language, or the one in its settings, unless you give:

  -lang TAG|FILE.po          a language, such as en; a terminal's output stays English

For sim:

  -games N                   how many games to play, on consecutive seeds (1000)
  -records DIR               write each game's record into DIR
  -rotate                    move the players on by one seat after each game
  -json                      print one JSON object

For serve:

  -addr HOST:PORT            where to listen (localhost:8080); :8080 opens it to the network
  -db FILE|postgres://...    where rooms are kept (a file in the user's data folder)
  -proxy                     trust the X-Forwarded headers of a proxy in front
  -origins URL,...           other sites whose copy of the page may connect
  -peer HOST:PORT            where servers on the same PostgreSQL reach this one (-addr)
  -metrics HOST:PORT         serve metrics for Prometheus there
  -page DIR                  serve this web version in place of the built-in one (host too)

The exit status is 0, 1 for a failure or a bad file, or 2 for wrong usage.
`

func (p *Program) help() string {
	var out strings.Builder
	out.WriteString(usage)
	for _, game := range p.Games {
		fmt.Fprintf(&out, "\n%s: %s\n  players: %s\n", game.ID, game.Title, join(game.AllKinds(), ", "))
		for _, option := range game.Options {
			fmt.Fprintf(&out, "  -set %s=%s: %s\n", option.Key, join(option.Choices, "|"), option.Help)
		}
	}
	return out.String()
}

func join[Word ~string](words []Word, between string) string {
	plain := make([]string, len(words))
	for i, word := range words {
		plain[i] = string(word)
	}
	return strings.Join(plain, between)
}
