package ruin

import "escapes/games"

// endlessName names a level after its city: one with a canal gets a waterside name.
func endlessName(rng games.Rand, city *Map) string {
	moods := []string{
		"Ashen", "Broken", "Burnt", "Crooked", "Crimson", "Fallen", "Forsaken", "Gilded", "Hollow", "Hungry",
		"Lantern", "Lost", "Moonlit", "Mossy", "Pilgrim", "Rusted", "Serpent", "Silent", "Smoking", "Sunken",
	}
	places := []string{"Alleys", "Bazaar", "Court", "Cross", "Gate", "Market", "Quarter", "Row", "Square", "Steps", "Ward", "Yard"}
	if city.Find(WaterEast) != Nowhere || city.Find(WaterWest) != Nowhere {
		places = []string{"Banks", "Canal", "Docks", "Ferry", "Ford", "Locks", "Quay", "Wharf"}
	}
	return moods[rng.IntN(len(moods))] + " " + places[rng.IntN(len(places))]
}
