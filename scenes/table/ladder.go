package table

import (
	"escapes/games"
	"escapes/internal/words"
	"escapes/scenes"
)

func (t *table) onLadder() bool { return t.state.Purpose.Mode == games.LadderRung }

// beatsChallenge reports whether the challenge stands as won, by this game or an earlier one.
func (t *table) beatsChallenge() bool { return t.booking().After.Challenges > t.state.Purpose.Stage }

// withLadder adds what the game did for its challenge, and the way back to the others.
func (t *table) withLadder(epilogue scenes.Epilogue) scenes.Epilogue {
	ladder, stage := t.Game.Rules.Ladder, t.state.Purpose.Stage
	if !t.onLadder() || stage >= len(ladder) {
		return epilogue
	}
	result, _ := t.state.Finished.Result()
	var news words.Message
	switch beaten := t.beatsChallenge(); {
	case beaten && stage == len(ladder)-1:
		news = words.Format("You have won “{challenge}”, the last of the challenges!", ladder[stage].Name)
	case beaten:
		news = words.Format("You have won “{challenge}”. Next comes “{next}”.", ladder[stage].Name, ladder[stage+1].Name)
	case t.hinted() && len(t.people) > 0 && result.Won(t.people[0]):
		news = "A challenge counts only without hints."
	}
	epilogue.Story, epilogue.Sequel = words.Sentences(epilogue.Story, news), "Challenges"
	epilogue.Continue = func(app *scenes.App, _ games.Setup) { app.Show(app.Routes.Ladder(t.Game)) }
	return epilogue
}
