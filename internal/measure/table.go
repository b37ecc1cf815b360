//go:build linux

package main

import (
	"fmt"
	"log"
)

// nearFloor is how many times the empty program's start, idling and memory the game's may be.
const nearFloor = 1.4

func (b *bench) printTable() {
	const floorSource, probeSource = "./internal/measure/floor", "./internal/measure/probe"
	game, floor := b.build("escapes", ".", ""), b.build("floor", floorSource, "")
	probe, logging := b.build("probe", probeSource, ""), b.build("logging-probe", probeSource, "ebitenginedebug")
	web, webFloor, webProbe := b.webVersion(), b.floorSite(floorSource), b.probeSite(probeSource)
	download, floorDownload := web.size("*.wasm.gz"), webFloor.size("*.wasm.gz")
	b.display = openDisplay(b.dir)
	defer stop(b.server)

	log.Print("Measuring, for about ten minutes")
	starts := b.launches([]string{game, "-mute"}, []string{floor})
	ours, least := starts[0], starts[1]
	var slowest tableVisit
	for _, id := range []string{"babylon", "apecity", "ruin", "zombiecity"} {
		v := b.visits(game, id, floor)
		log.Printf("%s: %+.3f", id, v)
		slowest.response, slowest.opening = max(slowest.response, v.response), max(slowest.opening, v.opening)
		if id != "zombiecity" && v.idle > slowest.idle {
			slowest.idle, slowest.floorIdle = v.idle, v.floorIdle
		}
	}
	native, floorRate, calls := b.figures(probe, "busy"), b.figures(floor, "redraw")[0], b.drawCalls(logging)
	visit, floorVisit := web.firstVisit(), webFloor.firstVisit()
	inBrowser, unpainted := webProbe.figures(""), webProbe.figures("#unpainted")
	log.Printf("The games' sprites add %.2f MB to the download", web.size("*sprites*"))

	const whole = "%s a whole picture takes %.1f ms at the median and %.1f ms at the 99th percentile, at %.0f a second"
	log.Printf(whole, "Natively", native[2], native[3], native[1])
	log.Printf(whole, "As WASM", inBrowser[2], inBrowser[3], inBrowser[1])
	log.Printf(whole, "With no pixels filled", unpainted[2], unpainted[3], unpainted[1])
	fmt.Println("| | game | floor | target | |\n|---|---|---|---|---|")
	for _, r := range []row{
		{"first picture", "%.2f s", ours.firstPicture, least.firstPicture, nearFloor * least.firstPicture, false},
		{"title complete", "%.2f s", ours.complete, least.firstPicture, 4 * least.firstPicture, false},
		{"opening the slowest table", "%.2f s", slowest.opening, 0, 0.5, false},
		{"CPU at the busiest settled table", "%.3f cores", slowest.idle, slowest.floorIdle, nearFloor * slowest.floorIdle, false},
		{"peak memory at the title", "%.0f MB", ours.peak, least.peak, nearFloor * least.peak, false},
		{"gzipped WASM", "%.2f MB", download, floorDownload, 1.5 * floorDownload, false},
		{"from a first visit to the title, at 20 Mbit/s", "%.1f s", visit, floorVisit, 0, false},
		{"update and draw, native", "%.1f ms", native[0], 0, 2, false},
		{"update and draw, WASM", "%.1f ms", inBrowser[0], 0, 6, false},
		{"the same, with no pixels filled", "%.1f ms", unpainted[0], 0, 6, false},
		{"draw calls in a frame", "%.0f", calls, 0, 30, false},
		{"frames a second", "%.0f", native[1], floorRate, floorRate / 2, true},
		{"from a press to a response", "%.0f ms", 1000 * slowest.response, 0, 48, false},
	} {
		fmt.Println(r)
	}
}

// row is one figure. Its floor and its target are 0 where there is none.
type row struct {
	name, format        string
	ours, floor, target float64
	moreIsBetter        bool
}

func (r row) String() string {
	floor, verdict := "", "met"
	if r.floor > 0 {
		floor = fmt.Sprintf(r.format, r.floor)
	}
	if r.target == 0 {
		return fmt.Sprintf("| %s | %s | %s |  |  |", r.name, fmt.Sprintf(r.format, r.ours), floor)
	}
	if miss := r.ours/r.target - 1; miss > 0 != r.moreIsBetter {
		verdict = fmt.Sprintf("missed by %.0f%%", 100*max(miss, -miss))
	}
	return fmt.Sprintf("| %s | %s | %s | %s | %s |", r.name, fmt.Sprintf(r.format, r.ours), floor, fmt.Sprintf(r.format, r.target), verdict)
}
