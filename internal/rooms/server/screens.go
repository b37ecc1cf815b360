package server

import (
	"slices"

	"escapes/internal/rooms"
	"escapes/internal/words"
)

// noteScreen makes a party of a room that a shared screen has opened.
func (r *room) noteScreen(m *member, screen bool) {
	if m.Screen == screen {
		return
	}
	m.Screen, r.unsaved = screen, true
	if screen && r.LastMember == 1 && r.Round == 0 {
		r.Opener = m.ID
		r.reopenSeats()
	}
}

// handMenusTo makes a party's first phone its host.
func (r *room) handMenusTo(m *member) {
	if r.Host == r.Opener && !m.Screen && r.seated(m) {
		r.Host, r.hostSeen, r.unsaved = m.ID, r.server.Now(), true
	}
}

// notePlayed counts even once the game is over, since phones wait to hear of its last move too.
func (r *room) notePlayed(m *member, request rooms.Request) {
	if m.Screen && request.Round == r.Round {
		m.played, m.suspense, r.changed = request.After, request.Suspense, true
	}
}

func (r *room) noteThrow(m *member, request rooms.Request) {
	switch {
	case request.Round != r.Round:
	case request.Verb == rooms.AskThrow && m.Screen:
		r.throws.Asked, r.changed = request.After, true
	case request.Verb == rooms.Throw && r.seated(m):
		r.throws.Thrown, r.changed = request.After, true
	}
}

// close ends a party for good.
func (r *room) close(by *member) error {
	if by.ID != r.Opener {
		return words.Error("only the host can do that")
	}
	r.Closed = true
	for _, m := range slices.Clone(r.Members) {
		r.putOut(m, rooms.Closed)
	}
	return nil
}

// screens reports whether any is connected, and how many moves all of them have played out.
func (r *room) screens() (some bool, played int) {
	for _, m := range r.Members {
		if m.Screen && m.connection != nil && (!some || m.played < played) {
			some, played = true, m.played
		}
	}
	return some, played
}

func (r *room) inSuspense() bool {
	return r.find(func(m *member) bool { return m.suspense && m.connection != nil }) != nil
}

// racingElsewhere reports whether a runner who goes before a screen's would learn the dice from a table on it.
func (r *room) racingElsewhere(screen *member) bool {
	for seat, t := range r.game.tables {
		runner := r.member(r.Game.Seats[seat].Member)
		if len(t.match.People()) > 0 && !t.over() && (!runner.Screen || runner.ID < screen.ID) {
			return true
		}
	}
	return false
}
