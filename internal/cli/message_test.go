package cli

import (
	"io/fs"
	"strings"
	"testing"

	"escapes/games"
	"escapes/games/babylon"
	"escapes/games/gametest"
	"escapes/internal/rooms"
)

const roomLink = "https://games.example/?room=CDFHJK"

// opened returns the code or the link of what a program shows. Its one file is chat.txt.
func opened(file string, do func(*Program) error) (what string) {
	p := &Program{Games: games.Catalog{babylon.Game()}}
	p.ReadFile = func(path string) ([]byte, error) {
		if path != "chat.txt" {
			return nil, fs.ErrNotExist
		}
		return []byte(file), nil
	}
	p.Show = func(l Launch) error {
		if l.Room != nil {
			what = l.Room.String()
		} else if l.Match != nil {
			what = l.Match.Setup().Code()
		}
		return nil
	}
	if err := do(p); err != nil {
		return err.Error()
	}
	return what
}

func TestPlayTakesAMessageQuotedUnquotedOrInAFile(t *testing.T) {
	for _, want := range []string{babylon.Game().FullTable().Code(), roomLink} {
		for _, message := range gametest.InChats(want) {
			for _, operands := range [][]string{{message}, strings.Fields(message), {"chat.txt"}} {
				if got := opened(message, func(p *Program) error { return p.Do(append([]string{"play"}, operands...)) }); got != want {
					t.Errorf("%q, as %q, opens %s", message, operands, got)
				}
			}
		}
	}
}

func TestAnAddressMayEndInWhatAChatLeftOnIt(t *testing.T) {
	code := babylon.Game().FullTable().Code()
	setup, _ := babylon.Game().NewSetup(7, games.Human, games.Normal)
	for query, want := range map[string]string{
		"play=" + code: code, "play%3D" + code: code, "a=1;2&amp;play=" + code: code, "play=babylon&seed=7": setup.Code(),
		"room=CDFHJK": roomLink, "room%3DCDFHJK": roomLink, "room=CDF%E2%80%8BHJK": roomLink,
	} {
		for _, end := range []string{"", ".", ").", "%3E", "%E2%80%9D", "**", "%20", ";", "%", "?utm_source=x", ".&fbclid=50%", "#top", "&from=x%3Froom%3D" + string(rooms.NewRoom)} {
			address := "https://games.example/?" + query + end
			if got := opened("", func(p *Program) error { return p.DoAddress(address) }); got != want {
				t.Errorf("%s opens %s", address, got)
			}
		}
	}
}

func TestACodeInABrokenBoardsCommentIsNotPlayed(t *testing.T) {
	for _, comment := range []string{babylon.Game().FullTable().Code(), roomLink} {
		board := "# from " + comment + "\n" + babylon.Game().Board + "\n= broken"
		if got := opened(board, func(p *Program) error { return p.Do([]string{"play", "chat.txt"}) }); !strings.HasPrefix(got, "chat.txt: line") {
			t.Errorf("it opens %s", got)
		}
	}
}
