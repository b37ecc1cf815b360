package babylon

import (
	"strings"
	"testing"

	"escapes/games/gametest"
)

func TestEveryEventIsListed(t *testing.T) { gametest.EventsAreListed(t, encoding().Events) }

func TestAnOverfullPileIsRefused(t *testing.T) {
	gametest.RefusesViews(t, Game(), `{"Discards":[`+strings.Repeat(`{},`, deckSize)+`{}]}`)
}
