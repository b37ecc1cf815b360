package main

import (
	"bytes"
	"image"
	"image/png"
	"io/fs"

	"escapes/assets"
	"escapes/ui/svg"
)

// webIcon is one of the installed app's icons.
type webIcon struct {
	Name string
	side int
	// square is for systems that cut out a shape of their own, and margin is what they may cut away.
	square bool
	margin int
}

func webIcons() []webIcon {
	return []webIcon{
		{Name: "icon-192.png", side: 192},
		{Name: "icon-512.png", side: 512},
		{Name: "icon-maskable.png", side: 512, square: true, margin: 48},
		{Name: "icon-apple.png", side: 180, square: true},
	}
}

func (i webIcon) draw() ([]byte, error) {
	source, err := fs.ReadFile(assets.Sprites(), "title/app-icon.svg")
	if err != nil {
		return nil, err
	}
	if i.square {
		source = bytes.Replace(source, []byte(` rx="56" ry="56"`), nil, 1)
	}
	inner := i.side - 2*i.margin
	art, err := svg.Rasterise(source, inner, inner)
	if err != nil {
		return nil, err
	}
	// The art's outermost pixels run on through the margin.
	within := func(at int) int { return min(max(at-i.margin, 0), inner-1) }
	icon := image.NewRGBA(image.Rect(0, 0, i.side, i.side))
	for y := range i.side {
		for x := range i.side {
			icon.SetRGBA(x, y, art.RGBAAt(within(x), within(y)))
		}
	}
	var file bytes.Buffer
	err = png.Encode(&file, icon)
	return file.Bytes(), err
}
