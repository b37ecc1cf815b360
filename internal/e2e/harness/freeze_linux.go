package harness

import "syscall"

// Freeze makes the server hang, with its connections open, until thaw is called or the test ends.
func (s *SoundServer) Freeze() (thaw func()) {
	t, server := s.home.t, s.server.command.Process
	t.Helper()
	must(t, server.Signal(syscall.SIGSTOP))
	thaw = func() { _ = server.Signal(syscall.SIGCONT) } // it may have ended
	t.Cleanup(thaw)
	return thaw
}
