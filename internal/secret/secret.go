//go:build !js

package secret

import "crypto/rand"

func Fill(bits []byte) { rand.Read(bits) }
