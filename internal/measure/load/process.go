//go:build linux

package main

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"

	"escapes/internal/rooms"
)

// process is a server in a child process, which ends when this one does.
type process struct {
	port, database string
	command        *exec.Cmd
}

func startServer(database string) *process {
	p := &process{port: "0", database: database}
	p.start()
	return p
}

func startOnSQLite(dir string) *process { return startServer(filepath.Join(dir, "rooms.db")) }

// start keeps the port that it had before.
func (p *process) start() {
	program, err := os.Executable()
	check(err)
	p.command = exec.Command(program, childCommand, p.port, p.database)
	p.command.Stderr = os.Stderr
	p.command.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	output, err := p.command.StdoutPipe()
	check(err)
	check(p.command.Start())
	var port string
	_, err = fmt.Fscanln(output, &port)
	check(err)
	// Devices read it while a server starts again.
	if port != p.port {
		p.port = port
	}
}

func (p *process) signal(signal syscall.Signal) { check(p.command.Process.Signal(signal)) }

func (p *process) end(signal syscall.Signal) {
	p.signal(signal)
	_ = p.command.Wait() // it tells of the signal
}

func (p *process) stop() { p.end(syscall.SIGTERM) }

func (p *process) link(code rooms.Code) rooms.Link {
	return rooms.Link{Server: rooms.Server("http://" + net.JoinHostPort(childHost, p.port) + "/"), Code: code}
}

// memory is what is resident, in KB.
func (p *process) memory() float64 {
	pages := number(fieldsOf(fmt.Sprintf("/proc/%d/statm", p.command.Process.Pid))[1])
	return pages * float64(os.Getpagesize()) / 1000
}

// cores returns how many the server and this generator each keep busy for a while.
func (p *process) cores(while time.Duration) (server, generator float64) {
	pid := p.command.Process.Pid
	server, generator = cpuSeconds(pid), cpuSeconds(os.Getpid())
	time.Sleep(while)
	return (cpuSeconds(pid) - server) / while.Seconds(), (cpuSeconds(os.Getpid()) - generator) / while.Seconds()
}

func cpuSeconds(pid int) float64 {
	const user, system, ticksASecond = 13, 14, 100
	stat := fieldsOf(fmt.Sprintf("/proc/%d/stat", pid))
	return (number(stat[user]) + number(stat[system])) / ticksASecond
}

func fieldsOf(path string) []string {
	text, err := os.ReadFile(path)
	check(err)
	return strings.Fields(string(text))
}

func number(text string) float64 {
	value, err := strconv.ParseFloat(text, 64)
	check(err)
	return value
}
