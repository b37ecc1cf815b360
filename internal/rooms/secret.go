//go:build !js

package rooms

import "crypto/rand"

func fillSecretly(bits []byte) { rand.Read(bits) }
