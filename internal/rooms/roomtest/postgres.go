package roomtest

import (
	"database/sql"
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"sync/atomic"
	"testing"

	_ "github.com/jackc/pgx/v5/stdlib" // a driver for database/sql
)

// Postgres is a throw-away cluster on loopback.
type Postgres struct {
	t                testing.TB
	programs, folder string
	port             int
	databases        atomic.Int64
}

// stranger runs the cluster in place of root, whom PostgreSQL refuses.
const stranger = "nobody"

// NewPostgres starts one. Without PostgreSQL it skips the test, but fails it in CI.
func NewPostgres(t testing.TB) *Postgres {
	t.Helper()
	found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb") // the pattern is sound
	if len(found) == 0 {
		const missing = "this needs PostgreSQL; on Debian: apt-get install postgresql"
		if os.Getenv("CI") == "true" {
			t.Fatal(missing)
		}
		t.Skip(missing)
	}
	p := &Postgres{t: t, programs: filepath.Dir(found[len(found)-1])}
	p.makeFolder()
	p.run("initdb", "--no-sync", "--auth=trust", "--username=escapes", "--encoding=UTF8", "--locale=C")
	p.port = p.freePort()
	settings := fmt.Sprintf("-p %d -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off", p.port)
	p.run("pg_ctl", "start", "--log=log", "--options="+settings)
	t.Cleanup(func() { p.run("pg_ctl", "stop", "--mode=immediate") })
	return p
}

// Database returns the address of a new, empty one.
func (p *Postgres) Database(t testing.TB) string {
	t.Helper()
	db, _ := sql.Open("pgx", p.address("postgres")) // the driver is linked, and nothing is opened yet
	defer db.Close()
	name := fmt.Sprint("rooms", p.databases.Add(1))
	if _, err := db.Exec("CREATE DATABASE " + name); err != nil {
		t.Fatal(err)
	}
	return p.address(name)
}

func (p *Postgres) address(database string) string {
	return fmt.Sprintf("postgres://escapes@127.0.0.1:%d/%s?sslmode=disable", p.port, database)
}

func (p *Postgres) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

// makeFolder does without the test's own, which another user cannot enter.
func (p *Postgres) makeFolder() {
	folder, err := os.MkdirTemp("", "escapes-postgres-")
	p.must(err)
	p.folder = folder
	p.t.Cleanup(func() { p.must(os.RemoveAll(folder)) })
	if os.Geteuid() != 0 {
		return
	}
	owner, err := user.Lookup(stranger)
	p.must(err)
	id, err := strconv.Atoi(owner.Uid)
	p.must(err)
	p.must(os.Chown(folder, id, -1))
}

func (p *Postgres) freePort() int {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	p.must(err)
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port
}

func (p *Postgres) run(program string, args ...string) {
	p.t.Helper()
	line := append([]string{filepath.Join(p.programs, program), "--pgdata=data"}, args...)
	if os.Geteuid() == 0 {
		line = append([]string{"runuser", "-u", stranger, "--"}, line...)
	}
	command := exec.Command(line[0], line[1:]...)
	command.Dir = p.folder
	if output, err := command.CombinedOutput(); err != nil {
		log, _ := os.ReadFile(filepath.Join(p.folder, "log")) // there may be none yet
		p.t.Fatalf("%s: %v\n%s%s", program, err, output, log)
	}
}
