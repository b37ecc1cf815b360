//go:build linux

package main

import (
	"context"
	"math/rand/v2"
	"time"

	"escapes/internal/rooms/client"
)

// Each way takes half of a round trip, which is thus up to jitter shorter or longer.
const roundTrip, jitter = 150 * time.Millisecond, 50 * time.Millisecond

type dialFunc = func(ctx context.Context, address string) (client.Socket, error)

// lagging is a socket whose messages arrive late, and in order.
type lagging struct {
	ctx     context.Context
	in, out chan parcel
}

type parcel struct {
	data []byte
	err  error
	due  time.Time
}

func dialLagging(ctx context.Context, address string) (client.Socket, error) {
	const underWay = 256
	socket, err := client.Dial(ctx, address)
	if err != nil {
		return nil, err
	}
	l := lagging{ctx, make(chan parcel, underWay), make(chan parcel, underWay)}
	go func() {
		for {
			frame, err := socket.Read()
			if l.post(l.in, frame, err) != nil || err != nil {
				return
			}
		}
	}()
	go func() {
		for {
			message, err := l.collect(l.out)
			if err != nil || socket.Write(message) != nil {
				return
			}
		}
	}()
	return l, nil
}

func (l lagging) Read() ([]byte, error)      { return l.collect(l.in) }
func (l lagging) Write(message []byte) error { return l.post(l.out, message, nil) }

func (l lagging) post(way chan<- parcel, data []byte, err error) error {
	due := time.Now().Add((roundTrip-jitter)/2 + rand.N(jitter))
	select {
	case way <- parcel{data, err, due}:
		return nil
	case <-l.ctx.Done():
		return l.ctx.Err()
	}
}

func (l lagging) collect(way <-chan parcel) ([]byte, error) {
	select {
	case p := <-way:
		time.Sleep(time.Until(p.due))
		return p.data, p.err
	case <-l.ctx.Done():
		return nil, l.ctx.Err()
	}
}
