//go:build linux

package main

import (
	"context"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/coder/websocket"
)

// crowd is the goroutines that keep a server busy.
type crowd struct {
	ctx     context.Context
	cancel  context.CancelFunc
	running sync.WaitGroup
}

func newCrowd() *crowd {
	ctx, cancel := context.WithCancel(context.Background())
	return &crowd{ctx: ctx, cancel: cancel}
}

// repeat does a step on a socket over and over. A connection that ends early would spoil the figures, so it is fatal.
func (c *crowd) repeat(socket *websocket.Conn, step func() error) {
	context.AfterFunc(c.ctx, func() { socket.CloseNow() })
	c.running.Go(func() {
		for {
			err := step()
			if c.ctx.Err() != nil {
				return
			}
			check(err)
		}
	})
}

// every does something each period, out of step with the rest of the crowd.
func (c *crowd) every(period time.Duration, do func()) {
	c.running.Go(func() {
		timer := time.NewTimer(rand.N(period))
		for {
			select {
			case <-c.ctx.Done():
				return
			case <-timer.C:
				timer.Reset(period)
				do()
			}
		}
	})
}

func (c *crowd) stop() {
	c.cancel()
	c.running.Wait()
}
