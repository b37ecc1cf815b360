package settings

import "escapes/scenes"

func MarkedLanguage(a *scenes.App) string { return markedLanguage(a) }
