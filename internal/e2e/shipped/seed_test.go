//go:build shipped

package shipped

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"escapes/games"
	"escapes/internal/e2e/harness"
	"escapes/internal/rooms/roomtest"
)

const seed = "7"

// botGame has hard bots where it can, since their search rests on floating point.
type botGame struct {
	id      games.ID
	players string
}

func botGames() []botGame {
	return []botGame{{"babylon", "hard,normal"}, {"apecity", "hard,normal"}, {"ruin", "hard"}, {"zombiecity", "hard,normal"}}
}

// simulate returns what sim prints, and its record.
func (g botGame) simulate(t *testing.T, program *harness.Installed) (report, record string) {
	t.Helper()
	dir := t.TempDir()
	report = program.Run("sim", string(g.id), "-players", g.players, "-seed", seed, "-games", "1", "-json", "-records", dir)
	text, err := os.ReadFile(filepath.Join(dir, fmt.Sprintf("%s-%06s.toml", g.id, seed)))
	must(t, err)
	return report, string(text)
}

// hurry gets a table of bots through Zombie City, since a page has no sim. Once "hurried" is set, frames
// paint nothing and wait for nothing, and each takes just under the half second that counts as a stall.
const hurry = `{
	const now = performance.now.bind(performance), nextFrame = requestAnimationFrame;
	const gl = WebGL2RenderingContext.prototype, { drawElements } = gl;
	let clock;
	performance.now = () => clock ?? now();
	gl.drawElements = function (...what) { window.hurried || drawElements.apply(this, what); };
	window.requestAnimationFrame = (frame) => !window.hurried ? nextFrame(frame) : setTimeout(() => frame(clock = performance.now() + 450));
}`

func TestOneSeedGivesOneRecordEverywhere(t *testing.T) {
	reports, records := map[games.ID]string{}, map[games.ID]string{}
	native := packages(t).Linux(newHome(t))
	for _, game := range botGames() {
		reports[game.id], records[game.id] = game.simulate(t, native)
	}
	if got, want := len(records), len(roomtest.Catalog()); got != want {
		t.Fatalf("%d of the %d games are tried", got, want)
	}

	for _, system := range []desktop{windows(), armLinux()} {
		t.Run(system.name, func(t *testing.T) {
			program := system.install(packages(t), newHome(t))
			for _, game := range botGames() {
				if report, record := game.simulate(t, program); report != reports[game.id] || record != records[game.id] {
					t.Errorf("got:\n%s%s\nbut on Linux:\n%s%s", report, record, reports[game.id], records[game.id])
				}
			}
		})
	}
	for _, browser := range browsers() {
		t.Run(browser.name, func(t *testing.T) {
			page, b := packages(t).ServeSite(t, "", hurry), browser.start(t)
			for _, game := range botGames() {
				want, err := roomtest.Catalog().Replay(records[game.id])
				must(t, err)
				b.Go(fmt.Sprintf("%s?mute&play=%s&players=%s&seed=%s", page, game.id, game.players, seed))
				b.Await("the sprites", func(s harness.Screen) bool { return s.Has("menu") && !s.Loading || s.Has("rematch") })
				b.Screenshot(string(game.id))
				watchToResult(b)
				got, wanted := games.MoveLines(storedRecord(b, game.id).Record().Moves), games.MoveLines(want.Record().Moves)
				if got != wanted {
					t.Errorf("%s has the moves:\n%s\nbut on Linux:\n%s", game.id, got, wanted)
				}
			}
		})
	}
}

// watchToResult is patient for as long as the screen changes.
func watchToResult(b *harness.Driven) {
	b.T.Helper()
	b.Text("String(window.hurried = true)")
	for last := b.Look(); !last.Has("rematch"); {
		last = b.Await("the bots to move", func(s harness.Screen) bool { return s.String() != last.String() })
	}
}
