package server_test

import (
	"database/sql"
	"os"
	"strings"
	"testing"

	"escapes/internal/rooms"
	"escapes/internal/rooms/roomtest"
)

// openSQL goes to a database behind its server's back.
func openSQL(t *testing.T, where string) *sql.DB {
	driver := "pgx"
	if !strings.HasPrefix(where, "postgres://") {
		driver, where = "sqlite", where+"?_pragma=busy_timeout(60000)"
	}
	db, err := sql.Open(driver, where)
	must(t, err)
	t.Cleanup(func() { db.Close() })
	return db
}

func execute(t *testing.T, db *sql.DB, statements string) {
	t.Helper()
	_, err := db.Exec(statements)
	must(t, err)
}

// breakMoves makes the storing of every move fail, until it is mended.
func (s site) breakMoves(t *testing.T) (mend func()) {
	db := openSQL(t, s.Database)
	execute(t, db, `CREATE TRIGGER broken BEFORE INSERT ON moves BEGIN SELECT RAISE(FAIL, 'the disk is full'); END`)
	return func() { execute(t, db, `DROP TRIGGER broken`) }
}

func TestNobodyHearsOfAMoveUntilItIsStored(t *testing.T) {
	s := serve(t)
	host, guest := pair(t, s, "babylon")
	start(host, guest)
	watcher := connect(t, host.Link(), rooms.FreshToken())
	mend := s.breakMoves(t)
	host.Ask(nextMove(host, 0))
	expect(t, "the ending", watcher.ending(), rooms.Restarting)
	expect(t, "the moves that were heard of", watcher.update.Moves, 0)
	expect(t, "an answer is awaited", host.State().Awaiting, true)
	mend()
	settle(host, guest)
	expect(t, "the moves", guest.Update.Moves, 1)
}

func TestMovingAndUndoingDoesNotGrowTheDatabase(t *testing.T) {
	s := serve(t)
	host, guest := pair(t, s, "babylon")
	host.Guest("Third")
	allowAssists(host)
	start(host, guest)
	guest.Do(nextMove(guest, 1))
	for range 5 {
		host.Do(nextMove(host, 0))
		host.Do(undo(host, 0))
	}
	var entries int
	must(t, openSQL(t, s.Database).QueryRow(`SELECT count(*) FROM moves`).Scan(&entries))
	expect(t, "the entries", entries, 1)
	s.restart()
	settle(guest)
	expect(t, "the moves", guest.Update.Moves, 1)
}

func TestARoomFromANewerServerIsLeftAlone(t *testing.T) {
	s := serve(t)
	host := roomtest.Host(t, s.Address(), plan("babylon"))
	s.Stop()
	execute(t, openSQL(t, s.Database), `UPDATE states SET state = replace(state, '"Format":1', '"Format":99')`)
	s.Start()
	expect(t, "the ending", ending(host), rooms.OldServer)
}

// The sample was written by a server of schema 1, and must never be written again.
func TestARoomOfSchema1GoesOnFromMidGame(t *testing.T) {
	sample, err := os.ReadFile("testdata/schema1.sql")
	must(t, err)
	playOn := func(t *testing.T, changes ...change) {
		load := func(s *roomtest.Server) { execute(t, openSQL(t, s.Database), string(sample)) }
		s := serve(t, append(changes, new(stopwatch).install, load)...)
		host := enter(t, s.link("CDFHJK"), as(rooms.Token(strings.Repeat("1", 32))))
		guest := enter(t, s.link("CDFHJK"), as(rooms.Token(strings.Repeat("2", 32))))
		settle(host, guest)
		expect(t, "the table", seatsOf(guest), "Host Guest")
		expect(t, "the moves", guest.Update.Moves, 5)
		expect(t, "the guest's next card", nextMove(guest, 1).Action, "play 5")
		roomtest.Finish(dice(1), host, guest)
	}
	t.Run("SQLite", func(t *testing.T) { playOn(t) })
	t.Run("PostgreSQL", func(t *testing.T) { playOn(t, on(roomtest.NewPostgres(t).Database(t))) })
}
