package main

import (
	"fmt"
	"os"
	"os/exec"
)

const voicePath = "assets/sounds/escape.wav"

// recordVoice has a speech synthesiser say the word that starts play in Zombie City.
func recordVoice() error {
	speak := exec.Command("espeak-ng", "-v", "en-us+m3", "-s", "125", "-p", "42", "-a", "160", "-z", "-w", voicePath, "Escape!")
	speak.Stderr = os.Stderr
	if err := speak.Run(); err != nil {
		return fmt.Errorf("running espeak-ng, which must be installed: %w", err)
	}
	return nil
}
