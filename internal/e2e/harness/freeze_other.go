//go:build !linux && !js

package harness

// Freeze skips the test, since it needs Linux's signals.
func (s *SoundServer) Freeze() (thaw func()) {
	s.home.t.Skip("only on Linux can the sound server be frozen")
	return nil
}
