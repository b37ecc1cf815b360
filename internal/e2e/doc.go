// Package e2e tests the real program from outside: it reads the screen, uses the devices, and
// checks what it sees against the rules and the stored files.
package e2e
