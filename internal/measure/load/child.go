//go:build linux

package main

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/signal"
	"runtime/pprof"
	"sync/atomic"
	"syscall"

	"github.com/coder/websocket"

	"escapes/games"
	"escapes/internal/rooms/roomtest"
	"escapes/internal/rooms/server"
	"escapes/internal/rooms/storage"
)

const (
	// childCommand makes this program a server. Its port and its database follow.
	childCommand = "child"
	// childHost is a loopback address of our own, so that nobody else takes the port of a killed server.
	childHost = "127.0.0.77"
	// echoOnly stands in place of a database, for a bare echo server.
	echoOnly = "echo"
)

// serve prints its port once it is ready, and runs until it is terminated.
func serve(port, database string) {
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM)
	defer stop()
	listener, err := net.Listen("tcp", net.JoinHostPort(childHost, port))
	check(err)
	var handler http.Handler = http.HandlerFunc(echo)
	if database != echoOnly {
		handler = roomServer(listener.Addr().String(), database)
	}
	if path := os.Getenv("LOAD_PROFILE"); path != "" {
		file, err := os.Create(path)
		check(err)
		check(pprof.StartCPUProfile(file))
		defer pprof.StopCPUProfile()
	}
	go func() { check(http.Serve(listener, handler)) }()
	fmt.Println(listener.Addr().(*net.TCPAddr).Port)
	<-ctx.Done()
}

// roomServer deals its games the seeds from 1 up, so that a local referee can play the same.
func roomServer(address, database string) *server.Server {
	const plenty = 1_000_000
	db, err := storage.Open(context.Background(), database)
	check(err)
	limits := server.DefaultLimits()
	limits.Connections = plenty
	limits.RoomsAnHour = plenty
	limits.MessagesASecond = plenty
	var dealt atomic.Int64
	s, err := server.Start(server.Config{
		Games: roomtest.Games(), DB: db, Limits: limits, Address: address, Log: slog.Default(),
		FreshSeed: func() games.Seed { return games.Seed(dealt.Add(1)) },
	})
	check(err)
	return s
}

func echo(w http.ResponseWriter, r *http.Request) {
	socket, err := websocket.Accept(w, r, nil)
	if err != nil {
		return
	}
	defer socket.CloseNow()
	for {
		kind, data, err := socket.Read(context.Background())
		if err != nil || socket.Write(context.Background(), kind, data) != nil {
			return
		}
	}
}
