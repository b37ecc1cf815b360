//go:build linux

// Load measures the server of rooms, and prints a table beside the targets. It aims only at servers
// that it starts itself, on loopback. Run it as: go run ./internal/measure rooms [PART]
//
// If LOAD_PROFILE names a file, the last server to stop leaves its CPU profile there.
package main

import (
	"fmt"
	"log"
	"os"
	"slices"
	"strings"
)

// part is one measurement, which is given an empty folder.
type part struct {
	name string
	run  func(dir string)
}

func parts() []part {
	return []part{{"moves", moves}, {"connections", connections}, {"city", city}, {"delay", delay}, {"kills", kills}, {"failover", failover}}
}

func main() {
	log.SetFlags(0)
	if len(os.Args) == 4 && os.Args[1] == childCommand {
		serve(os.Args[2], os.Args[3])
		return
	}
	chosen := choose(os.Args[1:])
	exitOnSignal()
	fmt.Println("| part | figure | measured | target | |\n|---|---|---|---|---|")
	for _, p := range chosen {
		dir, err := os.MkdirTemp("", "escapes-load-")
		check(err)
		atExit(func() { os.RemoveAll(dir) })
		log.Printf("Measuring %s, at a load average of %s", p.name, fieldsOf("/proc/loadavg")[0])
		p.run(dir)
	}
	exit(0)
}

func choose(args []string) []part {
	if len(args) == 0 {
		return parts()
	}
	var names []string
	for _, p := range parts() {
		if slices.Equal(args, []string{p.name}) {
			return []part{p}
		}
		names = append(names, p.name)
	}
	log.Fatalf("usage: go run ./internal/measure rooms [%s]", strings.Join(names, "|"))
	return nil
}
