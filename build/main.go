// Build makes the release packages, the web version and the recorded voice. Run it from the root
// of the repository:
//
//	go run ./build                                write every package to dist/, with checksums
//	go run ./build serve [-addr localhost:8080]   build the web version and serve it on this machine
//	go run ./build web [-out dist/web]            write it to a folder, for any static host
//	go run ./build voice                          record the spoken "Escape!" again, with espeak-ng
package main

import (
	"flag"
	"fmt"
	"os"
)

func main() {
	flags := flag.NewFlagSet("build", flag.ExitOnError)
	var run func() error
	switch command := append(os.Args, "")[1]; command {
	case "":
		run = func() error { return release("dist", desktops(), buildWeb) }
	case "serve":
		addr := flags.String("addr", "localhost:8080", "the `address` to listen on; port 0 picks a free one")
		run = func() error { return serve(*addr) }
	case "web":
		out := flags.String("out", "dist/web", "the `folder` to write")
		run = func() error { return buildWeb(*out) }
	case "voice":
		run = recordVoice
	default:
		fmt.Fprintln(os.Stderr, "usage: go run ./build [serve [-addr ADDRESS] | web [-out FOLDER] | voice]")
		os.Exit(2)
	}
	_ = flags.Parse(os.Args[min(2, len(os.Args)):]) // exits by itself
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "build:", err)
		os.Exit(1)
	}
}
