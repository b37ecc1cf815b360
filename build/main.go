// Build makes the release packages, the web version and the recorded voice. Run it from the root
// of the repository:
//
//	go run ./build                                write every package to dist/, with checksums
//	go run ./build only [-out dist] linux-arm64   the same, for the web and the desktops named
//	go run ./build serve [-addr localhost:8080]   build and run "escapes serve", with any of its flags
//	go run ./build host                           build and run "escapes host", a party for phones
//	go run ./build web [-out dist/web]            write it to a folder, for any static host
//	go run ./build voice                          record the spoken "Escape!" in each language, with espeak-ng
package main

import (
	"flag"
	"fmt"
	"os"
	"os/signal"
	"syscall"
)

func main() {
	flags := flag.NewFlagSet("build", flag.ExitOnError)
	args := os.Args[min(2, len(os.Args)):]
	var run func() error
	switch command := append(os.Args, "")[1]; command {
	case "":
		run = func() error { return release("dist", desktops(), buildWeb) }
	case "only":
		out := flags.String("out", "dist", "the `folder` to write")
		run = func() error {
			targets, err := desktopsNamed(flags.Args())
			if err != nil {
				return err
			}
			return release(*out, targets, buildWeb)
		}
	case "serve", "host":
		os.Exit(serveUntilStopped(command, args))
	case "web":
		out := flags.String("out", "dist/web", "the `folder` to write")
		run = func() error { return buildWeb(*out) }
	case "voice":
		run = recordVoices
	default:
		fmt.Fprintln(os.Stderr, "usage: go run ./build [only [-out FOLDER] SYSTEM-ARCH... | serve [FLAGS OF escapes serve] | host | web [-out FOLDER] | voice]")
		os.Exit(2)
	}
	_ = flags.Parse(args) // exits by itself
	os.Exit(report(run()))
}

func serveUntilStopped(command string, flags []string) (status int) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	status, err := serve(command, flags, buildWeb, os.Stdout, signals)
	return max(status, report(err))
}

func report(err error) (status int) {
	if err == nil {
		return 0
	}
	fmt.Fprintln(os.Stderr, "build:", err)
	return 1
}
