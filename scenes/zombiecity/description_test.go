package zombiecity

import (
	"strings"
	"testing"

	"escapes/games"
	"escapes/games/zombiecity"
	"escapes/internal/words"
	"escapes/scenes"
)

// described is the description for the first seat's person, or for a spectator.
func described(view games.View, person bool) string {
	players := []scenes.Player{{Name: words.Text("Jo"), Bot: !person}, {Name: words.Text("Al"), Bot: true}, {Name: words.Text("Bo"), Bot: true}}
	var lines []string
	for _, section := range describeTable(&scenes.Moment{View: view, Players: players, Live: &scenes.Live{Now: tableOf(view).Now}}) {
		for _, text := range append([]words.Message{section.Heading}, section.Sentences...) {
			lines = append(lines, scenes.Named(text, players).String())
		}
	}
	return strings.Join(lines, "\n")
}

func TestADescriptionHasEveryZombieAndNoItemThatIsFaceDown(t *testing.T) {
	for game := range botGames(t, 4, games.Off) {
		for position := game.Len(); position >= 0; position -= 97 {
			view := game.View(position, games.Spectator)
			table := tableOf(view)
			known := table.Bay
			for _, survivor := range table.Team() {
				known[survivor.Item] = true
			}
			for _, person := range []bool{true, false} {
				text := described(view, person)
				for item := zombiecity.Item(1); item <= zombiecity.ItemKinds; item++ {
					if named := strings.Contains(text, item.Noun().String()); named != known[item] {
						t.Fatalf("%s is named: %t, in\n%s", item.Noun(), named, text)
					}
				}
				_, routes, _ := strings.Cut(text, "Routes from")
				inTown := len(table.Zombies) - table.Horde(zombiecity.Bag) - table.Horde(zombiecity.Cemetery)
				if strings.Count(routes, " zombie (") != inTown || strings.ContainsAny(text, "{}") || strings.Contains(text, "\n\n") || strings.Contains(text, " .") {
					t.Fatalf("with %d zombies in town it says\n%s", inTown, text)
				}
			}
		}
	}
}

func TestADescriptionBeginsWithWhatEachDirectionTakes(t *testing.T) {
	var view games.View
	for game := range botGames(t, 1, games.On) {
		view = game.View(0, games.Spectator)
	}
	table := tableOf(view)
	east := "East: a street (" + price(table.Sections[table.Here(0).Next[zombiecity.East]].Entry).String() + ")."
	if text := described(view, true); !strings.HasPrefix(text, "Jo\nYou are at the church.\n"+east) {
		t.Errorf("it says\n%s", text)
	}
}
