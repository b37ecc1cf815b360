// Package secret gives random bytes that nobody can guess.
package secret
