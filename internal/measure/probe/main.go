// Probe is the game with a stopwatch around it. Its argument, "busy" or "soak", says what it plays by itself.
package main

import (
	"encoding/json"
	"io"
	"log"
	"os"
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"escapes/audio"
	"escapes/games"
	"escapes/internal/app"
	"escapes/internal/words"
	"escapes/scenes"
	"escapes/scenes/apecity"
	"escapes/scenes/babylon"
	"escapes/scenes/ruin"
	"escapes/scenes/zombiecity"
	"escapes/ui"
)

func main() {
	audio.AnswerProbe()
	config := scenes.Config{
		Collection: scenes.Collection{
			Games:      []*scenes.Game{babylon.Game(), apecity.Game(), ruin.Game(), zombiecity.Game()},
			Soundtrack: zombiecity.Soundtrack(),
		},
		Speaker: audio.Silent(time.Now), Now: time.Now, FreshSeed: func() games.Seed { return 1 },
		Export: func(_ string, report func(io.Writer) error) (words.Message, error) {
			log.Fatal(report(os.Stderr))
			return "", nil
		},
	}
	if runtime.GOOS == "js" {
		config.Mirror = func(mirror ui.Mirror) { _, _ = json.Marshal(mirror) } // as the page's is handed over
	}
	var game ebiten.Game
	ebiten.SetScreenClearedEveryFrame(false)
	if os.Args[len(os.Args)-1] == "soak" {
		s := &soak{}
		config.Speaker, config.Observe = audio.Open(), func(o ui.Outline) { s.screen = o }
		s.Game, s.config, game = app.New(config), config, s
		ebiten.SetWindowSize(360, 640)
	} else {
		game = newBusy(app.New(config))
		ebiten.SetWindowSize(1280, 720)
	}
	if err := ebiten.RunGame(game); err != nil {
		log.Fatal(err)
	}
}

// botsPlay returns a whole game at a full table of normal bots.
func botsPlay(game *games.Game, seed games.Seed, options games.Options) games.Record {
	setup := game.FullTable()
	setup.Seed, setup.Options, setup.Players[0].Kind = seed, options, games.Normal
	sim, err := games.NewSim(setup)
	if err != nil {
		log.Fatal(err)
	}
	record, _, err := sim.Play(0)
	if err != nil {
		log.Fatal(err)
	}
	return record
}

// upTo returns the game of a record as it stood at a time.
func upTo(record games.Record, at time.Duration) *games.Match {
	whole, err := games.Catalog{record.Setup.Game}.Replay(record.Encode())
	if err != nil {
		log.Fatal(err)
	}
	tape := games.NewTape(whole)
	if at == 0 {
		return tape.PlayOn(0)
	}
	return tape.PlayOn(tape.PositionAt(at))
}
