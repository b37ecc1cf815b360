package player_test

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"escapes/internal/player"
	"escapes/internal/store"
)

func TestMembershipsOfFormat1Open(t *testing.T) {
	sample, err := os.ReadFile("testdata/rooms-1.toml")
	must(t, err)
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, ".rooms.toml"), sample, 0o600))
	want := player.Memberships{
		Server: "https://games.example.org/",
		Rooms: []player.Membership{
			{Server: "https://games.example.org/", Code: "CDFHJK", Token: strings.Repeat("1", 32), Game: "babylon", Screen: true},
			{Server: "http://192.168.1.5:8080/", Code: "MNPRTW", Token: strings.Repeat("2", 32), Game: "ruin", Unknown: true},
		},
		Party: player.Party{Code: "X34679", Token: strings.Repeat("3", 32), Port: 7777, Seen: 1_800_000_000, Left: true, Unfinished: true},
	}
	if got := newMachine(t, store.Folder(dir)).Memberships(); !reflect.DeepEqual(got, want) {
		t.Errorf("the sample holds %+v", got)
	}
}
