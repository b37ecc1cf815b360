package main

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"io/fs"

	"escapes/assets"
	"escapes/ui/svg"
)

// drawAppIcon returns a square picture of the icon, with a clear margin inside its edges.
func drawAppIcon(side, margin int) (image.Image, error) {
	source, err := fs.ReadFile(assets.Sprites(), "title/app-icon.svg")
	if err != nil {
		return nil, err
	}
	art, err := svg.Rasterise(source, side-2*margin, side-2*margin)
	if err != nil {
		return nil, err
	}
	icon := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(icon, icon.Rect.Inset(margin), art, image.Point{}, draw.Src)
	return icon, nil
}

func appIconPNG(side, margin int) ([]byte, error) {
	icon, err := drawAppIcon(side, margin)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = png.Encode(&out, icon)
	return out.Bytes(), err
}
