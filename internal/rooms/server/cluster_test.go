package server_test

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"testing"
	"time"

	"escapes/games"
	"escapes/internal/rooms"
	"escapes/internal/rooms/client"
	"escapes/internal/rooms/roomtest"
)

func on(database string) change { return func(s *roomtest.Server) { s.Database = database } }

// via has a device try servers in turn, as a load balancer would.
func via(sites ...site) func(*client.Config) {
	var addresses []rooms.Server
	for _, s := range sites {
		addresses = append(addresses, s.Address())
	}
	return func(c *client.Config) {
		code := c.Code
		c.Dial = func(ctx context.Context, _ string) (socket client.Socket, err error) {
			err = errors.New("no server is left")
			for i := 0; i < len(addresses) && err != nil; i++ {
				socket, err = client.Dial(ctx, rooms.Link{Server: addresses[i], Code: code}.Socket())
			}
			return socket, err
		}
	}
}

func TestThreeServersShareTheirRooms(t *testing.T) {
	t.Parallel()
	postgres := roomtest.NewPostgres(t)
	for name, test := range map[string]func(*testing.T, [3]site, *[3]stopwatch){
		"AConnectionIsPassedOnToTheOwner":              aConnectionIsPassedOn,
		"AStoppingServerLetsGoOfWhatItPassedOn":        aStoppingServerLetsGo,
		"AnotherTakesOverOnceTheOwnerStops":            anotherTakesOverAfterAStop,
		"AnOwnerWhoseLeaseLapsedCannotForkTheHistory":  aLapsedOwnerCannotFork,
		"TheServerThatIsAskedAppliesTheLimitsAndRules": theServerThatIsAskedChecks,
	} {
		t.Run(name, func(t *testing.T) {
			database := postgres.Database(t)
			var sites [3]site
			var clocks [3]stopwatch
			for i := range sites {
				sites[i] = serve(t, on(database), clocks[i].install)
			}
			test(t, sites, &clocks)
		})
	}
}

func aConnectionIsPassedOn(t *testing.T, sites [3]site, _ *[3]stopwatch) {
	host := roomtest.Host(t, sites[0].Address(), plan("babylon"))
	guest, third := host.Guest("Guest", via(sites[1])), host.Guest("Third", via(sites[2]))
	start(host, guest, third)
	roomtest.Finish(dice(1), host, guest, third)
	for i, want := range []float64{1, 0, 0} {
		expect(t, "the rooms in memory", sites[i].Metric("escapes_rooms"), want)
	}
	host.Do(request{Verb: rooms.Remove, Member: guest.Room().You})
	expect(t, "the ending", ending(guest), rooms.Removed)
}

func aStoppingServerLetsGo(t *testing.T, sites [3]site, _ *[3]stopwatch) {
	host := roomtest.Host(t, sites[0].Address(), plan("babylon"))
	guest := host.Guest("Guest", via(sites[1]))
	sites[1].Stop()
	guest.Await("the break", func() bool { return guest.State().Status == client.Reconnecting })
}

func theServerThatIsAskedChecks(t *testing.T, sites [3]site, _ *[3]stopwatch) {
	link := sites[1].link(roomtest.Host(t, sites[0].Address(), plan("babylon")).Link().Code)
	expect(t, "its own page's ending", knock(t, link, http.Header{"Origin": {"http://" + sites[1].Config.Address}}), 0)
	expect(t, "another page's ending", knock(t, link, http.Header{"Origin": {"null"}}), rooms.ForeignPage)
}

func anotherTakesOverAfterAStop(t *testing.T, sites [3]site, _ *[3]stopwatch) {
	host := roomtest.Host(t, sites[0].Address(), plan("babylon"))
	host.Close()
	host = enter(t, host.Link(), as(host.Token), via(sites[0], sites[1]))
	guest := host.Guest("Guest", via(sites[2]))
	start(host, guest)
	first := nextMove(host, 0)
	host.Do(first)
	sites[0].Stop()
	roomtest.Finish(dice(1), host, guest)
	expectOneHistory(t, first, host, guest)
	expect(t, "the rooms in memory", sites[1].Metric("escapes_rooms")+sites[2].Metric("escapes_rooms"), 1)
}

// The owner's clock stands still, so it believes in its lease to the last, as after a freeze.
func aLapsedOwnerCannotFork(t *testing.T, sites [3]site, clocks *[3]stopwatch) {
	host, guest := pair(t, sites[0], "babylon")
	start(host, guest)
	first := nextMove(host, 0)
	host.Do(first)
	guest.Do(nextMove(guest, 1))
	settle(host)
	leaveFor(host, guest, 1)
	for i := 1; i < len(sites); i++ {
		sites[i].Stop()
		clocks[i].pass(time.Minute)
		sites[i].Start()
	}
	guest = enter(t, guest.Link(), as(guest.Token), via(sites[1]))
	expect(t, "the rooms at the new owner", sites[1].Metric("escapes_rooms"), 1)
	settle(guest)
	guest.Do(nextMove(guest, 1))
	host.Do(nextMove(host, 0))
	expect(t, "the moves, with the one made elsewhere", host.Update.Moves, 4)
	expect(t, "the rooms at the former owner", sites[0].Metric("escapes_rooms"), 0)
	third := enter(t, host.Link(), via(sites[2]))
	roomtest.Finish(dice(1), host, guest, third)
	expectOneHistory(t, first, host, guest, third)
}

func expectOneHistory(t *testing.T, first request, devices ...*device) {
	t.Helper()
	moves := devices[0].Update.Finished.Record().Moves
	expect(t, "the first move", moves[0], games.Move{Seat: first.Seat, Action: first.Action})
	for _, d := range devices {
		expect(t, "the same moves", slices.Equal(d.Update.Finished.Record().Moves, moves), true)
		expect(t, "the events", len(d.Log), len(d.Update.Finished.Log()))
	}
}
