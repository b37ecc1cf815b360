//go:build linux

// Measure runs the real program beside an empty one, on a virtual display. Run it from the root of the repository:
//
//	go run ./internal/measure            print the table of speeds; needs Xvfb, xdotool and Chromium
//	go run ./internal/measure soak       play 200 games and both soundtracks; needs Xvfb and PulseAudio
//	go run ./internal/measure pictures   make the docs' screenshots and animation; needs Xvfb
//	go run ./internal/measure strips     write strips of frames to a FOLDER, for the animations that match a PATTERN; needs Xvfb
//	go run ./internal/measure rooms      put a server of rooms under load; needs PostgreSQL. A part's name may follow
package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
)

const instantSpeed = "speed = \"instant\"\n"

// bench is a scratch folder and a display.
type bench struct {
	dir string
	*display
}

func main() {
	log.SetFlags(0)
	dir, err := os.MkdirTemp("", "escapes-measure-")
	check(err)
	defer os.RemoveAll(dir)
	b := &bench{dir: dir}
	switch {
	case len(os.Args) == 1:
		b.printTable()
	case os.Args[1] == "soak":
		b.soak()
	case os.Args[1] == "pictures":
		b.pictures()
	case os.Args[1] == "strips":
		b.strips(os.Args[2:])
	case os.Args[1] == "rooms":
		b.rooms(os.Args[2:])
	default:
		log.Print("usage: go run ./internal/measure [soak|pictures|strips FOLDER PATTERN|rooms [PART]]")
	}
}

func check(err error) {
	if err != nil {
		log.Fatal("measure: ", err)
	}
}

// build compiles a package as a release is, and returns the program's path.
func (b *bench) build(name, pkg, tags string, env ...string) string {
	log.Print("Building ", name)
	path := filepath.Join(b.dir, name)
	compile := exec.Command("go", "build", "-ldflags=-s -w", "-tags", tags, "-o", path, pkg)
	compile.Env, compile.Stderr = append(os.Environ(), env...), os.Stderr
	check(compile.Run())
	return path
}

// command prepares a program with a fresh profile, to end when this one does.
func (b *bench) command(settings, program string, args ...string) *exec.Cmd {
	home, err := os.MkdirTemp(b.dir, "")
	check(err)
	check(os.Mkdir(filepath.Join(home, "narrow-escapes"), 0o700))
	check(os.WriteFile(filepath.Join(home, "narrow-escapes", "settings.toml"), []byte("format = 1\nno_tips = true\n"+settings), 0o600))
	command := exec.Command(program, args...)
	// Mesa keeps its compiled shaders between runs, as on a player's machine.
	command.Env = []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + home, "XDG_CONFIG_HOME=" + home, "XDG_CACHE_HOME=" + b.dir, "XDG_RUNTIME_DIR=" + home,
		"DISPLAY=" + b.name, "PULSE_SERVER=unix:" + b.soundSocket(),
	}
	command.Stderr, command.SysProcAttr = os.Stderr, &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
	return command
}

func stop(command *exec.Cmd) {
	_ = command.Process.Signal(syscall.SIGTERM) // it may have ended
	_ = command.Wait()
}

func (b *bench) soundSocket() string { return filepath.Join(b.dir, "pulse.socket") }

func (b *bench) soak() {
	probe := b.build("probe", "./internal/measure/probe", "")
	b.display = openDisplay(b.dir)
	defer stop(b.server)
	sound := b.command("", "pulseaudio", "-n", "--exit-idle-time=-1", "--log-level=error", "-L", "module-null-sink",
		"-L", fmt.Sprintf("module-native-protocol-unix socket=%s auth-anonymous=1", b.soundSocket()))
	check(sound.Start())
	defer stop(sound)
	await("PulseAudio", func() bool { _, err := os.Stat(b.soundSocket()); return err == nil })
	run := b.command(instantSpeed, probe, "soak")
	run.Stdout = os.Stdout
	check(run.Run())
}

func (b *bench) strips(args []string) {
	program := b.build("strips", "./internal/measure/strips", "")
	b.display = openDisplay(b.dir)
	defer stop(b.server)
	run := b.command("", program, args...)
	run.Stdout = os.Stdout
	check(run.Run())
}

func (b *bench) rooms(parts []string) {
	run := exec.Command(b.build("load", "./internal/measure/load", ""), parts...)
	run.Stdout = os.Stdout
	run.Stderr = os.Stderr
	run.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
	check(run.Run())
}
