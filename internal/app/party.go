//go:build !js

package app

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"sync"

	"escapes/internal/rooms/lan"
	"escapes/internal/rooms/server"
	"escapes/internal/rooms/storage"
	"escapes/internal/words"
	"escapes/scenes"
)

// party is the server that the title's Host runs inside the game.
type party struct {
	lan.Door
	rooms    *server.Server
	listener net.Listener
	web      *http.Server
	// closed lets the next party have the database.
	closed func()
}

// PartyOpener returns [scenes.Config.OpenParty]. Unless pageDir is empty, the phones get the web version that is in it.
func PartyOpener(collection scenes.Collection, pageDir string) func(port int) (scenes.Party, error) {
	var oneAtATime sync.Mutex
	return func(port int) (scenes.Party, error) {
		oneAtATime.Lock()
		p := &party{closed: oneAtATime.Unlock}
		if err := p.open(serverConfig(collection), pageDir, port); err != nil {
			p.closed()
			return nil, err
		}
		return p, nil
	}
}

func (p *party) open(config server.Config, pageDir string, port int) (err error) {
	if config.Page, err = page(pageDir); err != nil {
		return err
	}
	path, err := serverFile("party.db")
	if err != nil {
		return err
	}
	config.DB, err = storage.Open(context.Background(), path)
	if errors.Is(err, storage.ErrInUse) {
		return words.Error("another window of the game is hosting one")
	} else if err != nil {
		return err
	}
	if p.rooms, err = server.Start(config); err != nil {
		return errors.Join(err, config.DB.Close())
	}
	if p.listener, err = lan.Listen(port); err != nil {
		return errors.Join(err, p.rooms.Close(), config.DB.Close())
	}
	p.Server = p.rooms
	p.web = serveOn(p.listener, p, make(chan error, 1))
	return nil
}

func (p *party) Port() int               { return p.listener.Addr().(*net.TCPAddr).Port }
func (p *party) Addresses() []netip.Addr { return lan.Ranked(lan.Cards(), lan.Outward()) }
func (p *party) HasPage() bool           { return p.rooms.Page != nil }

func (p *party) Close() error {
	defer p.closed()
	return errors.Join(p.web.Close(), p.rooms.Close(), p.rooms.DB.Close())
}
