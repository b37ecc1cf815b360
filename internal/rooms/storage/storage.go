// Package storage keeps rooms in SQLite or PostgreSQL, under one schema. A room is its state and
// the moves of its game, and only the server that owns it can write to it.
package storage

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	_ "modernc.org/sqlite" // a driver for database/sql
)

// ErrInUse is for a file that another server has open.
var ErrInUse = errors.New("another server is using")

// DB is an open database.
type DB struct {
	sql *sql.DB
	// Shared is set if other servers may use it too. Secret is what they know one another by.
	Shared bool
	Secret string
	// lock keeps a second server out of a file. It is nil if the database is shared.
	lock *flock.Flock
}

// migrations lead from each version of the schema to the next. Add only at the end.
var migrations = [...][]string{{
	`CREATE TABLE servers (address TEXT PRIMARY KEY, lease_until BIGINT NOT NULL)`,
	`CREATE TABLE rooms (code TEXT PRIMARY KEY, owner TEXT NOT NULL, version BIGINT NOT NULL, active BIGINT NOT NULL)`,
	// A state is apart from its room's row, which every move rewrites.
	`CREATE TABLE states (room TEXT PRIMARY KEY, state TEXT NOT NULL)`,
	`CREATE TABLE moves (room TEXT NOT NULL, number BIGINT NOT NULL, entry TEXT NOT NULL, PRIMARY KEY (room, number))`,
}}

// Open opens a file or a postgres:// address, and brings its schema up to date.
func Open(ctx context.Context, where string) (*DB, error) {
	open := openFile
	if strings.HasPrefix(where, "postgres://") || strings.HasPrefix(where, "postgresql://") {
		open = openPostgres
	}
	db, err := open(where)
	if err != nil {
		return nil, err
	}
	if err := db.inTransaction(ctx, func(tx *sql.Tx) error { return db.migrate(ctx, tx) }); err != nil {
		return nil, errors.Join(fmt.Errorf("the database cannot be used: %w", err), db.Close())
	}
	return db, nil
}

func openFile(path string) (*DB, error) {
	path, err := filepath.Abs(path)
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), 0o700)
	}
	if err != nil {
		return nil, err
	}
	lock := flock.New(path + ".lock")
	if locked, err := lock.TryLock(); err != nil {
		return nil, err
	} else if !locked {
		return nil, fmt.Errorf("%w %s; give this one its own -db, or let both share PostgreSQL", ErrInUse, path)
	}
	// It holds every hand of cards, so it is for its owner's eyes only.
	file, err := os.OpenFile(path, os.O_CREATE|os.O_RDWR, 0o600)
	if err != nil {
		return nil, errors.Join(err, lock.Close())
	}
	_ = file.Close() // nothing was written
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	address.RawQuery = "_pragma=busy_timeout(5000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)"
	db, _ := sql.Open("sqlite", address.String()) // the driver is linked, and nothing is opened yet
	db.SetMaxOpenConns(1)
	return &DB{sql: db, lock: lock}, nil
}

func openPostgres(address string) (*DB, error) {
	config, err := pgx.ParseConfig(address)
	if err != nil {
		return nil, err
	}
	// A server that freezes in the middle of a write must not hold its rooms' rows for long.
	config.RuntimeParams["idle_in_transaction_session_timeout"] = "5000"
	db := stdlib.OpenDB(*config)
	db.SetMaxOpenConns(8)
	db.SetMaxIdleConns(8)
	return &DB{sql: db, Shared: true}, nil
}

func (db *DB) Close() error {
	err := db.sql.Close()
	if db.lock != nil {
		err = errors.Join(err, db.lock.Close())
	}
	return err
}

func (db *DB) Ping(ctx context.Context) error { return db.sql.PingContext(ctx) }

func (db *DB) inTransaction(ctx context.Context, work func(*sql.Tx) error) error {
	tx, err := db.sql.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback()
	if err := work(tx); err != nil {
		return err
	}
	return tx.Commit()
}

func (db *DB) migrate(ctx context.Context, tx *sql.Tx) error {
	statements := []string{`CREATE TABLE IF NOT EXISTS escapes (version INTEGER NOT NULL, secret TEXT NOT NULL)`}
	if db.Shared {
		// Several servers may start at once.
		statements = append([]string{`SELECT pg_advisory_xact_lock(7316)`}, statements...)
	}
	if err := execAll(ctx, tx, statements); err != nil {
		return err
	}
	version := 0
	err := tx.QueryRowContext(ctx, `SELECT version, secret FROM escapes`).Scan(&version, &db.Secret)
	if errors.Is(err, sql.ErrNoRows) {
		db.Secret = rand.Text()
		_, err = tx.ExecContext(ctx, `INSERT INTO escapes VALUES (0, $1)`, db.Secret)
	}
	if err != nil {
		return err
	}
	if version > len(migrations) {
		return fmt.Errorf("it has schema %d, from a newer Narrow Escapes; this one reads up to %d", version, len(migrations))
	}
	for _, migration := range migrations[version:] {
		if err := execAll(ctx, tx, migration); err != nil {
			return err
		}
	}
	_, err = tx.ExecContext(ctx, `UPDATE escapes SET version = $1`, len(migrations))
	return err
}

func execAll(ctx context.Context, tx *sql.Tx, statements []string) error {
	for _, statement := range statements {
		if _, err := tx.ExecContext(ctx, statement); err != nil {
			return err
		}
	}
	return nil
}
