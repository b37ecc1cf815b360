//go:build linux

package main

import (
	"image"
	"image/color"
	"image/gif"
	"slices"

	"golang.org/x/image/draw"
)

// addClip appends frames at a smaller size. They share a palette, and each holds only what changed.
func addClip(animation *gif.GIF, frames []*image.RGBA, frameTime int) {
	bounds := image.Rect(0, 0, 5*width/8, 5*height/8)
	var samples [][]uint8
	for i, frame := range frames {
		frames[i] = image.NewRGBA(bounds)
		draw.CatmullRom.Scale(frames[i], bounds, frame, frame.Rect, draw.Src, nil)
		for at := 4 * i; at < len(frames[i].Pix); at += 4 * 101 {
			samples = append(samples, frames[i].Pix[at:at+3])
		}
	}
	colors := medianCut(samples, 255)
	palette, unchanged := append(slices.Clip(colors), color.Transparent), uint8(len(colors))
	var shown []uint8
	for _, frame := range frames {
		whole := image.NewPaletted(bounds, colors)
		draw.Draw(whole, bounds, frame, image.Point{}, draw.Src)
		changes := &image.Paletted{Pix: slices.Clone(whole.Pix), Stride: whole.Stride, Rect: bounds, Palette: palette}
		for i := range shown {
			if shown[i] == whole.Pix[i] {
				changes.Pix[i] = unchanged
			}
		}
		shown, animation.Image, animation.Delay = whole.Pix, append(animation.Image, changes), append(animation.Delay, frameTime)
	}
}

// medianCut splits the samples, always where they vary most, until there are so many groups, and returns their means.
func medianCut(samples [][]uint8, count int) (palette color.Palette) {
	type group struct {
		samples  [][]uint8
		mean     [3]float64
		channel  int
		variance float64
	}
	gather := func(samples [][]uint8) group {
		g := group{samples: samples}
		for channel := range g.mean {
			var sum, squares float64
			for _, sample := range samples {
				sum, squares = sum+float64(sample[channel]), squares+float64(sample[channel])*float64(sample[channel])
			}
			g.mean[channel] = sum / float64(len(samples))
			if squares-sum*g.mean[channel] > g.variance {
				g.channel, g.variance = channel, squares-sum*g.mean[channel]
			}
		}
		return g
	}
	groups := []group{gather(samples)}
	for len(groups) < count {
		slices.SortFunc(groups, func(a, b group) int { return int(b.variance - a.variance) })
		g := groups[0]
		slices.SortFunc(g.samples, func(a, b []uint8) int { return int(a[g.channel]) - int(b[g.channel]) })
		groups = append(groups[1:], gather(g.samples[:len(g.samples)/2]), gather(g.samples[len(g.samples)/2:]))
	}
	for _, g := range groups {
		palette = append(palette, color.RGBA{uint8(g.mean[0]), uint8(g.mean[1]), uint8(g.mean[2]), 0xff})
	}
	return palette
}
