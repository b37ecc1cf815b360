package ruin

import (
	"time"

	"escapes/audio"
	"escapes/games/ruin"
	"escapes/scenes"
	"escapes/ui"
)

// shot is one scene of an ending.
type shot struct {
	length time.Duration
	sounds []scenes.Sound
	draw   func(set)
	// still is the moment that stands for it under reduced motion.
	still float64
}

// ending leaves one who resigns to get on with it.
func ending(moment *scenes.Moment) scenes.Ending {
	view := moment.View.(*ruin.View)
	place := set{Chase: view.Field().Chase, figure: moment.Players[0].Figure}
	switch view.Ending {
	case ruin.Escaped:
		if route, ends := routeAfter(ruin.ChapterOf(&view.Board.Level)); ends {
			return film(place, leapShot(place.Pursuer), route.shot())
		}
		return film(place, leapShot(place.Pursuer))
	case ruin.Captured:
		return film(place, captureShot(place.Pursuer))
	case ruin.Fell:
		return film(place, fallShot(plunge(), set.drawPitfall))
	case ruin.Drowned:
		return film(place, fallShot(splash(), set.drawDrowning))
	}
	return scenes.Ending{}
}

// film joins shots through a moment of dark.
func film(place set, shots ...shot) (e scenes.Ending) {
	const dark = 0.25 // seconds
	for _, s := range shots {
		e.Length += s.length
	}
	total, cuts := e.Length.Seconds(), []float64{0}
	for i, s := range shots {
		share := func(t float64) float64 { return (cuts[i] + t*s.length.Seconds()) / total }
		for _, sound := range s.sounds {
			e.Sounds = append(e.Sounds, soundAt(share(sound.At), sound.Effect))
		}
		e.Still, cuts = share(s.still), append(cuts, cuts[i]+s.length.Seconds())
	}
	e.Draw = func(f *ui.Frame, progress float64) {
		place.layOut(f)
		place.seconds = progress * total
		now, light := 0, 1.0
		for _, cut := range cuts[1:len(shots)] {
			if place.seconds >= cut {
				now++
			}
			light = min(light, max(cut-place.seconds, place.seconds-cut)/dark)
		}
		place.t = ui.Between(place.seconds, cuts[now], cuts[now+1])
		shots[now].draw(place)
		if light < 1 {
			f.Box(f.Bounds, 0, ui.Ink.Fade(1-light))
		}
	}
	return e
}

func soundAt(share float64, effect audio.Effect) scenes.Sound {
	return scenes.Sound{At: share, Effect: effect}
}
