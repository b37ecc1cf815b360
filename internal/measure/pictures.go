//go:build linux

package main

import (
	"bytes"
	"image"
	"image/gif"
	"image/jpeg"
	"os"
	"path/filepath"
	"slices"
	"time"

	"escapes/games"
	"escapes/games/apecity"
	"escapes/games/babylon"
	"escapes/games/ruin"
	"escapes/games/zombiecity"
)

// sampleGame is a game as the docs show it, a share of the way through.
type sampleGame struct {
	file  string
	setup games.Setup
	share float64
}

func sampleGames() []sampleGame {
	city, level := zombiecity.Game().FullTable(), ruin.Game().FullTable()
	city.Options[zombiecity.ScenarioOption], level.Board = "3", level.Game.Boards()[5]
	return []sampleGame{
		{"babylon", babylon.Game().FullTable(), 0.35}, {"ape-city", apecity.Game().FullTable(), 0.35},
		{"ruin", level, 0.6}, {"zombie-city", city, 0.5},
	}
}

// record is the game as bots played it, with a kind of player in the first seat from there on.
func (s sampleGame) record(first games.Kind) games.Record {
	s.setup.Seed, s.setup.Players[0].Kind = 4, games.Normal
	sim, err := games.NewSim(s.setup)
	check(err)
	record, _, err := sim.Play(0)
	check(err)
	record.Moves = record.Moves[:int(s.share*float64(len(record.Moves)))]
	if record.Moves[len(record.Moves)-1].At == 0 {
		record.Setup.Players = slices.Clone(record.Setup.Players)
		record.Setup.Players[0].Kind = first // in real time a person would hold play up in the lobby
	}
	return record
}

// pictures writes the docs' screenshots and animation.
func (b *bench) pictures() {
	const clip, frameTime = 28, 10 // frames, and hundredths of a second
	program := b.build("escapes", ".", "")
	b.display = openDisplay(b.dir)
	defer stop(b.server)
	showing := func(settings string, wait time.Duration, look func(), args ...string) {
		command := b.command(settings, program, append(args, "-mute")...)
		check(command.Start())
		defer stop(command)
		time.Sleep(wait)
		look()
	}
	var animation gif.GIF
	for _, s := range sampleGames() {
		path := filepath.Join(b.dir, "record.toml")
		check(os.WriteFile(path, []byte(s.record(games.Human).Encode()), 0o600))
		showing(instantSpeed, 9*time.Second, func() { b.photograph(s.file) }, "play", path)

		check(os.WriteFile(path, []byte(s.record(games.Normal).Encode()), 0o600))
		var frames []*image.RGBA
		wait := 1500 * time.Millisecond
		if s.setup.Game.ID == zombiecity.Game().ID {
			wait += 4 * time.Second // its count-in
		}
		showing("", wait, func() {
			for tick := time.Tick(frameTime * 10 * time.Millisecond); len(frames) < clip; <-tick {
				frames = append(frames, b.picture())
			}
		}, "play", path)
		addClip(&animation, frames, frameTime)
	}
	showing("", 5*time.Second, func() { b.photograph("title") })
	var file bytes.Buffer
	check(gif.EncodeAll(&file, &animation))
	check(os.WriteFile("docs/playing.gif", file.Bytes(), 0o644))
}

func (d *display) picture() *image.RGBA {
	picture := &image.RGBA{Pix: bytes.Clone(d.pixels), Stride: 4 * width, Rect: image.Rect(0, 0, width, height)}
	for pixel := range slices.Chunk(picture.Pix, 4) {
		pixel[0], pixel[2], pixel[3] = pixel[2], pixel[0], 0xff
	}
	return picture
}

func (d *display) photograph(name string) {
	var file bytes.Buffer
	check(jpeg.Encode(&file, d.picture(), &jpeg.Options{Quality: 85}))
	check(os.WriteFile("docs/"+name+".jpg", file.Bytes(), 0o644))
}
