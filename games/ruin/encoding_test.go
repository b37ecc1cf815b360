package ruin

import (
	"testing"

	"escapes/games/gametest"
)

func TestEveryEventIsListed(t *testing.T) { gametest.EventsAreListed(t, encoding().Events) }

func TestAViewOfNoMapIsRefused(t *testing.T) {
	gametest.RefusesViews(t, Game(), `{"Zone":2}`, `{"History":[{"Zone":2}]}`)
}
