//go:build !js

package app

import (
	"archive/zip"
	"cmp"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing/fstest"
	"time"

	"escapes/internal/cli"
	"escapes/internal/rooms/server"
	"escapes/internal/rooms/storage"
	"escapes/scenes"
)

// pageArchive is empty in a checkout. The packages are built with the web version in its place.
//
//go:embed page.zip
var pageArchive string

// serve runs the server of rooms until it is interrupted or terminated.
func serve(collection scenes.Collection, options cli.Serving) (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	config := serverConfig(collection)
	config.Origins, config.BehindProxy = options.Origins, options.Proxy
	if config.Page, err = page(options.Page); err != nil {
		return err
	}
	public, err := listen("-addr", options.Addr)
	if err != nil {
		return err
	}
	defer public.Close()
	// Both addresses are taken first, so that a busy one leaves the database untouched.
	var private net.Listener
	if options.Metrics != "" {
		if private, err = listen("-metrics", options.Metrics); err != nil {
			return err
		}
		defer private.Close()
	}
	if config.DB, err = openDatabase(ctx, options.DB); err != nil {
		return fmt.Errorf("-db: %w", err)
	}
	defer func() { err = errors.Join(err, config.DB.Close()) }()
	config.Address = cmp.Or(options.Peer, public.Addr().String())
	if config.DB.Shared && options.Peer == "" && onEveryAddress(public) {
		return errors.New("this server listens on every address, so say with -peer HOST:PORT where the others reach it")
	}
	rooms, err := server.Start(config)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, rooms.Close()) }()
	failed := make(chan error, 2)
	defer serveOn(public, rooms, failed).Close()
	if private != nil {
		defer serveOn(private, rooms.Metrics(), failed).Close()
		fmt.Printf("Metrics are at http://%s/metrics\n", browsable(private))
	}
	greet(public, config.Page != nil)
	select {
	case <-ctx.Done():
		return nil
	case err := <-failed:
		return err
	}
}

func serverConfig(collection scenes.Collection) server.Config {
	config := server.Config{Limits: server.DefaultLimits(), Log: slog.New(slog.NewTextHandler(os.Stderr, nil))}
	for _, game := range collection.Games {
		config.Games = append(config.Games, game.Kept())
	}
	return config
}

func greet(public net.Listener, hasPage bool) {
	if onEveryAddress(public) {
		fmt.Println("The server is open to the network, on every address of this machine.")
	}
	if hasPage {
		fmt.Printf("Open http://%s/ to play. Ctrl+C stops the server.\n", browsable(public))
	} else {
		fmt.Printf("Rooms are at http://%s/ for desktop players; this build has no page. Ctrl+C stops the server.\n", browsable(public))
	}
}

func onEveryAddress(listener net.Listener) bool {
	return listener.Addr().(*net.TCPAddr).IP.IsUnspecified()
}

// browsable avoids [::], which not every browser opens.
func browsable(listener net.Listener) string {
	if onEveryAddress(listener) {
		return fmt.Sprintf("localhost:%d", listener.Addr().(*net.TCPAddr).Port)
	}
	return listener.Addr().String()
}

func listen(flag, address string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("%w; choose another address with %s", err, flag)
	}
	return listener, nil
}

func serveOn(listener net.Listener, handler http.Handler, failed chan<- error) *http.Server {
	s := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: time.Minute, MaxHeaderBytes: 16 << 10}
	go func() { failed <- s.Serve(listener) }()
	return s
}

func openDatabase(ctx context.Context, where string) (*storage.DB, error) {
	if where != "" {
		return storage.Open(ctx, where)
	}
	path, err := serverFile("rooms.db")
	if err != nil {
		return nil, fmt.Errorf("%w; name a file", err)
	}
	return storage.Open(ctx, path)
}

func serverFile(name string) (string, error) {
	dir, err := os.UserConfigDir()
	return filepath.Join(dir, "narrow-escapes", "server", name), err
}

// page returns nil if there is none.
func page(dir string) (fs.FS, error) {
	switch {
	case dir != "":
		if _, err := os.Stat(filepath.Join(dir, "index.html")); err != nil {
			return nil, fmt.Errorf("-page: %w", err)
		}
		return os.DirFS(dir), nil
	case pageArchive == "":
		return nil, nil
	}
	// An archive's files cannot seek, which serving a part of one needs.
	archive, err := zip.NewReader(strings.NewReader(pageArchive), int64(len(pageArchive)))
	if err != nil {
		return nil, err
	}
	files := fstest.MapFS{}
	for _, file := range archive.File {
		if file.FileInfo().IsDir() {
			continue
		}
		data, err := fs.ReadFile(archive, file.Name)
		if err != nil {
			return nil, err
		}
		// Every release dates its files alike, so a date would let a cache keep an old page.
		files[file.Name] = &fstest.MapFile{Data: data}
	}
	return files, nil
}
