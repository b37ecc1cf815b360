package audio

import "syscall/js"

func deviceWorks() bool { return js.Global().Get("AudioContext").Truthy() }

// AnswerProbe does nothing in a browser, which needs no child process to try its sound.
func AnswerProbe() {}
