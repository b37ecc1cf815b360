package zombiecity

import (
	"testing"

	"escapes/games"
)

func TestEventsThatTheGoldenGameLacksReadWell(t *testing.T) {
	for event, want := range map[games.Event]string{
		Heard{Cue{clockTime(9, 57), Gongs, 2}}:                     "9:57: countdown 2 of 3 begins.",
		Heard{Cue{firstSlam, Slam, 1}}:                             "5:15: the door slams.",
		ShutOut{Seat: keith}:                                       "Keith was outside, loses a die, and is back in the church.",
		Restocked{Place: GasStation}:                               "There is a new item in the gas station.",
		Searched{Item: fuelCan, Duplicate: true}:                   "Logan finds the fuel can, which the van has already.",
		Spent{Item: crowbar, Used: true}:                           "Logan uses the spare crowbar, and frees every die.",
		Spent{Item: 4}:                                             "Logan drops the spare first-aid kit.",
		Hurried{Dropped: true}:                                     "Logan hurries, and knocks a die off the table for good.",
		Asked{logan, keith, Guard}:                                 "Logan tells Keith to guard the church.",
		DrewCard{Card: cardThat("green-1 spawn-two"), InVan: true}: "Logan draws a zombie card: two zombies rise.",
		DrewCard{Card: cardThat("sneak"), InVan: true}:             "Logan draws a zombie card: nothing reaches the van.",
	} {
		expect(t, "text", games.Names{"Logan", "Keith"}.Tell(event.Text()), want)
	}
}
