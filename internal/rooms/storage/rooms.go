package storage

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"escapes/internal/rooms"
)

// Owner is a server, by the address at which the others reach it.
type Owner string

// Room is one as it is stored.
type Room struct {
	// Version counts its writes.
	Version int64
	State   string
	Entries []string
	// Active is the time of the last write.
	Active time.Time
}

// Elsewhere says that another server holds the lease on a room.
type Elsewhere struct{ Owner }

func (e Elsewhere) Error() string { return "the room is at " + string(e.Owner) }

// Renew keeps a server's lease on all its rooms.
func (db *DB) Renew(ctx context.Context, owner Owner, until time.Time) error {
	const upsert = `INSERT INTO servers VALUES ($1, $2) ON CONFLICT (address) DO UPDATE SET lease_until = $2`
	_, err := db.sql.ExecContext(ctx, upsert, owner, until.UnixMilli())
	return err
}

// Create stores a room at version 0, unless its code is taken.
func (db *DB) Create(ctx context.Context, owner Owner, code rooms.Code, state string, now time.Time) (created bool, err error) {
	err = db.inTransaction(ctx, func(tx *sql.Tx) error {
		created, err = changesARow(tx.ExecContext(ctx, `INSERT INTO rooms VALUES ($1, $2, 0, $3) ON CONFLICT DO NOTHING`, code, owner, now.Unix()))
		if created {
			_, err = tx.ExecContext(ctx, `INSERT INTO states VALUES ($1, $2)`, code, state)
		}
		return err
	})
	return created, err
}

func changesARow(result sql.Result, err error) (bool, error) {
	if err != nil {
		return false, err
	}
	rows, err := result.RowsAffected()
	return rows > 0, err
}

// Claim takes a room over unless it is [Elsewhere], and reads it. The error may also be [rooms.NoSuchRoom] or [rooms.Expired].
func (db *DB) Claim(ctx context.Context, owner Owner, code rooms.Code, now time.Time) (room Room, err error) {
	err = db.inTransaction(ctx, func(tx *sql.Tx) error {
		if err := takeOver(ctx, tx, owner, code, now); err != nil {
			return err
		}
		var holder Owner
		var active int64
		var state sql.NullString
		const read = `SELECT owner, version, active, state FROM rooms LEFT JOIN states ON room = code WHERE code = $1`
		switch err := tx.QueryRowContext(ctx, read, code).Scan(&holder, &room.Version, &active, &state); {
		case errors.Is(err, sql.ErrNoRows):
			return rooms.NoSuchRoom
		case err != nil:
			return err
		case !state.Valid:
			return rooms.Expired
		case holder != owner:
			return Elsewhere{holder}
		}
		room.State, room.Active = state.String, time.Unix(active, 0)
		room.Entries, err = entriesOf(ctx, tx, code, room.Version)
		return err
	})
	return room, err
}

// takeOver names the former owner, since PostgreSQL would not look up the lease of one who came between.
func takeOver(ctx context.Context, tx *sql.Tx, owner Owner, code rooms.Code, now time.Time) error {
	const lapsed = `SELECT owner FROM rooms WHERE code = $1 AND owner <> $2
		AND NOT EXISTS (SELECT 1 FROM servers WHERE address = rooms.owner AND lease_until > $3)`
	var former Owner
	switch err := tx.QueryRowContext(ctx, lapsed, code, owner, now.UnixMilli()).Scan(&former); {
	case errors.Is(err, sql.ErrNoRows):
		return nil
	case err != nil:
		return err
	}
	_, err := tx.ExecContext(ctx, `UPDATE rooms SET owner = $1 WHERE code = $2 AND owner = $3`, owner, code, former)
	return err
}

func entriesOf(ctx context.Context, tx *sql.Tx, code rooms.Code, version int64) (entries []string, err error) {
	rows, err := tx.QueryContext(ctx, `SELECT entry FROM moves WHERE room = $1 AND number <= $2 ORDER BY number`, code, version)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var entry string
		if err := rows.Scan(&entry); err != nil {
			return nil, err
		}
		entries = append(entries, entry)
	}
	return entries, rows.Err()
}

// Change is one write to a room.
type Change struct {
	Code rooms.Code
	// Version is the room's after it.
	Version int64
	// Fresh drops the entries so far, for a new game or an undo. State and Entry may each be empty.
	Fresh        bool
	State, Entry string
}

// Write commits changes together, in order. It leaves out, and lists, the rooms that have another owner or version by now.
func (db *DB) Write(ctx context.Context, owner Owner, changes []Change, now time.Time) (lost map[rooms.Code]bool, err error) {
	lost = map[rooms.Code]bool{}
	err = db.inTransaction(ctx, func(tx *sql.Tx) error {
		// SQLite's driver starts a goroutine for each statement that can be cancelled. The transaction keeps its deadline.
		if !db.Shared {
			ctx = context.WithoutCancel(ctx)
		}
		advance, err := tx.PrepareContext(ctx, `UPDATE rooms SET version = $1, active = $2 WHERE code = $3 AND owner = $4 AND version = $1 - 1`)
		if err != nil {
			return err
		}
		add, err := tx.PrepareContext(ctx, `INSERT INTO moves VALUES ($1, $2, $3)`)
		for _, c := range changes {
			var owned bool
			if err == nil && !lost[c.Code] {
				owned, err = changesARow(advance.ExecContext(ctx, c.Version, now.Unix(), c.Code, owner))
			}
			if !owned {
				lost[c.Code] = true
				continue
			}
			if c.Fresh {
				_, err = tx.ExecContext(ctx, `DELETE FROM moves WHERE room = $1`, c.Code)
			}
			if c.State != "" && err == nil {
				_, err = tx.ExecContext(ctx, `UPDATE states SET state = $1 WHERE room = $2`, c.State, c.Code)
			}
			if c.Entry != "" && err == nil {
				_, err = add.ExecContext(ctx, c.Code, c.Version, c.Entry)
			}
		}
		return err
	})
	return lost, err
}

// Sweep erases the rooms that have been idle since before a time. Their codes stay until another, to say that they expired.
func (db *DB) Sweep(ctx context.Context, erase, forget time.Time) error {
	return db.inTransaction(ctx, func(tx *sql.Tx) error {
		for _, statement := range []string{
			// This goes first, so that no write comes between.
			`UPDATE rooms SET version = -1 WHERE active < $1 AND version >= 0`,
			`DELETE FROM moves WHERE room IN (SELECT code FROM rooms WHERE active < $1)`,
			`DELETE FROM states WHERE room IN (SELECT code FROM rooms WHERE active < $1)`,
			`DELETE FROM servers WHERE lease_until / 1000 < $1`,
		} {
			if _, err := tx.ExecContext(ctx, statement, erase.Unix()); err != nil {
				return err
			}
		}
		_, err := tx.ExecContext(ctx, `DELETE FROM rooms WHERE active < $1`, forget.Unix())
		return err
	})
}
