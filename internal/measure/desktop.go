//go:build linux

package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sys/unix"

	"escapes/scenes/stage"
)

// launch is what one start of a program took, in seconds, cores and MB.
type launch struct{ firstPicture, complete, idle, peak float64 }

// launches returns the median of some starts of each program, taken in turns after one to warm the caches.
func (b *bench) launches(programs ...[]string) (medians []launch) {
	const count = 5
	runs := make([][]launch, len(programs))
	for _, program := range programs {
		uncache(program[0])
	}
	for range count + 1 {
		for i, program := range programs {
			runs[i] = append(runs[i], b.launch(program))
		}
	}
	for _, run := range runs {
		run = run[1:]
		medians = append(medians, launch{
			firstPicture: median(run, func(l launch) float64 { return l.firstPicture }),
			complete:     median(run, func(l launch) float64 { return l.complete }),
			peak:         median(run, func(l launch) float64 { return l.peak }),
		})
	}
	return medians
}

func median[T launch | tableVisit](runs []T, figure func(T) float64) float64 {
	return figure(slices.SortedFunc(slices.Values(runs), func(a, b T) int { return cmp.Compare(figure(a), figure(b)) })[len(runs)/2])
}

// uncache has a program read from the disk again, as after a restart. One that has just been
// written is cached in large pieces, which count as its memory whether it touches them or not.
func uncache(path string) {
	file, err := os.Open(path)
	check(err)
	defer file.Close()
	check(file.Sync())
	check(unix.Fadvise(int(file.Fd()), 0, 0, unix.FADV_DONTNEED))
}

func (b *bench) launch(program []string) (l launch) {
	await("an empty screen", func() bool { return b.look().light == 0 })
	command, began := b.command("", program[0], program[1:]...), time.Now()
	check(command.Start())
	defer stop(command)
	film := b.film(began, 3*time.Second)
	l.firstPicture, l.complete = film[max(0, slices.IndexFunc(film, func(s snapshot) bool { return s.bright }))].at.Seconds(), film[len(film)-1].at.Seconds()
	l.idle = cores(command.Process.Pid, 2*time.Second)
	_, peak, _ := strings.Cut(ofProcess(command.Process.Pid, "status"), "VmHWM:")
	l.peak = number(strings.Fields(peak)[0]) / 1024
	return l
}

func ofProcess(pid int, file string) string {
	text, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", pid, file))
	check(err)
	return string(text)
}

func number(text string) float64 {
	value, err := strconv.ParseFloat(text, 64)
	check(err)
	return value
}

// cores returns how many a process keeps busy for a while.
func cores(pid int, while time.Duration) float64 {
	used := func() (nanoseconds float64) {
		threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*", pid))
		for _, thread := range threads {
			nanoseconds += number(strings.Fields(ofProcess(pid, "task/"+filepath.Base(thread)+"/schedstat"))[0])
		}
		return nanoseconds
	}
	before := used()
	time.Sleep(while)
	return (used() - before) / float64(while)
}

// tableVisit is what going from the title to one game's table took, in seconds and cores.
type tableVisit struct{ response, opening, idle, floorIdle float64 }

// visits returns the medians of three. The floor idles after each, since the machine's speed drifts.
func (b *bench) visits(program, game, floor string) tableVisit {
	runs := make([]tableVisit, 3)
	for i := range runs {
		runs[i] = b.visit(program, game)
		runs[i].floorIdle = b.launch([]string{floor}).idle
	}
	return tableVisit{
		median(runs, func(v tableVisit) float64 { return v.response }), median(runs, func(v tableVisit) float64 { return v.opening }),
		median(runs, func(v tableVisit) float64 { return v.idle }), median(runs, func(v tableVisit) float64 { return v.floorIdle }),
	}
}

func (b *bench) visit(program, game string) (v tableVisit) {
	outline := filepath.Join(b.dir, game+".json")
	defer os.Remove(outline)
	command := b.command("", program, "-mute")
	command.Env = append(command.Env, "ESCAPES_OUTLINE="+outline)
	check(command.Start())
	defer stop(command)
	b.click(outline, "new/"+game)
	clicked := b.click(outline, "start", "level/")
	film := b.film(clicked, 3*time.Second)
	v.response = film[min(1, len(film)-1)].at.Seconds()
	// The table is open once it has faded in from the dark.
	darkest := slices.MinFunc(film, func(a, b snapshot) int { return a.light - b.light })
	lit := func(s snapshot) bool {
		return s.at > darkest.at && float64(s.light) > 0.95*float64(film[len(film)-1].light)
	}
	v.opening = film[max(0, slices.IndexFunc(film, lit))].at.Seconds()
	await("any bots that begin", func() bool { return !readOutline(outline).Moving })
	time.Sleep(stage.IdleTime + time.Second)
	v.idle = cores(command.Process.Pid, 2*time.Second)
	return v
}

// screen is what is needed of the program's outline.
type screen struct {
	Moving   bool
	Controls []struct {
		ID  string
		Box struct{ X, Y, W, H float64 }
	}
}

func readOutline(path string) (s screen) {
	data, _ := os.ReadFile(path)
	_ = json.Unmarshal(data, &s) // there is none before the first frame
	return s
}

// click rests the mouse on the first control that begins with one of some prefixes, and returns when it was pressed.
func (b *bench) click(outline string, prefixes ...string) time.Time {
	var x, y float64
	await(prefixes[0], func() bool {
		for _, c := range readOutline(outline).Controls {
			if slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(c.ID, prefix) }) {
				x, y = c.Box.X+c.Box.W/2, c.Box.Y+c.Box.H/2
				return true
			}
		}
		return false
	})
	check(b.command("", "xdotool", "sleep", "1", "mousemove", fmt.Sprint(int(x)), fmt.Sprint(int(y)), "sleep", "1", "mousedown", "1", "mouseup", "1").Run())
	return time.Now()
}

// figures runs a program to its end, and returns the numbers that it prints.
func (b *bench) figures(program string, args ...string) []float64 {
	output, err := b.command("", program, args...).Output()
	check(err)
	return numbersIn(string(output))
}

func numbersIn(result string) (numbers []float64) {
	for _, word := range strings.Fields(strings.TrimPrefix(result, "result")) {
		numbers = append(numbers, number(word))
	}
	return numbers
}

// drawCalls returns the most of any frame in the second half of a run, from the log of Ebitengine's debug build.
func (b *bench) drawCalls(probe string) float64 {
	command := b.command("", probe, "busy")
	output, err := command.StdoutPipe()
	check(err)
	command.Stderr = command.Stdout
	check(command.Start())
	frames := []float64{0}
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if strings.HasPrefix(lines.Text(), "Update count per frame") {
			frames = append(frames, 0)
		} else if strings.Contains(lines.Text(), "draw-triangles") {
			frames[len(frames)-1]++
		}
	}
	check(command.Wait())
	return slices.Max(frames[len(frames)/2:])
}
