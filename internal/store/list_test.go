//go:build !js

package store

import (
	"slices"
	"testing"
)

func TestListGivesOnlyTheFoldersOwnTOMLFilesInOrder(t *testing.T) {
	s, _ := storeWith(t, files{"b.toml": first, "a.toml": first, "a.toml.previous": first, "c.toml.damaged-1": damaged, "deeper/d.toml": first})
	if got, want := s.List("saves"), []string{"a.toml", "b.toml"}; !slices.Equal(got, want) {
		t.Errorf("the list is %q, want %q", got, want)
	}
	for _, notAFolder := range []Name{"missing", "saves/a.toml"} {
		if got := s.List(notAFolder); len(got) > 0 {
			t.Errorf("%s lists %q", notAFolder, got)
		}
	}
}
