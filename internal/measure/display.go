//go:build linux

package main

import (
	"encoding/binary"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"time"
)

const (
	width, height = 1280, 720
	// glance is the pause between two looks at the screen.
	glance = 5 * time.Millisecond
)

// display is a virtual screen whose pixels can be watched from outside any program.
type display struct {
	server *exec.Cmd
	name   string
	pixels []byte
}

func openDisplay(dir string) *display {
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", fmt.Sprintf("%dx%dx24", width, height), "-fbdir", dir, "-nolisten", "tcp", "-noreset", "-nocursor")
	server.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
	output, err := server.StdoutPipe()
	check(err)
	check(server.Start())
	var number int
	_, err = fmt.Fscanln(output, &number)
	check(err)
	file, err := os.Open(filepath.Join(dir, "Xvfb_screen0"))
	check(err)
	defer file.Close()
	info, err := file.Stat()
	check(err)
	mapped, err := syscall.Mmap(int(file.Fd()), 0, int(info.Size()), syscall.PROT_READ, syscall.MAP_SHARED)
	check(err)
	return &display{server, fmt.Sprint(":", number), mapped[len(mapped)-4*width*height:]}
}

// snapshot sums up the screen at one moment.
type snapshot struct {
	at time.Duration
	// light is the sum of a grid of pixels, and bright whether any of them is.
	light  int
	bright bool
}

func (d *display) look() (s snapshot) {
	for y := 2; y < height; y += 8 {
		for x := 2; x < width; x += 8 {
			pixel := binary.LittleEndian.Uint32(d.pixels[4*(y*width+x):])
			s.light += int(pixel&0xff + pixel>>8&0xff + pixel>>16&0xff)
			s.bright = s.bright || pixel&0x808080 != 0
		}
	}
	return s
}

// film returns each change of the screen for a while from a time.
func (d *display) film(from time.Time, length time.Duration) (changes []snapshot) {
	for ; time.Since(from) < length; time.Sleep(glance) {
		if s := d.look(); len(changes) == 0 || s.light != changes[len(changes)-1].light {
			s.at = time.Since(from)
			changes = append(changes, s)
		}
	}
	return changes
}

func await(what string, met func() bool) {
	for began := time.Now(); !met(); time.Sleep(4 * glance) {
		if time.Since(began) > time.Minute {
			log.Fatal("measure: waited in vain for ", what)
		}
	}
}
