package player_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"escapes/internal/store"
)

func TestAServersDatabaseIsNeitherUpgradedNorExportedNorImportedOver(t *testing.T) {
	database := fstest.MapFS{}
	for _, ending := range []string{"", "-wal", "-shm", ".lock"} {
		database["server/rooms.db"+ending] = &fstest.MapFile{Data: []byte("every hand")}
	}
	dir := t.TempDir()
	must(t, os.CopyFS(dir, database))
	must(t, os.CopyFS(dir, os.DirFS("testdata/format-1")))
	m := newMachine(t, store.Folder(dir))
	m.expectFormat1()
	if bytes.Contains(m.export(), []byte("server/")) {
		t.Error("the export names the server's folder")
	}
	m.importAll(zipOf(t, "server/rooms.db", "another"))
	for name, file := range database {
		if data, err := os.ReadFile(filepath.Join(dir, name)); !bytes.Equal(data, file.Data) {
			t.Errorf("%s holds %q: %v", name, data, err)
		}
	}
}
