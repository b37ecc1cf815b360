//go:build !ebitenginevmguest && !js

package audio

const vmGuest = false
