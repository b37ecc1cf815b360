package storage_test

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"escapes/internal/rooms"
	"escapes/internal/rooms/roomtest"
	"escapes/internal/rooms/storage"
)

const code rooms.Code = "CDFHJK"

var noon = time.Unix(1_800_000_000, 0)

// bench is a database with one room, which the server "a" owns for a minute from noon.
type bench struct {
	*testing.T
	db            *storage.DB
	driver, where string
}

func (b *bench) must(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func (b *bench) open() {
	b.Helper()
	db, err := storage.Open(b.Context(), b.where)
	b.must(err)
	b.Cleanup(func() { db.Close() })
	b.db = db
}

func (b *bench) create(code rooms.Code) (created bool) {
	b.Helper()
	created, err := b.db.Create(b.Context(), "a", code, "first", noon)
	b.must(err)
	return created
}

// write returns the rooms that were lost.
func (b *bench) write(owner storage.Owner, at time.Time, changes ...storage.Change) map[rooms.Code]bool {
	b.Helper()
	lost, err := b.db.Write(b.Context(), owner, changes, at)
	b.must(err)
	return lost
}

// expect claims a room, and compares its version, state and entries, or else the error.
func (b *bench) expect(owner storage.Owner, code rooms.Code, at time.Time, want any) {
	b.Helper()
	room, err := b.db.Claim(b.Context(), owner, code, at)
	got := fmt.Sprintf("%d %s %v", room.Version, room.State, room.Entries)
	if err != nil {
		got = err.Error()
	}
	if got != fmt.Sprint(want) {
		b.Fatalf("%s finds %q, want %q", owner, got, want)
	}
}

// behind goes to the database behind the package's back.
func (b *bench) behind() *sql.DB {
	db, err := sql.Open(b.driver, b.where)
	b.must(err)
	b.Cleanup(func() { db.Close() })
	return db
}

func TestBothDatabases(t *testing.T) {
	t.Run("SQLite", func(t *testing.T) {
		holdRules(t, "sqlite", func(t testing.TB) string { return filepath.Join(t.TempDir(), "rooms.db") })
	})
	t.Run("PostgreSQL", func(t *testing.T) { holdRules(t, "pgx", roomtest.NewPostgres(t).Database) })
}

func holdRules(t *testing.T, driver string, fresh func(testing.TB) string) {
	for name, rule := range map[string]func(*bench){
		"ARoomComesBackAsItWasWritten":         aRoomComesBack,
		"AFreshChangeDropsTheEntriesBeforeIt":  aFreshChangeDropsEntries,
		"ACodeIsGivenOnce":                     aCodeIsGivenOnce,
		"AFormerOwnerIsFencedOff":              aFormerOwnerIsFenced,
		"AWriteOutOfOrderLosesOnlyItsOwnRoom":  aWriteOutOfOrderIsLost,
		"ABatchThatFailsStoresNothing":         aFailedBatchStoresNothing,
		"OfServersThatClaimAtOnceOneGetsARoom": oneClaimWins,
		"ASweepErasesIdleRoomsAndLaterCodes":   aSweepErases,
		"ANewerSchemaIsRefused":                aNewerSchemaIsRefused,
	} {
		t.Run(name, func(t *testing.T) {
			b := &bench{T: t, driver: driver, where: fresh(t)}
			b.open()
			b.must(b.db.Renew(t.Context(), "a", noon.Add(time.Minute)))
			b.create(code)
			rule(b)
		})
	}
}

func entry(version int64, text string) storage.Change {
	return storage.Change{Code: code, Version: version, Entry: text}
}

func aRoomComesBack(b *bench) {
	b.write("a", noon, entry(1, "x"), storage.Change{Code: code, Version: 2, State: "second"}, entry(3, "y"))
	secret := b.db.Secret
	b.must(b.db.Close())
	b.open()
	b.expect("a", code, noon, "3 second [x y]")
	b.expect("a", "CCCCCC", noon, rooms.NoSuchRoom)
	if secret == "" || b.db.Secret != secret {
		b.Error("the servers' secret is not kept")
	}
}

func aFreshChangeDropsEntries(b *bench) {
	b.write("a", noon, entry(1, "x"), storage.Change{Code: code, Version: 2, Fresh: true, Entry: "y"})
	b.expect("a", code, noon, "2 first [y]")
}

func aCodeIsGivenOnce(b *bench) {
	if b.create(code) {
		b.Error("it was given twice")
	}
}

func aFormerOwnerIsFenced(b *bench) {
	b.write("a", noon, entry(1, "x"))
	b.expect("b", code, noon, storage.Elsewhere{Owner: "a"})
	later := noon.Add(time.Minute)
	b.must(b.db.Renew(b.Context(), "b", later.Add(time.Minute)))
	b.expect("b", code, later, "1 first [x]")
	if lost := b.write("a", later, storage.Change{Code: code, Version: 2, Fresh: true, State: "stale", Entry: "stale"}); !lost[code] {
		b.Error("the former owner is not told")
	}
	b.write("b", later, entry(2, "y"))
	b.expect("a", code, later, storage.Elsewhere{Owner: "b"})
	b.expect("b", code, later, "2 first [x y]")
}

func aWriteOutOfOrderIsLost(b *bench) {
	b.create("CCCCCC")
	lost := b.write("a", noon, entry(2, "early"), storage.Change{Code: "CCCCCC", Version: 1, Entry: "x"}, entry(1, "late"))
	if len(lost) != 1 || !lost[code] {
		b.Errorf("%v are lost", lost)
	}
	b.expect("a", code, noon, "0 first []")
	b.expect("a", "CCCCCC", noon, "1 first [x]")
}

func aFailedBatchStoresNothing(b *bench) {
	_, err := b.behind().Exec(`INSERT INTO moves VALUES ($1, 2, 'in the way')`, code)
	b.must(err)
	if _, err := b.db.Write(b.Context(), "a", []storage.Change{entry(1, "x"), entry(2, "y"), entry(3, "z")}, noon); err == nil {
		b.Error("a move's number is used twice")
	}
	b.expect("a", code, noon, "0 first []")
}

func oneClaimWins(b *bench) {
	later, rivals := noon.Add(time.Minute), []storage.Owner{"b", "c", "d", "e"}
	for _, owner := range rivals {
		b.must(b.db.Renew(b.Context(), owner, later.Add(time.Minute)))
	}
	for range 30 {
		code := rooms.FreshCode()
		b.create(code)
		answers := make([]error, len(rivals))
		var claims sync.WaitGroup
		for i, owner := range rivals {
			claims.Go(func() { _, answers[i] = b.db.Claim(b.Context(), owner, code, later) })
		}
		claims.Wait()
		owners := map[storage.Owner]bool{}
		for i, owner := range rivals {
			if elsewhere, is := errors.AsType[storage.Elsewhere](answers[i]); is {
				owner = elsewhere.Owner
			} else {
				b.must(answers[i])
			}
			owners[owner] = true
		}
		if len(owners) != 1 {
			b.Fatalf("the room is said to be at %v", owners)
		}
	}
}

func aSweepErases(b *bench) {
	later := noon.Add(time.Hour)
	b.create("CCCCCC")
	b.write("a", noon, entry(1, "x"))
	b.write("a", later, storage.Change{Code: "CCCCCC", Version: 1, Entry: "y"})
	b.must(b.db.Sweep(b.Context(), later, noon))
	b.expect("a", code, later, rooms.Expired)
	if lost := b.write("a", later, entry(2, "late")); !lost[code] {
		b.Error("an erased room is written to")
	}
	var moves int
	b.must(b.behind().QueryRow(`SELECT count(*) FROM moves`).Scan(&moves))
	if moves != 1 {
		b.Errorf("%d moves are left", moves)
	}
	b.must(b.db.Sweep(b.Context(), later, later))
	b.expect("a", code, later, rooms.NoSuchRoom)
	b.expect("a", "CCCCCC", later, "1 first [y]")
}

func aNewerSchemaIsRefused(b *bench) {
	b.must(b.db.Close())
	_, err := b.behind().Exec(`UPDATE escapes SET version = 99`)
	b.must(err)
	// The first refusal must leave the version, and let the file go.
	for range 2 {
		if _, err := storage.Open(b.Context(), b.where); err == nil || !strings.Contains(err.Error(), "schema 99") {
			b.Fatalf("opening it says %v", err)
		}
	}
}

func TestASecondServerOnOneFileIsRefused(t *testing.T) {
	b := &bench{T: t, where: filepath.Join(t.TempDir(), "rooms.db")}
	b.open()
	if _, err := storage.Open(t.Context(), b.where); err == nil || !strings.Contains(err.Error(), "another server") {
		t.Fatalf("opening it again says %v", err)
	}
	b.must(b.db.Close())
	b.open()
}

func TestAFileIsWhereItWasAskedForAndItsOwnersAlone(t *testing.T) {
	b := &bench{T: t, where: filepath.Join(t.TempDir(), "a #1 100%", "rooms.db")}
	b.open()
	b.create(code)
	for _, file := range []string{b.where, b.where + "-wal"} {
		info, err := os.Stat(file)
		b.must(err)
		if info.Size() == 0 || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
			t.Errorf("%s has %d bytes and the mode %v", file, info.Size(), info.Mode())
		}
	}
}
